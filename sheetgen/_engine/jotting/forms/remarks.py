"""Phrases that change nothing, such as `in the crypt`. They are tried after all else."""

import re

from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.forms.further import warn_of_unspent
from sheetgen._engine.jotting.inert import phrases_in
from sheetgen._engine.jotting.lexicon import BODY, EFFECTFUL, PARTICIPLE, PREPOSITIONS, spellings
from sheetgen._engine.jotting.lots import is_thing
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.jotting.strangers import tells_of_a_stranger
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import word_set

forms = Forms()
_GOINGS_ON = "fight|battle|combat|ambush|attack|raid|watch|meeting|sermon"
_PACKS = "pack|backpack|purse|pouch|pockets?|bag|sack"
_NO_NIGHT = lazy_regex(
    r"(?i)for (?:an? |the )?(?:bit|while|moment|breath|lunch|weekend|winter|summer|season)"
)
_NOT_THEIR_MAGIC = lazy_regex(r"(?i)for free|from (?:his|her|an?|the) (?:ring|staff|rod)")
_WHEREABOUTS = word_set("to from off out in on inside under at behind")
_AMOUNTS = word_set("again damage amount number roll result thing after later twice")
_JOINT = lazy_regex(rf"along with {MARK}(?!')|with (?:\d of )?{MARK}'s?$")
_FROM_THEIR_OWN = lazy_regex(r"(?i)(?:out of|from) (?:his|her|their) (?!share|cut|\w+er\b)")


@forms.remark(
    "{adverb}|in it|(?:he|she|they) (?:owes?|owed|found|had|borrowed)(?: him| her| them)?"
)
def adverb(s: Sentence, found: Found) -> bool:
    """`takes 3, and again` is a second blow."""
    is_alone = s.segment.text.lower() == found[0][1:].lower()
    is_alone |= s.segment.text.lower().startswith("again ") and s.segment.joint in ("and", "then")
    return not (is_alone and found[0].lower() in (" again", " too", " also", " as well"))


@forms.remark(r"(?:from )?(?:the )?same (?P<foe>[a-z]+)$")
def same_cause(s: Sentence, found: Found) -> bool:
    """`takes 4 more, same ogre`. `same again` is a further blow."""
    is_cause = found["foe"].lower() not in _AMOUNTS and s.is_inert(found["foe"])
    is_hurt = s.acts[-1].verb == "damage"
    return is_cause and is_hurt and s.remark(f"from the same {found['foe']}")


@forms.remark(r"no (?:encounters?|effect|luck|harm done|trouble)$|none recovered$")
def nothing_came_of_it(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    is_shot = act.verb == "use" and "none" in found[0].lower()
    return (act.verb in ("", "rest") or is_shot) and not s.owed and s.remark(found[0].strip())


@forms.remark(r"so (?:that )?(?:s?he|they) (?:can|could) (?P<deed>[a-z]+(?: [a-z]+){0,3})$")
def purpose(s: Sentence, found: Found) -> bool:
    """`so he could scout ahead`."""
    return s.is_inert(f"to {found['deed']}", is_phrase=True) and s.remark(found[0].strip())


@forms.remark(r"before any(?:one|body) (?:can|could) (?:reach|help|get to) (?:him|her)$")
def too_late(s: Sentence, found: Found) -> bool:
    return s.acts[-1].verb == "dies"


@forms.remark(
    r"the (?P<foe>{words}) (?:(?:makes?|made|fails?|failed) (?:his|her|its|their|the) )?save[sd]?$"
)
def foe_saves(s: Sentence, found: Found) -> bool:
    """A spell costs the same whatever its target rolls."""
    is_cast = s.acts[-1].verb == "cast" and not s.ahead
    return is_cast and s.is_inert(found["foe"]) and s.remark(found[0].strip())


#: Where a remark ends: at the next phrase that could matter.
_NEXT = (
    rf"(?= (?:{PREPOSITIONS}|worth) (?:-?\d|{MARK})"
    r"| (?:(?:with|using) (?:his|her|the|a)|each|apiece|split|twice|permanently)\b|$)"
)


@forms.remark(
    rf"(?:{PARTICIPLE} )?(?P<words>"
    rf"(?P<opening>{{prep}}|[a-z]+ing(?= (?:the|an?|his|her|{{prep}}) )) .+?){_NEXT}"
)
def prepositional(s: Sentence, found: Found) -> bool:
    act, words, opening = s.acts[-1], found["words"], found["opening"].lower()
    if (
        opening.endswith("ing")
        and opening in spellings(EFFECTFUL)
        and opening not in ("picking", "keeping")
    ):
        return False
    if not s.is_inert(words, is_phrase=True) or opening in ("without", "between", "among"):
        return False
    if re.fullmatch(rf"\w+ (?:{MARK}|her|him|them)", words) and not _may_name(act, opening):
        return False
    phrases = phrases_in(words)
    if any(_has_a_part(s, act, each) for each in phrases):
        return False
    if act.verb == "rest" and opening == "through" and re.search(_GOINGS_ON, words):
        return False
    s.needs_patient |= _is_for_another(act, opening, words)
    if act.lots and act.jotted in ("give", "hand"):
        _warn_of_a_swap(s, words)
    if act.lots and (act.verb == "give" or not act.lots[-1].is_item):
        for each in phrases:
            _warn_of_a_sale(s, act, each)
    is_described = opening == "with" and not re.match(rf"with (?:the|his|her|{MARK})\b", words)
    if act.lots and is_described and act.verb in ("gain", "buy") and act.lots[-1].is_item:
        act.lots[-1].name += f" {s.text.restored(words)}"
        return True
    if act.lots and opening.partition(" ")[0] in _WHEREABOUTS:
        if opening in ("to", "from") and act.verb != "buy":
            s.meet(words.partition(" ")[2])
        act.has_outsider = act.has_outsider or act.verb != "give" or opening == "to"
    warn_of_unspent(s, words)
    return s.remark(words)


def _is_for_another(act: Act, opening: str, words: str) -> bool:
    """After `on Odo's wounds`, the healing that follows is not the user's own."""
    if act.verb == "use":
        is_applied = opening in ("on", "to", "into", "down")
        return bool(re.search(MARK, words)) or (is_applied and tells_of_a_stranger(words))
    return act.verb == "spend" and bool(re.match(rf"for {MARK}", words))


def _has_a_part(s: Sentence, act: Act, words: str) -> bool:
    """Whether the phrase names whose goods they are, what goes along, or who is hurt instead."""
    opening = words.partition(" ")[0].lower()
    if not act.verb and re.match(r"with \d+ [A-Z]", words):  # so many castings
        return True
    if not act.verb:
        return opening == "with" and s.aim != "dealt" and _is_new_to_them(s, words[len("with ") :])
    if act.verb == "cast" and re.search(r"(?i)\b(?:gone|lost|fails|failed|fizzle[sd])\b", words):
        return True
    if act.lots and re.match(rf"(?:to|from|off) {MARK}(?!')", words):
        return True
    if _JOINT.match(words) or (act.verb in ("damage", "heal") and _qualifies_the_figure(s, words)):
        return True
    if opening in ("among", "amongst", "between") and (act.verb == "xp" or act.verb == "gain"):
        return not act.lots or bool(re.search(rf"(?i)\b(?:them|us|all)\b|\d|{MARK}", words))
    if act.verb == "rest" and _NO_NIGHT.fullmatch(words):
        return True
    if act.verb == "cast" and _NOT_THEIR_MAGIC.fullmatch(words):
        return True
    if act.verb == "rest" and opening in ("until", "till"):
        return not re.search(r"(?i)\b(?:dawn|morning|sunrise|daybreak|light|noon|dusk)$", words)
    if act.verb == "gain" and act.jotted in ("take", "carry") and opening == "to":
        return not act.source
    if act.verb == "gain":
        return bool(_FROM_THEIR_OWN.match(words)) or _is_from_a_friend(s, act, words)
    if act.verb == "damage":
        is_dealt = opening == "to" and not re.search(rf"\b(?:{BODY})$", words)
        return is_dealt and bool(re.search(r"damage \d", s.text.words))
    if act.verb in ("spend", "buy") and opening in ("from", "out", "with", "using"):
        return bool(re.search(rf"{MARK}(?:$|'s? (?:purse|money|gold|coins?|share|pocket))", words))
    along = s.lot(words[len("with ") :]) if opening == "with" else None
    is_parting = act.verb in ("sell", "give", "lose")
    return bool(is_parting and along and along.is_item and s.carried(act.who, along.name))


def _is_from_a_friend(s: Sentence, act: Act, words: str) -> bool:
    """`the wand from Odo's dead hand` is Odo's wand."""
    if not (found := re.match(rf"(?i)(?:from|off|out of|in) ({MARK})'(s? (?:{_PACKS})$)?", words)):
        return False
    owner = s.text.names[found[1]]
    is_inside = owner != act.who and bool(found[2])
    return any(
        s.carried(owner, lot.name) if lot.is_item else owner.is_common or is_inside
        for lot in act.lots
    )


def _qualifies_the_figure(s: Sentence, words: str) -> bool:
    """`2 damage to Strength` is not to hit points, and `for 3 rounds` may be more than once."""
    of_what = re.fullmatch(r"(?i)(?:to|of|off|on|in|from) (?:his |her |their )?(\w+)", words)
    is_repeated = re.search(r"(?i)\b(?:for \w+|per|an?|each|every) (?:rounds?|turns?)$", words)
    return bool(is_repeated or (of_what and s.system.find_ability(of_what[1])))


def _warn_of_a_sale(s: Sentence, act: Act, words: str) -> None:
    """`gets 20 gp for his longbow` may be a sale, or a prize."""
    owned = re.fullmatch(
        r"(?i)for (?:all (?:of )?|both )?(?:(?:his|her|their|the|an?) )?(?:\d+ )?(.+)", words
    )
    seller = act.who if act.verb == "gain" else act.to or act.lots[-1].to
    is_named = owned and owned.start(1) > len("for ")
    if owned and is_named and seller and (item := s.carried(seller, owned[1])):
        message = f"This takes no {item.name.lower()} off the sheet. For a sale, type `sells`."
        s.guesses.append(Unclear(message))


def _warn_of_a_swap(s: Sentence, words: str) -> None:
    """`gives the smith his sword for an axe`. What coins are for, the taker may be yet to buy."""
    found = re.search(r"(?i)\bfor ((?:an?|\d+) .+)", words)
    lot = s.lot(found[1]) if found and any(each.is_item for each in s.acts[-1].lots) else None
    if lot and lot.is_item and is_thing(lot.name, s.system):
        s.guesses.append(Unclear(f"This adds no {lot.name} to the gear. For that, type `trades`."))


def _is_new_to_them(s: Sentence, words: str) -> bool:
    """`escapes with the idol` may be a gain."""
    lot = s.lot(words)
    return bool(lot and is_thing(lot.name, s.system) and not s.carried(s.who, lot.name))


def _may_name(act: Act, opening: str) -> bool:
    """A character who is named in passing must have no part in the effect."""
    if act.lots:
        return opening == "for" and act.verb == "spend"
    if act.verb == "cast":
        return False
    return not act.verb or act.verb == "burn" or opening in ("from", "by", "thanks to")


@forms.remark(r"(?P<words>(?:arm )?[a-z]{3,}ing)$")
def while_doing(s: Sentence, found: Found) -> bool:
    """`spends 20 gp carousing`."""
    if found["words"].lower() == "missing":
        return False
    is_attached = s.segment.text != found["words"] and bool(s.acts[-1].jotted)
    return is_attached and s.is_inert(found["words"]) and s.remark(f"from {found['words']}")
