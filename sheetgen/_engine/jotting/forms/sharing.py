"""Phrases that say what the act ahead of them costs, and how it is shared."""

import re

from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.forms.goods import is_plural, move
from sheetgen._engine.jotting.lots import BAGS_OF_COINS, Lot, head_of
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._model import coins
from sheetgen._model.lazy import lazy_regex

forms = Forms()
_OF_COINS = lazy_regex(r"(?i)^(?:coin )?purse$| of (?:coins|gold|silver|copper)$")
_EACH = r"(?:each|apiece|per (?:person|head|pc|character|player|man|survivor))"


@forms.phrase(
    r"(?:(?P<how>for|at|costing|costs?|worth|valued at|value|priced at|gets?|got|fetch(?:es|ed))"
    r"(?: about| around| a total of)? )?{money}"
    rf"(?: value| worth)?(?:(?P<each> {_EACH}| (?:per|a) (?!dozen|score|bundle|pack)[a-z]+)"
    r"|(?P<total> (?:in )?total| in all| all told| the (?:lot|pair)"
    r"| for (?:the lot|both|all(?: \d+)?)))?"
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
    # In `(sage, 20 gp)`, it is what the identifying cost.
    if act.verb == "identify" and not how and s.segment.joint == ",":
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
        is_of_them = found["each"] or (found["total"] or "").startswith(" for")
        if how or not (is_of_them and is_several_gems and s.segment.joint == ","):
            return False
    is_valuable = head_of(lot.name) in nouns.VALUABLES
    if act.verb == "gain" and how == "at" and act.jotted in ("get", "pick") and not is_valuable:
        s.guesses.append(Unclear(f"{found['money']} is read as a value. For a price, type `buys`."))
    lot.price = coins.parse_coins(found["money"])
    if act.verb == "gain":
        _settle_worth(s, act, found)
    if found["each"] or found["total"]:
        lot.is_by_the_piece = bool(found["each"])
    elif how == "at" and ((lot.count or 1) > 1 or lot.part or is_plural(lot.name)):
        lot.is_by_the_piece = True
        if act.verb != "gain":
            s.guesses.append(
                Unclear(f"{found['money']} is read as the price of each. Add `each` or `total`.")
            )
    return True


def _settle_worth(s: Sentence, act: Act, found: Found) -> None:
    """A sum may be what a bag holds, or the worth of more than the last thing named."""
    lot, sum_ = act.lots[-1], found["money"]
    if not (found["how"] or lot.count) and head_of(lot.name) in nouns.WRAPPERS:
        if _OF_COINS.search(lot.name):
            act.lots[-1] = Lot(coins=lot.price)
        else:
            s.guesses.append(Unclear(f"{sum_} is read as its worth. For coins in it, type `with`."))
    is_of_several = (found["each"] or found["total"]) and (lot.count or 1) == 1
    if is_of_several and any(each.is_item and not each.price for each in act.lots):
        s.guesses.append(Unclear(f"{sum_} is read as the worth of the {lot.name} alone."))


@forms.phrase("each (?:worth|valued at) {money}")
def each_worth(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    lots = [lot for lot in act.lots if lot.is_item and not lot.price]
    if act.verb != "gain" or not lots or len(lots) < sum(lot.is_item for lot in act.lots):
        return False
    if len(lots) > 1 and not all(head_of(lot.name) in nouns.VALUABLES for lot in lots):
        raise Unclear("Say what is worth that much, as in `2 rubies (50 gp each)`.")
    for lot in lots:
        lot.price, lot.is_by_the_piece = coins.parse_coins(found["money"]), True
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


@forms.phrase(
    r"(?P<ahead>each )?(?:with|containing|holding) {money}(?: inside)?"
    r"(?P<each> (?:in )?each| apiece)?"
)
def coins_inside(s: Sentence, found: Found) -> bool:
    """Of `a purse with 9 gp`, only the coins are kept."""
    act = s.acts[-1]
    if act.verb != "gain" or not act.lots or head_of(act.lots[-1].name) not in nouns.WRAPPERS:
        return False
    count, purse = act.lots[-1].count or 1, coins.parse_coins(found["money"])
    if (count > 1) != bool(found["ahead"] or found["each"]):
        raise Unclear("Say how many coins there are in all.")
    act.lots[-1] = Lot(coins=coins.times(purse, count))
    return True


def _warn_of_unshared(s: Sentence, word: str) -> None:
    """In `50 gp and 200 xp each`, the coins may be for each too."""
    joint = "(?: and|,)" if word == "split" and s.segment.joint == "," else " and"
    if len(s.acts) < 2 or not re.search(rf"{joint} \+?\d+ (?:xp|[pegsc]p)\b", s.text.words):
        return
    other, act = s.acts[-2:]
    is_open = other.verb in ("gain", "xp") and not (other.share or other.who.is_each)
    if is_open and other.who == act.who and (other.lots or word == "split"):
        s.guesses.append(
            Unclear(f'"{word}" is read as going only with the last figure. Give each a line.')
        )


@forms.phrase(_EACH + "|all (?:a)?round")
def each(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if re.match(r" (?:worth|valued|with|holding|containing) ", found.string[found.end() :]):
        return False
    # The bags have been counted already.
    if BAGS_OF_COINS.search(s.segment.text):
        return s.segment.text.endswith(found[0])
    if not act.lots:
        _warn_of_unshared(s, "each")
        act.share = "each"
        return act.moves_a_number or bool(s.owed)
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
    if act.who.label != "party" or not act.moves_a_number or len(s.acts) > 1 or act.to or s.ahead:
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
    r"(?: (?:between|among|amongst|across|by) "
    r"(?:{who}|(?:all |the )?(?P<m>\d+)(?: of (?:them|us))?))?"
    r"(?: evenly| equally)?"
)
def split(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if not (act.lots or act.moves_a_number) or found.string[found.end() :].startswith(
        (" it", " the", " later")
    ):
        return False
    if found["who"]:
        act.to = s.person(found)
    _warn_of_unshared(s, "split")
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


@forms.phrase(rf"{{n}}(?: (?P<unit>xp|[pegsc]p))? {_EACH}|/ ?(?P<ways>\d+)")
def shares_worked_out(s: Sentence, found: Found) -> bool:
    """`1200 xp (400 each)`, or `1200 xp / 3`."""
    act = s.acts[-1]
    purse = act.lots[0].coins if len(act.lots) == 1 else None
    amount = act.amount if act.unit == "xp" else sum(purse.values()) if purse else 0
    if not amount or act.verb not in ("xp", "gain"):
        return False
    if found["unit"] and found["unit"].lower() not in (purse or ("xp",)):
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
