"""Applying one understood line."""

from sheetgen._engine.game import Game
from sheetgen._engine.roster import Crowd
from sheetgen._model.character import DEAD, Character
from sheetgen._model.problems import Mistake
from sheetgen._parse.grammar import Order


def obey(game: Game, crowd: Crowd, order: Order) -> None:
    verb = order.verb
    if crowd.is_stash and (crowd.people or not verb.together):
        raise Mistake("The stash has only coins and gear, and needs a line of its own.")
    game.by_ruling = order.by_ruling
    game.involve(*crowd.people, *[game.stash] * (crowd.is_party or crowd.is_stash))
    if order.caution:
        game.warn(order.caution)
    if not verb.reaches_the_dead and (dead := [who for who in crowd.people if who.status == DEAD]):
        for who in dead:
            game.warn("already died, so this changes nothing.", who)
        crowd.people = [who for who in crowd.people if who.status != DEAD]
        if not crowd.people:
            return
    for rule_id, words in order.needs.items():
        for anyone in crowd.people or (None,):
            game.require(rule_id, words, anyone)
        game.credit(rule_id)
    if verb.together:
        verb.apply(game, crowd, order)
    for who in () if verb.together else crowd.people:
        own = (rule.takes_over.get(verb.name) for rule in reversed(game.rules_for(who)))
        next(filter(None, own), verb.apply)(game, who, order)
    for holder in game.involved():
        if isinstance(holder, Character):
            game.system.after_line(holder)
