"""Declaring a verb together with what it does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict, Unpack, cast

from sheetgen._engine.phases import C
from sheetgen._engine.roster import Subjects
from sheetgen._engine.rule_hooks import RuleHooks
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import Character
from sheetgen._parse.grammar import Clause, Event, Verb

Apply = Callable[[CampaignState, Subjects, Event], None]


class Syntax(TypedDict, total=False):
    """`Verb` describes each of these."""

    details: Clause[object]
    clauses: tuple[Clause[object], ...]
    synonyms: tuple[str, ...]
    turned: str
    comma_before: str
    reaches_the_dead: bool
    takes_all: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Action(Verb):
    apply: Apply
    #: It is applied once for the line, and so can be about the stash.
    is_for_group: bool


def group_verb(
    name: str, summary: str, *examples: str, **syntax: Unpack[Syntax]
) -> Callable[[Apply], Action]:
    """A verb that is applied once, to all whom the line names."""
    return lambda apply: Action(
        name, summary, examples or (name,), apply=apply, is_for_group=True, **syntax
    )


def is_taken_over(state: CampaignState, who: Character, event: Event) -> bool:
    """Lets a rule apply the verb to them in its own way."""
    for rule in reversed(state.rulebook.rules_with(RuleHooks.apply_verb, who)):
        if rule.apply_verb(state, who, event):
            return True
    return False


def verb(
    name: str, summary: str, *examples: str, **syntax: Unpack[Syntax]
) -> Callable[[Callable[[CampaignState, C, Event], None]], Action]:
    """A verb that is applied to each person in turn, unless a rule takes it over."""

    def declare(apply_to_one: Callable[[CampaignState, C, Event], None]) -> Action:
        def apply(state: CampaignState, subjects: Subjects, event: Event) -> None:
            for who in subjects.people:
                if not is_taken_over(state, who, event):
                    # A campaign's model is built from the characters of all of its rules.
                    apply_to_one(state, cast(C, who), event)

        return Action(name, summary, examples or (name,), apply=apply, is_for_group=False, **syntax)

    return declare
