"""The verbs of C&C's core rules."""

import re
from collections import Counter

from sheetgen._engine import health
from sheetgen._engine.game import Game
from sheetgen._model.character import DYING, UNCONSCIOUS, Character
from sheetgen._model.problems import Mistake
from sheetgen._model.words import counted, listing
from sheetgen._parse.grammar import Order, examples_of, flag, text, verb
from sheetgen._systems.cnc import magic
from sheetgen._systems.cnc.character import ARCANE, CncCharacter, CncSpell
from sheetgen._systems.spells import LEVEL, SPELL, USING, read_scroll

SPELLS = text("Light", "(?:and )?(.+)", repeats=True)
NOTHING = flag("nothing", "nothing|none")
BY = text("by Tilda", "by (.+)")
_TIMES = re.compile(r"(?:(\d\d?) ?[x×]? )?(.+?)(?: ?\(?[x×] ?(\d\d?)\)?)?", re.I)


def _not_in_book(who: CncCharacter, name: str) -> str:
    is_missing = who.class_ in ARCANE and who.spells and not magic.in_book(who, name)
    return (
        f"{name} is not in {who.called}'s spell book. Add a `learn` line above."
        if is_missing
        else ""
    )


@verb(
    "cast",
    "Spends the day's magic, or uses up a scroll",
    "cast Sleep",
    "cast Web, using Scroll of Web",
    details=SPELL,
    clauses=(LEVEL, USING),
    comma_before="using ",
)
def cast(game: Game, who: CncCharacter, order: Order) -> None:
    if USING in order:
        game.tell(who, f"cast {order[SPELL]}{read_scroll(game, who, order)}{order.why}")
        return
    spell = magic.look_up(game.system, who, order[SPELL], order.get(LEVEL))
    is_unprepared = who.prepared and spell.name not in who.prepared
    unprepared = f"{who.called} has not prepared {spell.name}." if is_unprepared else ""
    if objection := spell.objection or _not_in_book(who, spell.name) or unprepared:
        game.warn(objection)
    any(rule.pay_for_spell(game, who, spell.level) for rule in reversed(game.rules_for(who)))
    who.casts[spell.level] = who.casts.get(spell.level, 0) + 1
    game.tell(who, f"cast {spell.name}{order.why}")


@verb(
    "learn",
    "Adds a spell to the book. One that no list has needs its level",
    "learn Web",
    "learn Moth Lantern, level 1",
    details=SPELL,
    clauses=(LEVEL,),
    synonyms=("learned", "learnt"),
    comma_before=r"level \d",
)
def learn(game: Game, who: CncCharacter, order: Order) -> None:
    spell = magic.look_up(game.system, who, order[SPELL], order.get(LEVEL))
    if magic.in_book(who, spell.name):
        game.warn(f"{who.called} knows {spell.name} already.")
        return
    if spell.objection:
        game.warn(spell.objection)
    who.spells.append(CncSpell.model_construct(name=spell.name, level=spell.level))
    game.tell(who, f"learnt {spell.name}{order.why}", "learning")


def prepare_spells(game: Game, who: CncCharacter, order: Order, within_slots: bool = True) -> None:
    if SPELLS not in order and NOTHING not in order:
        raise Mistake(f"Name the spells. {examples_of(order.verb)}")
    chosen = []
    for typed in filter(None, map(_TIMES.fullmatch, order.all(SPELLS))):
        chosen += [magic.look_up(game.system, who, typed[2])] * int(typed[1] or typed[3] or 1)
    for spell in chosen:
        if objection := spell.objection or _not_in_book(who, spell.name):
            game.warn(objection)
    slots = magic.slots(game.system, who)
    for level, count in Counter(spell.level for spell in chosen).items():
        if within_slots and count > slots.get(level, 0):
            game.warn(
                f"{who.called} can prepare {counted(slots.get(level, 0), 'spell')} of level "
                f"{level}, not {count}."
            )
    who.prepared = [spell.name for spell in chosen]
    game.tell(who, f"prepared {listing(dict.fromkeys(who.prepared)) or 'no spells'}{order.why}")


@verb(
    "prepare",
    "Replaces the prepared list",
    "prepare Light, First Aid, Bless",
    clauses=(NOTHING, SPELLS),
    synonyms=("prepared", "memorize", "memorise"),
)
def prepare(game: Game, who: CncCharacter, order: Order) -> None:
    prepare_spells(game, who, order)


def helper(game: Game, order: Order) -> Character | None:
    return game.roster.one(order[BY]) if BY in order else None


def stop_bleeding(game: Game, who: Character) -> None:
    if who.status == DYING:
        health.become(game, who, UNCONSCIOUS)


@verb(
    "stabilize",
    "Stops the bleeding",
    "stabilize",
    clauses=(BY,),
    synonyms=("stabilise", "stabilized", "stabilised"),
)
def stabilize(game: Game, who: Character, order: Order) -> None:
    by = helper(game, order)
    if who.hp.current > 0:
        game.warn(f"{who.called} is not bleeding, with {who.hp.current} HP.")
    stop_bleeding(game, who)
    game.tell(who, f"stopped bleeding{f', thanks to {by.called}' if by else ''}{order.why}")


def sink(game: Game, who: Character, bleeds_at: int, dead_at: int) -> bool:
    """The status for hit points at or below 0."""
    if who.hp.current <= dead_at:
        health.die(game, who)
    else:
        health.fall(game, who, DYING if who.hp.current <= bleeds_at else UNCONSCIOUS)
    return True


def bleed(game: Game, who: Character, rounds: int, dead_at: int) -> bool:
    who.hp.current = max(dead_at, who.hp.current - rounds)
    game.tell(who, f"bled to {who.hp.current} HP")
    if who.hp.current <= dead_at:
        health.die(game, who)
    return True


VERBS = (cast, learn, prepare, stabilize)
