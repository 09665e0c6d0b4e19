"""Playing the logs through the rules, and playing on from wherever they next change.

A line is applied wholly or not at all. Lines seldom fail, so none is backed up: after a failure
the replay goes back to its latest savepoint, and plays up to that line again.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from sheetgen._engine import joining
from sheetgen._engine.enrolment import put_away_armor
from sheetgen._engine.follow_on import FollowOnErrors
from sheetgen._engine.lines import LinePlayer, OtherReading
from sheetgen._engine.replay_input import ReplayInput
from sheetgen._engine.roster import Roster
from sheetgen._engine.rulebook import Rulebook
from sheetgen._engine.savepoints import Position, Savepoints
from sheetgen._engine.sessions import SessionRunner
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import GONE, Character
from sheetgen._model.problems import Mistake, Place
from sheetgen._model.session import Session, SessionNumber

_START = Position(0, 0)


class Replay:
    """`save_every` is the number of sessions from one savepoint to the next."""

    def __init__(
        self, inputs: ReplayInput, after: SessionNumber | None = None, save_every: int = 1
    ) -> None:
        self._after, self._save_every, self._as_of = after, save_every, inputs.settings.as_of
        self.sources = {who.model_copy(deep=True): source for who, source in inputs.characters}
        self.as_filed = dict(zip(self.sources, (who for who, _ in inputs.characters), strict=True))
        stash = inputs.settings.stash.model_copy(deep=True)
        put_away_armor(inputs.system, stash)
        rulebook = Rulebook(inputs.system, inputs.elsewhere)
        self.state = state = CampaignState(rulebook, list(self.sources), stash)
        state.after = self._as_of
        rulebook.switch(inputs.house_rules, state.problems)
        #: The titles of the house rules that campaign.yaml switches on.
        self.first_rules = [rule.title for rule in rulebook.house_rules]
        #: Those who entered play in a log. The rest are yet to.
        self.entered_play: frozenset[Character] = frozenset()
        #: Each character's file as it stood before the last session that has anything in it.
        self.before_last: dict[Character, dict[str, object]] = {}
        #: The sessions that the state includes, less those that the files do already.
        self.played: list[Session] = []
        self._ahead: list[Session] = []
        #: If this is set, sessions are traced only from this index, and from the last in any case.
        self.traced_from: float | None = None
        follow_on = FollowOnErrors(state, inputs.lacks_characters, inputs.lacks_sessions)
        self._runner = SessionRunner(state, self.sources, follow_on)
        self._lines = LinePlayer(state, inputs.elsewhere, self._runner.admit)
        self.grammar = self._lines.grammar
        self._at, self._savepoints = _START, Savepoints(state)
        self._savepoints.save(_START, follow_on)

    def play(self, sessions: list[Session]) -> None:
        """Brings the state in line with these, from the first line that differs from before."""
        self._play(sessions, ends_trial=False)

    @contextmanager
    def trying(self, sessions: list[Session]) -> Iterator[None]:
        """Plays these, and then goes back to those that were played before."""
        real, before_last = self._ahead, self.before_last
        try:
            self.play(sessions)
            yield
        finally:
            self._play(real, ends_trial=True)
            self.before_last = before_last

    def _play(self, sessions: list[Session], ends_trial: bool) -> None:
        ahead = [each for each in sessions if self._as_of is None or each.number > self._as_of]
        played = [each for each in ahead if self._after is None or each.number <= self._after]
        start = _START if self._look_ahead(ahead) else _first_difference(self.played, played)
        last, was_last = _last_played(played), _last_played(self.played)
        if last != was_last:
            # Trying an empty log's first line leaves the session before it as it was traced.
            start = min(start, Position(max(last, was_last) if ends_trial else last, 0))
        self.played, self._ahead = played, ahead
        self._rewind(start)
        self._play_to(_end_of(played))
        self._savepoints.save(self._at, self._runner.follow_on)
        self._finish()

    def trace_back_to(self, index: int) -> None:
        """Tracing takes most of a replay's time, so an open campaign does it when it is needed."""
        last = _last_played(self.played)
        if self.traced_from is not None and index < min(self.traced_from, last):
            self.traced_from = index
            self._rewind(Position(index, 0))
            self.play(self._ahead)

    def _look_ahead(self, ahead: list[Session]) -> bool:
        """Finds what later sessions say about the start. Returns whether that has changed."""
        runner = self._runner
        before = runner.first_ahead, runner.waiting
        runner.first_ahead = ahead[0].number if ahead else None
        if joining.may_differ(self._ahead, ahead):
            filed = joining.waiting(ahead, self.grammar, Roster(list(self.as_filed.values())))
            runner.waiting = {who for who in self.sources if self.as_filed[who] in filed}
        return before != (runner.first_ahead, runner.waiting)

    def _rewind(self, to: Position) -> None:
        savepoint = self._savepoints.rewind(to)
        self._at, self._runner.follow_on = savepoint.at, copy(savepoint.follow_on)

    def _play_to(self, end: Position) -> None:
        while self._at < end:
            index, step = self._at
            session = self.played[index]
            if not step:
                self._open(index)
            elif step <= len(session.lines):
                stop = end.step if index == end.session else len(session.lines) + 1
                for each in range(step, stop):
                    self._line(index, each)
                self._at = Position(index, stop)
            else:
                self._runner.close()
                self._at = Position(index + 1, 0)

    def _open(self, index: int) -> None:
        if not index % self._save_every:
            self._savepoints.save(self._at, self._runner.follow_on)
        if self.traced_from is not None:
            self.state.is_tracing = index >= min(self.traced_from, _last_played(self.played))
        if self.state.is_tracing and index == _last_played(self.played):
            self.before_last = {who: who.model_dump() for who in self.state.roster.in_play()}
        self._runner.open(self.played[index])
        self._at = Position(index, 1)

    def _line(self, index: int, step: int) -> None:
        state, runner, session = self.state, self._runner, self.played[index]
        place = session.lines[step - 1]
        try:
            try:
                state.begin_line(place, session.withholds(place))
                is_applied = self._lines.play(place.text)
            except OtherReading as other:
                is_applied = self._read_again(Position(index, step), place, other)
        except Mistake as mistake:
            subjects, involved = self._lines.subjects, state.involved()
            self._undo(Position(index, step))
            runner.refuse(place, mistake, subjects, involved)
            self._savepoints.save(Position(index, step + 1), runner.follow_on)
            return
        if not (subjects := self._lines.subjects):
            return
        if not is_applied:
            runner.follow_on.suspect(subjects.people)
            return
        if warning := state.line_warning():
            runner.report(warning, runner.follow_on.suspects_any(state.involved()))
        if state.is_tracing:
            state.history[-1].entries.append(entry := state.line_entry())
            entry.read_as = [] if state.is_withheld else list(map(str, self._lines.read_as))
            entry.aside = self._lines.aside if entry.read_as else ""
            entry.party = frozenset(subjects.people if subjects.is_party else ())
            # Whoever `set` brings back has a part in the rest of the session.
            for who in subjects.people:
                if who.status not in GONE:
                    runner.seat(who)

    def _read_again(self, at: Position, place: Place, other: OtherReading) -> bool:
        subjects = self._lines.subjects
        self._undo(at)
        self._savepoints.save(at, self._runner.follow_on)
        self.state.begin_line(place, self.played[at.session].withholds(place))
        self._lines.subjects = subjects
        return other.play()

    def _undo(self, at: Position) -> None:
        self._rewind(at)
        self._play_to(at)

    def _finish(self) -> None:
        """Ends the last session, and readies those who join at the next."""
        state, roster, runner = self.state, self.state.roster, self._runner
        if self.played:
            runner.close()
        # A session whose story alone has changed is not played again.
        for record, session in zip(state.history, self.played, strict=True):
            record.session = session
        self.entered_play = roster.joined
        coming = self._ahead[len(self.played) :]
        for who in self.sources:
            if who not in roster.joined:
                runner.enrol(who)
                if coming and (who in runner.waiting or (who.joined or 0) > coming[0].number):
                    roster.joined -= {who}
        roster.absent = frozenset()


def _last_played(sessions: list[Session]) -> int:
    """An empty log that is ready for next week does not count."""
    latest_first = range(len(sessions) - 1, -1, -1)
    filled = (at for at in latest_first if sessions[at].lines or sessions[at].prose.strip())
    return next(filled, max(0, len(sessions) - 1))


def _end_of(sessions: list[Session]) -> Position:
    return Position(len(sessions) - 1, len(sessions[-1].lines) + 1) if sessions else _START


def _first_difference(old: list[Session], new: list[Session]) -> Position:
    # A session that has become the last has to be opened as the last.
    latest = Position(max(0, len(new) - 1), 0) if len(new) < len(old) else _end_of(old)
    for index, (was, now) in enumerate(zip(old, new, strict=False)):
        if was is now:
            continue
        if _opening(was) != _opening(now):
            return Position(index, 0)
        if was.lines != now.lines:
            pairs = enumerate(zip(was.lines, now.lines, strict=False))
            shorter = min(len(was.lines), len(now.lines))
            same = next((at for at, (before, after) in pairs if before != after), shorter)
            return min(latest, Position(index, same + 1))
    return latest


def _opening(session: Session) -> object:
    return session.number, session.place, session.absent, session.house_rules


def next_session(after: SessionNumber | None) -> int:
    return 1 if after is None else math.floor(after) + 1
