"""Nights, with and without sleep."""

from sheetgen._engine import feature_uses
from sheetgen._engine.actions import group_verb
from sheetgen._engine.phases import Night
from sheetgen._engine.roster import Subjects
from sheetgen._engine.rule_hooks import RuleHooks
from sheetgen._engine.state import CampaignState
from sheetgen._model import limits
from sheetgen._model.character import DYING, Character
from sheetgen._model.features import DAY
from sheetgen._model.problems import Mistake
from sheetgen._model.words import counted, whole_number
from sheetgen._parse.grammar import NUMBER, Clause, Event, flag

DAYS: Clause[int] = Clause(
    "3 days",
    rf"(?:for )?(?:{NUMBER}|an?|one|the) ?(?:(day|night|week)s?|(?<=\d))|overnight",
    lambda found, _: (
        whole_number(found[1] or "1") * (7 if (found[2] or "").lower() == "week" else 1)
    ),
    beats_reason=True,
)
IN_BED = flag("in bed", "in bed|bed ?rest")
FED = flag("fed")
NO_FOOD = flag("no food", "no food|no rations?|unfed|hungry")
_CLAUSES, _LOOSE = (DAYS, IN_BED, FED, NO_FOOD), "in bed|fed|no food"


def _pass_nights(state: CampaignState, subjects: Subjects, event: Event, slept: bool) -> None:
    days = next(iter(event.all(DAYS)), 1)
    if not 1 <= days <= limits.REST_DAYS:
        raise Mistake(f"A rest lasts from 1 to {limits.REST_DAYS:,} days.")
    fed = True if FED in event else False if NO_FOOD in event else None
    if fed and NO_FOOD in event:
        raise Mistake("A line takes `fed` or `no food`, not both.")
    # The absent and the hired are off stage, so they sleep too and are fed.
    named = set(subjects.people)
    has_others = subjects.is_party and len(named) < len(state.roster.characters)
    others = [who for who in state.roster.in_play() if who not in named] if has_others else []
    state.involve(*others)
    span = f" for {counted(days, 'day')}" if days > 1 else ""
    where = " in bed" if (in_bed := IN_BED in event) else ""
    said = f"rested{where}{span}" if slept else f"went without sleep{span}"
    sleepers: list[tuple[Character, bool | None]] = []
    off_stage = {*others, *state.roster.absent} if subjects.is_party else set()
    for who in (*subjects.people, *others):
        if who.status == DYING:
            state.warn("cannot rest while dying. Settle their fate above this line.", who)
            continue
        sleepers.append((who, True if who in off_stage else fed))
        if state.is_tracing and who in named:
            state.tell(who, said, "rest" if slept else "", amount=days, why=event.why)
    for day in range(1, days + 1):
        for who, is_fed in sleepers:
            _pass(state, Night(who, slept, is_fed, in_bed, day, []))


def _pass(state: CampaignState, night: Night) -> None:
    who = night.who
    for rule in state.rulebook.rules_with(RuleHooks.night, who):
        rule.night(state, night)
    for tag, recover in night.offers:
        if tag not in night.vetoed:
            recover()
    if who.uses_spent:
        feature_uses.refill(state, who, DAY)
    if who.conditions or who.injuries:
        _count_down(state, who)


def _count_down(state: CampaignState, who: Character) -> None:
    for afflictions in (who.conditions, who.injuries):
        for each in [each for each in afflictions if each.days is not None]:
            each.days = (each.days or 0) - 1
            if each.days <= 0:
                afflictions.remove(each)
                state.tell(who, "shook off", "cure", what=each.name)


@group_verb(
    "rest",
    "A night's sleep. For `party`, the absent and the hired rest too",
    "rest",
    "rest 3 days, in bed",
    "rest, fed",
    "rest, no food",
    synonyms=("rested", "sleep", "camp"),
    clauses=_CLAUSES,
    comma_before=_LOOSE,
)
def rest(state: CampaignState, subjects: Subjects, event: Event) -> None:
    _pass_nights(state, subjects, event, True)


@group_verb(
    "no rest",
    "A night without sleep",
    synonyms=("no sleep",),
    clauses=_CLAUSES,
    comma_before=_LOOSE,
)
def no_rest(state: CampaignState, subjects: Subjects, event: Event) -> None:
    _pass_nights(state, subjects, event, False)


VERBS = (rest, no_rest)
