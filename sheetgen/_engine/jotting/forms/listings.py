"""Goods that no verb of finding brings in: `Loot: 2 rubies`, `+5 gp`, `Tolls: 3 gp`."""

import re

from sheetgen._engine.jotting.acts import Line, Unclear
from sheetgen._engine.jotting.forms.finding import COSTS, HOARD, gain_lot
from sheetgen._engine.jotting.forms.goods import move
from sheetgen._engine.jotting.lots import MONEY, is_thing
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.sentence import Found, Sentence, Unread
from sheetgen._model.lazy import lazy_regex

forms = Forms()
#: What may stand ahead of a heading's noun, and is no verb.
_LABEL = r"{the}(?:\w+'s |\w+(?<!s)(?<!ed) )?"
_INCOME = lazy_regex(
    rf"(?i)\b(?:{HOARD}|share|cut|wages?|winnings|prize|job|quest|rescu\w+|sale|selling)\b"
)
_FEE = lazy_regex(rf"(?i){MONEY} (?:(?:for|to) (?:the )?(?:{COSTS}|guild|tutor\w*)|in inks?)")
_COST = lazy_regex(rf"(?i)\b(?:{COSTS}|(?:for|on|to|at)(?! {MARK}(?!')| \d))\b")


@forms.bare(rf"(?:in|inside|from) the (?:\w+ )?(?:{HOARD})$")
@forms.bare(rf"{_LABEL}(?:{HOARD})(?: found| taken)?(?: (?:from|in|for|of) {{words}})?$")
def loot_heading(s: Sentence, found: Found) -> bool:
    if not (s.ahead and (s.is_named or not s.acts)) or _COST.search(found[0].replace(" for ", " ")):
        return False
    s.heading, s.has_stray_opening = "loot", False
    return True


@forms.bare(rf"{_LABEL}(?:{COSTS})(?: (?:at|in|for|to) {{words}})?$")
@forms.verb("pay", "(?:for (?:{name}'s? )?|the |his |her (?!back|off)){words}$")
def cost_heading(s: Sentence, found: Found) -> bool:
    if not (s.ahead and re.fullmatch(rf"{MONEY}(?: .*)?", s.ahead[0].text)) or _INCOME.search(
        s.text.words
    ):
        return False
    s.heading, s.cause = "cost", f"for {s.text.restored(found[0]).strip().removeprefix('for ')}"
    return True


@forms.bare(rf"{{the}}(?:\w+'s )?(?:{HOARD})(?: of| is| was| c[ao]mes? to)? (?P<thing>{{money}})")
@forms.bare(rf"{{the}}(?:{HOARD})(?: from (?:the )?[a-z]+)? = (?P<thing>{{money}})")
def reward(s: Sentence, found: Found) -> bool:
    s.heading = "loot"
    return gain_lot(s, found["thing"], s.who_or_party)


@forms.verb("split share divide divvy", "(?P<thing>it|them) (?:up|out)")
@forms.verb("split share divide divvy", "(?:up |out )?{thing}")
def splits(s: Sentence, found: Found) -> bool:
    if s.last and s.last.lots and found["thing"].lower() in ("it", "them"):
        s.last.share = "split"
        return True
    if not (lot := s.lot(found["thing"])) or lot.coins is None:
        return False
    who = s.who_or_party
    if " from " not in found.string:
        raise Unclear(
            "Are these coins new, or in the stash already?",
            *(Line(who.label, f"{verb} {lot}, split") for verb in ("gain", "take")),
        )
    move(s, "gain", lot, who)
    s.acts[-1].share = "split"
    return True


@forms.bare(r"(?P<thing>\+\d+ .+?)")
@forms.owned(r"(?P<name>[a-z]+) \+{n}$")
def plus(s: Sentence, found: Found) -> bool:
    if s.last and s.last.verb == "gain" and s.last.lots:
        return False
    if "name" in found.groupdict():
        is_supply = found["name"].endswith("s") and s.carried(s.who, found["name"])
        return bool(is_supply) and gain_lot(s, f"{found['n']} {found['name']}", s.who)
    return gain_lot(s, found["thing"], s.who_or_party)


@forms.owned("{thing} (?:goes|go|went|passes|pass) to {who}")
def inherited(s: Sentence, found: Found) -> bool:
    if not (s.is_named and (lot := s.lot(f"his {found['thing']}"))):
        return False
    lot.to = s.person(found)
    return move(s, "give", lot)


def _is_sent(s: Sentence) -> bool:
    """`3 arrows to Odo` are his, but `3 arrows into Odo` and `an axe to Odo's head` are not."""
    sent = re.findall(rf"\b(in)?to ({MARK})(?!')", s.text.words[s.segment.start :])
    return not s.subject and any(not into or s.text.names[mark].is_common for into, mark in sent)


@forms.bare("{thing}")
def listed(s: Sentence, found: Found) -> bool:
    """Goods with no verb are gained, if a heading or the rest of the line makes that plain."""
    if (s.last and s.last.lots) or not (lot := s.lot(found["thing"])):
        return False
    words, last = s.text.words, s.acts[-1] if s.acts else None
    # `Loot: ring (Odo wears)`.
    if s.is_named and s.segment.joint == "(" and lot.is_item and not is_thing(lot.name, s.system):
        return False
    if s.heading == "loot" or _is_sent(s):
        if not gain_lot(s, found["thing"], s.who_or_party):
            return False
        is_known_of = not lot.has_article or re.search(r"\bgo(?:es)? to ", words)
        if not s.heading and lot.is_item and not lot.count and is_known_of:
            s.acts[-1].jotted, s.acts[-1].lots[0].is_definite = "get", True
        return True
    if last and last.jotted == "lose" and not s.is_named and s.segment.joint == "and":
        is_theirs = not lot.owner and (lot.coins or s.carried(last.who, lot.name))
        return bool(is_theirs) and move(s, "lose", lot, last.who)
    is_cure = last and last.unit == "hp" and last.verb != "damage" and s.patient == s.subject
    if lot.coins is not None and is_cure and s.segment.joint == "(":
        return move(s, "spend", lot)
    is_fee = last and last.verb in ("rest", "cure", "learn", "level up") and not s.is_named
    if lot.coins and is_fee and _FEE.fullmatch(s.segment.text) and not _INCOME.search(words):
        return move(s, "spend", lot, s.who._replace(is_each=False))
    is_bill = re.search(rf"(?i)\b(?:{COSTS})\b", words) and not _INCOME.search(words)
    # In `gets 5 xp and 30 gp for the job`, one verb covers both.
    is_with_xp = s.last and s.last.verb == "xp" and s.last.jotted and s.segment.joint == "and"
    is_paid = is_bill and not (is_with_xp or re.search(r"\b(?:from|in|at) (?!the inn)\w", words))
    if lot.coins is not None and (s.heading == "cost" or is_paid):
        return move(s, "spend", lot, s.who_or_party)
    if lot.coins is None:
        is_valued = re.search(r"(?i)\bworth \d", words) and not last
        is_also_got = last and last.verb == "xp" and not last.remarks and s.segment.joint == "and"
        return bool(is_valued or is_also_got) and gain_lot(s, found["thing"], s.who_or_party)
    who = s.who_or_party
    is_drawn = any(
        s.text.names[mark].label == "stash" for mark in re.findall(f"from ({MARK})", words)
    )
    follows_income = (
        not last or last.verb in ("xp", "gain") or last.jotted in ("search", "open", "pick")
    )
    is_cost = _COST.search(words) and not _INCOME.search(words)
    # Anything else that the line says may be what the coins were spent on.
    says_more = s.subject and s.ahead and not last and not _INCOME.search(words)
    is_cost = is_cost or says_more or s.has_unread_opening
    if is_with_xp and not is_bill and re.match(rf"{MONEY} for ", s.segment.text):
        is_cost = False
    if not is_drawn and (
        is_cost or not follows_income or s.segment.joint == "-" or who.label == "stash"
    ):
        raise Unclear(
            "Are the coins gained or spent?",
            *(Line(who.label, f"{verb} {lot}") for verb in ("gain", "spend")),
        )
    if is_drawn and who.label != "party" and (last or _COST.search(words)):
        raise Unread(s.text.restored(s.segment.text))
    is_explained = _INCOME.search(words) or re.search(r"(?i)\b(?:each|from|to)\b", words)
    if s.is_named and not (last or s.heading or is_explained):
        s.guesses.append(Unclear("This is read as a gain.", Line(who.label, f"gain {lot}")))
    return move(s, "gain", lot, who)
