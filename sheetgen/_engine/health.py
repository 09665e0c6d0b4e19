"""Hit points, ability points and the statuses that follow from them."""

import re

from sheetgen._engine.phases import Blow
from sheetgen._engine.rule_hooks import RuleHooks
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import DEAD, DYING, GONE, OK, UNCONSCIOUS, Character, Score
from sheetgen._model.problems import Mistake
from sheetgen._parse.grammar import Event

_FALLS = {DYING: "went down", UNCONSCIOUS: "fell unconscious"}


def strike(
    state: CampaignState,
    who: Character,
    damage: int,
    event: Event | None = None,
    crushing: bool = False,
) -> None:
    blow = Blow(who, damage, who.status, event, crushing)
    rules = state.rules_for(who)
    resolving = state.rulebook.rules_with(RuleHooks.resolve, who)
    for rule in state.rulebook.rules_with(RuleHooks.absorb, who):
        rule.absorb(state, blow)
    if who.hp.current <= 0:
        if blow.cause and not who.died_of:
            who.died_of = _bare(blow.cause)
        any(rule.fell(state, blow) for rule in reversed(rules))
    for rule in resolving:
        rule.resolve(state, blow)


def heal(state: CampaignState, who: Character, amount: int, event: Event) -> None:
    for rule in reversed(state.rulebook.rules_with(RuleHooks.heal, who)):
        if rule.heal(state, who, amount, event):
            break


def add_hp(state: CampaignState, who: Character, amount: int) -> int:
    """Returns how many were gained. Anyone who ends above 0 is up again."""
    hp = who.hp
    gained = max(0, min(amount, hp.max - hp.current))
    hp.current += gained
    if hp.current > 0 and who.is_down:
        become(state, who, OK)
        state.tell(who, "got back up", "rise")
    return gained


def put_hp(state: CampaignState, who: Character, value: int) -> None:
    """Status follows."""
    is_lower = value < who.hp.current
    if is_lower:
        who.hp.current = value
    else:
        add_hp(state, who, value - who.hp.current)
    if value <= 0 and (who.status == DYING or (is_lower and who.status not in GONE)):
        strike(state, who, 0)


def become(state: CampaignState, who: Character, status: str) -> None:
    was, was_down, who.status = who.status, who.is_down, status
    if who.is_down:
        if who.fell_under is None:
            who.fell_under = state.rulebook.for_the_fallen()
    elif was_down:
        for rule in state.rules_for(who):
            rule.risen(state, who)
        who.fell_under = None
    if status != was:
        who.left_in = state.after if status in GONE else None
    if status == OK:
        who.died_of = ""


def fall(state: CampaignState, who: Character, status: str) -> None:
    if who.status != status:
        become(state, who, status)
        state.tell(who, _FALLS[status], "fall")


def die(state: CampaignState, who: Character, cause: str = "") -> None:
    """Without a cause, it is whatever struck them down."""
    become(state, who, DEAD)
    who.hp.current = min(who.hp.current, 0)
    who.died_of = _bare(cause) or who.died_of
    state.tell(who, "died", "death", why=cause, detail="" if cause else who.died_of)


def _bare(reason: str) -> str:
    return re.sub(r"^(?:from|because of) ", "", reason)


def score_of(who: Character, ability: str) -> Score:
    if ability not in who.abilities:
        raise Mistake(
            f"{who.called} has no {ability.title()} score. Add `abilities:` to their file."
        )
    return who.abilities[ability]


def lose_points(
    state: CampaignState, who: Character, ability: str, points: int, how: str = "lose"
) -> int:
    """`how` is lose, burn or permanent. Returns how many came off the current score."""
    score = score_of(who, ability)
    lost = min(points, score.current)
    if how == "permanent":
        score.max = max(0, score.max - points)
    elif points > lost:
        state.warn(f"{who.called} has only {lost} {ability.title()} left, so it stops at 0.")
    score.current -= lost
    state.system.lose_points(who, ability, lost, how)
    return lost


def gain_points(
    state: CampaignState, who: Character, ability: str, points: int, permanent: bool = False
) -> None:
    """Refills the score, then raises it. A permanent gain leaves any damage as it is."""
    score = score_of(who, ability)
    score.current += points
    score.max = score.max + points if permanent else max(score.max, score.current)
    state.system.lose_points(who, ability, 0, "set")


def mend_abilities(
    state: CampaignState, who: Character, points: int, damage: dict[str, int]
) -> None:
    """Each point goes to the ability that has the most `damage` to heal, ties in sheet order."""
    for _ in range(points if any(damage.values()) else 0):
        worst = max(
            (name for name in state.system.abilities if name in damage), key=damage.__getitem__
        )
        if damage[worst] > 0:
            damage[worst] -= 1
            who.abilities[worst].current += 1
