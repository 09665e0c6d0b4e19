"""Applying one understood line."""

from dataclasses import replace

from sheetgen._engine.actions import Action
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import DEAD
from sheetgen._model.problems import Mistake
from sheetgen._parse.grammar import Event


def apply_event(state: CampaignState, subjects: Subjects, event: Event) -> None:
    verb = event.verb
    assert isinstance(verb, Action)
    if subjects.is_stash and (subjects.people or not verb.is_for_group):
        raise Mistake("The stash has only coins and gear, and needs a line of its own.")
    if state.is_withheld and event.reason:
        event = replace(event, reason="")
    state.by_ruling = event.by_ruling
    state.involve(*subjects.people)
    if subjects.is_party or subjects.is_stash:
        state.involve(state.stash)
    if event.caution:
        state.warn(event.caution)
    for who in () if verb.reaches_the_dead else subjects.people:
        if who.status == DEAD:
            state.warn("already died, so this changes nothing.", who)
            subjects.people = [each for each in subjects.people if each is not who]
            if not subjects.people:
                return
    for rule_id, words in event.needs.items():
        for anyone in subjects.people or (None,):
            state.require(rule_id, words, anyone)
        state.credit(rule_id)
    verb.apply(state, subjects, event)
    state.system.after_line(state)
