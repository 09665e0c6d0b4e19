"""Finding, taking and receiving coins and items."""

from dataclasses import dataclass, field
from operator import attrgetter

from sheetgen._engine.item_types import WEAPON, supply_of
from sheetgen._engine.phases import StateConflict
from sheetgen._engine.state import CampaignState
from sheetgen._model import coins
from sheetgen._model.character import SLOTS, Character
from sheetgen._model.coins import Purse
from sheetgen._model.holder import Holder, add_to_stack
from sheetgen._model.items import Item
from sheetgen._model.words import known_key, listing, nouns, suggest

#: The count of an item that was asked for as `all torches`.
ALL = 10**12
_IS_EQUIPPED = attrgetter("equipped")


@dataclass(slots=True)
class Goods:
    coins: Purse = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.coins or self.items)

    def __str__(self) -> str:
        money = [coins.show(self.coins)] if self.coins else []
        return listing([*money, *(item.label() for item in self.items)])


def matching(state: CampaignState, holder: Holder, wanted: Item) -> list[Item]:
    """The stacks that a name means: the whole name, else some of its words, else its kind."""
    carried, said, exact = holder.belongings(), nouns(wanted.name), []
    for item in carried:
        if nouns(item.name) == said and item.has_magic_of(wanted):
            exact.append(item)
    return exact or _alike(state, carried, wanted)


def _alike(state: CampaignState, carried: list[Item], wanted: Item) -> list[Item]:
    said, system = nouns(wanted.name), state.system
    if (supply := supply_of(wanted)) and len(said) == 1:
        return [item for item in carried if supply_of(item) == supply]
    # A potion of healing is a healing potion.
    said = tuple(word for word in said if word != "of") or said
    item_type, slot = system.item_types.of(wanted), known_key(wanted.name)
    found = (
        [item for item in carried if slot in SLOTS and system.kind_of(item) == slot]
        or [item for item in carried if set(said) <= set(nouns(item.name))]
        or [item for item in carried if item_type and system.item_types.of(item) is item_type]
        or [
            item
            for item in carried
            if len(said) == 1 and any(word.endswith(said[0]) for word in nouns(item.name))
        ]
    )
    names = dict.fromkeys(item.name for item in found)
    if said and len(names) > 1:
        raise StateConflict(
            f'"{wanted.name}" could be {listing(names, "or")}. Type more of its name.'
        )
    return found if said else []


def find(state: CampaignState, holder: Holder, wanted: Item) -> Item | None:
    """The first match, or a warning."""
    if found := matching(state, holder, wanted):
        return found[0]
    state.warn(lacking(holder, wanted))
    return None


def lacking(holder: Holder, wanted: Item) -> str:
    names = [item.name for item in holder.belongings()]
    hint = suggest(wanted.name, names, "Add a `gain` line above, or check the name.")
    return f'{holder.called} has no "{wanted.name}". {hint}'


def take(state: CampaignState, holder: Holder, goods: Goods) -> Goods:
    """Takes as much of the goods as the holder has, with a warning if that is not all."""
    state.involve(holder)
    taken = Goods(pay(state, holder, goods.coins), [])
    for wanted in goods.items:
        # What is worn or wielded goes last.
        stacks = sorted(matching(state, holder, wanted), key=_IS_EQUIPPED)
        left = wanted.count
        for stack in stacks:
            if left:
                part = holder.remove(stack, left)
                left -= part.count
                add_to_stack(taken.items, part)
        if not stacks:
            state.warn(lacking(holder, wanted))
        elif left and wanted.count != ALL:
            state.warn(f"{holder.called} has only {wanted.count - left} × {stacks[0].name}.")
    return taken


def pay(state: CampaignState, holder: Holder, price: coins.Purse) -> coins.Purse:
    if not price:
        return {}
    # Most can pay from their own purse, which spares a look into every container.
    if coins.covers(holder.coins, price):
        coins.add(holder.coins, price, -1)
        return dict(price)
    paid = coins.pay(holder.purses(), price, state.system.rates)
    if paid != price:
        state.warn(f"{holder.called} has only {coins.show(paid)}, not {coins.show(price)}.")
    return paid


def take_everything(state: CampaignState, holder: Holder) -> Goods:
    state.involve(holder)
    goods = Goods(holder.coins, list(holder.outermost()))
    holder.coins, holder.gear = {}, []
    if isinstance(holder, Character):
        holder.weapons, holder.armor, holder.shield, holder.helm = [], None, None, None
    return goods


def receive(
    state: CampaignState, holder: Holder, goods: Goods, container: Item | None = None
) -> None:
    state.involve(holder)
    if goods.coins:
        coins.add(container.coins if container else holder.coins, goods.coins)
    for item in goods.items:
        kind = state.system.kind_of(item)
        item.equipped = kind not in SLOTS
        if container:
            add_to_stack(container.holds, item)
        elif kind == WEAPON and isinstance(holder, Character):
            add_to_stack(holder.weapons, item)
        else:
            add_to_stack(holder.gear, item)
    if container:
        state.system.check_stowed(state, container)


def use_supply(state: CampaignState, supply: str, *holders: Holder) -> bool:
    """Uses up one from the first of the holders who has any."""
    for holder in holders:
        for item in holder.belongings():
            if item.count and supply_of(item) == supply:
                state.involve(holder)
                holder.remove(item, 1)
                return True
    return False


def supplies(holder: Holder) -> dict[str, int]:
    counts: dict[str, int] = {}
    for item in holder.belongings():
        if supply := supply_of(item):
            counts[supply] = counts.get(supply, 0) + item.count
    return counts
