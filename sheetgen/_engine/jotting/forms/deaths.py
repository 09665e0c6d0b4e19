"""Dying, killing and going down."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.lexicon import HARMING
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import Who
from sheetgen._engine.jotting.sentence import Found, Sentence, Unread
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import DEAD
from sheetgen._model.lazy import lazy_regex

forms = Forms()
_KILLING = "kill slay murder behead decapitate disintegrate execute devour"
_NONE_LEFT = lazy_regex(r"(?i)(?:(?:now |bleeding (?:out )?)?(?:at|on) |(?=0))(0|-\d+)(?: hp)?")
_NOT_DEAD_YET = lazy_regex(r"(?i)\b(?:dying|bleeding|drowning|falling|burning|freezing|starving)\b")


def _write_death(state: CampaignState, act: Act) -> Iterator[Line]:
    """A blow on the same line may have killed them already."""
    if not (act.amount and all(who.status == DEAD for who in act.people(state))):
        yield act.line("")


def _write_unnamed_death(state: CampaignState, act: Act) -> Iterator[Line]:
    """In `the orc hits Odo for 3, he dies`, it may be the orc, unless the blow felled Odo."""
    for who in act.people(state):
        if who.hp.current > 0:
            raise Unclear(f"{who.called} has {who.hp.current} HP left. Name the one who dies.")
    yield from _write_death(state, act)


def die(s: Sentence, who: Who) -> bool:
    has_been_hit = any(act.verb and act.who == who for act in s.acts)
    return s.add(Act(who, "dies", write=_write_death, amount=int(has_been_hit)))


def _may_be_of_the_goods(s: Sentence, act: Act) -> bool:
    is_their_doing = s.segment.joint in ("and", "then") or s.segment.text.startswith(("is", "was"))
    return any(lot.is_item for lot in act.lots) and not is_their_doing


@forms.verb("die perish drown expire succumb", "( horribly| screaming)?")
@forms.verb("bleed", "out|to death")
@forms.verb("fall burn freeze starve", "to (?:his |her |their )?death")
@forms.verb("buy", "the farm")
@forms.verb("kick", "the bucket$")
@forms.verb("meet", "(?:his|her|their) (?:end|maker|death|doom)")
@forms.verb("drop fall", "dead")
@forms.passive(_KILLING)
@forms.passive("eat", "(?: alive)?(?= by )")
@forms.passive(HARMING, "to death")
@forms.bare("(?:very |stone )?dead|rip|r\\.i\\.p|kia|†")
def died(s: Sentence, found: Found) -> bool:
    ahead_of_the_cause = re.split(" (?:by|from|under|in|to) (?:the|an?) ", s.segment.text)[0]
    if _NOT_DEAD_YET.search(ahead_of_the_cause):
        return False
    # In `loses the mule, eaten by wolves`, it is the mule that dies.
    if s.last and s.last.verb in ("gain", "lose", "give") and _may_be_of_the_goods(s, s.last):
        raise Unread(s.text.restored(s.segment.text))
    if not s.subject:
        return False
    die(s, s.affected if s.segment.joint != "and" or s.aim == "dealt" else s.who)
    if re.match(r"(?i)(?:s?he|they)\b", s.segment.text) and s.follows_a_stranger:
        s.acts[-1].write = _write_unnamed_death
    return True


@forms.bare(r"(?:rip|r\.i\.p\.?|†) {who}")
@forms.outsider(_KILLING + " eat", "{who}")
@forms.verb(_KILLING, "{who}")
def killed(s: Sentence, found: Found) -> bool:
    # In `Pip takes 2, Odo kills him`, it is far more likely the foe.
    if s.is_named and found["who"].lower() in ("him", "her", "them"):
        raise Unread(found["who"])
    who = s.person(found)
    s.is_outsider_acting = not s.subject or s.is_outsider_acting
    s.subject = s.subject or who
    return die(s, who)


def _write_down(state: CampaignState, act: Act) -> Iterator[Line]:
    for who in act.people(state):
        if who.hp.current > 0:
            state.warn(f"{who.called} is still up, with {who.hp.current} HP.")
    yield from ()


@forms.verb("go fall drop collapse", "( down| unconscious)?$")
@forms.passive("knock", "(?:out|down|unconscious)$")
@forms.passive("floor", "$")
@forms.bare("(?:down|unconscious|out cold|dying|bleeding(?: out)?|ko'?d?)$")
def went_down(s: Sentence, found: Found) -> bool:
    """After a blow, this only says what the rules make of it."""
    blow = s.latest_effect
    if blow and blow.unit == "hp" and (not s.is_named or blow.who == s.subject):
        return s.add(Act(blow.who, "check", write=_write_down))
    if s.is_named and s.ahead and (left := _NONE_LEFT.fullmatch(s.ahead[0].text)):
        s.ahead[0] = s.ahead[0]._replace(text=f"at {left[1]} hp")
        return True
    if not s.is_named or s.ahead:
        return False
    name = s.who.label
    raise Unclear(
        "Say how many hit points are left.",
        Line(name, "set hp 0"),
        Line(name, "condition Unconscious"),
    )
