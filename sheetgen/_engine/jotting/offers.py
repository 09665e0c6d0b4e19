"""The plain lines that a refused line most likely meant."""

import re
from collections.abc import Iterator
from contextlib import suppress

from sheetgen._engine.jotting.acts import Line
from sheetgen._engine.jotting.guesses import Guesser
from sheetgen._engine.jotting.inert import is_number_name
from sheetgen._engine.jotting.lexicon import DETERMINERS, HEDGES, PREPOSITIONS, STATES
from sheetgen._engine.jotting.nouns import NOT_THINGS, THINGS
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.reader import Reader
from sheetgen._engine.jotting.sentence import Unread
from sheetgen._engine.jotting.text import Text
from sheetgen._engine.jotting.writing import preview
from sheetgen._engine.state import CampaignState
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.problems import Mistake
from sheetgen._model.words import nearest, singular
from sheetgen._parse.grammar import Grammar

_MOST = 3
#: A guess at a misspelling has to be closer than a hint does, since it is ready to apply.
_CLOSE = 0.75
_SMALL_WORDS = (
    HEDGES | STATES | {*f"{DETERMINERS}|{PREPOSITIONS}|and|but|then|they|them|she|him".split("|")}
)
_NOUNS = THINGS | NOT_THINGS
_DID_NOT_HAPPEN = lazy_regex(
    r"(?i)\b(?:never|not to|won't|wants?|wanted|promise[sd]|offer(?:s|ed)|refuse[sd]|short of"
    r"|did(?: not|n't)|would have|said to|rumou?rs?|asks? the price)\b"
)


def offers(
    state: CampaignState, grammar: Grammar, reader: Reader, line: str, unread: Unread
) -> tuple[str, ...]:
    """Each parses, and names people who are known. The last resort is a comment."""
    if mended := _respelt(state, reader, line):
        return (mended,)
    if (
        unread.acts
        and not re.search(r"\d", unread.words)
        and (begun := preview(state, unread.acts))
    ):
        return (begun,)
    # The one to paste first should not make up an event.
    found = [f"# {line}"] if _DID_NOT_HAPPEN.search(line) else []
    with suppress(Mistake):
        for guess in _guessed_lines(state, Text(line, state.roster)):
            with suppress(Mistake):
                grammar.parse(guess.said)
                state.roster.subjects(guess.names)
                found.append(str(guess))
    return tuple(dict.fromkeys(found))[:_MOST] or (f"# {line}",)


def _guessed_lines(state: CampaignState, text: Text) -> Iterator[Line]:
    guesser, name = Guesser(text, state.system), ""
    for segment in text.segments:
        # In `from Odo's spell`, he is only the cause.
        marks = re.findall(rf"(?<!from )(?<!by ){MARK}", segment.text)
        people = [text.names[mark].label for mark in marks]
        people = [each for each in people if each != "stash"] or [name]
        taker = re.search(rf" to ({MARK})(?!')", segment.text)
        giver = name if taker and marks == [taker[1]] else people[0]
        for said in guesser.effects(segment.text):
            verb, _, goods = said.partition(" ")
            # Of two people, the second is usually the one to whom it is done.
            who = people[-1 if verb in ("damage", "heal") else 0]
            if taker and giver and verb in ("spend", "lose"):
                yield Line(giver, f"give {goods}, to {text.names[taker[1]].label}")
            # Only awards, payments and rests are the party's without being said to be.
            elif who or verb in ("xp", "rest", "spend", "gain"):
                yield Line(who or "party", said)
        name = people[-1]


def _respelt(state: CampaignState, reader: Reader, line: str) -> str:
    """The line with one of its first words put right, as plain lines. Nobody dies of a guess."""
    names = [word for who in state.roster.characters for word in (*who.name.split(), who.player)]
    known = [*reader.index.verbs(), *filter(None, names)]
    lower = {each.lower() for each in known} | _SMALL_WORDS | {"gear", "temp"}
    for word in list(re.finditer(r"[^\W\d]{3,}", line[:200]))[:4]:
        said = word[0].lower()
        is_noun = singular(said) in _NOUNS or is_number_name(said, state.system)
        if not (said in lower or is_noun or word[0].isupper()) and (
            near := nearest(word[0], known, _CLOSE)
        ):
            with suppress(Mistake):
                read = reader.read(line[: word.start()] + near + line[word.end() :])
                verbs = {act.verb for act in read.acts} - {""}
                if verbs and "dies" not in verbs and not read.guesses:
                    return preview(state, read.acts)
    return ""
