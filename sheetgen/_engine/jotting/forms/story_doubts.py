"""Words that read as story, and may yet tell of a rest, a parting or gear changing hands."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.acts import Line, Unclear
from sheetgen._engine.jotting.inert import phrases_in
from sheetgen._engine.jotting.lots import head_of, is_thing
from sheetgen._engine.jotting.sentence import Sentence
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import word_set

#: Each turn of speech, and the plain line that it may stand for.
_IDIOMS = (
    (r"\w+ (?:off|away|out|home) for (?:good|ever)$", "retires"),
    (r"hit the (?:hay|sack)$", "rest"),
    (r"\w+ into an? (?:\w+ )?(?:coma|sleep|stupor|slumber)\b", "condition Unconscious"),
)
#: Done to gear, these move it or use it up.
_HANDLING = word_set("slip sneak hide push force fumble wrestle cross")
_EMPTYING = word_set("open smash")
_LOOKING = word_set("search check look listen ask watch hear see fall trip step jump leap")
_MOVING_PHRASE = lazy_regex(r"(?i)(?:into|on|upon|across|out of|through|for) (.+)")


def warn_of_more_than_story(s: Sentence, thing: str, rest: str) -> None:
    """`thing` is the verb's object, and `rest` all that follows the verb."""
    shot = re.search(r"(?i) with an? (arrow|bolt|quarrel)\b", rest)
    if shot and s.carried(s.who, shot[1]):
        line = Line(s.who.label, f"use 1 {shot[1]}")
        s.guesses.append(Unclear(f"This uses up no {shot[1]}. For that, add `{line}`."))
    # What follows on the line may well say what came of it.
    if s.ahead or re.search(r"\d$", rest):
        return
    meant = [said for idiom, said in _IDIOMS if re.match(idiom, s.verb + rest.lower())]
    if not meant and (name := next(_gear_named(s, thing, rest), "")):
        verbs = ("lose", "gain") if s.carried(s.who, name) else ("gain",)
        meant = [f"{verb} {name}" for verb in verbs]
    if meant:
        message = "This is read as story, which changes nothing. Is more meant?"
        s.guesses.append(Unclear(message, *(Line(s.who.label, each) for each in meant)))


def _gear_named(s: Sentence, thing: str, rest: str) -> Iterator[str]:
    is_emptied = s.verb in _EMPTYING and head_of(thing) in nouns.CONSUMABLES
    named = [thing.strip()] if is_emptied or (thing and s.verb in _HANDLING) else []
    if s.verb not in _LOOKING:
        found = (_MOVING_PHRASE.fullmatch(each) for each in phrases_in(rest.strip())[::-1])
        named += [each[1] for each in found if each]
    for typed in named:
        lot = s.lot(typed.removeprefix("some "))
        if lot and is_thing(lot.name, s.system) and head_of(lot.name) not in nouns.WRAPPERS:
            yield lot.name
