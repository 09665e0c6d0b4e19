"""Learning, preparing and listing spells, as judges jot them."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.lots import flaw, is_thing
from sheetgen._engine.jotting.misreadings.misreading import Misreading, MisreadingCheck
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import STASH
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.roster import Subjects
from sheetgen._engine.rule import System
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs.amounts import ITEMS
from sheetgen._parse.grammar import Event
from sheetgen._systems.jotted_spells import cast_it, casting, spell_known, spell_named
from sheetgen._systems.spells import known_spells

forms = Forms()
_TITLE = r"(?!(?:An?|The) )[A-Z][a-z']+(?: (?:[A-Z][a-z']+|of|from|with|and))*"


@forms.verb("learn copy scribe transcribe master", "{thing}", needs="learn")
@forms.verb("know", "{thing}", needs="learn")
@forms.verb("get gain", "(?P<thing>a new spell)$", needs="learn")
@forms.verb("get gain", "the spell (?=(?-i:[A-Z])){thing}", needs="learn")
@forms.verb("pick", "up the spell (?=(?-i:[A-Z])){thing}", needs="learn")
@forms.verb("add", "{thing} to (?:his|her|the) (?:spell ?)?book", needs="learn")
def learns(s: Sentence, found: Found) -> bool:
    if re.fullmatch(r"(?i)(?:a |the )?(?:new )?spell", found["thing"]):
        if s.ahead:
            s.ahead[0] = s.ahead[0]._replace(text=f"learns {s.ahead[0].text}")
        return bool(s.ahead)
    if re.match(r"(?:from|off|out|that|how|something|nothing)\b", found["thing"]):
        return False
    name = spell_named(s, re.sub(r"(?i)^(?:the |a |a new |new )?(?-i:spell) ", "", found["thing"]))
    if not name or (
        s.verb != "learn" and name.lower() in found["thing"] and "book" not in found.string
    ):
        return False
    return s.add(Act(s.who, "learn", name))


@forms.verb("gain get receive acquire", "{thing}$", needs="learn")
def gains_a_spell_or_an_item(s: Sentence, found: Found) -> bool:
    name, is_described = found["thing"], s.ahead and s.ahead[0].joint == "("
    if not s.subject or is_described or not _may_be_a_spell(name, s.system):
        return False
    if any(map(known_spells, s.people(s.who))) and not s.carried(STASH, name):
        readings = (Line(s.who.label, said) for said in (f"learn {name}", f'gain "{name}"'))
        raise Unclear(f"Is {name} a spell or an item?", *readings)
    return False


def _may_be_a_spell(name: str, system: System) -> bool:
    return bool(re.fullmatch(_TITLE, name)) and not (is_thing(name, system) or flaw(name, system))


def _gained_spells(state: CampaignState, event: Event) -> Iterator[Misreading]:
    """The plain `gain Grief` is how an item with a name is typed."""
    found = re.fullmatch(r"(?:gains|gained|gets?|receives?) (.+)", event.said)
    if found and ITEMS in event and _may_be_a_spell(found[1], state.system):
        yield Misreading("This is taken as an item.", is_mended=False, unless=_has_no_spells)


def _has_no_spells(state: CampaignState, subjects: Subjects) -> bool:
    return not any(map(known_spells, subjects.people))


@forms.outsider("teach", "{who} the spell {thing}", needs="learn")
def is_taught(s: Sentence, found: Found) -> bool:
    if s.subject or not (name := spell_named(s, found["thing"])):
        return False
    s.outsider_acts_on(s.person(found))
    s.cause = ""
    return s.add(Act(s.who, "learn", name))


def _add_prepared(s: Sentence, act: Act, found: Found) -> bool:
    if not (name := spell_named(s, found["thing"])):
        return False
    times = {"twice": 2, "thrice": 3}.get((found["word"] or "").lower(), 1)
    count = int(found["before"] or found["after"] or times)
    act.details = ", ".join(filter(None, (act.details, *[name] * count)))
    return True


_PREPARED = (
    r"(?:(?P<before>\d\d?) ?x? )?{thing}(?: (?P<word>twice|thrice)| x ?(?P<after>\d\d?))?"
    r"(?! x ?\d| twice| thrice)"
)


@forms.verb("prepare memorize memorise prep", _PREPARED, needs="prepare")
@forms.verb("study", f"(?=(?-i:[A-Z])){_PREPARED}", needs="prepare")
@forms.verb("pray", f"for {_PREPARED}", needs="prepare")
@forms.owned(
    f"(?:spells (?:(?:for )?today|prepared|for the day)|prepared spells) {_PREPARED}",
    needs="prepare",
)
def prepares(s: Sentence, found: Found) -> bool:
    act = Act(s.who, "prepare")
    return _add_prepared(s, act, found) and s.add(act)


@forms.bare(_PREPARED, needs="cast")
def a_further_spell(s: Sentence, found: Found) -> bool:
    """`prepares Sleep and Web`, `casts Sleep and Web`, or only `Odo: Sleep`."""
    last = s.last
    if last and last.verb == "learn" and found["thing"][0].isupper() and s.segment.joint != "(":
        learnt = spell_named(s, found["thing"])
        return bool(learnt and s.add(Act(last.who, "learn", learnt)))
    if last and last.verb == "prepare":
        is_spell = found["thing"][0].isupper() or spell_known(s, found["thing"])
        return bool(is_spell) and _add_prepared(s, last, found)
    if not (
        s.is_named or found["thing"][0].isupper() or (last and last.verb in ("", "cast", "heal"))
    ):
        return False
    name = s.subject and spell_known(s, found["thing"])
    if s.is_named and (
        (found["thing"].isalpha() and found["thing"].islower()) or s.who.label == "party"
    ):
        return False
    if not name or s.carried(s.who, name):
        return False
    if s.has_unread_opening:
        raise Unclear("Say what is done with the spell.", Line(s.who.label, f"cast {name}"))
    if last and last.verb in ("", "heal") and not casting(s, name):
        # After `and`, it is a further object of some other verb.
        if s.segment.joint == "and":
            return False
        s.acts.insert(-1, Act(s.who, "cast", name))
        return True
    if not (s.is_named or (last and last.verb == "cast")):
        return False
    cast_it(s, name, *(["lost"] if last and last.jotted in ("lose", "forget") else []))
    s.acts[-1].jotted = last.jotted if last else ""
    s.acts[-1].times = int(found["before"] or found["after"] or (2 if found["word"] else 1))
    return (found["word"] or "").lower() != "thrice"


@forms.bare("{thing} {who}", needs="cast")
@forms.verb("cast", "{thing} {who}", needs="cast")
def a_spell_and_its_target(s: Sentence, found: Found) -> bool:
    name = spell_known(s, found["thing"])
    if not (name and (s.is_named or s.verb) and cast_it(s, name)):
        return False
    s.patient = s.acts[-1].patient = s.person(found)
    return True


@forms.phrase(r"x ?{n}$", needs="prepare")
def prepared_again(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb != "prepare" or not 0 < s.number(found) < 100:
        return False
    act.details += f", {act.details.rpartition(', ')[2]}" * (s.number(found) - 1)
    return True


PHRASINGS = (*forms, MisreadingCheck(_gained_spells))
