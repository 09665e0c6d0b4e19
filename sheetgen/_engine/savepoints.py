"""Points in a replay that it can go back to."""

from copy import copy
from typing import NamedTuple

from sheetgen._engine.backups import Backups
from sheetgen._engine.follow_on import FollowOnErrors
from sheetgen._engine.state import CampaignState


class Position(NamedTuple):
    """Step 0 is before the session opens, and step N is before its Nth line."""

    session: int
    step: int


class Savepoint:
    def __init__(self, at: Position, state: CampaignState, follow_on: FollowOnErrors) -> None:
        self.at, self.follow_on = at, copy(follow_on)
        self.backups = state.backups = Backups()
        self._roster, self._rulebook = copy(state.roster), copy(state.rulebook)
        self._after, self._tonight, self._owed = state.after, dict(state.tonight), dict(state.owed)
        self._problems, self._follow_ons = len(state.problems), len(state.follow_on_problems)
        self._sessions = len(state.history)
        self._record = state.history[-1].copy() if at.step else None

    def restore(self, state: CampaignState) -> None:
        self.backups.restore()
        state.backups, state.as_last_seen = self.backups, {}
        state.roster, state.rulebook = copy(self._roster), copy(self._rulebook)
        state.after, state.tonight, state.owed = self._after, dict(self._tonight), dict(self._owed)
        del state.problems[self._problems :]
        del state.follow_on_problems[self._follow_ons :]
        del state.history[self._sessions :]
        if self._record:
            state.history[-1] = self._record.copy()


class Savepoints:
    """A stack. Each holds only those who changed between it and the next."""

    def __init__(self, state: CampaignState) -> None:
        self._state = state
        self._stack: list[Savepoint] = []

    def save(self, at: Position, follow_on: FollowOnErrors) -> None:
        stack = self._stack
        if stack and stack[-1].at == at:
            return
        # Two within a session are enough to try a line at its end and take it back.
        if len(stack) > 2 and stack[-2].at.session == at.session and stack[-2].at.step:
            dropped = stack.pop(-2)
            stack[-2].backups.absorb(dropped.backups)
        stack.append(Savepoint(at, self._state, follow_on))

    def rewind(self, to: Position) -> Savepoint:
        """Goes back to the latest savepoint that is not after `to`."""
        while self._stack[-1].at > to:
            self._stack.pop().backups.restore()
        self._stack[-1].restore(self._state)
        return self._stack[-1]
