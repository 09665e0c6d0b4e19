"""Reading one line of a log against the state, and applying it.

A plain line goes straight to its verb. Any other is read as a jotting, and so is a plain one that
is probably misread. Where the first reading of a line fails half way, the caller undoes it and
asks for the other.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache, partial

from sheetgen._engine import joining
from sheetgen._engine.apply import apply_event
from sheetgen._engine.jotting.acts import Line, Unclear, typed_as
from sheetgen._engine.jotting.misreadings import CHECKS
from sheetgen._engine.jotting.misreadings.items import about_everyone
from sheetgen._engine.jotting.misreadings.misreading import Misreading, MisreadingCheck
from sheetgen._engine.jotting.offers import offers
from sheetgen._engine.jotting.openings import is_heading
from sheetgen._engine.jotting.reader import Reader
from sheetgen._engine.jotting.readings import LINES_KEPT, Reading, Readings
from sheetgen._engine.jotting.sentence import Unread
from sheetgen._engine.roster import Subjects, UnknownName
from sheetgen._engine.rule import System
from sheetgen._engine.rulebook import Elsewhere
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs import VERBS, careers
from sheetgen._model.character import Character
from sheetgen._model.problems import Mistake
from sheetgen._model.words import shorten, words
from sheetgen._parse.grammar import Event, Grammar, UnknownVerb, VerbSet
from sheetgen._parse.lines import at_colon, bare_line

_NEXT_LINE = re.compile(r'; (?=[^:;"]{1,60}: )')


def grammar_of(system: System) -> Grammar:
    core = VerbSet("", (*VERBS, *system.verbs), system.extensions)
    added = [VerbSet(rule.id, rule.verbs, rule.extensions) for rule in system.house_rules.values()]
    return Grammar([core, *added], system)


@lru_cache(maxsize=LINES_KEPT)
def _cut(typed: str) -> tuple[str, Line | None]:
    parts = at_colon(text := bare_line(typed))
    return text, Line(*parts) if parts else None


class OtherReading(Exception):
    """One reading failed. Once that is undone, `play` tries the line in the other way."""

    def __init__(self, play: Callable[[], bool]) -> None:
        self.play = play


class LinePlayer:
    """`admit` brings someone into play at a `joins` line."""

    def __init__(
        self, state: CampaignState, elsewhere: Elsewhere, admit: Callable[[Character], None]
    ) -> None:
        self.grammar = grammar_of(state.system)
        self._state, self._elsewhere, self._admit = state, elsewhere, admit
        added = (each for each in self.grammar.phrasings if isinstance(each, MisreadingCheck))
        self._checks = [*added, *CHECKS]
        #: What has been worked out about lines, which lasts as long as these names do.
        self._names: frozenset[str] = frozenset()
        self._misreadings: dict[str, list[Misreading]] = {}
        #: Jottings that are no plain line in any state, as they were typed.
        self._never_plain: dict[str, Reading] = {}
        #: Whom the latest line was about, if it got that far.
        self.subjects: Subjects | None = None
        #: The plain lines that the latest line was read as, if it was jotted.
        self.read_as: list[Line] = []
        #: Its words that those lines leave out.
        self.aside = ""

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self._state, self.grammar)

    @cached_property
    def _readings(self) -> Readings:
        return Readings(self._state, self._reader)

    def play(self, typed: str) -> bool:
        """Whether the line was applied. After an exception, the caller undoes what it had done."""
        self.subjects, self.read_as = None, []
        if self._names is not self._state.roster.name_words:
            self._names = self._state.roster.name_words
            self._misreadings, self._never_plain = {}, {}
        if (reading := self._never_plain.get(typed)) and reading.holds():
            return self._apply_jotted(reading)
        text, line = _cut(typed)
        if not text:
            return False
        if "; " in text and (lines := self._plain_lines(text)):
            return self._apply_all(lines)
        if not line:
            return self._play_jotted(typed, None)
        try:
            subjects, event = self._plain(line)
        except Mistake as mistake:
            return self._play_jotted(typed, mistake)
        if misreading := self._misreading(subjects, event):
            return self._play_misread(text, line, event, misreading)
        try:
            return self._apply(subjects, event)
        except Mistake as mistake:
            if isinstance(mistake, UnknownName):
                mistake.offering(*mistake.respelt(text))
                # `to Grog` is someone who has no file yet, and `to the beggar` is nobody's.
                if mistake.typed[:1].isupper() and not self._is_no_name(mistake.typed):
                    raise
            raise OtherReading(partial(self._play_instead, text, mistake)) from None

    def _plain(self, line: Line) -> tuple[Subjects, Event]:
        (names, said), is_joining = line, False
        try:
            event = self.grammar.parse(said)
            is_joining = event.verb is careers.joins
        finally:
            subjects = self._joiners(names) if is_joining else self._state.roster.subjects(names)
            self.subjects = self.subjects.joined_with(subjects) if self.subjects else subjects
        return subjects, event

    def _plain_lines(self, text: str) -> list[Line]:
        """Several plain lines with `;` between them, as a suggestion has them."""
        pieces = _NEXT_LINE.split(text)
        lines = [Line(*parts) for each in pieces if (parts := at_colon(each))]
        if len(lines) < max(2, len(pieces)):
            return []
        try:
            for line in lines:
                event = self.grammar.parse(line.said)
                subjects = self._state.roster.subjects(line.names, any_time=True)
                if event.verb.takes_all or self._misreading(subjects, event):
                    return []
        except Mistake:
            return []
        return lines

    def _apply(self, subjects: Subjects, event: Event) -> bool:
        if (unfit := self._state.roster.unfit) and not unfit.isdisjoint(subjects.people):
            return False
        apply_event(self._state, subjects, event)
        return True

    def _apply_all(self, lines: list[Line]) -> bool:
        applied = [self._apply(*self._plain(each)) for each in lines]
        return all(applied)

    def _joiners(self, names: str) -> Subjects:
        roster = self._state.roster
        people = joining.joiners(names, self._state.history[-1].session, roster, roster.joined)
        for who in people:
            self._admit(who)
        return Subjects(people)

    def _misreading(self, subjects: Subjects, event: Event) -> Misreading | None:
        if (misreadings := self._misreadings.get(event.said)) is None:
            misreadings = []
            for check in self._checks:
                misreadings += check.find(self._state, event)
            self._misreadings[event.said] = misreadings
        if subjects.is_everyone and (found_here := about_everyone(event)):
            misreadings = [*misreadings, found_here]
        return self._gravest(misreadings, subjects) if misreadings else None

    def _gravest(self, misreadings: list[Misreading], subjects: Subjects) -> Misreading | None:
        standing = [
            each for each in misreadings if not (each.unless and each.unless(self._state, subjects))
        ]
        return max(standing, key=lambda each: (each.is_mended, bool(each.message)), default=None)

    def _play_misread(self, text: str, line: Line, event: Event, misreading: Misreading) -> bool:
        try:
            reading = self._readings.of(text)
        except Mistake as mistake:
            return self._keep(line, misreading, mistake)
        if not misreading.is_mended:
            other = reading.preview(self._state) if misreading.message else ""
            is_new = other and not misreading.suggestions and other.lower() != str(line).lower()
            return self._keep(
                line, misreading._replace(suggestions=(other,)) if is_new else misreading, None
            )
        try:
            return self._apply_jotted(reading)
        except Mistake as mistake:
            raise OtherReading(partial(self._keep, line, misreading, mistake)) from None

    def _keep(self, line: Line, misreading: Misreading, failure: Mistake | None) -> bool:
        """Applies such a line as it stands. `failure` is why its other reading would not do."""
        self.subjects, self.read_as = None, []
        is_telling = failure is not None and not isinstance(failure, Unread)
        if misreading.message:
            lines = misreading.suggestions or (failure.suggestions if failure else ())
            more = (
                str(failure)
                if is_telling
                else typed_as(each for each in lines if "`" not in misreading.message)
            )
            self._state.warn(f"{misreading.message} {more}".strip(), suggestions=lines)
        try:
            return self._apply(*self._plain(line))
        except Mistake as mistake:
            raise failure if failure and is_telling else mistake from None

    def _play_instead(self, text: str, failure: Mistake) -> bool:
        """The plain reading's mistake stands, unless the line works as a jotting."""
        subjects, self.subjects = self.subjects, None
        try:
            return self._apply_jotted(self._readings.of(text))
        except Mistake as mistake:
            self.subjects = subjects
            is_no_name = isinstance(failure, UnknownName) and self._is_no_name(failure.typed)
            if is_no_name and isinstance(mistake, Unread):
                raise self._refusal(text, mistake, None, "") from None
            raise failure from None

    def _play_jotted(self, typed: str, failure: Mistake | None) -> bool:
        """`failure` is why the line is no plain one, if it has a colon."""
        text, line = _cut(typed)
        try:
            reading = self._readings.of(text)
        except Unread as unread:
            raise self._refusal(text, unread, failure, line.said if line else "") from None
        except Unclear:
            raise
        except Mistake as mistake:
            raise mistake if isinstance(failure, UnknownVerb | None) else failure from None
        is_never_plain = not line or not ("; " in text or self.grammar.has_verb(line.said))
        if is_never_plain and len(self._never_plain) < LINES_KEPT:
            self._never_plain[typed] = reading
        self.subjects = None
        return self._apply_jotted(reading)

    def _apply_jotted(self, reading: Reading) -> bool:
        state, is_applied, self.aside = self._state, True, reading.aside
        for line in reading.lines(state):
            self.read_as.append(line)
            is_applied &= self._apply(*self._plain(line))
        state.by_ruling = reading.by_ruling
        for guess in reading.guesses:
            state.warn(str(guess), suggestions=guess.suggestions)
        self.subjects = self.subjects or Subjects()
        return is_applied

    def _refusal(self, text: str, unread: Unread, failure: Mistake | None, said: str) -> Mistake:
        if isinstance(failure, UnknownVerb) and (other := self._elsewhere(said)):
            return Mistake(
                f"This verb belongs to `system: {other}`, and this campaign is "
                f"{self._state.system.id}."
            )
        lines = offers(self._state, self.grammar, self._reader, text, unread)
        if isinstance(failure, UnknownName):
            # `Wraith's touch: Odo is drained` is about Odo.
            is_label = re.search(" [a-z]", failure.typed) and self._state.roster.knows(
                words(said)[:1]
            )
            if unread.has_heading or is_label or self._is_no_name(failure.typed):
                failure = None
        if failure is None and (name := re.match(r"[A-Z][^\W\d]+(?= [a-z+-])", text)):
            with suppress(Mistake):
                failure = self._unknown_name(name[0], text)
        if failure and not isinstance(failure, UnknownVerb):
            return failure if failure.suggestions else failure.offering(*lines)
        what = f'"{shorten(unread.words)}" is' if unread.words else "This line is"
        opening = f"{what} not understood."
        first = said.partition(" ")[0].lower()
        if failure and first.isalpha() and first not in self._reader.index.verbs():
            opening = str(failure) if unread.words.startswith(said[:3]) else opening
        if lines[0].startswith("#"):
            advice = "Say what changes, as in `Mirna: damage 6`, or put `# ` ahead of a comment."
        else:
            advice = f"Did you mean {typed_as(lines).removeprefix('Type ').removesuffix('.')}?"
        return Mistake(f"{opening} {advice}").offering(*lines)

    def _is_no_name(self, words: str) -> bool:
        """A heading, or the first half of a sentence, may stand ahead of a colon too."""
        is_sentence = self._state.roster.is_named_in(words) and re.search(r" [a-z\d]", words)
        return bool(is_sentence) or is_heading(words)

    def _unknown_name(self, word: str, text: str) -> UnknownName | None:
        """A first word is a name if the line would be understood with a known one there."""
        try:
            self._state.roster.subjects(word, any_time=True)
        except UnknownName as unknown:
            if not unknown.guess and (is_heading(word) or self._state.roster.is_named_in(text)):
                return None
            for who in self._state.roster.in_play()[:1]:
                with suppress(Unclear):
                    self._readings.of(self._state.roster.typed_name(who) + text[len(word) :])
                return unknown
        return None
