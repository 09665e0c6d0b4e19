"""Nights of rest, and rounds that pass."""

import re

from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.lots import head_of
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import Who
from sheetgen._engine.jotting.sentence import Found, Sentence

forms = Forms()
_SPAN = (
    r"(?:(?:{n}|an?|the|another) )?(?:(?:more|full|good|whole|long|quiet) )*"
    r"(?P<unit>day|night|week|fortnight)(?:s'?|'s)?"
)
_REST = r"(?:(?:full|complete|long|good) )?(?P<bed>bed[ -]?)?(?:rest|sleep|downtime|recovery)"
_DAYS_IN = {"d": 1, "day": 1, "night": 1, "week": 7, "fortnight": 14}


def _days(s: Sentence, found: Found) -> str:
    count = s.number(found) if found["n"] else 1
    return f"{count * _DAYS_IN[found['unit'].lower()]} days"


def feed_the_sleepers(acts: list[Act]) -> None:
    """Rations that the line crosses off are the night's, so that no rule takes them again."""
    gone = [act for act in acts if act.verb == "use" or (act.verb == "lose" and not act.remarks)]
    eaten = [lot for act in gone for lot in act.lots]
    if any(head_of(lot.name) == "ration" for lot in eaten):
        for act in acts:
            if act.verb == "rest" and "fed" not in act.clauses:
                act.clauses.append("fed")


def _rest_told(s: Sentence, who: Who, verb: str) -> Act | None:
    """`Made camp, and everyone slept` is one night."""
    rests = (act for act in s.acts if act.verb == verb)
    return next((act for act in rests if set(s.people(act.who)) & set(s.people(who))), None)


def _rest(s: Sentence, found: Found, verb: str = "rest") -> bool:
    groups, who = found.groupdict(), s.who_or_party
    days = _days(s, found) if groups.get("unit") else "1 days"
    if act := _rest_told(s, who, verb):
        is_further = re.search(r"(?i)\b(?:again|another|more)\b", s.segment.text)
        is_other_span = groups.get("unit") and act.details not in ("", days)
        if is_further or is_other_span or act.who.label != who.label:
            raise Unclear("Is this one rest or two? Give each rest a line.")
        s.acts.remove(act)
    s.subject = who
    s.add(act := act or Act(who, verb, has_own_numbers=True))
    if days != "1 days":
        act.details = days
    if groups.get("bed"):
        act.clauses.append("in bed")
    s.aim = "heal"
    return True


@forms.verb(
    "rest sleep camp recuperate", f"(?: up| out| well| soundly)?(?: (?:for |through )?{_SPAN})?"
)
@forms.verb("hole rest lay lie", f"(?:up|low)(?: (?:in|at) {{words}})? for {_SPAN}")
@forms.verb("stay lie lay", f"(?P<bed>in bed) (?:for )?{_SPAN}(?: recovering| resting)?")
@forms.verb("take", f"{_SPAN} off(?= to (?:rest|recover|recuperate|heal)$)")
@forms.verb("make pitch", "camp")
@forms.verb("rest", "{n} ?(?P<unit>d)$")
@forms.verb("set", "up camp")
@forms.verb("bed", "down")
@forms.verb("take get have", f"(?:{_SPAN}(?: of)? |an? (?=long|full|good)){_REST}")
@forms.verb("spend stay", f"(?:for )?{_SPAN}(?<=night)")
@forms.verb(
    "spend stay",
    f"(?:for )?{_SPAN} (?:resting|recovering|recuperating|healing|(?P<bed>in bed)"
    "|(?=at (?:the|an) inn))",
)
@forms.bare(f"(?:{_SPAN}(?: of)? |overnight )?{_REST}")
@forms.bare(f"{_REST} {_SPAN}")
@forms.bare(f"{_SPAN} (?:resting(?: up)?|recovering|(?P<bed>in bed))")
@forms.bare("overnight(?= at (?:the|an) inn)")
@forms.bare(f"{_SPAN}(?= at (?:the|an) inn)")
def rests(s: Sentence, found: Found) -> bool:
    # A capital makes it a spell's name.
    if s.subject and re.search(r"\bSleep\b", s.segment.text) and not s.subject.is_common:
        return False
    return _rest(s, found)


@forms.verb("spend stay", f"(?:for )?{_SPAN}(?= in | at )")
def stays(s: Sentence, found: Found) -> bool:
    s.guesses.append(Unclear("This is read as a rest. To be sure of that, type `rests`."))
    return _rest(s, found)


@forms.phrase(f"(?:for |x ?)?{_SPAN}")
def for_days(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb == "condition":
        act.clauses.append(f"lasts {_days(s, found)}")
    elif act.verb in ("rest", "no rest") and not act.details:
        act.details = _days(s, found)
    else:
        return False
    return True


@forms.phrase(r"(?:for )?(?:{n}|an?|a few) (?P<unit>hour|minute|turn|round)s?")
def for_hours(s: Sentence, found: Found) -> bool:
    if s.acts[-1].verb != "rest":
        return False
    if found["unit"].lower() == "hour" and found["n"] and 8 <= s.number(found) <= 24:
        return True
    raise Unclear("Only a whole night is a rest.", Line(s.acts[-1].who.label, "rest"))


@forms.phrase(r"(?:(?:full|proper|complete|total|all) )?bed[ -]?rest")
def in_bed(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb != "rest" or "in bed" in act.clauses:
        return False
    act.clauses.append("in bed")
    return True


@forms.phrase("to (?:rest|recover|recuperate|heal)(?: up)?$")
def to_recover(s: Sentence, found: Found) -> bool:
    return s.acts[-1].verb == "rest"


@forms.bare("no (?:sleep|rest)")
@forms.verb("get have", "no (?:sleep|rest)")
@forms.verb("stay", "(?:up|awake) all night")
@forms.verb("go", "without (?:sleep|rest)")
def sleepless(s: Sentence, found: Found) -> bool:
    return _rest(s, found, "no rest")


@forms.bare("no(?:body| 1) (?:(?:gets|got) any (?:sleep|rest)|sleeps|slept)")
def nobody_sleeps(s: Sentence, found: Found) -> bool:
    return not s.subject and _rest(s, found, "no rest")


@forms.phrase(r"without (?:food|rations|eating)|(?:goes |go |going )?hungry|no food")
def hungry(s: Sentence, found: Found) -> bool:
    if s.acts[-1].verb not in ("rest", "no rest"):
        return False
    s.acts[-1].clauses.append("no food")
    return True


@forms.verb(
    "wait bleed",
    r"(?:out )?(?:for )?(?P<span>(?:\d+|an?|another) (?:more )?(?:round|turn|minute|hour)s?)",
)
@forms.bare(
    r"(?P<span>(?:\d+|an?|another) (?:more )?(?:round|turn|minute|hour)s?) "
    r"(?:pass(?:es|ed)?|go(?:es)? by)"
)
def waits(s: Sentence, found: Found) -> bool:
    span = re.sub("(?i)^another", "1", found["span"]).replace("more ", "")
    return s.add(Act(s.who_or_party, "wait", span, has_own_numbers=True))
