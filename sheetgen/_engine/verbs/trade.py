"""Buying, selling and handing things over."""

from sheetgen._engine import belongings
from sheetgen._engine.actions import group_verb
from sheetgen._engine.belongings import Goods
from sheetgen._engine.roster import AmbiguousName, Subjects, UnknownName
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs.amounts import COINS, EACH, ITEMS, SHARING, SPLIT, goods_of, portions
from sheetgen._engine.verbs.equipment import equip
from sheetgen._engine.verbs.loot import EVERYTHING, INTO, container, holders, take_in
from sheetgen._model import coins
from sheetgen._model.character import DEAD, SLOTS, Character
from sheetgen._model.history import Kind
from sheetgen._model.holder import Holder
from sheetgen._model.problems import Mistake
from sheetgen._model.words import listing, words
from sheetgen._parse.grammar import Clause, Event, examples_of, text
from sheetgen._parse.lines import bare

PRICE: Clause[coins.Purse] = Clause(
    "for 25 cp",
    r"(?:for|at) (\d[\d,]* ?[a-z]+(?: ?(?:and )?\d[\d,]* ?[a-z]{2})*(?: pieces?| coins?)?)",
    lambda found, _: coins.parse_coins(found[1]),
    beats_reason=True,
)
TO = text("to Odo", "to (.+)", names="person")
_PRICED = rf"(?:for|at) \d|(?<![gsc]p )and \d|{SHARING}"


def _wanted(event: Event) -> Goods:
    if not (goods := goods_of(event)) and EVERYTHING not in event:
        raise Mistake(f'More has to follow "{event.verb.name}". {examples_of(event.verb)}')
    return goods


def _price(subjects: Subjects, event: Event) -> coins.Purse:
    """`for 2 gp, 5 sp` is one price. For one person, `each` can only mean each item."""
    price, items = dict(event.get(PRICE) or {}), event.all(ITEMS)
    for purse in event.all(COINS):
        coins.add(price, purse)
    if EACH not in event or subjects.is_party or len(subjects.people) > 1:
        return price
    if any(item.count == belongings.ALL for item in items):
        raise Mistake("Say how many, or give the price of them all.")
    return {kind: count * sum(item.count for item in items) for kind, count in price.items()}


def _table_price(state: CampaignState, goods: Goods) -> coins.Purse:
    value = 0
    for item in goods.items:
        item_type = state.system.item_types.of(item)
        if not item_type or item_type.cost_cp is None or item.magic:
            raise Mistake(f'No table has a price for "{item.name}". Add it, as in `for 5 gp`.')
        value -= -item_type.cost_cp * item.count // item_type.pack
    return coins.in_coins(value, state.system.rates)


def _expect_wearing(state: CampaignState, who: Holder, bought: Goods, event: Event) -> None:
    worn = [item.name for item in bought.items if state.system.kind_of(item) in SLOTS]
    if worn and isinstance(who, Character) and INTO not in event:
        line = f"{state.roster.typed_name(who)}: equip {', '.join(worn)}"
        state.owe(
            who,
            equip,
            f"{listing(worn)} is only carried, and adds nothing to AC. To wear it, add `{line}`.",
            (f"{bare(state.place.text)}; {line}",),
        )


@group_verb(
    "buy",
    "Pays for gear. Without a price, the table's applies",
    "buy 5 rations for 25 cp",
    clauses=(EACH, SPLIT, PRICE, INTO, COINS, ITEMS),
    synonyms=("bought",),
    comma_before=_PRICED,
)
def buy(state: CampaignState, subjects: Subjects, event: Event) -> None:
    bought = Goods(items=_wanted(event).items)
    if not bought or any(item.count == belongings.ALL for item in bought.items):
        raise Mistake(f"Say what is bought, and how many. {examples_of(event.verb)}")
    price = (
        _price(subjects, event) if PRICE in event or COINS in event else _table_price(state, bought)
    )
    for holder, part in portions(state, subjects, event, Goods(price, bought.items)):
        state.involve(holder)
        paid = belongings.pay(state, holder, part.coins)
        goods = Goods(items=part.items)
        if part:
            said = "bought" if goods else "bought a share"
            state.tell(holder, said, "buy", goods=goods, price=paid, why=event.why)
            take_in(state, holder, goods, event)
            _expect_wearing(state, holder, goods, event)


@group_verb(
    "sell",
    "Turns gear into coins",
    "sell Spyglass for 10 gp",
    clauses=(EACH, SPLIT, PRICE, COINS, ITEMS),
    synonyms=("sold",),
    comma_before=_PRICED,
    reaches_the_dead=True,
)
def sell(state: CampaignState, subjects: Subjects, event: Event) -> None:
    wanted = Goods(items=_wanted(event).items)
    if SPLIT in event and not subjects.is_party:
        raise Mistake("One owner sells. To share the price, type `party: sell …, split`.")
    sellers = (
        [(state.stash, wanted)] if SPLIT in event else portions(state, subjects, event, wanted)
    )
    for seller, goods in sellers:
        sold, price = belongings.take(state, seller, goods), _price(subjects, event)
        if PRICE not in event and not price:
            if not all(item.worth for item in sold.items):
                raise Mistake(f"Say what it fetched. {examples_of(event.verb)}")
            for item in sold.items:
                coins.add(price, item.worth, item.count)
        state.tell(seller, "sold", "sell", goods=sold or goods, price=price, why=event.why)
        takings = Goods(price)
        for holder, part in (
            portions(state, subjects, event, takings) if SPLIT in event else [(seller, takings)]
        ):
            belongings.receive(state, holder, part)


def _hand_over(
    state: CampaignState,
    giver: Holder,
    taker: Holder,
    goods: Goods | None,
    event: Event,
    kind: Kind,
) -> None:
    """Moves the goods, or everything. `kind` says whether it is told as given or as taken."""
    if isinstance(taker, Character) and taker.status == DEAD:
        state.warn("already died, so nothing is handed over.", taker)
        return
    moved = (
        belongings.take_everything(state, giver)
        if goods is None
        else belongings.take(state, giver, goods)
    )
    what = "everything" if goods is None else ""
    if moved and kind == "give":
        to = f"to {_named(taker)}"
        state.tell(
            giver, "gave", kind, what=what, goods=moved, other=taker, after=to, why=event.why
        )
    elif moved:
        # The remark of a `take` is what names the giver.
        source = f"from {_named(giver)}"
        state.tell(taker, "took", kind, what=what, goods=moved, other=giver, after=source)
    if isinstance(giver, Character) and any(
        state.system.kind_of(each) in SLOTS for each in moved.items
    ):
        state.owed.pop((giver, equip), None)
    belongings.receive(state, taker, moved, container(state, taker, event))


def _named(holder: Holder) -> str:
    return holder.called if isinstance(holder, Character) else "the stash"


@group_verb(
    "give",
    "Hands things to someone, or to the stash",
    "give 2 rations, to Odo",
    "give everything, to stash",
    clauses=(EACH, SPLIT, EVERYTHING, TO, INTO, COINS, ITEMS),
    synonyms=("gave",),
    comma_before=rf"to (?!.*\bto )|and \d|{SHARING}",
    reaches_the_dead=True,
)
def give(state: CampaignState, subjects: Subjects, event: Event) -> None:
    goods = _wanted(event)
    if TO not in event:
        raise Mistake(f"Say who gets it. {examples_of(event.verb)}")
    takers = state.roster.subjects(event[TO])
    is_shared_out = len(takers.people) > 1 and (
        not takers.is_party or EACH in event or SPLIT in event
    )
    moves: list[tuple[Holder, Holder, Goods | None]]
    if is_shared_out and len(subjects.people) > 1 and not subjects.is_party:
        raise Mistake("Several give and several get. Give it to the stash first, then `take` it.")
    if is_shared_out and EVERYTHING not in event:
        giver = holders(state, subjects)[0]
        moves = [(giver, taker, part) for taker, part in portions(state, takers, event, goods)]
    elif is_shared_out:
        raise Mistake("Everything can go only to one character, or to the stash.")
    elif EVERYTHING in event:
        givers = list(subjects.people) if EACH in event else holders(state, subjects)
        moves = [(giver, holders(state, takers)[0], None) for giver in givers]
    else:
        taker = holders(state, takers)[0]
        moves = [(giver, taker, part) for giver, part in portions(state, subjects, event, goods)]
    for giver, taker, part in moves:
        if giver is not taker:
            _hand_over(state, giver, taker, part, event, "give")


@group_verb(
    "take",
    "Takes from the stash, or from someone",
    "take 10 gp",
    "take Lantern, from Hob",
    clauses=(EACH, SPLIT, EVERYTHING, INTO, COINS, ITEMS),
    synonyms=("took",),
    comma_before=rf"from |and \d|{SHARING}",
)
def take(state: CampaignState, subjects: Subjects, event: Event) -> None:
    source: Holder = state.stash
    if event.source:
        try:
            source = holders(state, state.roster.subjects(event.source))[0]
        except UnknownName:
            source = state.stash
        except AmbiguousName as ambiguous:
            if state.roster.is_shared(words(event.source)):
                raise
            state.warn(f"{ambiguous} As it is, this is taken from the stash.")
    takers = Subjects(
        subjects.people, subjects.is_party and (source is not state.stash or SPLIT in event)
    )
    goods = _wanted(event)
    if EVERYTHING in event and len(holders(state, takers)) != 1:
        raise Mistake("Only one character can take everything.")
    parts = (
        [(holders(state, takers)[0], None)]
        if EVERYTHING in event
        else portions(state, takers, event, goods)
    )
    for taker, part in parts:
        if taker is not source:
            _hand_over(state, source, taker, part, event, "take")


VERBS = (buy, sell, give, take)
