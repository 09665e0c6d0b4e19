"""The one record of what happened and why, which `explain`, sheets and recaps all read."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple, Protocol, TypedDict

from sheetgen._model import coins
from sheetgen._model.character import Character
from sheetgen._model.coins import Purse
from sheetgen._model.holder import Holder
from sheetgen._model.items import Item
from sheetgen._model.problems import Place
from sheetgen._model.session import Session
from sheetgen._model.words import listing

Tally = dict[str, int]
#: How many of each item someone has, and one of them.
Inventory = dict[str, tuple[int, Item]]
Kind = Literal[
    "",  # told in its own words
    "upkeep",  # bookkeeping, which a recap tells only if the judge remarked on it
    "setting",
    "note",
    "rest",
    "xp",
    "harm",
    "heal",
    "gain",
    "loss",
    "use",
    "spend",
    "buy",
    "sell",
    "give",
    "take",
    "identify",
    "failure",
    "condition",
    "cure",
    "fall",
    "fate",  # its words say whether someone lived, so the death or rise after it is not told
    "rise",
    "death",
    "injury",
    "level",
    "learning",
    "naming",
    "life",
]


class HasGoods(Protocol):
    coins: Purse
    items: list[Item]


class Facts(TypedDict, total=False):
    """The parts of a deed that a recap joins, counts or rewords. `Deed` explains each."""

    what: str
    amount: int
    goods: HasGoods
    price: Purse
    other: Holder | None
    after: str
    detail: str
    aim: str
    why: str


_Figures = tuple[tuple[str, int], ...]


def _copy(item: Item, name: str, count: int) -> Item:
    """What a story can say of the item. Equal copies are one object, so none may be changed."""
    worth, bonuses = tuple(item.worth.items()), tuple(item.bonuses.items())
    return _shared(name, count, item.as_, item.plus, item.charges, item.note, worth, bonuses)


@lru_cache(maxsize=4096)
def _shared(
    name: str,
    count: int,
    as_: str | None,
    plus: int | None,
    charges: int | None,
    note: str,
    worth: _Figures,
    bonuses: _Figures,
) -> Item:
    return Item.model_construct(
        name=name,
        count=count,
        as_=as_,
        plus=plus,
        charges=charges,
        note=note,
        worth=dict(worth),
        bonuses=dict(bonuses),
    )


class Deed(NamedTuple):
    """One thing that someone did, or that befell them."""

    who: Holder | None
    name: str
    #: In the past tense, so that it follows one name or several: `cast`, `legged it`.
    phrase: str
    kind: Kind = ""
    #: The object of the phrase. Deeds with one phrase share it: `learnt Sleep and Web`.
    what: str = ""
    amount: int = 0
    coins: Purse | None = None
    items: tuple[Item, ...] = ()
    price: Purse | None = None
    #: The healer, or the other party to a gift.
    other: Holder | None = None
    #: Words that follow the object.
    after: str = ""
    #: Figures, which go in brackets.
    detail: str = ""
    #: What was tried, as in `lay on hands`, so that a failure can be joined to a later success.
    aim: str = ""
    #: The judge's own remark, with the word that opens it.
    why: str = ""

    @classmethod
    def of(cls, who: Holder | None, phrase: str, kind: Kind, facts: Facts) -> "Deed":
        """The goods are copied, since play goes on changing them."""
        goods = facts.get("goods")
        return cls(
            who,
            who.called if who else "",
            phrase,
            kind,
            facts.get("what", ""),
            facts.get("amount", 0),
            dict(goods.coins) if goods else None,
            tuple(_copy(item, item.name, item.count) for item in goods.items) if goods else (),
            dict(facts["price"]) if "price" in facts else None,
            facts.get("other"),
            facts.get("after", ""),
            facts.get("detail", ""),
            facts.get("aim", ""),
            facts.get("why", "").strip(),
        )

    @property
    def plain(self) -> str:
        """All of it, word for word, for showing how a line was read."""
        goods = [coins.show(self.coins)] if self.coins else []
        goods += [item.label() for item in self.items]
        parts = (
            self.phrase,
            self.what or listing(goods),
            f"for {coins.show(self.price)}" if self.price else "",
            self.after,
            self.why,
            f"({self.detail})" if self.detail else "",
        )
        return " ".join(filter(None, parts))


class Move(NamedTuple):
    """So many of an item came to someone, or left them if `change` is below 0."""

    who: Holder
    item: Item
    change: int


def inventory(holder: Holder) -> Inventory:
    found: Inventory = {}
    for item in holder.belongings():
        name = item.name
        found[name] = (found[name][0] if name in found else 0) + item.count, item
    return found


def moves(who: Holder, before: Inventory, after: Inventory) -> Iterator[Move]:
    for name, (_, item) in (before | after).items():
        had, has = before.get(name, (0,))[0], after.get(name, (0,))[0]
        if had != has:
            # The line may have renamed the item itself.
            yield Move(who, _copy(item, name, 1), has - had)


class Change(NamedTuple):
    who: Holder
    number: str
    before: int
    after: int


def changes(who: Holder, before: Tally, after: Tally) -> Iterator[Change]:
    for name in before | after:
        if before.get(name, 0) != after.get(name, 0):
            yield Change(who, name, before.get(name, 0), after.get(name, 0))


@dataclass(slots=True)
class Entry:
    """What one line of a log did."""

    place: Place
    rules: list[str]
    deeds: list[Deed]
    changes: list[Change]
    moves: list[Move] = field(default_factory=list)
    #: Whom `party` meant, if the line said so.
    party: frozenset[Holder] = frozenset()
    #: The plain lines that a jotted line was read as.
    read_as: list[str] = field(default_factory=list)
    #: The judge's words on a jotted line that no plain line has a place for: `in the river`.
    aside: str = ""


@dataclass
class SessionRecord:
    """One session as it was replayed."""

    session: Session
    entries: list[Entry] = field(default_factory=list)
    present: list[Character] = field(default_factory=list)
    absent: list[Character] = field(default_factory=list)
    #: What each was called that night, so that a later name spoils no earlier recap.
    names: dict[Holder, str] = field(default_factory=dict)
    opening: dict[Holder, Tally] = field(default_factory=dict)
    closing: dict[Holder, Tally] = field(default_factory=dict)
    rule_changes: list[str] = field(default_factory=list)
    due: list[str] = field(default_factory=list)

    def copy(self) -> "SessionRecord":
        return replace(
            self, entries=list(self.entries), present=list(self.present), opening=dict(self.opening)
        )

    def deeds(self, *kinds: Kind) -> list[Deed]:
        return [
            deed
            for entry in self.entries
            for deed in entry.deeds
            if not kinds or deed.kind in kinds
        ]

    def open_entries(self) -> list[Entry]:
        """Those whose words the players may read."""
        return [entry for entry in self.entries if not self.session.withholds(entry.place)]

    def fallen(self) -> list[Character]:
        """Those who died in this session, and were not brought back in it."""
        dead: dict[Character, bool] = {}
        for deed in self.deeds("death", "life"):
            if isinstance(deed.who, Character):
                dead[deed.who] = deed.kind == "death"
        return [who for who, is_dead in dead.items() if is_dead]
