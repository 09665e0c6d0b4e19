"""Playing the logs through the rules, line by line."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from sheetgen._engine.enrolment import enrol, put_away_armor
from sheetgen._engine.game import Game
from sheetgen._engine.phases import Enrolment, OutOfTurn
from sheetgen._engine.roster import Crowd, UnknownName
from sheetgen._engine.rulebook import Elsewhere, Rulebook, RuleIsOff
from sheetgen._engine.system import System
from sheetgen._engine.verbs import VERBS, careers
from sheetgen._model.campaign import Settings
from sheetgen._model.character import DEAD, GONE, Character
from sheetgen._model.history import Sitting
from sheetgen._model.holder import Holder
from sheetgen._model.problems import CampaignError, Mistake, Place
from sheetgen._model.session import Session, SessionNumber
from sheetgen._model.words import capital, listing, words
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
        #: Those whom an error may have left in the wrong state. They raise no knock-on problems.
        self.in_doubt: set[Holder] = {stash, *self.sources} if script.lacks_sessions else set()
        self._lost_names: set[tuple[str, ...]] = set()
        self._unfit: set[Character] = set()
        #: Those who entered play in a log. The rest are yet to.
        self.veterans: set[Character] = set()
        #: Each character as they stood before the last session.
        self.before_last: dict[Character, Character] = {}

    def run(self) -> Game:
        game = self.game
        game.rulebook.switch(self.script.house_rules, game.problems)
        self.first_rules = [rule.title for rule in game.rulebook.house_rules]
        waiting = self._joining_by_line()
        for session in self.played:
            if game.is_tracing and session is self.played[-1]:
                self.before_last = {who: who.model_copy(deep=True) for who in game.roster.joined}
            self._play(session, waiting)
        self.veterans = set(game.roster.joined)
        coming = self.ahead[len(self.played) :]
        for who in self.sources:
            if who not in game.roster.joined:
                self._enrol(who)
                if coming and (who in waiting or (who.joined or 0) > coming[0].number):
                    game.roster.joined.discard(who)
        game.roster.absent = set()
        return game

    def _joining_by_line(self) -> set[Character]:
        """Those whose first `joins` or `retires` line is a `joins`: they wait for it."""
        first: dict[Character, bool] = {}
        for session in self.ahead:
            for place in (place for block in session.blocks for place in block):
                if "join" not in (text := place.text.lower()) and "retire" not in text:
                    continue
                try:
                    names, said = split_line(place.text) or ("", "")
                    verb = self.grammar.find_verb(said)[0]
                    if verb in (careers.joins, careers.retires):
                        for who in self._joiners(names, session, first):
                            first.setdefault(who, verb is careers.joins)
                except Mistake:
                    continue  # reported when the line is played
        as_of = self.script.settings.as_of
        return {
            who
            for who, joins in first.items()
            if joins and who.status not in GONE and (as_of is None or who.as_of is None)
        }

    def _joiners(
        self, names: str, session: Session, seen: Collection[Character]
    ) -> list[Character]:
        """A namesake who is due this session, or not yet in play, is the one who joins."""
        said = words(names)
        alike = [who for who in self.sources if words(who.name)[: len(said)] == said]
        alike = [who for who in alike if words(who.name) == said] or alike
        for fitting in (
            [who for who in alike if who.joined == session.number],
            [who for who in alike if who not in seen],
        ):
            if len(alike) > 1 and len(fitting) == 1:
                return fitting
        crowd = self.game.roster.crowd(names, any_time=True)
        if len(crowd.people) > 1 and "," not in names:
            return [who for who in crowd.people if who.joined == session.number] or crowd.people
        return crowd.people

    def _enrol(self, who: Character) -> None:
        game, entry = self.game, Enrolment(who, self.sources[who], self.game.problems)
        try:
            game.begin_line(entry.source.place())
            overlap = [
                each for each in self.ahead if who.as_of is not None and each.number <= who.as_of
            ]
            if overlap:
                raise entry.error(
                    f"This file already includes session {overlap[0].number}, which would be counted "
                    f"twice. Put the earlier file back, or set `as_of: {who.as_of}` in campaign.yaml.",
                    "as_of",
                )
            enrol(game, entry)
        except CampaignError as error:
            game.problems += error.problems
            self._unfit.add(who)
            self.in_doubt.add(game.stash)
        game.roster.joined.add(who)

    def _play(self, session: Session, waiting: set[Character]) -> None:
        game, roster = self.game, self.game.roster
        sitting = Sitting(session)
        game.sittings.append(sitting)
        game.tonight, game.owed = {}, {}
        switches = {
            name: each for name, each in session.house_rules.items() if each[1][:2] not in self.skip
        }
        sitting.rule_changes = game.rulebook.switch(switches, game.problems)
        for who in self.sources:
            if (
                who not in roster.joined
                and who not in waiting
                and (who.joined or 0) <= session.number
            ):
                self._enrol(who)
        game.after = session.number
        self._mark_absent(session)
        for holder in (game.stash, *roster.in_play()):
            self._seat(holder)
        for rule in game.rulebook.rules:
            rule.begin_session(game)
        for place in (place for block in session.blocks for place in block):
            if place[:2] not in self.skip:
                self._line(place)
        game.problems += [
            problem
            for (who, _), problem in game.owed.items()
            if who not in self.in_doubt and who.status != DEAD
        ]
        sitting.absent = [who for who in sitting.present if who in roster.absent]
        sitting.present = [who for who in sitting.present if who not in roster.absent]
        game.begin_line(session.place)
        for rule in game.rulebook.rules:
            rule.end_session(game)
        if warning := game.line_warning():
            game.problems.append(warning)
        if game.is_tracing and not self._unfit:
            sitting.closing = {holder: game.tally(holder) for holder in sitting.opening}
            sitting.names = {holder: holder.called for holder in sitting.opening}
            sitting.due = list(self.due())

    def due(self) -> Iterator[str]:
        game = self.game
        chores: dict[str, list[str]] = {}
        for who in game.roster.in_play():
            for chore in game.system.chores(game, who):
                chores.setdefault(chore, []).append(who.called)
        yield from (f"{capital(chore)} ({listing(names)})" for chore, names in chores.items())
        for rule in game.rulebook.rules:
            yield from rule.due(game)

    def _seat(self, holder: Holder) -> None:
        game, sitting = self.game, self.game.sittings[-1]
        if holder not in sitting.opening and holder not in self._unfit:
            sitting.opening[holder] = game.tally(holder) if game.is_tracing else {}
            if isinstance(holder, Character):
                sitting.present.append(holder)

    def _mark_absent(self, session: Session) -> None:
        roster = self.game.roster
        roster.absent = set()
        for name, place in session.absent:
            try:
                roster.absent.update(roster.crowd(name).people)
            except OutOfTurn:
                continue  # they have nobody in play to leave out
            except Mistake as mistake:
                if place[:2] not in self.skip:
                    self.in_doubt.update(self.sources)
                    self._refuse(place, mistake, None)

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
                self.in_doubt.update(crowd.people)
                return
            game.by_ruling = order.by_ruling
            self._apply(crowd, order)
        except Mistake as mistake:
            if "name" in place.text.lower():
                self._lost_names.update(words(place.text)[at : at + 1] for at in range(1, 12))
            self._refuse(place, mistake, crowd)
            return
        for holder in game.involved():
            if isinstance(holder, Character):
                game.system.after_line(holder)
        if (warning := game.line_warning()) and not self.in_doubt.intersection(game.involved()):
            game.problems.append(warning)
        if game.is_tracing:
            entry = game.line_entry()
            entry.party = frozenset(crowd.people if crowd.is_party else ())
            game.sittings[-1].entries.append(entry)

    def _order(self, said: str) -> Order:
        try:
            return self.grammar.parse(said)
        except UnknownVerb:
            if other := self.script.elsewhere(said):
                raise Mistake(
                    f"This verb belongs to `system: {other}`, and this campaign is {self.game.system.id}."
                ) from None
            raise

    def _crowd(self, names: str, order: Order | None) -> Crowd:
        game = self.game
        if not order or order.verb is not careers.joins:
            return game.roster.crowd(names)
        crowd = Crowd(self._joiners(names, game.sittings[-1].session, game.roster.joined))
        for who in crowd.people:
            if who not in game.roster.joined:
                place = game.place
                self._enrol(who)
                game.begin_line(place)
                who.joined = game.after
            if who.status != DEAD:
                self._seat(who)
        return crowd

    def _apply(self, crowd: Crowd, order: Order) -> None:
        game, verb = self.game, order.verb
        if crowd.is_stash and (crowd.people or not verb.together):
            raise Mistake("The stash has only coins and gear, and needs a line of its own.")
        game.involve(*crowd.people)
        if crowd.is_party or crowd.is_stash:
            game.involve(game.stash)
        if not verb.reaches_the_dead and (
            dead := [who for who in crowd.people if who.status == DEAD]
        ):
            for who in dead:
                game.warn("already died, so this changes nothing.", who)
            crowd.people = [who for who in crowd.people if who.status != DEAD]
            if not crowd.people:
                return
        for rule_id, words_ in order.needs.items():
            for who in crowd.people or [None]:  # type: ignore[list-item]
                game.require(rule_id, words_, who)
            game.credit(rule_id)
        if verb.together:
            verb.apply(game, crowd, order)
            return
        for who in crowd.people:
            own = (rule.takes_over.get(verb.name) for rule in reversed(game.rules_for(who)))
            next(filter(None, own), verb.apply)(game, who, order)

    def _refuse(self, place: Place, mistake: Mistake, crowd: Crowd | None) -> None:
        game = self.game
        people: list[Holder] = [*(crowd.people if crowd else ()), *game.involved()]
        if isinstance(mistake, UnknownName):
            is_knock_on = (
                self.script.lacks_characters
                or self.script.lacks_sessions
                or words(mistake.typed)[:1] in self._lost_names
            )
            try:
                people += game.roster.crowd(mistake.guess or "party").people
            except Mistake:
                people += self.sources
        elif isinstance(mistake, RuleIsOff):
            is_knock_on = mistake.rule_id in game.rulebook.in_doubt or self.script.lacks_sessions
        else:
            is_doubted = self.in_doubt.intersection(people or self.sources)
            is_knock_on = isinstance(mistake, OutOfTurn) and bool(is_doubted)
        self.in_doubt.update(
            people or self.sources,
            [game.stash] if not crowd or crowd.is_party or " to " in place.text else [],
        )
        if self.skip or not is_knock_on:
            game.problems.append(place.error(str(mistake)))


def next_session(after: SessionNumber | None) -> int:
    return 1 if after is None else math.floor(after) + 1
