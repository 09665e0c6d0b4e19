"""The plain lines that a refused line most likely meant."""

import re
from collections.abc import Iterator
from contextlib import suppress

from sheetgen._engine.jotting.lexicon import DETERMINERS, HARMING, PREPOSITIONS, spellings
from sheetgen._engine.jotting.lots import MONEY, is_thing, read_lot
from sheetgen._engine.jotting.patterns import ENDS
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.reader import Reader, preview
from sheetgen._engine.jotting.sentence import Unread
from sheetgen._engine.jotting.text import Text
from sheetgen._engine.state import CampaignState
from sheetgen._model.problems import Mistake
from sheetgen._model.words import nearest, words
from sheetgen._parse.grammar import Grammar

_MOST = 3
#: A guess at a misspelling has to be closer than a hint does, since it is ready to apply.
_CLOSE = 0.75
_UPWARD = "heal gain get regain recover find earn receive cure restore win loot"
_DOWNWARD = f"{HARMING} take lose suffer pay spend buy cost owe eat use cross"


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
    found: list[str] = []
    with suppress(Mistake):
        text, name = Text(line, state.roster), ""
        for segment in text.segments:
            named = (text.names[mark].label for mark in re.findall(MARK, segment.text))
            people = [each for each in named if each != "stash"] or [name]
            for said in _guesses(state, text, segment.text):
                # Of two people, the second is usually the one to whom it is done.
                name = people[-1 if said.startswith(("damage", "heal")) else 0]
                # Only awards, payments and rests are the party's without being said to be.
                if name or re.match(r"xp|rest|spend|gain", said):
                    with suppress(Mistake):
                        grammar.parse(said)
                        state.roster.subjects(name or "party")
                        found.append(f"{name or 'party'}: {said}")
            name = people[-1]
    return tuple(dict.fromkeys(found))[:_MOST] or (f"# {line}",)


def _respelt(state: CampaignState, reader: Reader, line: str) -> str:
    """The line with one of its first words put right, as plain lines. Nobody dies of a guess."""
    names = [word for who in state.roster.characters for word in (*who.name.split(), who.player)]
    known = [*reader.index.verbs(), *filter(None, names)]
    lower = {each.lower() for each in known} | {*f"{DETERMINERS}|{PREPOSITIONS}|and".split("|")}
    for word in list(re.finditer(r"[^\W\d]{3,}", line[:200]))[:4]:
        if word[0].lower() not in lower and (near := nearest(word[0], known, _CLOSE)):
            with suppress(Mistake):
                read = reader.read(line[: word.start()] + near + line[word.end() :])
                verbs = {act.verb for act in read.acts} - {""}
                if verbs and "dies" not in verbs and not read.guesses:
                    return preview(state, read.acts)
    return ""


def _guesses(state: CampaignState, text: Text, segment: str) -> Iterator[str]:
    line, system = segment.lower(), state.system
    said = set(words(text.words))
    is_up, is_down = (not said.isdisjoint(spellings(verbs)) for verbs in (_UPWARD, _DOWNWARD))
    order = slice(None, None, 1 if is_up and not is_down else -1)
    if signs := set(re.findall(r"(?<!\w)([-+])\d", segment)):
        order = {"+": slice(1), "-": slice(1, 2)}.get("".join(signs), order)
    for money in re.findall(MONEY, line):
        yield from (f"gain {money}", f"spend {money}")[order]
    line = re.sub(MONEY, "", line)
    for found in re.finditer(r"(?<![\w/])(\d{1,9})(?![\w/])(?: ([a-z]+))?", line):
        amount, unit = found[1], found[2] or ""
        if unit == "xp":
            yield f"xp {amount}"
        elif (
            system.find_ability(unit)
            or unit in system.all_pools
            or (unit and is_thing(unit, system))
        ):
            yield from (f"gain {amount} {unit}", f"lose {amount} {unit}")[order]
        elif unit in ("day", "days", "night", "nights"):
            yield f"rest {amount} days"
        elif unit == "damage":
            yield f"damage {amount}"
        elif "level" not in said and (unit == "hp" or not unit or ENDS.match(f" {unit}")):
            yield from (f"heal {amount}", f"damage {amount}")[order]
    if "week" in line:
        yield "rest 7 days"
    elif re.search(r"\b(?:[Rr]est|sleep|slept|[Cc]amp)", segment):
        yield "rest"
    for found in re.finditer(r"\b(?:an?|the|his|her) \w.*", segment):
        typed = found[0][: next(ENDS.finditer(found[0])).start()].partition(",")[0]
        lot = read_lot(typed, text, system)
        if lot and lot.is_item and (is_up or is_thing(lot.name, system)):
            name = lot.name if is_thing(lot.name, system) else f'"{lot.name}"'
            yield from (f"gain {name}", f"lose {name}")[
                order if is_thing(lot.name, system) else slice(1)
            ]
