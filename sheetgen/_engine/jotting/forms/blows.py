"""Hurting and healing, whoever does it to whom."""

import re

from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.forms.changes import change, guess_hit_points
from sheetgen._engine.jotting.forms.totals import fill_up
from sheetgen._engine.jotting.lexicon import BODY, DAMAGE_KINDS, HARMING
from sheetgen._engine.jotting.lots import head_of
from sheetgen._engine.jotting.nouns import BEINGS
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, PARTY, Who
from sheetgen._engine.jotting.sentence import Found, Sentence, Unread
from sheetgen._engine.jotting.strangers import is_done_to_a_stranger
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import whole_number, word_set

forms = Forms()
_HEALING = "heal cure mend restore treat patch"
#: With no object, nobody takes these for what a character did.
_ONLY_SUFFERED = word_set(
    "bitten wounded hurt injured mauled scorched scalded singed gored trampled stung"
)
_BACKFIRE = lazy_regex(r"(?i)\b(?:misfire|backfire|backlash|fumble|recoil)")
_HALVED = lazy_regex(r"(?i)saved? for half|halved(?: (?:on|by|for) (?:\w+ ){0,2}save)?")
_OWN_SAVE = lazy_regex(rf"(?i){MARK}:? [a-z ]*\b(?:save[sd]?|saving throw)(?: vs [a-z]+)?,? ")
_NOT_A_BLOW = lazy_regex(
    r"(?i)^ (?:on|to) |stash|fund|kitty|party|purse|pile|from the (?:chest|hoard|coffer|sack|bag)$"
)
_OPENING = lazy_regex(rf"{MARK}:? ([\w ]+?)(?:,| -) ")
_ATTACK = lazy_regex(r"(?i)crit|sneak attack|backstab|(?:mighty )?deed|nat(?:ural)? 20")
_KIND = r"(?: (?!max|perm|temp|less|non|sub|no )(?P<kind>[a-z]+))?"
_HURT = rf"{{more}}{{n}}(?: more)?(?: hp| points?)?(?:(?: of)?{_KIND} damage)?"
_DAMAGE = rf"{{more}}-?{{n}}(?: more)?(?: hp| points)?(?: of)?{_KIND} damage"


def _hurt(s: Sentence, found: Found, who: Who) -> bool:
    kind = found.groupdict().get("kind")
    if kind and not s.is_inert(f"a {kind}"):
        return False
    return change(s, who, s.number(found), "hp", -1)


def _taken_or_dealt(s: Sentence, found: Found) -> Unclear:
    return Unclear("Was the damage taken or dealt?", Line(s.who.label, f"damage {found['n']}"))


def await_figure(s: Sentence, who: Who, aim: str) -> bool:
    """The line is refused unless a number follows."""
    s.patient, s.aim = who, aim
    s.owe_figure(who, "heal" if aim == "heal" else "damage")
    s.is_named = False
    s.acts.append(Act(who, ""))
    return True


@forms.verb(
    "take suffer sustain eat cop", "(?:an? (?:nasty|hefty|whopping|mere|solid) |the full )?" + _HURT
)
@forms.verb("take suffer eat", "the " + _DAMAGE)
@forms.verb("get receive lose", _DAMAGE)
@forms.verb("take suffer damage", f"{{more}}{{n}} (?:{DAMAGE_KINDS})")
@forms.verb("damage lose bleed", "{n}(?: more)?(?: points?| hp)?")
@forms.verb("bleed", "for {more}{n}(?: more)?(?: points| hp)?")
@forms.passive("hurt wound injure", "{n}(?: points| hp)?$")
@forms.verb(
    "take eat catch", r"an? (?:\w+ )?(?:crit|hit|blow|arrow|bolt|dart|spear|javelin) for " + _HURT
)
def took(s: Sentence, found: Found) -> bool:
    # A bare figure may be of anything that the rest of the line names.
    rest = s.text.restored(found.string[found.end() :])
    is_other = _NOT_A_BLOW.search(rest)
    is_other = None if re.match(r" (?:on|to) the (?:chin|head|face|arm|leg)", rest) else is_other
    if (is_other or (s.last and s.last.lots)) and not re.search("damage|hp|points", found[0]):
        return False
    if s.verb == "lose" and (found[0].endswith("hp") or (s.last and s.last.unit not in ("", "hp"))):
        return False
    earlier = s.latest_effect
    if earlier and s.is_named and found[0].strip().isdigit():
        is_of_goods = earlier.verb in ("gain", "buy") and any(
            lot.coins or (lot.count and not rest) for lot in earlier.lots
        )
        is_of_another = earlier.verb == "lose" or earlier.unit not in ("", "hp")
        if is_of_goods or (s.verb in ("lose", earlier.jotted) and is_of_another):
            return False
    if s.verb == "lose" and not re.search(r"(?i) (?:to|from) ", found.string):
        guess_hit_points(s, found)
    is_the_patient = s.segment.joint == "," and not _has_had_their_figure(s)
    return _hurt(s, found, s.patient if s.patient and is_the_patient else s.who)


@forms.verb("take suffer", "(?:only )?half of (?:the )?{n}(?: points of)? (?:damage|hp)")
def took_half(s: Sentence, found: Found) -> bool:
    half, is_odd = divmod(s.number(found), 2)
    if is_odd:
        lines = (Line(s.who.label, f"damage {each}") for each in (half, half + 1))
        raise Unclear("Is the half rounded down or up?", *lines)
    return change(s, s.who, half, "hp", -1)


def _has_had_their_figure(s: Sentence) -> bool:
    """In `heals Odo for 4, takes 2`, the second verb is the healer's."""
    return bool(s.last and s.last.unit == "hp" and s.patient and s.last.who == s.patient)


@forms.bare(_DAMAGE + "(?P<taken> taken)?")
@forms.bare("damage {n}")
def bare_damage(s: Sentence, found: Found) -> bool:
    rest = found.string[found.end() :]
    if target := re.match(r" (?:each )?(?:to|on) (\S+)", rest):
        if not target[1].isascii():
            return _hurt(s, found, s.text.names[target[1][0]])
        if target[1][0] in "-0123456789":
            return False
        if s.subject and re.match(rf" to (?:the|his|her) (?:{BODY}|chest|foot|hand)$", rest):
            return _hurt(s, found, s.affected)
        is_a_foe = rest.startswith(" to ") or s.aim == "dealt" or is_done_to_a_stranger("", rest)
        if s.subject and is_a_foe:
            return s.add(Act(s.who, ""))
    if s.is_named and re.match(r" (?:on|vs|against|with (?:his|her)) ", rest):
        raise _taken_or_dealt(s, found)
    if found.groupdict().get("taken"):
        return _hurt(s, found, s.who)
    if not s.subject and re.fullmatch(r" all (?:a)?round", rest):
        return _hurt(s, found, PARTY)
    is_dealt = s.aim == "dealt" and not s.patient and not s.is_named
    if is_dealt and not _BACKFIRE.search(s.text.words):
        return s.add(Act(s.who, ""))
    # Luck is burnt to hit as well as to save.
    is_boosted = s.last and s.last.verb == "burn" and not re.search(r"(?i)\bsav[ei]", s.text.words)
    if is_dealt or is_boosted or (s.aim == "either" and not s.is_named):
        raise _taken_or_dealt(s, found)
    if _follows_their_attack(s):
        s.guesses.append(Unclear("This is read as damage taken. For damage dealt, type `deals`."))
    return _hurt(s, found, s.affected)


def _follows_their_attack(s: Sentence) -> bool:
    """`Odo: crit, 12 damage`, and the same after his weapon or a spell's name."""
    if not (found := _OPENING.fullmatch(s.text.words[: s.segment.start])):
        return False
    is_a_spell = found[1].istitle() and head_of(found[1]) not in BEINGS
    return bool(is_a_spell or _ATTACK.fullmatch(found[1]) or s.carried(s.who, found[1]))


@forms.passive(HARMING, r"(?P<by> by (?:\d )?{words})?(?: (?:in|on) {words})? for " + _HURT)
def was_hit(s: Sentence, found: Found) -> bool:
    is_plainly_passive = found["by"] or s.is_passive or " by " in found.string
    if not is_plainly_passive and s.verb in ("crit", "backstab", "strike", "attack", "shoot"):
        raise _taken_or_dealt(s, found)
    if not _hurt(s, found, s.who):
        return False
    if not is_plainly_passive and s.verb == "hit":
        s.guesses.append(Unclear("This is read as damage taken. For damage dealt, type `hits`."))
    return s.remark(found["by"].strip()) if found["by"] else True


@forms.passive(HARMING, "(?P<by> by {words})?")
def was_hit_for_more(s: Sentence, found: Found) -> bool:
    is_participle = s.segment.text.lower().rpartition(" ")[2] in _ONLY_SUFFERED
    if not (s.is_passive or found["by"] or is_participle) or s.verb in (
        "get",
        "catch",
        "attack",
        "drain",
    ):
        return False
    if s.last and s.last.verb in ("dies", "damage") and found["by"]:
        return s.remark(found["by"].strip())
    s.cause = f"from {found['by'][4:]}" if found["by"] else s.cause
    return await_figure(s, s.who, "harm")


@forms.passive(HARMING, r"(?P<count>twice|[2-9] times)$")
@forms.verb("take suffer", r"(?P<count>[2-9]) (?:hits|blows|wounds)$")
def was_hit_again(s: Sentence, found: Found) -> bool:
    """`takes 2 hits, 4 and 5`. Without `is`, `hit twice` may be what they dealt."""
    is_taken = s.is_named and (s.is_passive or s.verb in ("take", "suffer"))
    return is_taken and _hurt_by_each(s, found, s.who)


def _hurt_by_each(s: Sentence, found: Found, who: Who) -> bool:
    """Only if a figure follows for every blow."""
    count = 2 if found["count"].lower() == "twice" else int(found["count"][0])
    figures = [each.text.removeprefix("for ") for each in s.ahead[:count]]
    if len(figures) < count or not all(each.isdecimal() for each in figures):
        return False
    del s.ahead[:count]
    return all(change(s, who, whole_number(each), "hp", -1) for each in figures)


@forms.outsider(HARMING, r"{who} (?P<count>twice|[2-9] times)$")
def outsider_hits_several_times(s: Sentence, found: Found) -> bool:
    if s.subject or not _hurt_by_each(s, found, s.person(found)):
        return False
    s.outsider_acts_on(s.person(found))
    return True


@forms.outsider(HARMING, "{who}(?: " + _DAMAGE + ")?")
@forms.outsider("touch grab seize", "{who}(?: " + _DAMAGE + ")?")
@forms.outsider(
    "breathe fall land drop collapse pounce leap latch spit come arc",
    "(?:down )?(?:on|on to|onto|through) {who}(?: " + _DAMAGE + ")?",
)
@forms.outsider("get land", r"an? (?:\w+ )?(?:swing|hit|blow|shot|bite)(?: in)? on {who}")
@forms.outsider("deal do inflict cause", _HURT + " (?:to|on) {who}")
@forms.outsider("deal do", "{who} " + _HURT)
def outsider_hits(s: Sentence, found: Found) -> bool:
    s.outsider_acts_on(s.person(found))
    if found.groupdict().get("n"):
        return _hurt(s, found, s.who)
    return await_figure(s, s.who, "harm")


@forms.outsider(HARMING, "(?:again )?for " + _HURT)
def outsider_hits_again(s: Sentence, found: Found) -> bool:
    return (
        s.is_outsider_acting
        and s.segment.text.endswith(found.string)
        and (s.segment.text.count(" ") == found.string.count(" ") and _hurt(s, found, s.who))
    )


@forms.bare("for " + _HURT)
def and_another(s: Sentence, found: Found) -> bool:
    """`hits Odo for 3 and Pip for 2`."""
    earlier = s.latest_effect
    if not (s.is_named and earlier and earlier.verb in ("damage", "heal")):
        return False
    return change(s, s.who, s.number(found), "hp", 1 if earlier.verb == "heal" else -1)


@forms.verb(HARMING.replace(" get ", " ").replace(" catch ", " "), "{who}")
@forms.verb("deal do", _HURT + " to {who}")
def hits_a_friend(s: Sentence, found: Found) -> bool:
    if not s.subject and s.has_unread_opening:  # `A bat swoops and bites Odo`
        return outsider_hits(s, found)
    # In `Pip takes 2, Odo stabs him`, it is far more likely the foe.
    if found["who"].lower() in ("him", "her", "them"):
        raise Unread(found["who"])
    who = s.person(found)
    if who != s.who:
        s.cause = f"from {s.who.typed}"
    if "n" in found.groupdict():
        return _hurt(s, found, who)
    return await_figure(s, who, "harm")


@forms.verb(
    _HEALING,
    r"(?:up )?{who}(?: up)?(?:(?P<full>(?: back)?(?: up)? to (?:full|max)(?: hp)?| fully)"
    r"|(?: of)? \+?{n}(?: hp| points| damage)?)?",
)
@forms.outsider(
    _HEALING,
    r"{who}(?: up)?(?:(?P<full>(?: back)? to (?:full|max)(?: hp)?| fully)"
    r"| \+?{n}(?: hp| points| damage)?)?",
)
def heals_another(s: Sentence, found: Found) -> bool:
    who = s.person(found)
    if s.subject and not s.cause and who != s.subject:
        s.cause = f"from {s.subject.typed}"
    s.subject, s.patient = s.subject or who, who
    if found["full"]:
        return fill_up(s, who, "hp")
    if not found["n"]:
        return await_figure(s, who, "heal")
    return change(s, who, s.number(found), "hp", 1)


@forms.outsider("restore heal", "{n} hp (?:to|for) {who}")
def outsider_heals(s: Sentence, found: Found) -> bool:
    s.outsider_acts_on(s.person(found))
    return change(s, s.who, s.number(found), "hp", 1)


@forms.verb(
    "heal regain recover regenerate mend",
    r"(?:up |back )?(?:for )?{more}\+?{n}(?: more)?(?: points| damage| hp)?",
)
@forms.passive(
    "heal cure patch",
    r"(?: up)?(?: by {words}| by {name})?(?: for| by)? {n}(?: points| damage| hp)?",
)
@forms.verb("get", r"(?:back {n}|(?P<m>\d+) back)")
def healed(s: Sentence, found: Found) -> bool:
    last = s.last
    if last and last.lots and s.verb != "heal" and s.aim != "heal":
        return False
    # `finds a potion (heals 6)` says what it would do.
    is_new = last and last.verb in ("gain", "buy") and any(lot.is_item for lot in last.lots)
    if is_new and s.segment.joint in ("(", ",", "-"):
        raise Unread(s.text.restored(s.segment.text))
    is_bare = s.verb != "heal" and not found[0].endswith(("hp", "damage"))
    if is_bare and last and last.verb in ("lose", "burn") and last.unit not in ("", "hp"):
        return change(s, last.who, s.number(found, "n" if found["n"] else "m"), last.unit, 1)
    # `gets 2 back` may be of the arrows on the line above.
    is_all_said = not (s.ahead or s.acts or s.aim or found.string[found.end() :])
    if is_bare and is_all_said and s.verb in ("get", "recover") and "points" not in found[0]:
        s.guesses.append(Unclear("This is read as hit points. To be sure of that, add `hp`."))
    who = s.who if _has_had_their_figure(s) else s.healed
    return change(s, who, s.number(found, "n" if found["n"] else "m"), "hp", 1)


@forms.phrase(
    r"(?:for|doing|dealing|healing|restoring|taking) \+?{n}(?: more)?"
    r"(?P<unit> hp| points|(?: \w+)? damage)?(?! (?!from|each|apiece|to|on|in|with|by|twice)[a-z])"
)
def for_so_many(s: Sentence, found: Found) -> bool:
    opening, last = found[0].split()[0].lower(), s.acts[-1]
    aim = {"healing": "heal", "restoring": "heal", "taking": "harm"}.get(opening, s.aim)
    is_further = (
        last.verb == "damage" and " more" in found[0] and s.segment.joint in ("and", "then")
    )
    if is_further and s.is_outsider_acting and s.segment.text == found.string[1:]:
        return change(s, last.who, s.number(found), "hp", -1)
    if last.unit or not aim or aim == "either" or (aim == "heal" and s.is_owed_a_patient):
        return False
    if aim == "dealt" and not s.patient:
        return True
    who = s.who if opening == "taking" else s.affected
    return change(s, who, s.number(found), "hp", 1 if aim == "heal" else -1)


@forms.phrase(r"so (?:only |just )?(?:takes |took )?(?:only |just )?{n}(?: damage| hp)?$")
@forms.phrase(r"(?:only|just) (?:(?:takes|took) {n}(?: damage| hp)?|(?P<m>\d+) damage)$")
def after_a_save(s: Sentence, found: Found) -> bool:
    """With a figure ahead of it on the line, it would take that one's place."""
    before = s.text.words[: s.segment.start + len(s.segment.text) - len(found[0]) + 1]
    if s.latest_effect or s.aim != "harm" or not _OWN_SAVE.fullmatch(before):
        return False
    return change(s, s.who, s.number(found, "n" if found["n"] else "m"), "hp", -1)


@forms.phrase(r"instead of {n}(?: damage| hp)?$")
def instead_of_more(s: Sentence, found: Found) -> bool:
    """With an earlier blow on the line, it would take that one's place."""
    return s.acts[-1].verb == "damage" and not any(act.verb for act in s.acts[:-1])


@forms.phrase("{n}$")
def before_halving(s: Sentence, found: Found) -> bool:
    """`takes 4 (8, halved)`."""
    act, after = s.acts[-1], s.ahead[0].text if s.ahead else ""
    is_half = act.verb == "damage" and abs(2 * act.amount - s.number(found)) < 2
    if not (is_half and s.segment.joint == "(" and _HALVED.fullmatch(after)):
        return False
    del s.ahead[0]
    return True


@forms.phrase(
    r"(?:no wait|(?:saved for half|halved|reduced) (?:to|=)|make that) {n}(?: damage| hp)?$"
)
@forms.phrase(r"reduced to {n}(?: damage)?(?= (?:by|thanks to) )")
@forms.phrase(r"no wait(?P<n>)$")
def corrected(s: Sentence, found: Found) -> bool:
    act, figure = s.acts[-1], found["n"]
    if not figure and s.ahead and s.ahead[0].text.isdecimal():
        figure = s.ahead.pop(0).text
    if not (figure and act.verb in ("damage", "heal") and len(s.acts) == 1):
        return False
    if "reduced" in found[0].lower() and "damage" not in found[0]:
        if found[0].endswith("hp") or whole_number(figure) >= act.amount:
            return False  # it is what they have left
        message = f"{figure} is read as the damage. For what is left, type `{figure} hp`."
        s.guesses.append(Unclear(message))
    act.amount = whole_number(figure)
    return True
