"""Damage, healing, the passing of rounds, and death."""

from sheetgen._engine import health
from sheetgen._engine.game import Game
from sheetgen._engine.roster import Crowd
from sheetgen._model.character import DYING, Character
from sheetgen._model.words import counted, whole_number
from sheetgen._parse.grammar import NUMBER, Clause, Order, number, verb

AMOUNT = number("6", "(?:for )?#(?: ?(?:hp|hit points?|points?))?")
WOUNDS = number("3 wounds", "# wounds?")
_ROUNDS_IN = {"round": 1, "minute": 6, "turn": 60, "hour": 360}
SPAN: Clause[tuple[int, str]] = Clause(
    "3 rounds",
    rf"(?:{NUMBER}|an?) ?({'|'.join(_ROUNDS_IN)})?s?",
    lambda found, _: (whole_number(found[1] or "1"), (found[2] or "round").lower()),
)


@verb(
    "damage",
    "Hit points lost",
    "damage 6, from a pit",
    "damage 9, 3 wounds",
    details=AMOUNT,
    clauses=(WOUNDS,),
    synonyms=("dmg",),
    turned=rf"(?:takes? |took |suffers? )?{NUMBER} ?(?:points? (?:of )?|hp )?(?:damage|dmg)",
    comma_before="overflow ",
)
def damage(game: Game, who: Character, order: Order) -> None:
    game.tell(who, f"took {order[AMOUNT]:,} damage{order.why}")
    if order[AMOUNT]:
        health.strike(game, who, order[AMOUNT], order)


@verb(
    "heal",
    "Hit points regained",
    "heal 4, from a potion",
    details=AMOUNT,
    synonyms=("healed", "is healed"),
    turned=rf"(?:is )?heal(?:s|ed)? for {NUMBER}(?: ?hp)?",
)
def heal(game: Game, who: Character, order: Order) -> None:
    game.tell(who, f"got {order[AMOUNT]:,} HP of healing{order.why}")
    health.heal(game, who, order[AMOUNT], order)


@verb("wait", "Time passes once, for everyone", "wait 3 rounds", details=SPAN, together=True)
def wait(game: Game, crowd: Crowd, order: Order) -> None:
    count, unit = order[SPAN]
    game.tell(None, f"{counted(count, unit)} passed")
    for who in game.roster.in_play():
        if who.status == DYING:
            game.involve(who)
            rounds = count * _ROUNDS_IN[unit]
            any(rule.wait(game, who, rounds) for rule in reversed(game.rules_for(who)))


@verb(
    "dies",
    "Death, whatever the dice say",
    "dies, from the black pudding",
    synonyms=("died", "dead", "is dead", "killed"),
)
def dies(game: Game, who: Character, order: Order) -> None:
    health.die(game, who, order.reason)


VERBS = (damage, heal, wait, dies)
