"""Verbs are declared once. Parsing, suggestions, the crib and the manual all come from that."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from sheetgen._model.items import rejoined
from sheetgen._model.problems import Mistake
from sheetgen._model.vocabulary import Vocabulary
from sheetgen._model.words import clauses, listing, shorten, unquoted, whole_number
from sheetgen._parse.lines import split_reason, with_commas, without_ruling

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
NUMBER = r"([0-9]+(?:,[0-9]{3})*)"
Named = Literal["", "person", "item", "spell", "affliction"]
_EVENTS_KEPT = 8192
_STUCK = re.compile(r"([A-Za-z]+)(?:[-_](?=[A-Za-z])|:? ?(?=\d)|: )")


@dataclass(frozen=True, eq=False)
class Clause(Generic[T_co]):
    """One kind of piece between commas. `read` may return None to pass the piece on."""

    example: str
    pattern: str
    read: Callable[[re.Match[str], Vocabulary], T_co | None]
    repeats: bool = False
    #: It starts like a reason, and is none: `for 25 cp`.
    beats_reason: bool = False

    #: Ordinary prose may well match it.
    is_open: bool = False
    #: What it names, for completion.
    names: Named = ""

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.I)


def flag(example: str, pattern: str = "") -> Clause[bool]:
    return Clause(example, pattern or example, lambda found, system: True)


def number(example: str, pattern: str) -> Clause[int]:
    """`pattern` has # where the number stands."""
    return Clause(
        example,
        pattern.replace("#", NUMBER),
        lambda found, system: whole_number(found[found.lastindex or 0]),
    )


def text(
    example: str, pattern: str = "(.+)", repeats: bool = False, names: Named = ""
) -> Clause[str]:
    return Clause(
        example,
        pattern,
        lambda found, system: unquoted(found[1]) or None,
        repeats,
        is_open=True,
        names=names,
    )


@dataclass(frozen=True, eq=False)
class Verb:
    name: str
    summary: str
    examples: tuple[str, ...]
    #: What has to follow the verb itself, before the first comma.
    details: Clause[object] | None = None
    clauses: tuple[Clause[object], ...] = ()
    synonyms: tuple[str, ...] = ()
    #: Other word orders. The pattern's first group is the details.
    turned: str = ""
    #: Matches the words ahead of which a forgotten comma is understood.
    comma_before: str = "(?!)"
    reaches_the_dead: bool = False
    #: The rest of the line is the details, commas and all.
    takes_all: bool = False

    def beats_reason(self, piece: str) -> bool:
        """Whether a piece that starts like a reason is one of its clauses."""
        return any(each.beats_reason and each.regex.fullmatch(piece) for each in self.clauses)

    def spellings(self, *more: str) -> Iterable[str]:
        for name in (self.name, *self.synonyms, *more):
            first, space, rest = name.partition(" ")
            for form in (first, first + "s", first.removesuffix("s"), re.sub("y$", "ies", first)):
                yield form + space + rest


@dataclass
class Event:
    """What a line asks for. Lines with the same words share one, so it is never changed."""

    verb: Verb
    #: All that followed the colon.
    said: str
    reason: str
    by_ruling: bool
    #: What follows `from`. A secret line loses its reason, and keeps this.
    source: str = ""
    #: A warning that the words themselves earn.
    caution: str = ""
    #: The house rules that its verb and clauses belong to, and the words that need each.
    needs: dict[str, str] = field(default_factory=dict)
    values: dict[Clause[object], list[Any]] = field(default_factory=dict)

    @property
    def why(self) -> str:
        """The reason, ready to end a sentence."""
        return f" {self.reason}" if self.reason else ""

    def all(self, clause: Clause[T]) -> list[T]:
        return self.values.get(clause) or []

    def get(self, clause: Clause[T]) -> T | None:
        return values[0] if (values := self.values.get(clause)) else None

    def __getitem__(self, clause: Clause[T]) -> T:
        values: list[T] = self.values[clause]
        return values[0]

    def __contains__(self, clause: Clause[object]) -> bool:
        return clause in self.values


class Phrasing:
    """A further way to say what the verbs say. The engine knows the kinds."""


class Extension(NamedTuple):
    """What a rule adds to a verb that is not its own."""

    verb: Verb
    clauses: tuple[Clause[object], ...] = ()
    synonyms: tuple[str, ...] = ()
    comma_before: str = "(?!)"
    phrasings: tuple[Phrasing, ...] = ()


class VerbSet(NamedTuple):
    """What one rule adds to the log's language. The core's `rule` is empty."""

    rule: str
    verbs: tuple[Verb, ...]
    extensions: tuple[Extension, ...]


class UnknownVerb(Mistake):
    pass


class Grammar:
    def __init__(self, verb_sets: Iterable[VerbSet], system: Vocabulary) -> None:
        self.system = system
        self.verbs: dict[Verb, str] = {}
        self.phrasings: list[Phrasing] = []
        self._added: dict[Verb, list[tuple[Clause[object], str]]] = {}
        self._commas: dict[Verb, str] = {}
        self._spellings: dict[str, Verb] = {}
        for rule, verbs, extensions in verb_sets:
            self.verbs |= dict.fromkeys(verbs, rule)
            self._commas |= {each: each.comma_before for each in verbs}
            self._spellings |= {form: each for each in verbs for form in each.spellings()}
            for verb, added, synonyms, comma_before, phrasings in extensions:
                self.phrasings += phrasings
                self._commas[verb] = f"{self._commas[verb]}|{comma_before}"
                self._added.setdefault(verb, []).extend((each, rule) for each in added)
                self._spellings |= dict.fromkeys(verb.spellings(*synonyms), verb)
        self.named = {each.name: each for each in self.verbs}
        self.first_words = list(dict.fromkeys(name.partition(" ")[0] for name in self.named))
        self.parse = lru_cache(maxsize=_EVENTS_KEPT)(self._parse)
        self._turned = [
            (re.compile(rf"{each.turned}(?=,|$| (?:from|for|because|each|split)\b)", re.I), each)
            for each in self.verbs
            if each.turned
        ]

    def clauses_of(self, verb: Verb) -> list[tuple[Clause[object], str]]:
        """Added clauses come first, since a verb's own last one often takes anything."""
        return [*self._added.get(verb, ()), *((each, "") for each in verb.clauses)]

    def find_verb(self, said: str) -> tuple[Verb, str]:
        """The verb that opens `said`, and all that follows it."""
        for pattern, verb in self._turned:
            if found := pattern.match(said):
                return verb, found[1] + said[found.end() :]
        opening, comma, rest = said.partition(",")
        if stuck := _STUCK.match(opening):
            opening = f"{stuck[1]} {opening[stuck.end() :]}"
        parts = opening.strip().split(" ")
        for length in (3, 2, 1):
            if known := self._spellings.get(" ".join(parts[:length]).lower()):
                return known, " ".join(parts[length:]) + comma + rest
        if not said:
            raise Mistake("Nothing follows the colon. Add a verb, as in `Mirna: damage 6`.")
        raise UnknownVerb(f'"{shorten(parts[0])}" is no known verb.')

    def has_verb(self, said: str) -> bool:
        try:
            return bool(self.find_verb(said))
        except Mistake:
            return False

    def _parse(self, said: str) -> Event:
        said, by_ruling = without_ruling(said)
        verb, rest = self.find_verb(said)
        known = self.clauses_of(verb)
        pieces, reason = ([rest.lstrip(", ")], "") if verb.takes_all else self._cut(verb, rest)
        source = reason[5:].partition(",")[0] if reason.startswith("from ") else ""
        event = Event(verb, said, reason, by_ruling, source)
        if "," in reason and (stray := self._clause_in(verb, reason)):
            event.caution = (
                f'"{shorten(stray)}" counts as part of the remark. Move it ahead of '
                f'"{reason.partition(" ")[0]}", or put the remark in quotes.'
            )
        if rule := self.verbs[verb]:
            event.needs[rule] = verb.name
        if verb.details:
            first = pieces.pop(0) or (pieces.pop(0) if pieces else "")
            if not self._take(event, verb.details, first):
                wrong = f'"{shorten(first)}" cannot follow' if first else "More has to follow"
                raise Mistake(f'{wrong} "{verb.name}". {examples_of(verb)}')
        for piece in filter(None, pieces):
            for clause, rule in known:
                if self._take(event, clause, piece):
                    if rule:
                        event.needs[rule] = piece
                    break
            else:
                raise Mistake(_stray(verb, piece, [clause.example for clause, _ in known]))
        return event

    def _clause_in(self, verb: Verb, reason: str) -> str:
        later = (piece for piece, at in clauses(reason) if at)
        return next((piece for piece in later if self.is_clause(verb, piece)), "")

    def _cut(self, verb: Verb, rest: str) -> tuple[list[str], str]:
        typed, reason = split_reason(rest, verb.beats_reason)
        # Free text is set aside first, so that no comma is put into it.
        pieces, early = [], ""
        for piece in typed:
            parted = with_commas(piece, self._commas[verb])
            own, remark = (
                ([piece], "") if parted == piece else split_reason(parted, verb.beats_reason)
            )
            pieces += own
            early = early or remark
        return rejoined(pieces, self.system), ", ".join(filter(None, (early, reason)))

    def is_clause(self, verb: Verb, piece: str) -> bool:
        """Leaves out the clauses that take any words at all, such as an item's name."""
        try:
            return any(
                (found := clause.regex.fullmatch(piece))
                and clause.read(found, self.system) is not None
                for clause, _ in self.clauses_of(verb)
                if not clause.is_open
            )
        except Mistake:
            return False

    def _take(self, event: Event, clause: Clause[object], piece: str) -> bool:
        found = clause.regex.fullmatch(piece)
        if not found or (value := clause.read(found, self.system)) is None:
            return False
        if clause in event and not clause.repeats:
            raise Mistake(f'"{shorten(piece)}" repeats what this line already says. Keep only one.')
        event.values.setdefault(clause, []).append(value)
        return True


def examples_of(verb: Verb) -> str:
    return "Type it like " + listing((f"`{each}`" for each in verb.examples[:3]), "or") + "."


def _stray(verb: Verb, piece: str, examples: list[str]) -> str:
    takes = f"It takes {listing((f'`{each}`' for each in examples), 'or')}. " if examples else ""
    return (
        f'"{shorten(piece)}" does not go with "{verb.name}". {takes}'
        'Start a remark with "from", "for" or "because".'
    )
