"""Which house rules are on, and with which options."""

from collections.abc import Callable, Mapping
from typing import Generic

from sheetgen._engine.rule_hooks import RuleHooks, State
from sheetgen._engine.system_hooks import SystemHooks
from sheetgen._model.character import Character
from sheetgen._model.fields import as_switch
from sheetgen._model.problems import Mistake, Place, Problem
from sheetgen._model.words import key, listing, shorten, suggest
from sheetgen._parse.records import make_record

#: The id of the other game that has this house rule or verb, if one does.
Elsewhere = Callable[[str], str | None]
#: A method of `RuleHooks` itself.
Hook = Callable[..., object]


class RuleIsOff(Mistake):
    def __init__(self, rule_id: str, words: str, fallen: Character | None) -> None:
        advice = (
            f"and {fallen.called} fell before it was on, so finishes under the earlier rules."
            if fallen
            else f"which is off. Add `{rule_id}: on` under `house_rules:`, or take the words out."
        )
        super().__init__(f'"{shorten(words)}" needs the house rule {rule_id}, {advice}')
        self.rule_id = rule_id


class Rulebook(Generic[State]):
    """Its values are replaced and never changed in place, so a shallow copy is a snapshot."""

    def __init__(self, system: SystemHooks[State], elsewhere: Elsewhere) -> None:
        self.system, self._elsewhere = system, elsewhere
        self._on: dict[str, RuleHooks[State]] = {}
        #: The core rules, then the house rules that are on, in the catalog's order.
        self.rules: list[RuleHooks[State]] = [system]
        self._by_hook: dict[Hook, list[RuleHooks[State]]] = {}
        #: Rules whose setting was an error, so that their verbs raise no second one.
        self.in_doubt: frozenset[str] = frozenset()

    @property
    def house_rules(self) -> list[RuleHooks[State]]:
        return self.rules[1:]

    def switch(
        self, settings: Mapping[str, tuple[object, Place]], problems: list[Problem]
    ) -> list[str]:
        """Applies the settings, and returns a sentence for each real change."""
        changes = []
        for name, (setting, place) in settings.items():
            try:
                kind = self._kind(name)
                self.in_doubt |= {kind.id}
                old, new = self._on.get(kind.id), self._make(kind, setting)
                self.in_doubt -= {kind.id}
            except Mistake as mistake:
                problems.append(place.error(str(mistake)))
                continue
            if new and not old:
                changes.append(f"{kind.title} is now in force. {kind.summary}")
            elif old and not new:
                changes.append(f"{kind.title} no longer applies.")
            elif old and new and old.options != new.options:
                changes.append(f"{kind.title} has changed: {_differences(old, new)}.")
            others = {id_: rule for id_, rule in self._on.items() if id_ != kind.id}
            self._on = others | {kind.id: new} if new else others
        if settings:
            self.rules, self._by_hook = self._ordered(self._on), {}
        return changes

    def rules_for(self, who: Character) -> list[RuleHooks[State]]:
        """Whoever is down finishes under the rules that they fell under."""
        if who.fell_under is None:
            return self.rules
        then = {
            kind.id: kind(make_record(kind.Options, options or {}))
            for name, options in who.fell_under.items()
            for kind in [self._kind(name)]
        }
        return self._ordered(
            then | {id_: rule for id_, rule in self._on.items() if not rule.decides_fate}
        )

    def rules_with(self, hook: Hook, who: Character) -> list[RuleHooks[State]]:
        """Their rules, less any that leave this hook as it is. Most rules leave most hooks."""
        if who.fell_under is not None:
            return self.rules_for(who)
        if hook not in self._by_hook:
            self._by_hook[hook] = self._overriding(hook)
        return self._by_hook[hook]

    def _overriding(self, hook: Hook) -> list[RuleHooks[State]]:
        return [rule for rule in self.rules if getattr(type(rule), hook.__name__) is not hook]

    def for_the_fallen(self) -> dict[str, dict[str, object] | None]:
        return {rule.id: _options(rule) for rule in self.house_rules if rule.follows_the_fallen}

    def written(self) -> dict[str, object]:
        """The settings, as campaign.yaml takes them."""
        return {rule.id: _options(rule) or True for rule in self.house_rules}

    def _ordered(self, on: Mapping[str, RuleHooks[State]]) -> list[RuleHooks[State]]:
        return [self.system, *(on[name] for name in self.system.house_rules if name in on)]

    def _kind(self, name: str) -> type[RuleHooks[State]]:
        known = self.system.house_rules
        if kind := known.get(key(name).replace("_", "-")):
            return kind
        if other := self._elsewhere(name):
            raise Mistake(
                f'"{name}" is a house rule for `system: {other}`, and this campaign is '
                f"{self.system.id}. Take it out."
            )
        self.in_doubt |= set(known)
        raise Mistake(f'"{shorten(name)}" is no known house rule. {suggest(name, known)}')

    def _make(self, kind: type[RuleHooks[State]], setting: object) -> RuleHooks[State] | None:
        if isinstance(setting, dict):
            return kind(make_record(kind.Options, setting))
        if (is_on := as_switch(str(setting))) is None or setting is None:
            names = list(kind.Options.file_keys())
            options = f", or its options, as in {{{names[0]}: …}}" if names else ""
            raise Mistake(f'After "{kind.id}:", type on or off{options}.')
        return kind(make_record(kind.Options, {})) if is_on else None


def _options(rule: RuleHooks[State]) -> dict[str, object]:
    return dict(rule.options.model_dump(exclude_defaults=True))


def _differences(old: RuleHooks[State], new: RuleHooks[State]) -> str:
    def shown(value: object) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        return listing(value) if isinstance(value, list) else str(value)

    before = old.options.model_dump()
    return "; ".join(
        f"{name.replace('_', ' ')} is now {shown(value)}"
        for name, value in new.options.model_dump().items()
        if value != before[name]
    )
