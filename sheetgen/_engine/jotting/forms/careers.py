"""Levels, joining and retiring."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, Who
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.jotting.text import Text
from sheetgen._engine.roster import Roster
from sheetgen._engine.state import CampaignState
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import key

forms = Forms()
_CLASS = (
    r"(?:(?: as| in)?(?: an?)? (?P<class>"
    r"(?!as\b|with\b|for\b|after\b|from\b|at\b|in\b|rolled\b|rolling\b|now\b)[a-z]+))?"
)
_JOINED = r"(?: {name}| up)?"
_CAREER = lazy_regex(
    rf"({MARK})(?:'s)?(?: (?:has|have|now|also|finally|then))* ?"
    r"(?:(?:re)?(join)(?:s|ed)?|retire[sd]?)\b"
    rf"(?(2)(?: {MARK}| up)?(?:$| (?:at|in|from|for|after|as|again|today|now|because)\b))",
    re.I,
)


def comings_and_goings(line: str, roster: Roster) -> Iterator[tuple[str, bool]]:
    """Those whom a jotted line names as joining (True) or retiring. It needs no state."""
    text, subject = Text(line, roster), ""
    for segment in text.segments:
        words = segment.text if re.match(MARK, segment.text) else f"{subject} {segment.text}"
        subject = words[0] if re.match(MARK, words) else ""
        if found := _CAREER.match(words):
            yield text.names[found[1]].label, bool(found[2])


@forms.verb("join rejoin", _JOINED)
def joins(s: Sentence, found: Found) -> bool:
    joined = found[0].strip()
    if not joined.isascii() and s.text.names[joined].label != "party":
        return False
    return bool(_CAREER.match(f"\ue000 join{found.string}")) and s.add(Act(s.who, "joins"))


@forms.verb("leave quit", "{who}")
def leaves(s: Sentence, found: Found) -> bool:
    if s.person(found).label != "party":
        return False
    raise Unclear(
        "If it is only for a session, list them as `absent:`.", Line(s.who.label, "retires")
    )


@forms.verb("retire")
def retires(s: Sentence, found: Found) -> bool:
    """`retires to his room` is story."""
    is_story = re.search(r"(?i)\b(?:room|bed|tent|night|evening)\b", found.string)
    return not is_story and s.who.label != "party" and s.add(Act(s.who, "retires"))


def _write_level(state: CampaignState, act: Act) -> Iterator[Line]:
    step = 1 if act.verb == "level up" else -1
    for who in act.people(state):
        if act.amount and act.amount != who.level + step:
            raise Unclear(
                f"{who.called} is at level {who.level}, so the next is {who.level + step}, not "
                f"{act.amount}. Give each level a line."
            )
    yield act.line("")


def _is_class(s: Sentence, word: str) -> bool:
    return key(word) in map(key, s.system.choices().get("class", ()))


@forms.verb("level", r"(?: up)?(?: to(?: level)? {n}(?:st|nd|rd|th)?)?" + _CLASS)
@forms.verb("gain go", r"(?:up )?(?:a|1|another) level(?: to(?: level)? {n})?" + _CLASS)
@forms.verb("reach hit make become gain achieve attain", r"(?:it to )?(?:an? )?level {n}" + _CLASS)
@forms.verb("advance train go rise move", r"(?:up )?(?:to|for) level {n}" + _CLASS)
@forms.verb("advance level go rise", r"(?:up )?to (?P<class>[a-z]+) {n}")
@forms.verb("ding", r"(?:level )?{n}(?:st|nd|rd|th)?" + _CLASS)
@forms.verb("reach make hit", r"{n}(?:st|nd|rd|th)(?P<class>)$")
@forms.verb("become", r"(?P<n>)an? (?P<class>[a-z]+)")
@forms.bare(r"(?:up to |to |an? )?level {n}" + _CLASS)
@forms.bare(r"(?:ding|level-?up|new level|\+1 level)(?P<n>)" + _CLASS)
def levels_up(s: Sentence, found: Found) -> bool:
    calling = found["class"]
    if (calling and not _is_class(s, calling)) or not s.subject:
        return False
    act = s.last
    if not (act and act.verb in ("level up", "level down")):
        if s.last and not s.verb and s.last.verb:
            return False
        s.add(act := Act(s.who, "level up", write=_write_level))
    act.amount = s.number(found) if found["n"] else act.amount
    act.clauses += [calling.lower()] if calling else []
    return True


def _level_down(s: Sentence, found: Found, who: Who) -> bool:
    level = s.number(found) if found.groupdict().get("n") else 0
    return s.add(Act(who, "level down", write=_write_level, amount=level))


@forms.verb("lose drop", "(?:a|1) level")
@forms.verb("drop fall", "(?:back |down )?to level {n}")
@forms.passive("drain", "(?:(?:of )?(?:a|1) level|(?:down )?to level {n})")
@forms.bare("level[ -]drain(?:ed)?|-1 level")
def levels_down(s: Sentence, found: Found) -> bool:
    return _level_down(s, found, s.who)


@forms.outsider("drain", "{who}(?: (?:down )?to level {n}|(?: of)? (?:a|1) level)")
@forms.outsider("drain", "(?:a|1) level from {who}")
@forms.outsider("cost", "{who} (?:a|1) level")
def outsider_drains(s: Sentence, found: Found) -> bool:
    s.outsider_acts_on(s.person(found))
    return _level_down(s, found, s.who)


def _levelling(s: Sentence) -> Act | None:
    """The level that this line has changed for its subject, if its hit points are yet to come."""
    act = next((act for act in reversed(s.acts) if act.verb.startswith("level ")), None)
    is_open = act and act.who == s.subject and not any("hp" in each for each in act.clauses)
    return act if is_open else None


@forms.phrase(
    r"(?:(?:with )?(?:an? )?(?:hp die|hp|hit die|hd|d\d+) (?:roll(?:ed)? (?:of |is |was )?)?"
    r"|roll(?:s|ed|ing)? (?:an? )?)"
    r"{n}(?: (?:for )?hp| on (?:the|a|his|her) (?:hit die|die|d\d+))?"
)
@forms.phrase(r"(?:with |for )?{n} hp(?! max| rolled)(?P<unsure>)")
@forms.phrase(r"{n}(?: hp rolled| on (?:the|a|his|her) (?:hit die|die|d\d+))")
@forms.phrase(r"{n}(?: hp)? off (?:his|her) max(?:imum)?(?: hp)?(?P<down>)")
@forms.phrase("(?P<whole>costing (?:him|her) ){n} (?:max(?:imum)? )?hp")
@forms.phrase(
    r"(?P<whole>(?:with |for |(?:max )?hp )?[-+]|(?:gain|get|got|add|lose|lost)\w* \+?){n}"
    r"(?: (?:more |max )?hp(?: in all)?)?(?! [a-z]{2,4}\b)"
)
def hit_points(s: Sentence, found: Found) -> bool:
    if not (act := _levelling(s)):
        return False
    groups = found.groupdict()
    if "down" in groups and act.verb != "level down":
        return False
    if act.verb == "level down" or not (groups.get("whole") or "unsure" in groups):
        act.clauses.append(f"hp {found['n']}")
    else:
        act.clauses.append(f"+{found['n']} hp" if groups.get("whole") else f"{found['n']} hp")
    return True


@forms.phrase(r"(?:including|incl) (?:his |her |the )?{ability}(?: bonus| mod| modifier)?$")
def modifier_included(s: Sentence, found: Found) -> bool:
    """A gain with a plus is the whole gain already."""
    act = s.acts[-1]
    return act.verb == "level up" and any(each.startswith("+") for each in act.clauses)


@forms.phrase(
    r"(?:new |now )?max(?:imum)?(?: hp)?(?: is| now| to| goes| up| down| of)* {n}(?: hp)?"
)
@forms.phrase(r"now (?:at |has )?{n} (?:max hp|hp max|hp)")
def new_maximum(s: Sentence, found: Found) -> bool:
    if not (act := _levelling(s)) or len(people := s.people(act.who)) != 1:
        return False
    change = s.number(found) - people[0].hp.max
    if moved := re.search(r"(?i) (up|down) \d", found[0]):
        change = s.number(found) * (1 if moved[1].lower() == "up" else -1)
    if (change > 0) != (act.verb == "level up"):
        return False
    act.clauses.append(f"+{change} hp" if change > 0 else f"hp {-change}")
    return True


@forms.phrase(r"(?:as |becomes |takes |chooses |picks )?(?:an? )?(?P<class>[a-z]+)$")
def calling(s: Sentence, found: Found) -> bool:
    if s.acts[-1].verb != "level up" or not _is_class(s, found["class"]):
        return False
    s.acts[-1].clauses.append(found["class"].lower())
    return True
