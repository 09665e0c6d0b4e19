"""Whoever owns things: a character, or the party's stash."""

from pydantic import Field

from sheetgen._model.coins import Purse
from sheetgen._model.fields import Coins, Record
from sheetgen._model.items import Item, Items
from sheetgen._model.words import nouns


class Holder(Record):
    gear: Items = Field(default_factory=list)
    coins: Coins = Field(default_factory=dict)

    # Two holders are never the same one, however alike their belongings.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    def called(self) -> str:
        return "The stash"

    def outermost(self) -> list[Item]:
        """Everything that is in no container."""
        return self.gear

    def belongings(self) -> list[Item]:
        return _unpacked(self.outermost())

    def purses(self) -> list[Purse]:
        return [self.coins] + [item.coins for item in self.belongings() if item.coins]

    def remove(self, item: Item, count: int) -> Item:
        """Takes up to `count` off one of the holder's stacks. The last takes its contents along."""
        if count < item.count:
            item.count -= count
            return item.some(count)
        self.unlist(item)
        return item

    def unlist(self, item: Item) -> None:
        # Most things lie loose, which spares a look into every container.
        if not _take_out(self.gear, item):
            for stack in self.stacks():
                _take_out(stack, item)

    def stacks(self) -> list[list[Item]]:
        return [self.gear, *(item.holds for item in self.belongings() if item.holds)]


def add_to_stack(stack: list[Item], item: Item) -> None:
    """Adds an item to a list, on top of its like if there is one."""
    name = nouns(item.name)
    for each in stack:
        if nouns(each.name) == name and each.stacks_with(item):
            each.count += item.count
            return
    if item.count:
        stack.append(item)


def _take_out(stack: list[Item], item: Item) -> bool:
    for at, each in enumerate(stack):
        if each is item:
            del stack[at]
            return True
    return False


def _unpacked(items: list[Item]) -> list[Item]:
    found = []
    for item in items:
        found.append(item)
        if item.holds:
            found += _unpacked(item.holds)
    return found
