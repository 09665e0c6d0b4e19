"""Notes with no verb at all: `Odo -> Pip 10 gp`, `Pip potion +4`, `Rd 2:`."""

import re

from sheetgen._engine.jotting.acts import Act
from sheetgen._engine.jotting.forms.changes import change
from sheetgen._engine.jotting.forms.finding import COSTS
from sheetgen._engine.jotting.forms.further import MISHAP
from sheetgen._engine.jotting.forms.gear import HEALS
from sheetgen._engine.jotting.forms.goods import move
from sheetgen._engine.jotting.lots import MONEY, Lot, head_of, is_thing
from sheetgen._engine.jotting.nouns import BEINGS
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import STASH
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._model import coins
from sheetgen._model.lazy import lazy_regex

forms = Forms()
_HEALED = lazy_regex(
    r"(?i)\+\d+ hp|\d+ hp (?:back|healed|regained|restored)"
    r"|(?:heal|regain|recover)(?:s|ed)? \d+(?: hp)?"
)


@forms.bare(r"(?:room|rm|area|round|rd|turn|day|night|session|encounter) #?\d+[a-z]?$")
def numbered_heading(s: Sentence, found: Found) -> bool:
    is_heading = bool(s.ahead) and not (s.subject or s.acts)
    s.has_unread_opening |= is_heading
    return is_heading


@forms.bare("to {who} {thing}")
@forms.owned("{thing} to {who}$")
def hands_over(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    if not (s.is_named and lot) or lot.owner or s.who.is_common:
        return False
    # `Odo 5 gp to stash` is as clear, and is read with other sums.
    is_theirs = s.carried(s.who, lot.name) if lot.is_item else found[0].startswith(" to ")
    if not is_theirs:
        return False
    lot.to = s.person(found)
    return move(s, "give", lot)


@forms.bare("(?P<foe>{words}) to {who} {n} damage")
def struck_by(s: Sentence, found: Found) -> bool:
    if s.subject or " " in found["foe"] or not s.is_inert(found["foe"]):
        return False
    s.meet(found["foe"])
    s.subject, s.cause = s.person(found), f"from the {found['foe'].lower()}"
    return change(s, s.subject, s.number(found), "hp", -1)


@forms.owned(r"{thing}(?: \+{n}(?: hp)?)?$")
def healing_potion(s: Sentence, found: Found) -> bool:
    is_followed = s.ahead and _HEALED.fullmatch(s.ahead[0].text)
    if not (s.is_named and (found["n"] or is_followed) and head_of(found["thing"]) == "potion"):
        return False
    lot = s.lot(found["thing"])
    item = s.carried(s.who, lot.name) if lot and not (lot.count or lot.owner) else None
    if not (lot and item and HEALS.search(item.name)):
        return False
    s.aim = "heal"
    move(s, "use", lot)
    return not found["n"] or change(s, s.who, s.number(found), "hp", 1)


@forms.bare(r"-{n} hp (?P<cause>{words})$")
@forms.bare(r"{n} damage (?P<cause>(?:[a-z]+ )?trap)$")
def hurt_by(s: Sentence, found: Found) -> bool:
    cause = found["cause"]
    is_harmful = head_of(cause) in BEINGS or MISHAP.search(cause)
    if not (s.is_named and is_harmful and s.is_inert(cause)):
        return False
    s.cause = f"from the {cause}"
    return change(s, s.who, s.number(found), "hp", -1)


@forms.owned(r"(?:an? )?new {thing}$")
def new_gear(s: Sentence, found: Found) -> bool:
    """`Odo: new helm, paid 10 gp`."""
    is_paid_for = s.ahead and re.fullmatch(rf"(?i)(?:paid|pays|costs?) {MONEY}", s.ahead[0].text)
    if not (s.is_named and is_paid_for):
        return False
    lot = s.lot(found["thing"])
    return bool(lot and lot.is_item and is_thing(lot.name, s.system) and move(s, "buy", lot))


@forms.bare(r"\+{money} {who}$")
def paid_in(s: Sentence, found: Found) -> bool:
    is_alone = not (s.subject or s.acts) and s.person(found).label == "stash"
    return is_alone and move(s, "gain", Lot(coins=coins.parse_coins(found["money"])), STASH)


@forms.bare(rf"(?P<service>(?:[a-z]+'s )?(?:{COSTS}))(?: costs?)? {{money}}")
@forms.bare(rf"-{{money}} (?P<service>{COSTS})$")
def bill(s: Sentence, found: Found) -> bool:
    # `The ferry costs 3 gp` may only name a price.
    is_quoted = " costs " in found[0] and not (s.ahead and s.ahead[0].text.startswith("paid"))
    if is_quoted or any(act.verb != "rest" for act in s.acts):
        return False
    s.cause = f"for {found['service'].lower()}"
    return move(s, "spend", Lot(coins=coins.parse_coins(found["money"])), s.who_or_party)


@forms.phrase("{who} (?:pays|paid)$")
def who_pays(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb != "spend" or s.subject or act.share or act.source or len(s.acts) > 1:
        return False
    s.subject = act.who = s.person(found)
    return True


@forms.bare(r"to (?P<foe>{words}) \d+ damage")
def dealt(s: Sentence, found: Found) -> bool:
    if not (s.is_named and s.is_inert(found["foe"])):
        return False
    s.meet(found["foe"])
    s.aim = "dealt"
    return s.add(Act(s.who, ""))
