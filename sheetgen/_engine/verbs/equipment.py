"""Wearing, stowing and identifying."""

from sheetgen._engine import belongings
from sheetgen._engine.game import Game
from sheetgen._engine.roster import Crowd
from sheetgen._engine.verbs.amounts import COINS, EACH, ITEM, ITEMS, goods_of, item_clause, portions
from sheetgen._engine.verbs.loot import INTO, container, holders
from sheetgen._model.character import SLOTS, Character
from sheetgen._model.holder import Holder, shelve
from sheetgen._model.items import Item
from sheetgen._model.problems import Mistake
from sheetgen._model.words import known_key
from sheetgen._parse.grammar import Order, examples_of, verb

AS = item_clause("as Ruby (worth 80 gp)", "as ")


def _asked(order: Order) -> list[Item]:
    if ITEMS not in order:
        raise Mistake(f"Say which item. {examples_of(order.verb)}")
    return order.all(ITEMS)


def _slot(wanted: Item) -> str | None:
    """`shield` means whichever shield they have."""
    return known_key(wanted.name) if known_key(wanted.name) in SLOTS else None


def take_off(who: Character, slot: str) -> None:
    if worn := getattr(who, slot):
        setattr(who, slot, None)
        worn.equipped = False
        shelve(who.gear, worn)


def wear(who: Character, slot: str, item: Item) -> None:
    if getattr(who, slot) is not item:
        item = who.remove(item, 1)
        take_off(who, slot)
        item.equipped = True
        setattr(who, slot, item)


@verb(
    "equip",
    "Puts on armour, or takes an item up again",
    "equip Chainmail",
    clauses=(ITEMS,),
    synonyms=("wear", "wield", "don"),
)
def equip(game: Game, who: Character, order: Order) -> None:
    kind_of = game.system.kind_of
    for wanted in _asked(order):
        spare = [item for item in who.belongings() if kind_of(item) == _slot(wanted)]
        found = sorted(
            spare or belongings.matching(game, who, wanted), key=lambda item: item.equipped
        )
        if not found:
            game.warn(belongings.lacking(who, wanted))
            if kind_of(wanted) not in SLOTS:
                continue
        item = found[0] if found else wanted.some(1)
        if kind_of(item) in SLOTS:
            wear(who, kind_of(item), item)
        else:
            item.equipped = True
        game.tell(who, f"equipped {item.name}{order.why}")


@verb(
    "unequip",
    "Takes off armour, or puts an item away",
    "unequip shield",
    clauses=(ITEMS,),
    synonyms=("take off", "doff"),
)
def unequip(game: Game, who: Character, order: Order) -> None:
    for wanted in _asked(order):
        worn = getattr(who, _slot(wanted) or "", None)
        found = [worn] if worn else belongings.matching(game, who, wanted)
        if not found:
            game.warn(belongings.lacking(who, wanted))
            continue
        for item in found:
            item.equipped = False
        for slot in SLOTS:
            if any(getattr(who, slot) is item for item in found):
                take_off(who, slot)
        game.tell(who, f"put away {found[0].name}{order.why}")


@verb(
    "stow",
    "Puts things in a container",
    "stow 800 gp, in Backpack",
    clauses=(EACH, INTO, COINS, ITEMS),
    comma_before=r"in(?:to|side)? (?!.*\bin )",
    together=True,
    reaches_the_dead=True,
)
def stow(game: Game, crowd: Crowd, order: Order) -> None:
    if INTO not in order or not goods_of(order):
        raise Mistake(f"Say what goes where. {examples_of(order.verb)}")
    for holder, goods in portions(game, crowd, order, goods_of(order)):
        if not (bag := container(game, holder, order)):
            continue
        moving = [
            item for wanted in goods.items for item in belongings.matching(game, holder, wanted)
        ]
        if any(item is bag for item in Holder.model_construct(gear=moving).belongings()):
            raise Mistake(f"{bag.name} cannot go inside itself. Name another container.")
        if bag.count > 1:
            holder.gear.append(bag.some(bag.count - 1))
            bag.count = 1
        # What the container holds already must not be counted as newly stowed.
        held, purse, bag.holds, bag.coins = bag.holds, bag.coins, [], {}
        moved = belongings.take(game, holder, goods)
        bag.holds, bag.coins = held, purse
        if moved:
            game.tell(holder, f"stowed {moved} in {bag.name}{order.why}")
            belongings.receive(game, holder, moved, bag)


@verb(
    "identify",
    "An item turns out to be something else",
    "identify Gem, as Ruby (worth 80 gp)",
    details=ITEM,
    clauses=(AS,),
    synonyms=("identified",),
    comma_before="as ",
    together=True,
    reaches_the_dead=True,
)
def identify(game: Game, crowd: Crowd, order: Order) -> None:
    if AS not in order:
        raise Mistake(f"Say what it is. {examples_of(order.verb)}")
    kind_of = game.system.kind_of
    for holder in holders(game, crowd):
        if not (item := belongings.find(game, holder, order[ITEM])):
            continue
        game.tell(holder, f"identified {item.name} as {order[AS].name}{order.why}", "loot")
        if item.count > order[ITEM].count:
            holder.gear.append(item.some(item.count - order[ITEM].count))
            item.count = order[ITEM].count
        known = order[AS].some(item.count)
        # A sword that turns out to have a name is still a sword.
        if not game.system.wares.of(known) and game.system.wares.of(item):
            known.as_ = item.as_ or item.name
        was = kind_of(item)
        stated = {
            name
            for name, field in Item.model_fields.items()
            if getattr(known, name) != field.get_default(call_default_factory=True)
        }
        item.as_ = None
        for name in stated:
            setattr(item, name, getattr(known, name))
        if (
            kind_of(item) != was
            and was in SLOTS
            and isinstance(holder, Character)
            and getattr(holder, was) is item
        ):
            take_off(holder, was)
        if kind_of(item) != was:
            item.equipped = kind_of(item) not in SLOTS


VERBS = (equip, unequip, stow, identify)
