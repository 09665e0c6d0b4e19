"""The values that pass from rule to rule."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from sheetgen._model.character import Character
from sheetgen._model.problems import CampaignError, Mistake, Problem
from sheetgen._parse.grammar import Event
from sheetgen._parse.yamltext import Yaml

#: The character of a game, or of a house rule. Left out, it is whichever the campaign has.
C = TypeVar("C", bound=Character, default=Any)


class StateConflict(Mistake):
    """A line that does not fit how things stand, which an earlier error may be to blame for."""


@dataclass(slots=True)
class Blow(Generic[C]):
    """Damage on its way: it is absorbed, then it fells, then what is left of it is resolved."""

    who: C
    #: The damage that nothing has absorbed yet.
    left: int
    #: Their status before it landed.
    was: str
    event: Event | None = None
    #: Set when nothing can keep them on their feet.
    is_crushing: bool = False

    @property
    def cause(self) -> str:
        return self.event.reason if self.event else ""


@dataclass(slots=True)
class Night(Generic[C]):
    """One sleeper's night. Rules offer recoveries under tags, and veto tags."""

    who: C
    slept: bool
    #: None until a rule that cares has looked for food.
    fed: bool | None
    in_bed: bool
    #: Which night of the rest this is, from 1.
    day: int
    offers: list[tuple[str, Callable[[], object]]]
    vetoed: frozenset[str] = frozenset()

    def offer(self, tag: str, recover: Callable[[], object]) -> None:
        self.offers.append((tag, recover))


@dataclass
class Enrolment(Generic[C]):
    """A character entering play, and the file that they come from."""

    who: C
    source: Yaml
    problems: list[Problem]

    def states(self, name: str) -> bool:
        return name in self.who.model_fields_set

    def error(self, message: str, *path: object) -> CampaignError:
        return CampaignError(self.source.place(*path).error(message))

    def warn(self, message: str, *path: object) -> None:
        if not self.who.by_ruling:
            self.problems.append(self.source.place(*path).warning(message))
