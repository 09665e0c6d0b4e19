"""Playing the logs through the rules, line by line."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field

from sheetgen._engine import joining
from sheetgen._engine.doubts import Doubts
from sheetgen._engine.enrolment import enrol, put_away_armor
from sheetgen._engine.game import Game
from sheetgen._engine.obeying import obey
from sheetgen._engine.phases import Enrolment, OutOfTurn
from sheetgen._engine.roster import Crowd
from sheetgen._engine.rulebook import Elsewhere, Rulebook
from sheetgen._engine.system import System
from sheetgen._engine.verbs import VERBS, careers
from sheetgen._model.campaign import Settings
from sheetgen._model.character import DEAD, GONE, Character
from sheetgen._model.history import Sitting
from sheetgen._model.holder import Holder
from sheetgen._model.problems import CampaignError, Mistake, Place
from sheetgen._model.session import Session, SessionNumber
from sheetgen._parse.grammar import Grammar, Offer, Order, UnknownVerb
from sheetgen._parse.lines import split_line
from sheetgen._parse.yamltext import Yaml


@dataclass
class Script:
    """A campaign's files as read, before any rule has seen them."""

    settings: Settings
    system: System
    elsewhere: Elsewhere
    house_rules: dict[str, tuple[object, Place]] = field(default_factory=dict)
    characters: list[tuple[Character, Yaml]] = field(default_factory=list)
    sessions: list[Session] = field(default_factory=list)
    #: Some file could not be read, so a name or a warning may be down to that.
    lacks_characters: bool = False
    lacks_sessions: bool = False


def grammar_of(system: System) -> Grammar:
    offers = [Offer("", (*VERBS, *system.verbs), system.clauses)]
    offers += [Offer(rule.id, rule.verbs, rule.clauses) for rule in system.house_rules.values()]
    return Grammar(offers, system)


class Replay:
    """`skip` has the file and number of lines to pass over."""

    def __init__(
        self,
        script: Script,
        after: SessionNumber | None = None,
        trace: bool = False,
        skip: Collection[tuple[str, int]] = (),
    ) -> None:
        self.script, self.skip = script, skip
        self.sources = {who.model_copy(deep=True): source for who, source in script.characters}
        self.as_filed = dict(zip(self.sources, (who for who, _ in script.characters), strict=True))
        stash = script.settings.stash.model_copy(deep=True)
        put_away_armor(script.system, stash)
        self.game = Game(Rulebook(script.system, script.elsewhere), list(self.sources), stash)
        self.game.is_tracing = trace
        self.grammar = grammar_of(script.system)
        as_of = self.game.after = script.settings.as_of
        self.ahead = [each for each in script.sessions if as_of is None or each.number > as_of]
        self.played = [each for each in self.ahead if after is None or each.number <= after]
        self._doubts = Doubts(self.game, script.lacks_characters, script.lacks_sessions)
        #: Those whose files were refused.
        self._unfit: set[Character] = set()
        #: The titles of the house rules that campaign.yaml switches on.
        self.first_rules: list[str] = []
        #: Those who entered play in a log. The rest are yet to.
        self.veterans: set[Character] = set()
        #: Each character as they stood before the last session.
        self.before_last: dict[Character, Character] = {}

    def run(self) -> Game:
        game, roster = self.game, self.game.roster
        game.rulebook.switch(self.script.house_rules, game.problems)
        self.first_rules = [rule.title for rule in game.rulebook.house_rules]
        waiting = joining.waiting(self.ahead, self.grammar, roster)
        for session in self.played:
            if game.is_tracing and session is self.played[-1]:
                self.before_last = {who: who.model_copy(deep=True) for who in roster.joined}
            self._open(session, waiting)
            for place in (place for block in session.blocks for place in block):
                if place[:2] not in self.skip:
                    self._line(place)
            self._close(game.sittings[-1])
        self.veterans = set(roster.joined)
        coming = self.ahead[len(self.played) :]
        for who in self.sources:
            if who not in roster.joined:
                self._enrol(who)
                if coming and (who in waiting or (who.joined or 0) > coming[0].number):
                    roster.joined.discard(who)
        roster.absent = set()
        return game

    def _enrol(self, who: Character) -> None:
        game, entry = self.game, Enrolment(who, self.sources[who], self.game.problems)
        try:
            if self.ahead and who.as_of is not None and self.ahead[0].number <= who.as_of:
                raise entry.error(
                    f"This file already includes session {self.ahead[0].number}, which would be "
                    f"counted twice. Put the earlier file back, or set `as_of: {who.as_of}` in "
                    "campaign.yaml.",
                    "as_of",
                )
            enrol(game, entry)
        except CampaignError as error:
            game.problems += error.problems
            self._unfit.add(who)
            self._doubts.cast_on([game.stash])
        game.roster.joined.add(who)

    def _open(self, session: Session, waiting: set[Character]) -> None:
        game, roster = self.game, self.game.roster
        game.sittings.append(sitting := Sitting(session))
        game.tonight, game.owed, roster.absent = {}, {}, set()
        game.begin_line(session.place)
        switches = {
            name: each for name, each in session.house_rules.items() if each[1][:2] not in self.skip
        }
        sitting.rule_changes = game.rulebook.switch(switches, game.problems)
        for who in self.sources:
            is_due = (who.joined or 0) <= session.number
            if is_due and who not in roster.joined and who not in waiting:
                self._enrol(who)
        game.after = session.number
        for name, place in session.absent:
            try:
                roster.absent.update(roster.crowd(name).people)
            except OutOfTurn:
                continue  # they have nobody in play to leave out
            except Mistake as mistake:
                if place[:2] not in self.skip:
                    self._refuse(place, mistake, None)
                    self._doubts.cast_on(self.sources)
        for holder in (game.stash, *roster.in_play()):
            self._seat(holder)
        for rule in game.rulebook.rules:
            rule.begin_session(game)

    def _seat(self, holder: Holder) -> None:
        game, sitting = self.game, self.game.sittings[-1]
        if holder not in sitting.opening and holder not in self._unfit:
            sitting.opening[holder] = game.tally(holder) if game.is_tracing else {}
            if isinstance(holder, Character):
                sitting.present.append(holder)

    def _close(self, sitting: Sitting) -> None:
        game, absent = self.game, self.game.roster.absent
        game.problems += [
            problem
            for (who, _), problem in game.owed.items()
            if who.status != DEAD and not self._doubts.touch([who])
        ]
        sitting.absent = [who for who in sitting.present if who in absent]
        sitting.present = [who for who in sitting.present if who not in absent]
        game.begin_line(sitting.session.place)
        for rule in game.rulebook.rules:
            rule.end_session(game)
        if warning := game.line_warning():
            game.problems.append(warning)
        if game.is_tracing and not self._unfit:
            sitting.closing = {holder: game.tally(holder) for holder in sitting.opening}
            sitting.names = {holder: holder.called for holder in game.roster.characters}
            sitting.due = game.due()

    def _line(self, place: Place) -> None:
        game, crowd, order = self.game, None, None
        game.begin_line(place)
        try:
            if not (parts := split_line(place.text)):
                return
            try:
                order = self._order(parts[1])
            finally:
                crowd = self._crowd(parts[0], order)
            if self._unfit and self._unfit.intersection(crowd.people):
                self._doubts.cast_on(crowd.people)
                return
            obey(game, crowd, order)
        except Mistake as mistake:
            self._refuse(place, mistake, crowd)
            return
        if (warning := game.line_warning()) and not self._doubts.touch(game.involved()):
            game.problems.append(warning)
        if game.is_tracing:
            game.sittings[-1].entries.append(entry := game.line_entry())
            entry.party = frozenset(crowd.people if crowd.is_party else ())
            # Whoever `set` brings back has a part in the rest of the session.
            for who in (who for who in crowd.people if who.status not in GONE):
                self._seat(who)

    def _order(self, said: str) -> Order:
        try:
            return self.grammar.parse(said)
        except UnknownVerb:
            if other := self.script.elsewhere(said):
                raise Mistake(
                    f"This verb belongs to `system: {other}`, and this campaign is "
                    f"{self.game.system.id}."
                ) from None
            raise

    def _crowd(self, names: str, order: Order | None) -> Crowd:
        game, roster = self.game, self.game.roster
        if not order or order.verb is not careers.joins:
            return roster.crowd(names)
        crowd = Crowd(joining.joiners(names, game.sittings[-1].session, roster, roster.joined))
        for who in crowd.people:
            if who not in roster.joined:
                self._enrol(who)
                who.joined = game.after
            elif who.status not in GONE and who not in roster.absent and who.joined != game.after:
                game.warn("had joined already. To keep them out until now, change `joined:`.", who)
            if who.status != DEAD:
                self._seat(who)
        return crowd

    def _refuse(self, place: Place, mistake: Mistake, crowd: Crowd | None) -> None:
        # Once lines are being skipped, every further error is wanted at once.
        if not self._doubts.excuse(place, mistake, crowd) or self.skip:
            self.game.problems.append(place.error(str(mistake)))


def next_session(after: SessionNumber | None) -> int:
    return 1 if after is None else math.floor(after) + 1
