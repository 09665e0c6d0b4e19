"""Casting and losing spells, as judges jot them."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act, Line, Unclear, as_it_stands
from sheetgen._engine.jotting.forms.blows import await_figure
from sheetgen._engine.jotting.forms.changes import change
from sheetgen._engine.jotting.forms.gear import HEALS
from sheetgen._engine.jotting.inert import has_figure
from sheetgen._engine.jotting.lots import head_of
from sheetgen._engine.jotting.misreadings.misreading import Misreading, MisreadingCheck, Test
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs import resting
from sheetgen._model.character import DEAD, Character
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import capital, shorten, words
from sheetgen._parse.grammar import Event
from sheetgen._systems.spells import SPELL, known_spells

forms = Forms()
_FAILS = r"(?:nat(?:ural)? 1|fail(?:s|ed|ure)?|fizzle[sd]?|botch(?:es|ed)?|no luck|no good)"
_NO_SPELL = lazy_regex(
    r"(?i)(?:that|about|of|how|where|who|what|why|the|an?|his|her|their|to|it)\b"
)
_MORE_THAN_A_NAME = lazy_regex(
    r"(?i) (?:on|at|onto|against|twice|thrice|again|but|then|x ?\d|instead"
    r"|(?:from|off) (?:the|an?|his|her|scroll)|to (?:the|an?)|for"
    r"|with \d|in the|into)\b| and |\(|\d [a-z]| \d+$| - |;"
)


def spell_known(s: Sentence, typed: str) -> str | None:
    """By its whole name, its initials, or words that only one of theirs has."""
    said = words(re.sub(r"(?i)^(?:the|his|her|an?|another) | spell$", "", s.text.restored(typed)))
    if not (s.subject and said) or any(word.isdigit() for word in said):
        return None
    label, state = s.subject.label, s.state
    return s.ask(lambda: _among(said, state.roster.subjects(label).people))


def _among(said: tuple[str, ...], people: list[Character]) -> str | None:
    names = [name for who in people for name in known_spells(who)]
    for fits in (
        [name for name in names if words(name) == said],
        [
            name
            for name in names
            if len(words(name)) > 1 and ("".join(word[0] for word in words(name)),) == said
        ],
        [name for name in names if len(said) > 1 and words(name)[: len(said)] == said],
    ):
        if len(set(fits)) == 1:
            return fits[0]
    return None


def spell_named(s: Sentence, typed: str) -> str | None:
    if known := spell_known(s, typed):
        return known
    name = re.sub(r"(?i)^(?:an?|the) (?=.* spell$)| spell$", "", s.text.restored(typed))
    is_name = not (
        _NO_SPELL.match(name) or re.search(rf"\d|{MARK}", typed) or _MORE_THAN_A_NAME.search(name)
    )
    return capital(name) if is_name and name.lower() not in ("spell", "spells") else None


def _can(s: Sentence, clause: str) -> bool:
    return s.grammar.is_clause(s.grammar.named["cast"], clause)


def _write_cast(state: CampaignState, act: Act) -> Iterator[Line]:
    yield from as_it_stands(state, act)
    if act.patient and act.is_last and HEALS.search(act.details) and not act.clauses:
        state.warn(
            f"This heals nobody without a number. Add it, as in `{act.patient.label} +4 hp`."
        )
    for who in state.roster.subjects(act.patient.label).people if act.patient else ():
        if who.status == DEAD and act.is_last:
            line = f"{state.roster.typed_name(who)}: raised"
            message = f"{who.called} is still dead. If the spell brings them back, add `{line}`."
            state.warn(message, suggestions=(f"{act.line(act.details)}; {line}",))


def cast_it(s: Sentence, name: str, *clauses: str) -> bool:
    act = Act(s.who, "cast", name, _write_cast, has_own_numbers=True, can_repeat=True)
    act.clauses += clauses
    s.add(act)
    s.patient, s.aim = None, "heal" if HEALS.search(name) else "dealt"
    s.needs_patient = s.aim == "heal"
    return True


def casting(s: Sentence, name: str | None = None) -> Act | None:
    """This line's latest cast by its subject, if that is of this spell."""
    act = next((act for act in reversed(s.acts) if act.verb == "cast"), None)
    return act if act and act.who == s.subject and name in (None, act.details) else None


def _from_scroll(s: Sentence, typed: str, spell: str = "") -> bool:
    lot = s.lot(typed)
    if not lot or lot.owner or (lot.count or 1) > 1 or head_of(lot.name) != "scroll":
        return False
    fitting = s.carried(s.who, f"scroll {spell}") if spell else None
    item = fitting or s.carried(s.who, lot.name)
    name = item.name if item else lot.name
    # Their only scroll may be of another spell.
    if spell and not fitting and " " in name and " " not in lot.name:
        name = f"Scroll of {spell}"
    spell = spell or re.sub(r"(?i)^(?:\w+ )?scroll(?: of|:)? ?| scroll$", "", name).strip("()")
    if act := casting(s, spell):
        act.clauses.append(f"using {name}")
        return True
    return bool(spell) and cast_it(s, capital(spell), f"using {name}")


@forms.verb("read use cast", "(?:from |off |out )?{thing}", needs="cast")
def reads_a_scroll(s: Sentence, found: Found) -> bool:
    return bool(s.subject) and _from_scroll(s, found["thing"])


@forms.phrase("(?:from|off|using|with|via) {thing}", needs="cast")
@forms.phrase("(?P<thing>scroll|wand)$", needs="cast")
def from_an_item(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb != "cast":
        return False
    if _from_scroll(s, found["thing"], act.details):
        return True
    lot = s.lot(found["thing"])
    item = s.carried(act.who, lot.name) if lot and lot.is_item and not lot.owner else None
    if item and item.has_charges:
        act.clauses.append(f"using {item.name}")
    return bool(item and item.has_charges)


@forms.verb("cast recast", "{thing}", needs="cast")
@forms.verb("try attempt", "to cast {thing}", needs="cast")
def casts(s: Sentence, found: Found) -> bool:
    name = spell_named(s, found["thing"])
    return bool(name and cast_it(s, name))


@forms.verb("cast", "{n} {thing}", needs="cast")
def casts_several(s: Sentence, found: Found) -> bool:
    name = spell_known(s, found["thing"]) or spell_known(s, found["thing"].removesuffix("s"))
    if not (name and 0 < s.number(found) <= 20 and cast_it(s, name)):
        return False
    s.acts[-1].times = s.number(found)
    return True


@forms.verb("use throw try attempt fire drop", "{thing}", needs="cast")
@forms.verb("roll", r"(?:an? )?\d+ (?:on|for) {thing}", needs="cast")
@forms.verb("put", "{thing}(?= on {name})", needs="cast")
@forms.verb("get", "off {thing}", needs="cast")
@forms.verb("get", "{thing} off", needs="cast")
def uses_a_spell(s: Sentence, found: Found) -> bool:
    name = s.subject and spell_known(s, found["thing"])
    return bool(name and not s.carried(s.who, name) and cast_it(s, name))


@forms.owned(
    "{thing} (?:heals?|healed|cure[sd]|gives|gave|restore[sd]) {who} (?:for )?{n}(?: hp)?",
    needs="cast",
)
def their_spell_heals(s: Sentence, found: Found) -> bool:
    name = spell_known(s, found["thing"])
    if not (s.is_named and name and HEALS.search(name) and cast_it(s, name)):
        return False
    s.patient = s.person(found)
    return change(s, s.patient, s.number(found), "hp", 1)


@forms.outsider("cast", "{thing} on {who}", needs="cast")
def outsider_casts_healing(s: Sentence, found: Found) -> bool:
    """A stranger's spell costs the party nothing."""
    if s.subject or not (HEALS.search(found["thing"]) and s.is_inert(f"a {found['thing']}", True)):
        return False
    s.meet_the_doer()
    s.outsider_acts_on(s.person(found))
    return await_figure(s, s.who, "heal")


@forms.phrase("(?:to cast|casting|with|using|via|for|on) {thing}", needs="cast")
def by_a_spell(s: Sentence, found: Found) -> bool:
    """`burns 2 Strength to cast Sleep`, or `heals Odo 5 with Cure Light Wounds`."""
    act = s.acts[-1]
    if found["thing"].islower() and found[0].startswith((" for", " on")) and act.verb != "burn":
        return False
    is_pool = act.unit.replace(" ", "_") in s.system.all_pools
    if not (is_pool or act.verb in ("burn", "heal", "")):
        return False
    if not (s.subject and (name := spell_known(s, found["thing"]))) or s.is_outsider_acting:
        return False
    burnt: list[str] = []
    while s.acts and s.acts[-1].verb == "burn" and _can(s, "burn 1 strength"):
        each = s.acts.pop()
        burnt.insert(
            0, f"burn {each.amount} {each.unit}{' permanent' if each.is_permanent else ''}"
        )
    if burnt or is_pool:
        cast_it(s, name, *burnt)
        if not burnt:
            s.acts[-2:] = s.acts[:-3:-1]
        return True
    is_means = act.verb in ("heal", "") and not found[0].startswith((" for", " on"))
    if not is_means or casting(s, name) or s.carried(s.who, name):
        return False
    s.acts.insert(-1, Act(s.who, "cast", name))
    return True


@forms.phrase(
    r"(?:with|using) {n} {ability}(?: (?:of )?(?:spell)?burn(?:ed|t)?)?"
    r"|(?:spell)?burn(?:s|ed|t|ing)? (?P<m>\d+) (?P<other>[a-z]+)",
    needs="cast",
)
@forms.phrase("{n} {ability} (?:spell)?burn(?:ed|t)?(?P<m>)(?P<other>)", needs="cast")
def with_spellburn(s: Sentence, found: Found) -> bool:
    said = f"burn {found['n'] or found['m']} {found['stat'] or found['other']}"
    if s.acts[-1].verb != "cast" or not _can(s, said):
        return False
    s.acts[-1].clauses.append(said)
    return True


@forms.phrase(
    f"(?:it |the spell |spell )?{_FAILS}(?: (?:it|the (?:spell )?check|spell check))?", needs="cast"
)
def failed(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    verb = s.grammar.named.get(act.verb)
    if not (verb and s.grammar.is_clause(verb, "failed")):
        return False
    if "failed" not in act.clauses and "lost" not in act.clauses:
        act.clauses.append("failed")
    return True


@forms.phrase(
    "(?:so )?(?:(?:the )?spell (?:is )?|it'?s |it is |is )?"
    "(?:lost|loses|forgotten|(?:is )?gone(?= for))"
    "(?: it| the spell)?(?: for the day| until tomorrow)?$",
    needs="cast",
)
def lost_it(s: Sentence, found: Found) -> bool:
    act = casting(s)
    if not (act and _can(s, "lost")) or s.acts[-1].lots:
        return False
    act.clauses = [*(each for each in act.clauses if each != "lost"), "lost"]
    return True


@forms.phrase("(?:(?:s?he )?keeps (?:it|the spell)|(?:it is |it's )?not lost)$", needs="cast")
def kept_it(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if not (act.verb == "cast" and "failed" in act.clauses and _can(s, "kept")):
        return False
    act.clauses.append("kept")
    return True


@forms.phrase("(?:from|by|with|via|thanks to) (?P<who>{name})'s? {thing}", needs="cast")
def by_anothers_spell(s: Sentence, found: Found) -> bool:
    """The casting may have a line of its own, so it is only asked after."""
    caster, said = s.person(found), words(s.text.restored(found["thing"]))
    if s.acts[-1].verb != "heal" or _can(s, "lost") or any(act.verb == "cast" for act in s.acts):
        return False
    if name := _among(said, s.people(caster)):
        line = Line(caster.label, f"cast {name}")
        s.guesses.append(Unclear(f"This spends no magic. If no other line does, add `{line}`."))
    return bool(name) and s.remark(found[0].strip())


@forms.phrase(r"roll(?:s|ed|ing)? (?:an? )?{n}$")
def rolled_healing(s: Sentence, found: Found) -> bool:
    """Where casting takes no check, the only roll is for what a spell or a potion heals."""
    act = s.acts[-1]
    if s.aim != "heal" or s.is_owed_a_patient or act.verb not in ("cast", "use"):
        return False
    is_check = act.verb == "cast" and _can(s, "lost")
    return not is_check and change(s, s.affected, s.number(found), "hp", 1)


@forms.phrase(
    "for the (?:rest of the )?day|success(?:ful)?|succe(?:eds|eded)|works|worked"
    "|(?:spell )?check \\d+|roll(?:ed|s)? (?:an? )?\\d+|(?:g[eo]ts?|with) an? \\d+$",
    needs="cast",
)
def outcome(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    return act.verb == "cast" or (
        act.has_own_numbers and "day" not in found[0] and "roll" not in found[0]
    )


@forms.verb("lose forget", "{thing}", needs="cast")
@forms.owned("{thing}(?: is| was)? (?:lost|gone)", needs="cast")
def loses_a_spell(s: Sentence, found: Found) -> bool:
    name = s.subject and spell_known(s, found["thing"])
    if not (name and _can(s, "lost")) or s.carried(s.who, name) or " over " in found.string:
        return False
    if act := casting(s, name):
        act.clauses.append("lost")
        return True
    return cast_it(s, name, "lost")


@forms.verb(
    "fail botch flub fumble", "(?:to cast |at |on |casting )?{thing}(?: check)?", needs="cast"
)
@forms.owned(f"{{thing}} {_FAILS}", needs="cast")
def fails_a_spell(s: Sentence, found: Found) -> bool:
    name = s.subject and spell_known(s, found["thing"])
    return bool(name and _can(s, "failed") and cast_it(s, name, "failed"))


def _knows(name: str) -> Test:
    def test(state: CampaignState, subjects: Subjects) -> bool:
        spells = (each for who in subjects.people for each in known_spells(who))
        return words(name) in map(words, spells)

    return test


def _misreadings(state: CampaignState, event: Event) -> Iterator[Misreading]:
    if event.verb is resting.rest and event.said == "Sleep":
        yield Misreading(
            "This is taken as a night's rest. For the spell, type `cast Sleep`.",
            is_mended=False,
            unless=lambda state, subjects: not _knows("Sleep")(state, subjects),
        )
    if SPELL not in event or f'"{event[SPELL]}' in event.said:
        return
    name = event[SPELL]
    if re.match(r"\w+ (?:a )?(?:new )?spell [A-Z]", event.said):
        yield Misreading(
            f'"{shorten(name)}" is taken as the spell\'s whole name.', unless=_knows(name)
        )
    elif _MORE_THAN_A_NAME.search(name) or has_figure(name) or _NO_SPELL.match(name):
        is_learnt = event.verb.name == "learn" and not (name.istitle() or name.startswith("to "))
        message = f'All of "{shorten(name)}" is taken as a spell\'s name.' if is_learnt else ""
        yield Misreading(message, unless=_knows(name))
    elif event.verb.name == "cast" and event.source and head_of(event.source) in ("scroll", "wand"):
        yield Misreading(
            f'"from {shorten(event.source)}" is only a remark. To use it up, type `using`.',
            is_mended=False,
        )
    elif event.verb.name == "cast" and name.isupper():
        yield Misreading("", unless=_knows(name))


PHRASINGS = (*forms, MisreadingCheck(_misreadings))
