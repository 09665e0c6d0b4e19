"""`joins` lines, which have to be known before the sessions ahead of them are played."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import zip_longest

from sheetgen._engine.jotting.forms.careers import comings_and_goings
from sheetgen._engine.roster import Roster
from sheetgen._engine.verbs import careers
from sheetgen._model.character import GONE, Character
from sheetgen._model.problems import Mistake
from sheetgen._model.session import Session
from sheetgen._model.words import words
from sheetgen._parse.grammar import Grammar
from sheetgen._parse.lines import at_colon, bare_line


def _may_come_or_go(text: str) -> bool:
    return "join" in (said := text.lower()) or "retire" in said


def _candidates(session: Session) -> list[str]:
    texts = [place.text for place in session.lines]
    return list(filter(_may_come_or_go, texts)) if _may_come_or_go("\n".join(texts)) else []


def may_differ(old: list[Session], new: list[Session]) -> bool:
    """Whether `waiting` could give another answer. It reads only the sessions that changed."""

    def said(session: Session | None) -> list[tuple[object, str]]:
        return [(session.number, line) for line in _candidates(session)] if session else []

    return any(was is not now and said(was) != said(now) for was, now in zip_longest(old, new))


def waiting(sessions: Iterable[Session], grammar: Grammar, roster: Roster) -> set[Character]:
    """Those who are out of play until a `joins` line. A file that starts them earlier wins."""
    first: dict[Character, bool] = {}
    for session in sessions:
        for line in _candidates(session):
            with suppress(Mistake):  # it is reported when the line is played
                for names, is_joining in _comings_and_goings(bare_line(line), grammar, roster):
                    for who in joiners(names, session, roster, first):
                        is_due = who.joined is None or who.joined >= session.number
                        first.setdefault(who, is_joining and is_due)
    return {
        who
        for who, waits in first.items()
        if waits and who.status not in GONE and who.as_of is None
    }


def _comings_and_goings(text: str, grammar: Grammar, roster: Roster) -> Iterable[tuple[str, bool]]:
    if parts := at_colon(text):
        with suppress(Mistake):
            verb = grammar.parse(parts[1]).verb
            if verb in (careers.joins, careers.retires):
                return [(parts[0], verb is careers.joins)]
            if verb.takes_all:
                return []
    return comings_and_goings(text, roster)


def joiners(
    names: str, session: Session, roster: Roster, seen: Collection[Character]
) -> list[Character]:
    """Among namesakes, the one who joins is due this session, or else not yet in play."""
    said = words(names)
    alike = [who for who in roster.characters if words(who.name)[: len(said)] == said]
    alike = [who for who in alike if words(who.name) == said] or alike
    for fitting in (
        [who for who in alike if who.joined == session.number],
        [who for who in alike if who not in seen],
    ):
        if len(alike) > 1 and len(fitting) == 1:
            return fitting
    people = roster.subjects(names, any_time=True).people
    due = [who for who in people if who.joined == session.number]
    return due if due and "," not in names else people
