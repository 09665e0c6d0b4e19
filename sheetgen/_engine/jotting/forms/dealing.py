"""Paying, giving, buying and selling."""

import re

from sheetgen._engine.jotting.acts import Unclear
from sheetgen._engine.jotting.forms.goods import move
from sheetgen._engine.jotting.lots import MONEY, TREAT, Lot, head_of, is_thing
from sheetgen._engine.jotting.nouns import NOT_THINGS
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, STASH
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._model import coins

forms = Forms()
_GIVING = "give hand pass lend loan gift toss throw return offer slip"
_PAYING = "pay repay tip bribe donate tithe"


@forms.verb("split share", "{thing} with {who}")
def shares_with(s: Sentence, found: Found) -> bool:
    raise Unclear("Say how much changes hands, as in `gives 5 gp to Odo`.")


@forms.verb(f"{_GIVING} {_PAYING} sell", "(?:back )?{who} (?:back )?{thing}")
def gives_someone(s: Sentence, found: Found) -> bool:
    if not (lot := s.lot(found["thing"])) or s.verb == "offer":
        return False
    taker = s.person(found)
    if not s.subject:
        return s.verb == "give" and lot.coins is not None and move(s, "gain", lot, taker)
    move(s, "sell" if s.verb == "sell" else "give", lot)
    s.acts[-1].to, s.aim = taker, "either"
    return True


@forms.verb(
    "pay repay", "(?:back )?(?:the )?(?P<thing>{money}) (?:that )?s?he owe[sd] (?:to )?{who}"
)
@forms.verb("lose", "an? (?P<thing>{money}) (?:bet|wager) to {who}")
def settles_up(s: Sentence, found: Found) -> bool:
    return not s.ahead and bool(s.subject) and gives_someone(s, found)


@forms.verb(
    f"give hand toss slip {_PAYING}", r"(?P<outsider>{words}) (?P<thing>(?:an?|\d+|his|her) .+?)"
)
def gives_an_outsider(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    if (
        not lot
        or not s.is_inert(f"to {found['outsider']}", is_phrase=True)
        or is_thing(found["outsider"], s.system)
    ):
        return False
    if re.fullmatch(
        r"(?i)(?:all|half|both|.+ of|over|back|out|up|away|another|the|his|her)", found["outsider"]
    ):
        return False
    s.meet(found["outsider"])
    move(s, "lose" if lot.is_item else "spend", lot, s.who_or_party)
    s.acts[-1].has_outsider = True
    return s.remark(f"for {found['outsider']}")


@forms.verb(
    "give hand pass lend loan gift return transfer entrust",
    "(?:over |back |(?P<away>away ))?{thing}(?: over(?= to ))?",
)
@forms.verb("toss throw lob chuck", "{thing}(?: over| across| down| up)?(?= to {name})(?P<away>)")
def gives(s: Sentence, found: Found) -> bool:
    if not (s.subject and (lot := s.lot(found["thing"]))):
        return False
    if s.verb in ("pass", "return") and " to " not in found.string:
        return False
    move(s, "give", lot)
    s.acts[-1].has_outsider, s.aim = bool(found["away"]), "either"
    return True


@forms.verb(
    "put add deposit contribute drop toss leave store place chip",
    "{thing}(?P<each> each)? (?:back )?(?:in|into|to|with) {who}",
)
@forms.verb("stash bank pool deposit", "{thing}")
@forms.verb("chip", "in {thing}")
def banks(s: Sentence, found: Found) -> bool:
    taker = s.person(found) if "who" in found.groupdict() else STASH
    if not (lot := s.lot(found["thing"])) or (not taker.is_common and s.verb != "leave"):
        return False
    if not s.subject or s.subject.is_common:
        return s.verb == "add" and move(s, "gain", lot, s.who_or_party)
    if "who" not in found.groupdict() and found.string[found.end() :].strip() not in ("", "each"):
        return False
    if "who" not in found.groupdict():
        after = s.ahead[0].text if s.ahead else ""
        if re.fullmatch(MARK, after) and s.text.names[after].is_common:
            s.ahead.pop(0)
        elif s.verb == "deposit":
            return False
    move(s, "give", lot)
    s.acts[-1].to, lot.is_each = taker, bool(found.groupdict().get("each"))
    return True


@forms.verb(f"spend blow waste squander gamble drink {_PAYING}", "(?:away |out )?{thing}")
@forms.verb("shell fork cough chip splash", "(?:out|over|up|in) {thing}")
@forms.passive("fine charge rob", "(?:of )?{thing}")
@forms.verb(
    "toss throw", "(?P<thing>{money})(?= (?:in|into|down) the (?:well|fountain|pool|river))"
)
@forms.verb("cost", "(?:him |her )?{thing}")
@forms.bare("(?P<thing>{money}) poorer")
def pays(s: Sentence, found: Found) -> bool:
    if not (lot := s.lot(found["thing"])):
        return False
    if lot.is_everything and s.verb != "donate":
        lot = Lot("money", part="all", is_cash=True, owner=lot.owner)
    if lot.is_item and not (
        s.verb in ("donate", "pay", "spend") and s.carried(s.who_or_party, lot.name)
    ):
        return False
    if (s.verb == "cost" and not s.last) or (s.verb in _PAYING.split() and " by " in found.string):
        return False
    # After `Odo heals Pip`, either could be the one whom it costs.
    if s.verb == "cost" and s.patient not in (None, s.subject):
        return False
    last = s.last
    if last and last.verb == "buy" and lot.coins and not last.lots[-1].price:
        last.lots[-1].price = lot.coins
        return True
    return move(s, "spend", lot, s.who_or_party)


@forms.verb("bribe tip", "{words}$")
@forms.verb("buy", r"(?:a round(?: of \w+)?|drinks)(?: for {words})?$")
def pays_what_follows(s: Sentence, found: Found) -> bool:
    sum_ = s.ahead[0].text if s.ahead else ""
    if not (re.fullmatch(MONEY, sum_) and s.is_inert(f"to{found[0]}", is_phrase=True)):
        return False
    s.meet(found[0].strip())
    s.heading, s.cause = "cost", f"for{found[0]}"
    return True


@forms.verb("hire rent book", "{words} for {money}")
@forms.verb("pay", "(?:for )?{words}(?: of| with)? {money}")
@forms.verb("bribe tip", "{words} with {money}")
@forms.verb(
    "buy",
    "(?:a )?(?:round(?: of \\w+)?|drinks?|ale|beer|dinner|meals?|passage|rooms?"
    "|lunch|supper|breakfast|bath|information) for {money}",
)
def pays_for_a_service(s: Sentence, found: Found) -> bool:
    if not s.is_inert(f"for{found.string[: found.start('money')]}", is_phrase=True):
        return False
    move(s, "spend", Lot(coins=coins.parse_coins(found["money"])), s.who_or_party)
    service = re.sub(r"^for | (?:for|of|with)$", "", found.string[: found.start("money")].strip())
    return s.remark(f"for {service}")


@forms.phrase(r"(?:for|on|to buy) {thing}")
def paid_for_gear(s: Sentence, found: Found) -> bool:
    """`pays 10 gp for a shield` buys one."""
    act = s.acts[-1]
    if act.verb != "spend" or len(act.lots) > 1 or act.to or not act.lots[0].coins:
        return False
    if not (lot := s.lot(found["thing"])) or not lot.is_item or not is_thing(lot.name, s.system):
        return False
    if TREAT.search(lot.name):
        return False
    if not re.match(r"(?i)(?:an?|\d+) ", found["thing"]):
        kind = s.system.item_types.find(lot.name)
        if lot.is_definite or not kind:
            return False
        if kind.kind == "gear" or lot.name.endswith("s"):
            s.guesses.append(
                Unclear(f"This adds no {lot.name} to the gear. For that, say how many.")
            )
            return False
    lot.price, lot.is_each = act.lots[0].coins, act.lots[0].is_each
    act.verb, act.lots = "buy", [lot]
    return True


@forms.verb("sell", r"(?P<outsider>(?:the|an?) {words}) (?P<thing>(?:his|her|their|\d+) .+?)")
def sells_to_an_outsider(s: Sentence, found: Found) -> bool:
    lot, buyer = s.lot(found["thing"]), found["outsider"]
    if is_thing(buyer, s.system) or not s.is_inert(f"to {buyer}", is_phrase=True):
        return False
    return bool(lot and lot.is_item and move(s, "sell", lot, s.who_or_party))


@forms.verb("get make earn", "{money} (?:for |by |from )?selling {thing}")
def sells_for(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    if not (lot and lot.is_item and s.carried(s.who_or_party, lot.name)):
        return False
    lot.price, lot.is_by_the_piece = coins.parse_coins(found["money"]), False
    return move(s, "sell", lot, s.who_or_party)


@forms.verb("buy purchase", "(?P<who>{name}) {thing} for {money}")
@forms.verb("buy purchase", "{thing} for (?P<who>{name})(?: for)? {money}")
def buys_for_another(s: Sentence, found: Found) -> bool:
    lot, taker = s.lot(found["thing"]), s.person(found)
    if not (lot and lot.is_item and is_thing(lot.name, s.system)) or TREAT.search(lot.name):
        return False
    if (
        not s.subject
        or taker.is_each
        or " and " in taker.label
        or s.ahead
        or not found.string.endswith(found["money"])
    ):
        return False
    move(s, "spend", Lot(coins=coins.parse_coins(found["money"])))
    return move(s, "gain", lot, taker)


@forms.verb("buy purchase restock", "(?:himself |herself )?{thing}")
@forms.verb("stock", "up on {thing}")
@forms.verb("sell fence pawn hock flog", "(?:off )?{thing}")
def trades(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    verb = "buy" if s.verb in ("buy", "purchase", "restock", "stock") else "sell"
    if not (lot and lot.is_item):
        return False
    # In `Odo sells it, Pip buys it`, nobody else is the seller.
    if (
        verb == "buy"
        and any(act.verb == "sell" for act in s.acts)
        and found["thing"] in ("it", "them")
    ):
        return False
    if verb == "sell" and lot.owner and lot.owner.is_common and s.who_or_party.is_common:
        lot.owner = None
    is_a_favour = verb == "buy" and head_of(lot.name) in NOT_THINGS and lot.name.islower()
    return not is_a_favour and move(s, verb, lot, s.who_or_party)


@forms.verb("trade swap exchange change convert", "(?:in )?(?P<old>.+?) (?:for|into|to) {thing}")
def exchanges(s: Sentence, found: Found) -> bool:
    old, new = s.lot(found["old"]), s.lot(found["thing"])
    if not (old and new) or old.owner or new.owner or not found.string.isascii():
        return False
    who = s.who_or_party
    if new.is_item and (
        (s.carried(who, new.name) and (new.is_definite or not (new.count or new.has_article)))
        or not is_thing(new.name, s.system)
    ):
        return False
    move(s, "lose", old, who)
    return move(s, "gain", new, who)


@forms.verb("trade swap", "(?P<old>.+?) (?:to|with) (?P<who>{name}) for {thing}")
@forms.verb("trade swap", "(?P<old>.+?) for (?P<who>{name})'s? {thing}")
def swaps_with_a_friend(s: Sentence, found: Found) -> bool:
    old, new, other = s.lot(found["old"]), s.lot(found["thing"]), s.person(found)
    if not (old and new and s.subject and s.subject.is_one and other.is_one):
        return False
    if old.owner or new.owner or not (s.carried(s.who, old.name) and s.carried(other, new.name)):
        return False
    old.to, new.to = other, s.who
    return move(s, "give", old) and move(s, "give", new, other)


@forms.outsider("steal take pilfer nick snatch lift", "{thing} (?:from|off) {who}")
@forms.outsider("make run", "(?:off|away) with (?P<who>{name})'s? {thing}")
@forms.outsider(
    "steal take pilfer nick snatch eat destroy break ruin melt dissolve",
    "(?P<who>{name})'s? {thing}",
)
@forms.outsider("rob charge fine cost relieve", "{who} (?:of )?{thing}")
@forms.outsider("set", "{who} back {thing}")
def outsider_takes(s: Sentence, found: Found) -> bool:
    who, lot = s.person(found), s.lot(f"{found['thing']}")
    if not lot or (lot.is_item and not s.carried(who, lot.name)):
        return False
    lot.is_definite = lot.is_definite or not lot.has_article
    s.outsider_acts_on(who)
    return move(s, "lose", lot)
