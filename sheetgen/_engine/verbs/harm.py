"""Damage, healing, the passing of rounds, and death."""

from sheetgen._engine import health
from sheetgen._engine.actions import group_verb, verb
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import DYING, Character
from sheetgen._model.words import counted, whole_number
from sheetgen._parse.grammar import NUMBER, Clause, Event, number

AMOUNT = number("6", "(?:for )?#(?: ?(?:hp|hit points?|points?))?")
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
    details=AMOUNT,
    synonyms=("dmg",),
    turned=rf"(?:takes? |took |suffers? )?{NUMBER} ?(?:points? (?:of )?|hp )?(?:damage|dmg)",
)
def damage(state: CampaignState, who: Character, event: Event) -> None:
    amount = event[AMOUNT]
    if state.is_tracing:
        state.tell(who, f"took {amount:,} damage", "harm", amount=amount, why=event.why)
    if amount:
        health.strike(state, who, amount, event)


@verb(
    "heal",
    "Hit points regained",
    "heal 4, from a potion",
    details=AMOUNT,
    synonyms=("healed", "is healed"),
    turned=rf"(?:is )?heal(?:s|ed)? for {NUMBER}(?: ?hp)?",
)
def heal(state: CampaignState, who: Character, event: Event) -> None:
    amount = event[AMOUNT]
    if state.is_tracing:
        state.tell(who, f"healed {amount:,} HP", "heal", amount=amount, why=event.why)
    health.heal(state, who, amount, event)


@group_verb("wait", "Time passes once, for everyone", "wait 3 rounds", details=SPAN)
def wait(state: CampaignState, subjects: Subjects, event: Event) -> None:
    count, unit = event[SPAN]
    state.tell(None, f"{counted(count, unit)} passed", why=event.why)
    for who in state.roster.in_play():
        if who.status == DYING:
            state.involve(who)
            rounds = count * _ROUNDS_IN[unit]
            any(rule.wait(state, who, rounds) for rule in reversed(state.rules_for(who)))


@verb(
    "dies",
    "Death, whatever the dice say",
    "dies, from the black pudding",
    synonyms=("died", "dead", "is dead", "killed"),
)
def dies(state: CampaignState, who: Character, event: Event) -> None:
    health.die(state, who, event.reason)


VERBS = (damage, heal, wait, dies)
