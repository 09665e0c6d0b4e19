"""Buying, selling and handing things over."""

from sheetgen._engine import belongings
from sheetgen._engine.belongings import Goods
from sheetgen._engine.game import Game
from sheetgen._engine.roster import Crowd, UnknownName
from sheetgen._engine.verbs.amounts import COINS, EACH, ITEMS, SHARING, SPLIT, goods_of, portions
from sheetgen._engine.verbs.loot import EVERYTHING, INTO, container, holders
from sheetgen._model import coins
from sheetgen._model.character import DEAD, Character
from sheetgen._model.holder import Holder
from sheetgen._model.problems import Mistake
from sheetgen._parse.grammar import Clause, Order, examples_of, text, verb

PRICE: Clause[coins.Purse] = Clause(
    "for 25 cp",
    r"(?:for|at) (\d[\d,]* ?[a-z]+(?: ?(?:and )?\d[\d,]* ?[a-z]{2})*(?: pieces?| coins?)?)",
    lambda found, _: coins.parse_coins(found[1]),
    beats_reason=True,
)
TO = text("to Odo", "to (.+)")
_PRICED = rf"(?:for|at) \d|(?<![gsc]p )and \d|{SHARING}"


def _wanted(order: Order) -> Goods:
    if not (goods := goods_of(order)) and EVERYTHING not in order:
        raise Mistake(f'More has to follow "{order.verb.name}". {examples_of(order.verb)}')
    return goods


def _price(crowd: Crowd, order: Order) -> coins.Purse:
    """`for 2 gp, 5 sp` is one price. For one person, `each` can only mean each item."""
    price, goods = dict(order.get(PRICE) or {}), goods_of(order)
    coins.add(price, goods.coins)
    if EACH not in order or crowd.is_party or len(crowd.people) > 1:
        return price
    if any(item.count == belongings.ALL for item in goods.items):
        raise Mistake("Say how many, or give the price of them all.")
    return {kind: count * sum(item.count for item in goods.items) for kind, count in price.items()}


def _table_price(game: Game, goods: Goods) -> coins.Purse:
    value = 0
    for item in goods.items:
        ware = game.system.wares.of(item)
        if not ware or ware.cost_cp is None or item.magic:
            raise Mistake(f'No table has a price for "{item.name}". Add it, as in `for 5 gp`.')
        value -= -ware.cost_cp * item.count // ware.pack
    return coins.in_coins(value, game.system.rates)


@verb(
    "buy",
    "Pays for gear. Without a price, the table's applies",
    "buy 5 rations for 25 cp",
    clauses=(EACH, SPLIT, PRICE, INTO, COINS, ITEMS),
    synonyms=("bought",),
    comma_before=_PRICED,
    together=True,
)
def buy(game: Game, crowd: Crowd, order: Order) -> None:
    bought = Goods(items=_wanted(order).items)
    if not bought or any(item.count == belongings.ALL for item in bought.items):
        raise Mistake(f"Say what is bought, and how many. {examples_of(order.verb)}")
    price = _price(crowd, order) if PRICE in order or COINS in order else _table_price(game, bought)
    for holder, part in portions(game, crowd, order, Goods(price, bought.items)):
        game.involve(holder)
        paid = coins.show(belongings.pay(game, holder, part.coins))
        goods = Goods(items=part.items)
        if part:
            said = f"bought {goods} for {paid}" if goods else f"paid {paid}"
            game.tell(holder, said + order.why, "cost")
            belongings.receive(game, holder, goods, container(game, holder, order))


@verb(
    "sell",
    "Turns gear into coins",
    "sell Spyglass for 10 gp",
    clauses=(EACH, SPLIT, PRICE, COINS, ITEMS),
    synonyms=("sold",),
    comma_before=_PRICED,
    together=True,
    reaches_the_dead=True,
)
def sell(game: Game, crowd: Crowd, order: Order) -> None:
    wanted = Goods(items=_wanted(order).items)
    if SPLIT in order and not crowd.is_party:
        raise Mistake("One owner sells. To share the price, type `party: sell …, split`.")
    sellers = [(game.stash, wanted)] if SPLIT in order else portions(game, crowd, order, wanted)
    for seller, goods in sellers:
        sold, price = belongings.take(game, seller, goods), _price(crowd, order)
        if PRICE not in order and not price:
            if not all(item.worth for item in sold.items):
                raise Mistake(f"Say what it fetched. {examples_of(order.verb)}")
            for item in sold.items:
                coins.add(price, item.worth, item.count)
        game.tell(seller, f"sold {sold or goods} for {coins.show(price)}{order.why}", "loot")
        takings = Goods(price)
        for holder, part in (
            portions(game, crowd, order, takings) if SPLIT in order else [(seller, takings)]
        ):
            belongings.receive(game, holder, part)


def _hand_over(game: Game, giver: Holder, taker: Holder, goods: Goods | None, order: Order) -> str:
    """Moves the goods, or everything. Returns what moved, in words."""
    if isinstance(taker, Character) and taker.status == DEAD:
        game.warn("already died, so nothing is handed over.", taker)
        return ""
    moved = (
        belongings.take_everything(game, giver)
        if goods is None
        else belongings.take(game, giver, goods)
    )
    words = "everything" if goods is None else str(moved)
    belongings.receive(game, taker, moved, container(game, taker, order))
    return words


def _named(holder: Holder) -> str:
    return holder.called if isinstance(holder, Character) else "the stash"


@verb(
    "give",
    "Hands things to someone, or to the stash",
    "give 2 rations, to Odo",
    "give everything, to stash",
    clauses=(EACH, SPLIT, EVERYTHING, TO, INTO, COINS, ITEMS),
    synonyms=("gave",),
    comma_before=rf"to (?!.*\bto )|and \d|{SHARING}",
    together=True,
    reaches_the_dead=True,
)
def give(game: Game, crowd: Crowd, order: Order) -> None:
    goods = _wanted(order)
    if TO not in order:
        raise Mistake(f"Say who gets it. {examples_of(order.verb)}")
    takers = game.roster.crowd(order[TO])
    is_shared_out = len(takers.people) > 1 and (
        not takers.is_party or EACH in order or SPLIT in order
    )
    moves: list[tuple[Holder, Holder, Goods | None]]
    if is_shared_out and len(crowd.people) > 1 and not crowd.is_party:
        raise Mistake("Several give and several get. Give it to the stash first, then `take` it.")
    if is_shared_out and EVERYTHING not in order:
        giver = holders(game, crowd)[0]
        moves = [(giver, taker, part) for taker, part in portions(game, takers, order, goods)]
    elif is_shared_out:
        raise Mistake("Everything can go only to one character, or to the stash.")
    elif EVERYTHING in order:
        givers = list(crowd.people) if EACH in order else holders(game, crowd)
        moves = [(giver, holders(game, takers)[0], None) for giver in givers]
    else:
        taker = holders(game, takers)[0]
        moves = [(giver, taker, part) for giver, part in portions(game, crowd, order, goods)]
    for giver, taker, part in moves:
        if giver is not taker and (moved := _hand_over(game, giver, taker, part, order)):
            game.tell(giver, f"gave {moved} to {_named(taker)}{order.why}")


@verb(
    "take",
    "Takes from the stash, or from someone",
    "take 10 gp",
    "take Lantern, from Hob",
    clauses=(EACH, SPLIT, EVERYTHING, INTO, COINS, ITEMS),
    synonyms=("took",),
    comma_before=rf"from |and \d|{SHARING}",
    together=True,
)
def take(game: Game, crowd: Crowd, order: Order) -> None:
    source: Holder = game.stash
    if order.reason.startswith("from "):
        try:
            source = holders(game, game.roster.crowd(order.reason[5:].partition(",")[0]))[0]
        except UnknownName:
            source = game.stash
    takers = Crowd(crowd.people, crowd.is_party and (source is not game.stash or SPLIT in order))
    goods = _wanted(order)
    if EVERYTHING in order and len(holders(game, takers)) != 1:
        raise Mistake("Only one character can take everything.")
    parts = (
        [(holders(game, takers)[0], None)]
        if EVERYTHING in order
        else portions(game, takers, order, goods)
    )
    for taker, part in parts:
        if taker is not source and (moved := _hand_over(game, source, taker, part, order)):
            game.tell(taker, f"took {moved} from {_named(source)}")


VERBS = (buy, sell, give, take)
