"""Conditions and injuries, coming and going."""

from sheetgen._engine.jotting.acts import Act
from sheetgen._engine.jotting.lexicon import CONDITIONS, LIMBS
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import Who
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._model.words import capital, words

forms = Forms()
_CONDITION = f"(?P<name>{'|'.join(sorted(CONDITIONS))})"
_LIMB = rf"(?P<limb>(?:left |right )?(?:{LIMBS}))"
_MOVING = ("gain", "buy", "lose", "give", "sell")
_CAUSING = "poison curse blind deafen paralyze paralyse charm stun petrify infect web"
#: Enough letters for `paralysis` to find `Paralyzed`.
_STEM = 5


@forms.bare(f"(?:(?:status|condition) )?{_CONDITION}")
@forms.verb("gain get add", f"(?:the )?(?:status|condition) {_CONDITION}")
@forms.verb("get become fall go turn", _CONDITION)
def afflicted(s: Sentence, found: Found) -> bool:
    """In `finds a ring, cursed`, it may be the ring that is."""
    is_of_an_item = (
        s.last and s.last.lots and s.last.verb in _MOVING and not (s.verb or s.is_passive)
    )
    if not s.subject or is_of_an_item:
        return False
    return s.add(Act(s.affected, "condition", capital(found["name"].lower())))


@forms.verb(
    "contract catch have get", r"{the}(?P<name>(?:\w+ )?(?:fever|rot|plague|pox|lycanthropy))"
)
def falls_ill(s: Sentence, found: Found) -> bool:
    return s.add(Act(s.who, "condition", capital(found["name"])))


@forms.outsider(_CAUSING, "{who}")
def outsider_afflicts(s: Sentence, found: Found) -> bool:
    name = next(
        each for each in sorted(CONDITIONS) if each.startswith(s.verb[:-1]) and each.endswith("ed")
    )
    s.outsider_acts_on(s.person(found))
    return s.add(Act(s.who, "condition", capital(name)))


@forms.outsider("leave", f"{{who}} {_CONDITION}")
def leaves_afflicted(s: Sentence, found: Found) -> bool:
    s.outsider_acts_on(s.person(found))
    return s.add(Act(s.who, "condition", capital(found["name"].lower())))


@forms.phrase(r"(?:for )?(?:{n}|an?) (?P<unit>rounds?|turns?|minutes?|hours?)")
def briefly(s: Sentence, found: Found) -> bool:
    """Only nights are counted, so the sheet keeps a shorter span as a remark."""
    return s.acts[-1].verb == "condition" and s.remark(
        f"for {found[0].strip().removeprefix('for ')}"
    )


@forms.phrase("(?:until|till) (?:dawn|morning|tomorrow)|for the rest of the day")
def for_a_day(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb != "condition" or act.clauses:
        return False
    act.clauses.append("lasts 1 days")
    return True


@forms.verb("break fracture", "{the}" + _LIMB)
@forms.verb("lose", "{the}" + _LIMB)
@forms.verb("get have suffer", "an? (?P<how>broken|severed|sprained|crushed) " + _LIMB)
@forms.bare("(?P<how>broken|severed|sprained|crushed) " + _LIMB)
@forms.owned(_LIMB + "(?: is| was| gets)? (?P<how>broken|severed|sprained|crushed)")
def injured(s: Sentence, found: Found) -> bool:
    how = found.groupdict().get("how") or ("lost" if s.verb == "lose" else "broken")
    return s.add(Act(s.affected, "injury", capital(f"{how} {found['limb']}".lower())))


def _cure(s: Sentence, who: Who, typed: str) -> bool:
    stems = {word[:_STEM] for word in words(typed.replace("fear", "fright"))}
    have = [each for person in s.people(who) for each in (*person.conditions, *person.injuries)]
    names = {each.name for each in have if stems <= {word[:_STEM] for word in words(each.name)}}
    if len(names) == 1:
        return s.add(Act(who, "cure", names.pop()))
    is_condition = any(each[:_STEM] in stems for each in CONDITIONS) and len(stems) == 1
    return is_condition and s.add(Act(who, "cure", capital(typed)))


@forms.bare("(?:no longer|not) (?P<name>[a-z]+)(?: any ?more)?")
@forms.bare("isn't (?P<name>[a-z]+) any ?more")
@forms.verb("remove clear end lose", "(?:the )?(?:status|condition) (?P<name>{words})")
@forms.verb("remove clear end lose", "the (?P<name>{words}) (?:status|condition)")
@forms.passive("cure heal free rid", "(?:of|from) (?:being )?{the}(?P<name>{words})")
@forms.verb("recover", "from (?:being )?{the}(?P<name>{words})")
@forms.verb("shake shrug throw", "off {the}(?P<name>{words})")
@forms.verb("get", "over {the}(?P<name>{words})")
@forms.owned(
    "(?:(?:condition|status|injury) |{the})(?P<name>{words})(?: is| was| has| has been)? "
    "(?:cured|healed|heals|lifted|removed|ends|ended|over"
    "|gone|neutrali[sz]ed|w(?:ears|ore|orn) off)"
)
def recovered(s: Sentence, found: Found) -> bool:
    return bool(s.subject) and _cure(s, s.patient or s.who, found["name"])


@forms.verb(
    "cure remove lift heal neutralize neutralise",
    "(?P<who>{name})(?:'s?| of) {the}(?P<name>{words})",
)
@forms.outsider("cure remove lift heal", "(?P<who>{name})(?:'s?| of) {the}(?P<name>{words})")
def cures_another(s: Sentence, found: Found) -> bool:
    return _cure(s, s.person(found), found["name"])


@forms.verb("wake", "( up)?")
def wakes(s: Sentence, found: Found) -> bool:
    return any(who.conditions for who in s.people(s.who)) and _cure(s, s.who, "asleep")
