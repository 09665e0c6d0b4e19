"""Taking the judge's text out of what the players will see. In doubt, text counts as secret."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sheetgen._model.problems import CampaignError, Mistake, Place
from sheetgen._model.words import words
from sheetgen._parse.blocks import EVENTS_FENCE, Block, blocks_of

_OPENER = re.compile(r"`(?:%%|<!--)`|(%%|<!--|<![–—])")
_CLOSER = {"%": re.compile("%%"), "<": re.compile(r"(?:--!?|[–—])>")}
_ROLE = r"(?:judge|g ?m|d ?m|c ?k|ref|referee|(?:castle ?)?keeper|(?:game|dungeon) ?master)(?: ?s)?"
_TOPIC = r"(?:notes?|only|eyes|secrets?|prep|info|stuff|section|corner|comments?|thoughts|text)"
_SECRET_TITLE = re.compile(
    rf"\b{_ROLE} ?(?:(?:private|secret|own|session) )?{_TOPIC}\b"
    rf"|\b(?:notes?|secrets?) (?:(?:for|to|from|by|of) (?:the )?)?{_ROLE}$"
    rf"|^(?:for (?:the )?)?{_ROLE}$|\b(?:private|secret) notes?\b|^behind the screen$"
)
_SECRET_KIND = re.compile(rf"{_ROLE}(?: ?{_TOPIC})?|secrets?|private|hidden")
_CALLOUT = re.compile(r"[-*+\d.)\s>]*?(>)?\s*\[ ?!([^\]]{1,40})\][+-]?(.*)")
_LABEL = re.compile(
    r"(?:<[^<>]{1,20}>|[*_#]+) ?([^*_<:\n]{2,40})(?::|[*_]+|<[^<>]{1,20}>|$)(?:[*_:]|<[^<>]{1,20}>)*"
    r"|([^*_<:\n]{2,30} (?i:notes?|only))(?::|$)"
)
_EVENT = re.compile(r"\s*[^:\n]{1,60}: *\w")
_BELOW_ALL_HEADINGS = 7


@dataclass
class Line:
    number: int
    #: What the players see of it. None if it is all the judge's.
    shown: str | None
    #: All of it, with the judge's asides marked.
    full: str


class Screened(NamedTuple):
    lines: list[Line]
    #: The lines that the players see, and the blocks that those make.
    shown: list[Line]
    blocks: list[Block]

    def blocks_between(self, start: int, end: int) -> list[Block]:
        first, last = (bisect_left(self.blocks, at, key=lambda b: b.start) for at in (start, end))
        return self.blocks[first:last]


def without_asides(text: str) -> str:
    """One value, less anything between `%%` marks or in an HTML comment."""
    if "%%" not in text and "<!" not in text:
        return text
    try:
        return "".join(piece for piece, is_secret in _pieces(text) if not is_secret).strip()
    except _Unclosed as unclosed:
        raise Mistake(unclosed.advice) from None


def screen(text: str, file: str, first_line: int = 1) -> Screened:
    """Markdown with each of its lines sorted into the players' and the judge's."""
    source = text.split("\n")

    def refuse(number: int, message: str) -> CampaignError:
        return CampaignError(
            Place(file, number, source[number - first_line].strip()).error(message)
        )

    try:
        lines, asides = _without_marked(text, first_line)
    except _Unclosed as unclosed:
        raise refuse(first_line + text.count("\n", 0, unclosed.at), unclosed.advice) from None
    shown = [line for line in lines if line.shown is not None]
    blocks = blocks_of([line.shown or "" for line in shown])
    if hidden := list(_hidden_ranges(shown, blocks)):
        for start, end in hidden:
            for line in shown[start:end]:
                line.shown = None
        shown = [line for line in lines if line.shown is not None]
        blocks = blocks_of([line.shown or "" for line in shown])
    for line in lines:
        if line.shown is None and EVENTS_FENCE.match(source[line.number - first_line]):
            raise refuse(
                line.number,
                "These events stand inside the judge's text, yet would show on the sheets. "
                "Move them out of it, or rename the block if they have not happened.",
            )
    for number in _asides_among_events(shown, blocks, asides):
        raise refuse(
            number,
            "This event stands inside the judge's text. Move it out, or make it a comment with "
            "a # and a space.",
        )
    return Screened(lines, shown, blocks)


def players_text(text: str, file: str, first_line: int = 1) -> str:
    return "\n".join(line.shown or "" for line in screen(text, file, first_line).shown).strip()


def is_secret_title(text: str) -> bool:
    return bool(_SECRET_TITLE.search(" ".join(words(text[:200]))))


def is_secret_callout(kind: str, title: str) -> bool:
    return bool(_SECRET_KIND.fullmatch(" ".join(words(kind)))) or is_secret_title(title)


class _Unclosed(Exception):
    def __init__(self, at: int, mark: str) -> None:
        self.at = at
        closer = "%%" if mark == "%%" else "-->"
        self.advice = (
            f"The judge's text opens here with {mark} and never closes. End it with {closer}."
        )


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    start = at = 0
    while opener := _OPENER.search(text, at):
        at = opener.end()
        if opener[1]:
            if not (closer := _CLOSER[opener[1][0]].search(text, at)):
                raise _Unclosed(opener.start(), opener[1])
            yield text[start : opener.start()], False
            yield text[at : closer.start()], True
            start = at = closer.end()
    yield text[start:], False


def _without_marked(text: str, first_line: int) -> tuple[list[Line], dict[int, str]]:
    """The lines, and what was taken from each that had nothing else on it."""
    shown: list[list[str]] = [[]]
    full: list[list[str]] = [[]]
    taken: dict[int, str] = {}
    for piece, is_secret in _pieces(text):
        if is_secret:
            full[-1].append("**\\[Judge:**" + ("" if piece.startswith("\n") else " "))
        for count, part in enumerate(piece.split("\n")):
            if count:
                shown.append([])
                full.append([])
            full[-1].append(part)
            if is_secret:
                taken[len(shown) - 1] = part
            else:
                shown[-1].append(part)
        if is_secret:
            full[-1].append("**\\]** ")
    lines = [
        Line(first_line + at, "".join(seen), "".join(whole))
        for at, (seen, whole) in enumerate(zip(shown, full, strict=True))
    ]
    asides = {}
    for at, part in taken.items():
        lines[at].shown = (lines[at].shown or "").rstrip()
        if not (lines[at].shown or "").strip(" >"):
            lines[at].shown, asides[first_line + at] = None, part
    return lines, asides


def _hidden_ranges(lines: list[Line], blocks: list[Block]) -> Iterator[tuple[int, int]]:
    open_since, open_level = None, 0
    for block in blocks:
        if block.kind == "heading" and open_since is not None and block.level <= open_level:
            yield open_since, block.start
            open_since = None
        if open_since is not None:
            continue
        if block.kind == "heading" and is_secret_title(block.text):
            open_since, open_level = block.start, block.level
        elif block.kind == "paragraph":
            # A bold "GM notes" alone is a heading; with more on its line it hides its paragraph.
            for at, text in enumerate(block.text.split("\n"), block.start):
                label = _LABEL.match(text.strip())
                if label and _is_secret_label(label[1] or label[2]):
                    if label.end() == len(text.strip()):
                        open_since, open_level = at, _BELOW_ALL_HEADINGS
                    yield at, block.end
                    break
    if open_since is not None:
        yield open_since, len(lines)
    yield from _callouts(lines, blocks)


def _is_secret_label(text: str) -> bool:
    """`**Judge:** Ana` in a roster is no secret, so the role alone does not count."""
    return is_secret_title(text) and not re.fullmatch(_ROLE, " ".join(words(text)))


def _callouts(lines: list[Line], blocks: list[Block]) -> Iterator[tuple[int, int]]:
    holders = (block for block in blocks if block.kind in ("quote", "paragraph"))
    coming, around, done = next(holders, None), list[Block](), 0
    for at, line in enumerate(lines):
        found = _CALLOUT.match(line.shown) if line.shown and "[" in line.shown else None
        if at < done or not found or not is_secret_callout(found[2], found[3]):
            continue
        while coming and coming.start <= at:
            around.append(coming)
            coming = next(holders, None)
        around = [block for block in around if block.end > at]
        quotes = [block for block in around if block.kind == "quote"] or around
        done = quotes[-1].end if quotes else at + 1
        while not quotes and done < len(lines) and (lines[done].shown or "").lstrip()[:1] == ">":
            done += 1
        yield at, done


def _asides_among_events(
    shown: list[Line], blocks: list[Block], asides: dict[int, str]
) -> Iterator[int]:
    for block in blocks if asides else ():
        if block.kind == "fence" and EVENTS_FENCE.match(shown[block.start].shown or ""):
            for number in range(shown[block.start].number, shown[block.end - 1].number):
                if _EVENT.match(asides.get(number, "")):
                    yield number
