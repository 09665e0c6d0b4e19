"""A campaign in play: everyone's state, the rules in force, and the line being applied."""

from typing import TypeVar, Unpack

from sheetgen._engine.backups import Backups
from sheetgen._engine.roster import Roster
from sheetgen._engine.rule_hooks import PoolHooks, RuleHooks
from sheetgen._engine.rulebook import Rulebook, RuleIsOff
from sheetgen._engine.terms import Terms
from sheetgen._model import coins
from sheetgen._model.character import Character
from sheetgen._model.features import FeatureLine
from sheetgen._model.formulas import evaluate, filled_in
from sheetgen._model.history import (
    Deed,
    Entry,
    Facts,
    Inventory,
    Kind,
    SessionRecord,
    Tally,
    changes,
    inventory,
    moves,
)
from sheetgen._model.holder import Holder
from sheetgen._model.pages import Sheet
from sheetgen._model.problems import Place, Problem
from sheetgen._model.prompts import Prompt
from sheetgen._model.session import SessionNumber
from sheetgen._model.totals import Attack, Total
from sheetgen._model.words import capital, key, listing
from sheetgen._parse.grammar import Verb

T = TypeVar("T")
_UNTRACED: tuple[Tally, Inventory] = ({}, {})


class CampaignState:
    def __init__(
        self, rulebook: "Rulebook[CampaignState]", characters: list[Character], stash: Holder
    ) -> None:
        self.rulebook = rulebook
        self.system = rulebook.system
        self.tables = rulebook.system.tables
        self.roster = Roster(characters)
        self.stash = stash
        self.problems: list[Problem] = []
        #: Problems that an earlier error may be to blame for.
        self.follow_on_problems: list[Problem] = []
        self.history: list[SessionRecord] = []
        #: The last session that the state includes.
        self.after: SessionNumber | None = None
        #: Whether to record changes and deeds, which only pages and `explain` need.
        self.is_tracing = False
        #: Those whose derived numbers the record also follows, which only `explain` needs.
        self.explained: frozenset[Holder] = frozenset()
        #: What rules remember until the session ends, by its type.
        self.tonight: dict[type, object] = {}
        #: Everyone who has changed since the latest savepoint, as they were then.
        self.backups = Backups()
        #: Lines that the session still owes, and the warning if it ends without them.
        self.owed: dict[tuple[Character, Verb], Problem] = {}
        #: How the latest line to involve each left them. It lasts for one session.
        self.as_last_seen: dict[Holder, tuple[Tally, Inventory]] = {}
        self.place = Place("")
        self.by_ruling = False
        #: Whether the line stands in the judge's own text, so that its remark is a secret.
        self.is_withheld = False
        self._warning: tuple[list[str], str] | None = None
        self._suggestions: tuple[str, ...] = ()
        self._deeds: list[Deed] = []
        self._before: dict[Holder, tuple[Tally, Inventory]] = {}
        self._credited: dict[str, None] = {}

    def rules_for(self, who: Character) -> "list[RuleHooks[CampaignState]]":
        return self.rulebook.rules_for(who)

    def rule(self, kind: type[T], who: Character | None = None) -> T:
        """The house rule of this kind, which is on wherever its own verbs and hooks run."""
        rules = self.rules_for(who) if who else self.rulebook.rules
        return next(rule for rule in rules if isinstance(rule, kind))

    def is_on(self, rule_id: str, who: Character | None = None) -> bool:
        rules = self.rules_for(who) if who else self.rulebook.rules
        return any(rule.id == rule_id for rule in rules)

    def require(self, rule_id: str, words: str, who: Character | None = None) -> None:
        if rule_id and not self.is_on(rule_id, who):
            raise RuleIsOff(rule_id, words, who if self.is_on(rule_id) else None)

    def pool(self, name: str, who: Character) -> "PoolHooks[CampaignState]":
        pool, rule_id = self.system.all_pools[name]
        self.require(rule_id, name, who)
        return pool

    def terms(self, who: Character) -> Terms:
        """All that the rules in force add to their derived numbers."""
        rules = reversed(self.rules_for(who))
        return Terms(bonus for rule in rules for bonus in rule.terms(self, who))

    def pools(self, who: Character) -> "list[PoolHooks[CampaignState]]":
        rules = self.rules_for(who)
        return [pool for rule in rules for pool in rule.pools if pool.is_held(self, who)]

    def maximum(self, pool: "PoolHooks[CampaignState]", who: Character) -> Total:
        terms = self.terms(who).of(pool.name) if pool.is_held(self, who) else ()
        return Total.of(*terms).at_least(0, "stops at 0")

    def features(self, who: Character) -> list[FeatureLine]:
        lines, spent = [], {key(name): count for name, count in who.uses_spent.items()}
        for held in self.system.features_of(who):
            feature, scope = held.feature, self.system.scope(who, held.level)
            uses = None if feature.uses is None else max(0, evaluate(feature.uses, scope))
            left = max(0, (uses or 0) - spent.get(key(feature.name), 0))
            check = self.system.feature_check(self, who, held)
            lines.append(FeatureLine(feature, filled_in(feature.text, scope), check, uses, left))
        return lines

    def prompts(self, who: Character) -> list[Prompt]:
        """Where two rules want a line of the same title, the house rule's stands."""
        wanted = (prompt for rule in self.rules_for(who) for prompt in rule.prompts(self, who))
        return list({prompt.title: prompt for prompt in wanted}.values())

    def totals(self, who: Character) -> dict[str, Total]:
        checks = {key(line.name): line.check for line in self.features(who) if line.check}
        own = self.system.totals(self, who)
        return (
            own
            | {name: check for name, check in checks.items() if name not in own}
            | {
                f"max_{pool.name}": self.maximum(pool, who)
                for pool in self.pools(who)
                if pool.is_capped
            }
        )

    def attacks(self, who: Character) -> list[Attack]:
        return self.system.attacks(self, who)

    def sheet(self, who: Character) -> Sheet:
        sheet = self.system.sheet(self, who)
        for rule in self.rules_for(who):
            rule.on_sheet(self, who, sheet)
        return sheet

    def due(self) -> list[str]:
        """What has to be seen to before the next session."""
        chores: dict[str, list[str]] = {}
        for who in self.roster.in_play():
            for chore in self.system.chores(self, who):
                chores.setdefault(chore, []).append(who.called)
        own = [f"{capital(chore)} ({listing(names)})" for chore, names in chores.items()]
        return own + [each for rule in self.rulebook.rules for each in rule.due(self)]

    def wealth(self, holder: Holder) -> int:
        rates = self.system.rates
        return sum([coins.worth(purse, rates) for purse in holder.purses()])

    def tally(self, holder: Holder) -> Tally:
        """Every number that a log changes directly."""
        tally = {"coins": self.wealth(holder)}
        if isinstance(holder, Character):
            hp = holder.hp
            tally |= {"hp": hp.current, "max hp": hp.max, "xp": holder.xp, "level": holder.level}
            for name, score in holder.abilities.items():
                tally[name], tally[f"max {name}"] = score.current, score.max
            for rule in self.rules_for(holder):
                for pool in rule.pools:
                    tally[pool.name] = pool.get(self, holder)
            if holder in self.explained:
                tally |= {name: total.value for name, total in self.totals(holder).items()}
        return tally

    def begin_line(self, place: Place, is_withheld: bool = False) -> None:
        self.place, self.is_withheld = place, is_withheld
        self.by_ruling, self._warning = False, None
        self._deeds, self._before, self._credited = [], {}, {}

    def involve(self, *holders: Holder) -> None:
        """Call this before changing anyone whom the line does not name."""
        before = self._before
        for holder in holders:
            if holder not in before:
                # Nearly all are kept already, and this spares them a call.
                if holder not in self.backups:
                    self.backups.keep(holder)
                before[holder] = _UNTRACED
                if self.is_tracing:
                    then = self.as_last_seen.pop(holder, None)
                    before[holder] = then or self._look_at(holder)

    def _look_at(self, holder: Holder) -> tuple[Tally, Inventory]:
        return self.tally(holder), inventory(holder)

    def involved(self) -> list[Holder]:
        return list(self._before)

    def remember(self, memo: object) -> None:
        """Keeps a value until the session ends. It has to be one that cannot change."""
        self.tonight[type(memo)] = memo

    def recall(self, kind: type[T]) -> T | None:
        memo = self.tonight.get(kind)
        return memo if isinstance(memo, kind) else None

    def credit(self, rule_id: str) -> None:
        """Records that a house rule had a hand in this line."""
        self._credited[rule_id] = None

    def tell(
        self, who: Holder | None, phrase: str, kind: Kind = "", **facts: Unpack[Facts]
    ) -> None:
        if self.is_tracing:
            self._deeds.append(Deed.of(who, phrase, kind, facts))

    def warn(
        self, message: str, who: Holder | None = None, suggestions: tuple[str, ...] = ()
    ) -> None:
        """A line keeps its first warning. With `who`, that names all who earn the same one."""
        if not self._warning:
            self._warning, self._suggestions = ([], message), suggestions
        if who and self._warning[1] == message and who.called not in self._warning[0]:
            self._warning[0].append(who.called)

    def owe(
        self, who: Character, verb: Verb, message: str, suggestions: tuple[str, ...] = ()
    ) -> None:
        if not self.by_ruling:
            self.owed[who, verb] = self.place.warning(message, suggestions)

    def line_warning(self) -> Problem | None:
        if not self._warning or self.by_ruling:
            return None
        names, message = self._warning
        message = f"{listing(names)} {message}" if names else message
        return self.place.warning(message, self._suggestions)

    def line_entry(self) -> Entry:
        entry = Entry(self.place, list(self._credited), self._deeds, [])
        for holder, (before, gear_before) in self._before.items():
            tally, gear = self.as_last_seen[holder] = self._look_at(holder)
            if tally != before:
                entry.changes += changes(holder, before, tally)
            if gear != gear_before:
                entry.moves += moves(holder, gear_before, gear)
        return entry
