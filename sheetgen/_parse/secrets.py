"""Taking the judge's text out of what the players will see. In doubt, text counts as secret."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import NamedTuple

from sheetgen._model.problems import CampaignError, Mistake, Place
from sheetgen._model.words import words
from sheetgen._parse.blocks import EVENTS_FENCE, Block, blocks_of

_OPENER = re.compile(r"`(?:%%|<!--)`|(%%|<!--|<![–—])")
_CLOSER = {"%": re.compile("%%"), "<": re.compile(r"(?:--!?|[–—])>")}
_ROLE = r"(?:judge|g ?m|d ?m|c ?k|ref|referee|(?:castle ?)?keeper|(?:game|dungeon) ?master)(?: ?s)?"
_TOPIC = (
    r"(?:notes?|only|eyes(?: only)?|secrets|prep|info|stuff|section|corner|comments|thoughts|text)"
)
_KIND_OF = (
    r"(?:(?:private|secret|own|session|post|pre|campaign|game|prep|personal|hidden|extra|\d+) )*"
)
#: One part of a heading, as it stands between colons, dashes and brackets.
_SECRET_TITLE = re.compile(
    rf"\b{_ROLE} ?{_KIND_OF}notes?\b|^(?:for )?(?:the )?{_KIND_OF}{_ROLE} {_KIND_OF}{_TOPIC}\b"
    rf"|\b(?:notes?|secrets) (?:(?:for|to|from|by|of) (?:the )?)?{_ROLE}(?: only)?$"
    rf"|^(?:for (?:the )?)?{_ROLE}$|^(?:my )?(?:private|secret) notes$|^behind the screen$"
)
_SECRET_KIND = re.compile(rf"(?:ad )?(?:{_ROLE}(?: ?{_TOPIC})?|secrets?|private|hidden)")
_DETAILS = re.compile(r"<details[^<>]*>\s*<summary[^<>]*>(.{1,200}?)</summary>", re.I | re.S)
_CALLOUT = re.compile(r"[-*+\d.)\s>]*?(>)?\s*\[ ?!([^\]]{1,40})\][+-]?(.*)")
_LABEL = re.compile(
    r"(?:<[^<>]{1,20}>|[*_#]+) ?([^*_<:\n]{2,40})(?::|[*_]+|<[^<>]{1,20}>|$)(?:[*_:]|"
    r"<[^<>]{1,20}>)*"
    r"|([^*_<:\n]{2,30} (?i:notes?|only))(?::|$)"
)
_EVENT = re.compile(r"\s*[^:\n]{1,60}: *\w")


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

    def place(self, file: str, block: Block | None) -> Place:
        line = self.shown[block.start] if block else None
        return Place(file, line.number, line.shown or "") if line else Place(file)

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


def _is_secret_title(text: str) -> bool:
    plain = unescape(re.sub(r"<[^<>]*>", "", text[:400]))
    parts = (plain, *re.split(r"[:()\[\]–—|]| - ", plain))
    return any(_SECRET_TITLE.search(" ".join(words(part))) for part in parts)


def _is_secret_kind(kind: str) -> bool:
    return bool(_SECRET_KIND.fullmatch(" ".join(words(kind.partition("|")[0]))))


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
    if not _OPENER.search(text):
        return [Line(at, each, each) for at, each in enumerate(text.split("\n"), first_line)], {}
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
    yield from _sections(blocks, len(lines))
    yield from _callouts(lines, blocks)
    yield from _folded(lines)
    yield from (
        (block.start, block.end)
        for block in blocks
        if block.kind == "fence" and _is_secret_kind(block.info)
    )


def _sections(blocks: list[Block], end: int) -> Iterator[tuple[int, int]]:
    since, level, outer = None, 0, 2
    for at, block in enumerate(blocks):
        # A rule under a line of text, or a heading in a quote, is not meant to end anything.
        is_plain_heading = block.level and block.end - block.start == 1 and not block.is_nested
        if since is not None and is_plain_heading and block.level <= level:
            yield since, block.start
            since = None
        if since is not None or block.kind not in ("heading", "paragraph"):
            continue
        if block.level and _is_secret_title(block.text.rpartition("\n")[2]):
            since, level = block.start, block.level
            continue
        outer = max(2, block.level) if is_plain_heading else outer
        # A bold "GM notes" alone is a heading. With more on its line, it hides its paragraph.
        for number, text in enumerate(
            () if is_plain_heading else block.text.split("\n"), block.start
        ):
            label = _LABEL.match(text.strip())
            if label and _is_secret_label(label[1] or label[2]):
                if label.end() == len(text.strip()):
                    since, level = number, outer
                lists = (each.end for each in blocks[at + 1 : at + 2] if each.kind == "list")
                yield number, next(lists, block.end)
                break
    if since is not None:
        yield since, end


def _folded(lines: list[Line]) -> Iterator[tuple[int, int]]:
    text, at, done = "\n".join(line.shown or "" for line in lines), 0, 0
    lower = text.lower()
    while found := _DETAILS.search(text, at):
        done, at = done + text.count("\n", at, found.start()), found.start()
        end = lower.find("</details>", at) if _is_secret_title(found[1]) else found.end()
        end = len(text) if end < 0 else end
        if _is_secret_title(found[1]):
            yield done, done + text.count("\n", at, end) + 1
        done, at = done + text.count("\n", at, end), end


def _is_secret_label(text: str) -> bool:
    """`**Judge:** Ana` in a roster is no secret, so the role alone does not count."""
    return _is_secret_title(text) and not re.fullmatch(_ROLE, " ".join(words(text)))


def _callouts(lines: list[Line], blocks: list[Block]) -> Iterator[tuple[int, int]]:
    holders = (block for block in blocks if block.kind in ("quote", "paragraph"))
    coming, around, done = next(holders, None), list[Block](), 0
    for at, line in enumerate(lines):
        found = _CALLOUT.match(line.shown) if line.shown and "[" in line.shown else None
        if at < done or not found or not (_is_secret_kind(found[2]) or _is_secret_title(found[3])):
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
