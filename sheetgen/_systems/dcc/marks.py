"""What magic leaves on a caster: corruption, a patron's taint, and a familiar."""

import re
from collections.abc import Iterable

from sheetgen._engine import health
from sheetgen._engine.actions import verb
from sheetgen._engine.jotting.inert import is_number_name
from sheetgen._engine.jotting.text import in_digits
from sheetgen._engine.phases import StateConflict
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs.afflictions import EFFECT, REMARK, Effect, described
from sheetgen._model.character import Affliction
from sheetgen._model.fields import summed
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.problems import Mistake
from sheetgen._model.words import capital, clauses, shorten
from sheetgen._parse.grammar import Event, examples_of, number, text
from sheetgen._systems.dcc.character import DccCharacter, Familiar, Mark

TEXT = text("Goat's eyes")
NAME = text("Soot", r"(?![+-]?\d)(.+)")
HP = number("hp 4", r"hp:? ?#|# ?hp")
GRIEF_PENALTY = -5
EFFECTS_IN_BRACKETS = re.compile(r" ?\(([+-][0-9][^()]*)\)$")
_COUNTED = lazy_regex(r"\d ?(?:points? (?:of )?|max )?([a-z]+)")


def _as_effect(state: CampaignState, piece: str) -> Effect | None:
    found = EFFECT.regex.fullmatch(piece)
    try:
        return EFFECT.read(found, state.system) if found else None
    except Mistake as mistake:
        state.warn(f"{mistake} As it is, it is only words on the sheet.")
        return None


def _warn_of_a_change(state: CampaignState, piece: str) -> None:
    """`costs her 2 Strength` is not typed as an effect is, and so changes nothing."""
    units = _COUNTED.findall(in_digits(piece).lower())
    if any(unit in ("damage", "dmg") or is_number_name(unit, state.system) for unit in units):
        state.warn(f'"{shorten(piece)}" is only words on the sheet. Give the change a line.')


def _change_max_hp(state: CampaignState, who: DccCharacter, change: int) -> None:
    who.hp.max = max(1, who.hp.max + change)
    if who.hp.current > 0:
        who.hp.current = min(who.hp.max, who.hp.current + max(0, change))


def _mark(state: CampaignState, who: DccCharacter, event: Event, deed: str) -> Mark:
    """Any words may describe it, so each piece between commas is an effect only if it can be."""
    said, effects = [], list[Effect]()
    for piece, _ in clauses(EFFECTS_IN_BRACKETS.sub(r", \1", event[TEXT])):
        if effect := _as_effect(state, piece):
            effects.append(effect)
        elif piece:
            said.append(piece)
            _warn_of_a_change(state, piece)
    name = capital(", ".join(said) if effects else event[TEXT]) or capital(event.verb.name)
    once = [each for each in effects if each.name in ("max_hp", *who.abilities)]
    for number_, change, _ in once:
        if number_ == "max_hp":
            _change_max_hp(state, who, change)
        elif change < 0:
            health.lose_points(state, who, number_, -change, "permanent")
        else:
            health.gain_points(state, who, number_, change, permanent=True)
    state.tell(who, deed, "injury", detail=event[TEXT])
    return Mark.model_construct(
        name=name,
        bonuses=_bonuses(each for each in effects if each not in once),
        note=f"{described(_bonuses(once))}, already counted" if once else "",
    )


def _bonuses(effects: Iterable[Effect]) -> dict[str, int]:
    return summed((each.name, each.bonus) for each in effects)


@verb(
    "corruption",
    "A lasting mark of magic. Ability changes are permanent",
    "corruption Goat's eyes, -1 personality",
    details=TEXT,
    takes_all=True,
)
def corruption(state: CampaignState, who: DccCharacter, event: Event) -> None:
    who.corruption.append(_mark(state, who, event, "was marked by corruption"))


@verb(
    "patron taint",
    "A patron's mark, with effects as for corruption",
    "patron taint Webbed hands, -1d missile attack",
    details=TEXT,
    synonyms=("taint",),
    takes_all=True,
)
def patron_taint(state: CampaignState, who: DccCharacter, event: Event) -> None:
    by = who.patron or "a patron"
    who.patron_taint.append(_mark(state, who, event, f"was tainted by {by}"))


@verb(
    "familiar",
    "Its hit points are added to its master's",
    'familiar Soot, hp 4, "a black cat"',
    details=NAME,
    clauses=(HP, REMARK, EFFECT),
    comma_before=r"hp \d|\d+ ?hp",
)
def familiar(state: CampaignState, who: DccCharacter, event: Event) -> None:
    if HP not in event:
        raise Mistake(
            f"Give a new familiar's hit points. {examples_of(event.verb)} For its death, type "
            "`familiar dies`."
        )
    if any(effect.name == "max_hp" for effect in event.all(EFFECT)):
        raise Mistake("A familiar's own hit points are added for you. Take the other ones out.")
    if who.familiar:
        state.warn(
            f"{who.called} has a familiar, {who.familiar.name}, and this one takes its place. If "
            "that one died, add `familiar dies` above."
        )
        _change_max_hp(state, who, -who.familiar.hp)
    who.familiar = Familiar.model_construct(
        name=capital(event[NAME]),
        hp=event[HP],
        bonuses=_bonuses(event.all(EFFECT)),
        note=event.get(REMARK) or "",
    )
    _change_max_hp(state, who, event[HP])
    state.tell(who, "bound the familiar", "life", what=who.familiar.name, why=event.why)


@verb(
    "familiar dies",
    "Costs twice its hit points, and -5 to spell checks until `cure`",
    synonyms=("familiar died", "familiar is killed", "familiar killed", "familiar is dead"),
)
def familiar_dies(state: CampaignState, who: DccCharacter, event: Event) -> None:
    if not (lost := who.familiar):
        raise StateConflict(f"{who.called} has no familiar. Add `familiar Soot, hp 4` above.")
    if not lost.hp:
        state.warn(f"No file or line gives {lost.name}'s hit points, so {who.called} loses none.")
    who.familiar = None
    _change_max_hp(state, who, -2 * lost.hp)
    who.conditions.append(
        Affliction.model_construct(
            name="Lost familiar",
            bonuses={"spell_check": GRIEF_PENALTY},
            note="until the next full moon",
        )
    )
    cost = f"{2 * lost.hp} HP for good"
    state.tell(who, "lost the familiar", "injury", what=lost.name, detail=cost, why=event.why)


VERBS = (corruption, patron_taint, familiar, familiar_dies)
