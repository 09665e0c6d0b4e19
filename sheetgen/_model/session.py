"""A session log as read: what the rules need, and the prose around it."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from sheetgen._model.problems import Place

SessionNumber = int | float


@dataclass(frozen=True)
class Session:
    number: SessionNumber
    title: str
    place: Place
    #: Markdown for the players: no front matter, no title heading and none of the judge's text.
    prose: str = ""
    #: The same with the judge's text left in. Only `archive --judge` may read it.
    judge_prose: str = ""
    #: The lines of each events block, in the order in which the blocks stand in the prose.
    blocks: tuple[tuple[Place, ...], ...] = ()
    #: The date as it is printed.
    date: str = ""
    #: The day that gave the session its number, where no log has one.
    day: datetime.date | None = None
    world_date: str = ""
    absent: tuple[tuple[str, Place], ...] = ()
    #: Each rule named in the front matter: its setting as YAML gave it, and its line.
    house_rules: dict[str, tuple[object, Place]] = field(default_factory=dict)
    #: The whole log is the judge's. It then has no title, dates or prose, and its file's name is
    #: not for the players either.
    is_withheld: bool = False
    #: The numbers of the events lines that stand in the judge's text.
    withheld_lines: frozenset[int] = frozenset()

    def withholds(self, place: Place) -> bool:
        """Whether an events line counts without being told: its words are the judge's."""
        return self.is_withheld or place.line in self.withheld_lines

    @cached_property
    def lines(self) -> tuple[Place, ...]:
        """The lines of all its events blocks."""
        return tuple(chain.from_iterable(self.blocks))
