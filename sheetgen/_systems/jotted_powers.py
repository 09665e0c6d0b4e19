"""Jottings of the games' own deeds. Each counts only where its game has the verb that it needs."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.forms.changes import change
from sheetgen._engine.jotting.forms.goods import move
from sheetgen._engine.jotting.lots import head_of
from sheetgen._engine.jotting.misreadings.misreading import Misreading, MisreadingCheck
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, Who
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs import loot
from sheetgen._engine.verbs.amounts import ITEMS
from sheetgen._model.character import DEAD
from sheetgen._parse.grammar import Event

forms = Forms()
_HANDS = "(?:on |his |her )?hands(?:(?: on| upon)? {who})?"
_LAYING = f"(?:lay(?:ing)?(?: on of)? {_HANDS}|loh)"
_TURNING = "turn(?:ing)? (?:the )?(?:unholy|undead)"
_WOUNDS = "(?:up )?(?:(?P<who>{name})'s?|his|her|their)(?: own)? (?P<several>wounds|wound)"


def _names_people(s: Sentence, verb: str) -> bool:
    return any(each.names == "person" for each in s.grammar.named[verb].clauses)


def _write_laying(state: CampaignState, act: Act) -> Iterator[Line]:
    yield act.line("", *([f"on {act.to.label}"] if act.to else []))


@forms.phrase(
    r"(?:(?:on|upon) {who}|(?:for |heal(?:s|ed|ing) )?\+?{n}(?: hp)?)", needs="lay on hands"
)
def laid_on(s: Sentence, found: Found) -> bool:
    """Where the verb heals by itself, its patient and its figure are clauses of it."""
    act = s.acts[-1]
    if act.verb != "lay on hands" or not _names_people(s, act.verb):
        return False
    if found["who"]:
        act.to = s.patient = s.person(found)
    elif act.to:
        act.clauses.append(f"{found['n']} hp")
    return bool(act.to)


@forms.verb("lay", _HANDS, needs="lay on hands")
@forms.verb("use try attempt do", f"(?:to |a |his |her )?{_LAYING}", needs="lay on hands")
@forms.verb(
    "fail botch flub", f"(?:to |at |a |his |her )?{_LAYING}(?: check| roll)?", needs="lay on hands"
)
@forms.bare("loh(?:(?: on)? {who})?", needs="lay on hands")
@forms.owned(f"{_LAYING}(?= fail)", needs="lay on hands")
def lays_on_hands(s: Sentence, found: Found) -> bool:
    patient = s.person(found) if found["who"] else None
    act = Act(s.who, "lay on hands", write=_write_laying, has_own_numbers=True)
    # One game's verb heals by itself, and the other's leaves that to the dice.
    heals = _names_people(s, act.verb)
    is_named_later = re.search(MARK, s.text.words[s.segment.start + len(s.segment.text) :])
    if heals and not patient and is_named_later and not re.match("(?i)(?:up)?on ", s.ahead[0].text):
        raise Unclear("Say on whom, as in `lays hands on Garth`.")
    if s.verb in ("fail", "botch", "flub"):
        act.clauses.append("failed")
    elif patient and not heals:
        s.wanted = Unclear("This heals nobody without a number.", Line(patient.label, "heal 1"))
    act.to = patient if heals else None
    s.add(act)
    s.patient, s.aim, s.needs_patient = patient, "heal", True
    return True


@forms.phrase(
    "(?:with|by|via|using|from) (?:lay(?:ing)? on(?: of)? hands|loh)", needs="lay on hands"
)
def by_laying_on_hands(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb == "heal" and s.patient and s.subject and _names_people(s, "lay on hands"):
        laying = Act(s.subject, "lay on hands", write=_write_laying, to=s.patient)
        laying.clauses.append(f"{act.amount} hp")
        s.acts[-1] = laying
    return act.verb == "heal"


@forms.verb(
    "fail botch",
    f"(?:to |at |a |his |her )?(?:{_TURNING}|turn(?: {{words}})?)(?: check| roll)?",
    needs="cast",
)
@forms.verb("turn", "(?:the )?(?:unholy|undead)", needs="cast")
@forms.verb("try attempt", f"(?:to )?(?:{_TURNING}|turn {{words}})", needs="cast")
def turns(s: Sentence, found: Found) -> bool:
    verb, _ = s.grammar.find_verb("turn undead")
    clauses = ["failed"] if s.verb in ("fail", "botch") else []
    s.aim = "dealt"
    return s.add(Act(s.who, verb.name, clauses=clauses, has_own_numbers=True))


@forms.verb("pray ask call beg plead", "for divine aid", needs="divine aid")
def asks_for_aid(s: Sentence, found: Found) -> bool:
    return s.add(Act(s.who, "divine aid", has_own_numbers=True))


@forms.verb("spellburn", "{more}{n} {ability}")
@forms.bare("{n} {ability} (?:of )?spellburn(?:ed|t)?")
@forms.verb("take use", "{n} {ability} (?:of )?spellburn")
def spellburns(s: Sentence, found: Found) -> bool:
    return change(s, s.who, s.number(found), s.unit(found), -1, "burn")


@forms.verb("spellburn", "{n}(?: points)?$")
def spellburns_something(s: Sentence, found: Found) -> bool:
    physical = list(s.system.abilities)[:3]
    lines = (Line(s.who.label, f"burn {found['n']} {name}") for name in physical)
    raise Unclear("Say which ability is burnt.", *lines)


@forms.verb("gain get earn take", "(?:a |more |some )?disapproval$", needs="turn unholy")
@forms.owned("disapproval (?:goes up|went up|up|rises|rose|increase[sd])$", needs="turn unholy")
def earns_disapproval(s: Sentence, found: Found) -> bool:
    return change(s, s.who, 1, "disapproval", 1)


@forms.bare("{more}{n} more(?: of)? disapproval(?: points?| score| range)?", needs="turn unholy")
def more_disapproval(s: Sentence, found: Found) -> bool:
    return s.is_named and change(s, s.who, s.number(found), "disapproval", 1)


@forms.owned("disapproval(?: range)?(?: is| now| to| up)* 1-{n}", needs="turn unholy")
def disapproval_range(s: Sentence, found: Found) -> bool:
    return s.add(Act(s.who, "set", f"disapproval {found['n']}"))


@forms.verb("sacrifice offer", "(?:up )?{thing}", needs="sacrifice")
def sacrifices(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    if not lot or (
        s.verb == "offer" and not re.search(r"(?i)\bup\b|god|altar|shrine", found.string)
    ):
        return False
    move(s, "sacrifice", lot)
    s.acts[-1].has_own_numbers = True
    return True


@forms.verb(
    "gain get suffer take roll pick",
    r"(?:up )?(?:an? )?(?:minor |major |greater )?(?P<mark>corruption|patron taint)$",
    needs="corruption",
)
@forms.bare(
    r"(?:minor |major |greater )?(?P<mark>corruption|patron taint|corrupted)$", needs="corruption"
)
def is_marked(s: Sentence, found: Found) -> bool:
    if not s.ahead or re.match("(?i)avoided|averted|negated|none|no ", s.ahead[0].text):
        return False
    verb = "patron taint" if "taint" in found["mark"].lower() else "corruption"
    said = s.rest_of_line(0)
    said = said[:-1] if said.count(")") > said.count("(") else said
    return s.add(Act(s.who, verb, re.sub(r" \(([-+]\d[^()]*)\)$", r", \1", said)))


def _rolls_the_body(s: Sentence, who: Who, roll: str | None) -> bool:
    if not roll and s.ahead:
        found = re.fullmatch(r"(?i)(?:roll(?:s|ed)? |gets? )?(?:an? )?(\d+)", s.ahead[0].text)
        roll = found and s.ahead.pop(0) and found[1]
    s.subject = who
    return bool(roll and s.add(Act(who, "body roll", roll, has_own_numbers=True)))


@forms.verb(
    "roll",
    "(?:over )?(?P<who>{name})(?:'s? body(?: over)?| over)(?: (?:with )?(?:an? )?{n})?",
    needs="body roll",
)
@forms.verb(
    "roll", "(?:an? )?{n} (?:on|for) (?:the|his|her) body(?: roll)?(?P<who>)", needs="body roll"
)
@forms.verb(
    "roll", "(?:the |his |her )?body(?: (?:with )?(?:an? )?{n})?(?P<who>)", needs="body roll"
)
@forms.owned("body(?: is| was)? roll(?:ed)?(?: (?:of |is )?{n})?(?P<who>)", needs="body roll")
def rolls_the_body(s: Sentence, found: Found) -> bool:
    return _rolls_the_body(s, s.person(found) if found["who"] else s.who, found["n"])


def _write_fate(state: CampaignState, act: Act) -> Iterator[Line]:
    for who in act.people(state):
        if (by_the_roll := "dead" if who.status == DEAD else "alive") != act.details:
            state.warn(f"By the rules, that roll leaves {who.called} {by_the_roll}.")
    yield from ()


@forms.phrase(
    "(?:survive[sd]|lives|lived|alive|made it|makes it|success|pass(?:es|ed)?"
    "|(?P<failed>fail(?:s|ed)?))$",
    needs="body roll",
)
def fate(s: Sentence, found: Found) -> bool:
    """The roll decides, so the word is only checked against it."""
    act, said = s.acts[-1], "dead" if found["failed"] else "alive"
    return act.verb == "body roll" and s.add(Act(act.who, "check", said, _write_fate))


def _tend(s: Sentence, verb: str, patient: Who, times: int = 1) -> bool:
    by = [f"by {s.subject.label}"] if s.subject and s.subject != patient else []
    s.add(Act(patient, verb, clauses=by, times=times, has_own_numbers=True, can_repeat=True))
    s.subject, s.patient, s.aim = s.subject or patient, patient, "heal"
    return True


@forms.verb(
    "use apply tie put", "(?:{n}|an?|another) bandages?(?: (?:on|to) {who})?", needs="bandage"
)
@forms.verb("bandage", "(?:up )?{who}(?: up)?(?P<n>)", needs="bandage")
@forms.verb("bandage", "x ?{n}(?P<who>)$", needs="bandage")
@forms.verb("put slap", "a bandage on(?P<who>)(?P<n>)$", needs="bandage")
@forms.verb("bandage bind dress", f"{_WOUNDS}(?P<n>)", needs="bandage")
@forms.passive("bandage", "( up)?(?P<who>)(?P<n>)", needs="bandage")
def bandages(s: Sentence, found: Found) -> bool:
    is_on = s.ask(lambda: s.state.is_on("bandages"))
    if not is_on and s.verb not in ("bandage", "bind", "dress"):
        return False
    patient = s.person(found) if found["who"] else s.who
    return _tend(s, "bandage", patient, min(20, s.number(found)) if found["n"] else 1)


@forms.verb("stabilize stabilise", "{who}", needs="stabilize")
@forms.verb("stop", "(?P<who>{name})(?:'s?)?(?: from)? bleeding", needs="stabilize")
@forms.passive("stabilize stabilise", "(?P<who>)$|(?= )", needs="stabilize")
@forms.verb("stabilize stabilise", "(?P<who>)$|(?= )", needs="stabilize")
@forms.bare("stable(?P<who>)", needs="stabilize")
@forms.verb("stop", "bleeding(?P<who>)$", needs="stabilize")
def stabilizes(s: Sentence, found: Found) -> bool:
    patient = s.person(found) if found["who"] else s.affected
    if s.last and s.last.verb in ("bandage", "stabilize") and s.last.who == patient:
        return True
    return _tend(s, "stabilize", patient)


@forms.phrase(r"at (?P<n>-?\d+)(?: hp)?", needs="stabilize")
def stable_at(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    return act.verb == "stabilize" and s.add(Act(act.who, "check", f"hp {found['n']}"))


@forms.phrase("by {who}", needs="stabilize")
def tended_by(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb not in ("bandage", "stabilize") or act.clauses:
        return False
    act.clauses.append(f"by {s.person(found).label}")
    return True


def _misreadings(state: CampaignState, event: Event) -> Iterator[Misreading]:
    if event.verb is not loot.use:
        return
    if re.match(r"(?i)\w+ lay on hands", event.said):
        yield Misreading("`use` heals nobody. Type `lay on hands, on` and a name.")
    elif any(head_of(item.name) == "bandag" for item in event.all(ITEMS)):
        yield Misreading(
            "`use` only crosses a bandage off. To treat a wound with it, type `bandage`.",
            is_mended=False,
            unless=lambda state, _: not state.is_on("bandages"),
        )


PHRASINGS = (*forms, MisreadingCheck(_misreadings))
