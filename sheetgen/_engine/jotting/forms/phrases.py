"""Phrases that add to the act ahead of them: who gets it, for how much, how it is shared."""

import re

from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.forms.goods import move
from sheetgen._engine.jotting.lots import Lot, head_of
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._model import coins
from sheetgen._model.items import as_bonus
from sheetgen._model.problems import Mistake

forms = Forms()
_EACH = r"(?:each|apiece|per (?:person|head|pc|character|player|man|survivor))"
PARTICIPLE = r"(?:picked|stolen|taken|found|looted|won|earned|recovered|hidden|given|paid|handed)"


def _is_numbers(act: Act) -> bool:
    return bool(act.unit) and act.verb != "set"


@forms.phrase(
    r"(?:(?P<how>for|at|costing|costs?|worth|valued at|value|priced at|gets?|got|fetch(?:es|ed))"
    r"(?: about| around| a total of)? )?{money}"
    rf"(?: value| worth)?(?:(?P<each> {_EACH}| (?:per|a) (?!dozen|score|bundle|pack)[a-z]+)"
    r"|(?P<total> (?:in )?total| in all| the lot| for (?:the lot|both|all)))?"
)
def price(s: Sentence, found: Found) -> bool:
    act, how = s.acts[-1], (found["how"] or "").lower()
    lot = act.lots[-1] if act.lots else Lot()
    if not lot.is_item or lot.price or act.verb not in ("gain", "buy", "sell", "identify", "give"):
        return False
    is_attached = s.segment.joint in ("(", "-", ":") or not s.segment.text.startswith(found[0][1:])
    # In `finds a chest 100 gp`, the coins are more likely in it.
    if (
        act.verb == "gain"
        and not how
        and s.segment.joint != "("
        and head_of(lot.name) in nouns.WRAPPERS
    ):
        return False
    if act.verb == "give":
        if how != "for":
            return False
        act.verb = "sell"
    elif act.verb == "gain" and how in ("for", "costing", "cost", "costs"):
        if len(act.lots) > 1 or act.source:
            return False
        act.verb = "buy"
    elif act.verb == "gain" and not (
        how in ("at", "worth", "valued at", "value") or (is_attached and not how)
    ):
        is_several_gems = (lot.count or 1) > 1 and head_of(lot.name) in nouns.VALUABLES
        if how or not (found["each"] and is_several_gems and s.segment.joint == ","):
            return False
    lot.price = coins.parse_coins(found["money"])
    if found["each"] or found["total"]:
        lot.is_by_the_piece = bool(found["each"])
    elif how == "at" and (lot.count or 1) > 1:
        lot.is_by_the_piece = True
        if act.verb != "gain":
            s.guesses.append(
                Unclear(f"{found['money']} is read as the price of each. Add `each` or `total`.")
            )
    return True


@forms.phrase(r"(?:for|costing|costs?|at a cost of) {money}")
def fee(s: Sentence, found: Found) -> bool:
    """`rests at the inn for 5 gp`."""
    act = s.acts[-1]
    is_service = act.verb in ("rest", "cure", "level up") or (
        act.unit == "hp" and act.verb != "damage"
    )
    if not is_service or s.patient not in (None, s.subject):
        return False
    return move(
        s, "spend", Lot(coins=coins.parse_coins(found["money"])), act.who._replace(is_each=False)
    )


@forms.phrase(r"(?:with|containing|holding) {money}(?: inside)?")
def coins_inside(s: Sentence, found: Found) -> bool:
    """Of `a purse with 9 gp`, only the coins are kept."""
    act = s.acts[-1]
    if act.verb != "gain" or not act.lots or head_of(act.lots[-1].name) not in nouns.WRAPPERS:
        return False
    act.lots[-1] = Lot(coins=coins.parse_coins(found["money"]))
    return True


@forms.phrase(_EACH + "|all (?:a)?round")
def each(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if not act.lots:
        act.share = "each"
        return _is_numbers(act) or bool(s.owed)
    lot, is_apart = act.lots[-1], s.segment.text.startswith(found[0][1:])
    if lot.price:
        lot.is_by_the_piece = True
    elif is_apart or len(act.lots) == 1 or all(not other.is_item for other in act.lots):
        act.share = "each"
    else:
        lot.is_each = True
        s.guesses.append(
            Unclear(f'"each" is read as going only with {lot}. A comma before it covers all.')
        )
    return True


@forms.phrase("(?:except(?: for)?|(?:but )?not) (?P<who>{name})$")
def but_one(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.who.label != "party" or not _is_numbers(act) or len(s.acts) > 1 or act.to or s.ahead:
        return False
    act.who = act.who._replace(label=f"party but {s.person(found).label}")
    return True


@forms.phrase("(?P<who>{name})$")
def awarded_to(s: Sentence, found: Found) -> bool:
    """`+1 xp everyone`."""
    act = s.acts[-1]
    if act.verb != "xp" or s.subject or act.to or s.segment.text == found["who"]:
        return False
    act.to = s.person(found)
    return True


@forms.phrase(r"all$")
def everyone(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    return act.who.label == "party" and not s.subject and each(s, found)


@forms.phrase(
    r"(?:(?:to be |to )?(?:split|divided?|shared?|divvied)(?: up| out)?(?: evenly| equally)?"
    r"|evenly|equally)"
    r"(?: (?:in )?{n}(?: ways?)?)?"
    r"(?: (?:between|among|amongst|across|by) (?:{who}|(?:all )?(?P<m>\d+)))?(?: evenly| equally)?"
)
def split(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if not (act.lots or _is_numbers(act)) or found.string[found.end() :].startswith(
        (" it", " the", " later")
    ):
        return False
    if found["who"]:
        act.to = s.person(found)
    act.share = "split"
    act.ways = int((found["n"] or found["m"] or "0")[:9])
    if (
        act.verb == "gain"
        and not act.to
        and act.who.label != "party"
        and len(s.people(act.who)) < 2
    ):
        raise Unclear("Say who shares it.")
    return True


@forms.phrase(rf"{{n}}(?: xp| [pegsc]p)? {_EACH}|/ ?(?P<ways>\d+)")
def shares_worked_out(s: Sentence, found: Found) -> bool:
    """`1200 xp (400 each)`, or `1200 xp / 3`."""
    act = s.acts[-1]
    purse = act.lots[0].coins if len(act.lots) == 1 else None
    amount = act.amount if act.unit == "xp" else sum(purse.values()) if purse else 0
    if not amount or act.verb not in ("xp", "gain"):
        return False
    if not found["ways"] and amount // max(1, len(s.people(act.who))) != s.number(found):
        return False
    act.share, act.ways = "split", s.number(found, "ways") if found["ways"] else act.ways
    return True


@forms.phrase("(?:in )?total|in all|altogether|between them")
def in_all(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.lots and act.lots[-1].price:
        act.lots[-1].is_by_the_piece = False
    else:
        act.share = "split" if "between" in found[0] else "total"
    return True


@forms.phrase(r"(?P<word>twice|thrice)|x ?(?P<m>\d+)|{n}(?: times|x)")
def times(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    count = {"twice": 2, "thrice": 3}.get((found["word"] or "").lower()) or s.number(
        found, "n" if found["n"] else "m"
    )
    if not act.verb:
        return not s.owed and s.aim != "harm" and act.jotted != "shoot"
    if act.lots and act.lots[-1].is_item and act.lots[-1].count is None:
        act.lots[-1].count = count
        return True
    if (
        act.times > 1
        or not 0 < count <= 20
        or len(act.lots) > 1
        or not (act.can_repeat or act.lots or _is_numbers(act))
    ):
        return False
    act.times = count
    return True


@forms.phrase("permanent(?:ly)?|perm|for good|for ?ever")
def permanent(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    act.is_permanent = True
    return (
        _is_numbers(act)
        or act.verb in ("dies", "retires")
        or (act.verb == "lose" and bool(act.lots))
    )


@forms.phrase(
    r"(?:(?:(?:it |which |all )?(?:goes|go|went|going)|given|handed|added|back|over) )?"
    r"(?P<how>to|into|in|for) {who}(?!')"
)
@forms.phrase(r"(?:carried|kept|taken|claimed|held) (?P<how>by) {who}")
@forms.phrase(
    r"(?P<how>)(?P<who>{name})(?: (?:takes|keeps|gets|has|carries|took|claims) (?:it|them))?$"
)
def recipient(s: Sentence, found: Found) -> bool:
    act, how = s.acts[-1], found["how"].lower()
    rest = found.string[found.end() :]
    if re.match(r" (?!each|for|from|at|in|on|as|to|who|because|after|so|and|split)[-+\w]", rest):
        return False
    if not how and (
        act.verb != "gain" or not act.lots or (s.segment.joint != "(" and found[0].count(" ") < 2)
    ):
        return False
    who = s.person(found)
    if _is_numbers(act):
        is_healer = act.verb == "heal" and act.jotted in ("heal", "restore") and not s.patient
        if is_healer and how == "to" and act.who != who:
            act.remarks.append(f"from {act.who.typed}")
            act.to = s.patient = who
            return True
        if act.who == who or (not s.subject and how in ("to", "for") and not act.to):
            act.to = who
            return True
        return False
    if not act.lots or act.verb not in ("gain", "give", "spend", "lose", "sell"):
        return False
    if how == "for" and (act.verb != "gain" or s.subject):
        return False
    if (
        act.verb == "gain"
        and not act.jotted
        and how == "to"
        and not (s.heading or act.who.is_common)
    ):
        act.verb = "give"
    if act.verb == "gain" and (s.segment.joint == "(" or how in ("", "by")):
        act.lots[-1].to = who
    elif act.verb == "gain" and len(act.lots) > 1 and not who.is_common and s.heading:
        act.lots[-1].to = who
        s.guesses.append(Unclear(f"Only {act.lots[-1]} is read as going to {who.typed}."))
    elif any(lot.to for lot in act.lots) or act.to:
        return False
    else:
        for lot in act.lots:
            lot.to = who
        act.who = who if act.verb == "gain" and not s.subject else act.who
    return True


@forms.phrase(
    rf"(?:{PARTICIPLE} )?(?:from|off|out of|with|using) {{who}}"
    r"(?:'s? (?:body|corpse|pack|backpack|purse|pockets?|gear|share))?(?!')"
)
def source(s: Sentence, found: Found) -> bool:
    act, who = s.acts[-1], s.person(found)
    if not act.lots or act.source or (re.search("with|using", found[0]) and not who.is_common):
        return False
    if (
        act.verb in ("buy", "spend")
        and who.is_common
        and act.who.is_common
        and not (act.share and act.verb == "spend")
    ):
        return True
    if act.verb not in ("gain", "buy", "use") and not (
        (act.verb in ("spend", "give") and who.is_common) or (act.verb == "spend" and not s.subject)
    ):
        return False
    act.source = who
    return True


@forms.phrase(
    "(?:(?:goes|go|put|kept|stowed) (?:in|into) {the}|(?:in|into) (?:his |her )?)"
    "(?P<bag>backpack|pack|sack|pouch|bag|satchel)$"
)
def stowed(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    is_own = act.verb in ("gain", "buy") and s.subject == act.who and not act.has_outsider
    if not (is_own and len(act.lots) == 1 and (bag := s.carried(act.who, found["bag"]))):
        return False
    # `finds 5 gp in his pouch` may be where they came from.
    if act.verb == "gain" and act.jotted != "gain" and found[0].startswith(" in"):
        return False
    act.clauses.append(f"in {bag.name}")
    return True


@forms.phrase("(?:on|at|to|onto|upon) {who}(?!')")
def target(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb == "heal" and act.jotted in ("heal", "restore") and not s.patient:
        act.to = s.person(found)
    elif act.verb in ("bandage", "stabilize") and not act.clauses:
        act.who, act.clauses = s.person(found), [f"by {act.who.label}"]
    elif act.verb in ("cure", "condition", "injury"):
        act.who = s.person(found)
    elif act.verb != "use" and not act.has_own_numbers:
        return False
    s.patient = act.patient = s.person(found)
    return True


@forms.phrase(
    r"(?P<property>as (?:an? )?(?:[-+]\d )?[a-z -]+|ev [\d.]+"
    r"|(?:damage )?\d*d\d+\S*(?: damage)?|ac \d+"
    r"|range [\d/]+|\+\d(?: (?:to )?[a-z ]+)?|{quote})$"
)
def item_property(s: Sentence, found: Found) -> bool:
    act, said = s.acts[-1], found["property"]
    if act.verb not in ("gain", "buy", "identify") or not (act.lots and act.lots[-1].is_item):
        return False
    lot = act.lots[-1]
    if s.segment.joint != "(" and not lot.properties:
        return False
    if said.startswith("as ") and not s.system.item_types.find(
        re.sub(r"^as (an? )?(\S\d )?", "", said)
    ):
        return False
    if bonus := as_bonus(said):
        try:
            s.system.bonus(bonus[0])
        except Mistake:
            return False
    lot.properties.append(s.text.restored(said))
    return True


@forms.phrase(r"(?:for )?(?:{n}|an?) (?P<unit>day|week)s?(?:'s?)?(?: worth)?")
def days_of_food(s: Sentence, found: Found) -> bool:
    lot = s.acts[-1].lots[-1] if s.acts[-1].lots else Lot()
    if head_of(lot.name) != "ration" or lot.count:
        return False
    lot.count = (s.number(found) if found["n"] else 1) * (
        7 if found["unit"].lower() == "week" else 1
    )
    return True


@forms.phrase(r"(?P<size>\d+ ?(?:'|ft|feet))$")
def size(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if not (act.verb in ("gain", "buy") and act.lots and act.lots[-1].is_item):
        return False
    act.lots[-1].name += f" ({found['size']})"
    return True


@forms.phrase(r"(?:to|for|on|giving) (?P<what>(?:\D+ )?\+\d+(?: (?:to|on) \D+)?)$")
def buys_a_bonus(s: Sentence, found: Found) -> bool:
    """`burns 2 Luck to give Odo +4`: the bonus is to a roll, which no sheet keeps."""
    return s.acts[-1].verb == "burn" and s.remark(found[0].strip())
