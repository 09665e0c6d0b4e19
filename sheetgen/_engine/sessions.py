"""What happens around the lines of a session: who enters play, who is away, and what is owed."""

from sheetgen._engine import feature_uses
from sheetgen._engine.enrolment import enrol
from sheetgen._engine.follow_on import FollowOnErrors
from sheetgen._engine.phases import Enrolment, StateConflict
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import DEAD, GONE, Character
from sheetgen._model.features import SESSION
from sheetgen._model.history import SessionRecord
from sheetgen._model.holder import Holder
from sheetgen._model.problems import CampaignError, Mistake, Place, Problem
from sheetgen._model.session import Session, SessionNumber
from sheetgen._parse.yamltext import Yaml


class SessionRunner:
    def __init__(
        self, state: CampaignState, sources: dict[Character, Yaml], follow_on: FollowOnErrors
    ) -> None:
        self._state, self._sources, self.follow_on = state, sources, follow_on
        #: The first session that the files do not include already.
        self.first_ahead: SessionNumber | None = None
        #: Those who are out of play until a `joins` line.
        self.waiting: set[Character] = set()

    def open(self, session: Session) -> None:
        state, roster = self._state, self._state.roster
        state.history.append(record := SessionRecord(session))
        state.tonight, state.owed, roster.absent = {}, {}, frozenset()
        state.begin_line(session.place)
        record.rule_changes = state.rulebook.switch(session.house_rules, state.problems)
        for who in self._sources:
            is_due = (who.joined or 0) <= session.number
            if is_due and who not in roster.joined and who not in self.waiting:
                self.enrol(who)
        state.after = session.number
        for name, place in session.absent:
            try:
                roster.absent = roster.absent.union(roster.subjects(name).people)
            except StateConflict:
                continue  # they have nobody in play to leave out
            except Mistake as mistake:
                self.refuse(place, mistake, None, [])
                self.follow_on.suspect(self._sources)
        in_play = roster.in_play()
        for who in in_play:
            feature_uses.refill(state, who, SESSION)
        for rule in state.rulebook.rules:
            rule.begin_session(state)
        state.as_last_seen = {}
        for holder in (state.stash, *in_play):
            self.seat(holder)

    def close(self) -> None:
        state, record, absent = self._state, self._state.history[-1], self._state.roster.absent
        for (who, _), problem in state.owed.items():
            if who.status != DEAD:
                self.report(problem, self.follow_on.suspects_any([who]))
        record.absent = [who for who in record.present if who in absent]
        record.present = [who for who in record.present if who not in absent]
        state.begin_line(record.session.place)
        for rule in state.rulebook.rules:
            rule.end_session(state)
        if warning := state.line_warning():
            state.problems.append(warning)
        if state.is_tracing:
            record.closing = {holder: state.tally(holder) for holder in record.opening}
            record.names = {holder: holder.called for holder in state.roster.characters}
            record.due = state.due()

    def enrol(self, who: Character) -> None:
        state, entry = self._state, Enrolment(who, self._sources[who], self._state.problems)
        state.backups.keep(who)
        state.as_last_seen.pop(who, None)
        try:
            first = self.first_ahead
            if first is not None and who.as_of is not None and first <= who.as_of:
                raise entry.error(
                    f"This file already includes session {first}, which would be counted twice. "
                    f"Put the earlier file back, or set `as_of: {who.as_of}` in campaign.yaml.",
                    "as_of",
                )
            enrol(state, entry)
        except CampaignError as error:
            state.problems += error.problems
            state.roster.unfit |= {who}
            self.follow_on.suspect([state.stash])
        state.roster.joined |= {who}

    def admit(self, who: Character) -> None:
        """For a `joins` line."""
        state, roster = self._state, self._state.roster
        if who not in roster.joined:
            self.enrol(who)
            who.joined = state.after
        elif who.status not in GONE and who not in roster.absent and who.joined != state.after:
            state.warn("had joined already. To keep them out until now, change `joined:`.", who)
        if who.status != DEAD:
            self.seat(who)

    def seat(self, holder: Holder) -> None:
        state, record = self._state, self._state.history[-1]
        if holder not in record.opening and holder not in state.roster.unfit:
            record.opening[holder] = state.tally(holder) if state.is_tracing else {}
            if isinstance(holder, Character):
                record.present.append(holder)

    def refuse(
        self, place: Place, mistake: Mistake, subjects: Subjects | None, involved: list[Holder]
    ) -> None:
        is_follow_on = self.follow_on.add(place, mistake, subjects, involved)
        self.report(place.error(str(mistake), mistake.suggestions), is_follow_on)

    def report(self, problem: Problem, is_follow_on: bool) -> None:
        state = self._state
        (state.follow_on_problems if is_follow_on else state.problems).append(problem)
