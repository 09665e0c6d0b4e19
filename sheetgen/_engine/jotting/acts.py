"""One effect that a jotting tells, as it is built up, and the plain lines that it becomes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen._engine.jotting.lots import Lot
from sheetgen._engine.jotting.people import Who
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import Character
from sheetgen._model.holder import Holder
from sheetgen._model.problems import Mistake
from sheetgen._model.words import listing

#: Which way each of these plain verbs moves a number.
SIGNS = {"heal": 1, "gain": 1, "xp": 1, "damage": -1, "lose": -1, "burn": -1, "spend": -1}


class Line(NamedTuple):
    """A plain line, on either side of its colon."""

    names: str
    said: str

    def __str__(self) -> str:
        return f"{self.names}: {self.said}"


class Unclear(Mistake):
    """A jotting that is understood far enough to say what is missing, or what it could mean."""

    def __init__(self, message: str, *readings: Line | str) -> None:
        offered = tuple(dict.fromkeys(map(str, readings)))[:3]
        super().__init__(f"{message} {typed_as(offered)}".strip())
        self.suggestions = offered


def typed_as(lines: Iterable[str]) -> str:
    quoted = [f"`{each}`" for each in lines]
    return f"Type {listing(quoted, 'or')}." if quoted else ""


Writer = Callable[[CampaignState, "Act"], Iterable[Line]]


def as_it_stands(state: CampaignState, act: "Act") -> Iterable[Line]:
    return [act.line(act.details)] * act.times


@dataclass(slots=True)
class Act:
    who: Who
    #: The name of a plain verb. Story has none.
    verb: str
    details: str = ""
    #: It is called only once the acts ahead of this one have been applied.
    write: Writer = as_it_stands
    amount: int = 0
    #: The number that `amount` is of: `hp`, `max hp`, `xp`, an ability or a pool.
    unit: str = ""
    lots: list[Lot] = field(default_factory=list)
    #: The verb as it was jotted, in the present tense.
    jotted: str = ""
    clauses: list[str] = field(default_factory=list)
    to: Who | None = None
    source: Who | None = None
    #: Whom a spell or an item is used on.
    patient: Who | None = None
    #: The other party is nobody whom the campaign knows.
    has_outsider: bool = False
    #: `each`, `split`, or `total` until the line says how that is shared.
    share: str = ""
    ways: int = 0
    times: int = 1
    #: Whether `twice` can follow it.
    can_repeat: bool = False
    is_permanent: bool = False
    is_last: bool = False
    remarks: list[str] = field(default_factory=list)
    #: Words for the recap that a plain line has no place for, such as `in the river`.
    asides: list[str] = field(default_factory=list)
    #: The verb changes numbers by itself, so figures that follow it may only repeat them.
    has_own_numbers: bool = False
    #: How the acts ahead of it on the line changed people's numbers by themselves.
    counted: dict[tuple[Holder, str], int] = field(default_factory=dict)

    @property
    def moves_a_number(self) -> bool:
        """Whether it moves a number up or down."""
        return bool(self.unit) and self.verb != "set"

    def line(self, details: str, *clauses: str, verb: str = "", who: Who | None = None) -> Line:
        said = f"{verb or self.verb} {details}".strip()
        if clauses or self.clauses or self.remarks:
            said = ", ".join(filter(None, (said, *clauses, *self.clauses, " ".join(self.remarks))))
        return Line((who or self.who).label, said)

    def people(self, state: CampaignState) -> list[Character]:
        return state.roster.subjects(self.who.label).people

    def own(self, state: CampaignState, who: Character) -> Who:
        """One of its people, for a line of their own."""
        if len(self.people(state)) == 1:
            return self.who
        return Who(state.roster.typed_name(who), who.called)
