"""The judge's text within a line: brackets that open with a label, and spoiler marks."""

import re
from collections.abc import Iterator

from sheetgen._model.lazy import lazy_regex
from sheetgen._parse.secrets.attributes import of_attributes
from sheetgen._parse.secrets.spans import Span, between, line_around, paragraph_end, section_end
from sheetgen._parse.secrets.wording import (
    DOUBTFUL,
    PUBLIC,
    is_in_roster,
    is_role,
    of_label,
    of_name,
)

_FORM = "an aside"
_LABELLED = r"[*_ ]*+([\w'’. -]{2,40}?)[*_ ]*+(::?|[–—]|(?<= )--? )"
_BRACKET = lazy_regex(rf"(\^?\[|[({{]){_LABELLED}")
_QUOTE = lazy_regex(rf'(["“]){_LABELLED}[^"”]*')
_DIRECTIVE = lazy_regex(r"(?<![\w:]):{1,2}([A-Za-z][\w-]*)\[")
_CLASSED = lazy_regex(r"\[|\](\{[^{}\n]{1,200}\})?")
_SPOILER = lazy_regex(
    r"(\|\|\|?+)(?!-|:-)((?:[^|\n]|\|(?!\|)|\n(?!\s*\n))++)\1|(>!)([^\n]{1,999}?)!<"
)
_SESSION_LINE = lazy_regex(
    r"(?i)^#|^\W*\w+[ :]*$|\d{4}|\b(?:session|played|players|present|date)\b"
)
_PAIRS = {"(": re.compile(r"[()]"), "[": re.compile(r"[\[\]]"), "{": re.compile(r"[{}]")}
_ADDRESS = lazy_regex(r"\([^()\s]*\)|\{[^{}\n]*\}")


def _closing(text: str, opening: int, limit: int) -> int | None:
    """Just past the bracket that closes the one at `opening`."""
    depth = 0
    for mark in _PAIRS[text[opening]].finditer(text, opening, limit):
        depth += 1 if mark[0] == text[opening] else -1
        if not depth:
            address = _ADDRESS.match(text, mark.end()) if mark[0] == "]" else None
            return address.end() if address else mark.end()
    return None


def bracket_spans(text: str, may_be_roster: bool = True) -> Iterator[Span]:
    """`[GM: he lies]`, `(secret:: he lies)` and `:secret[he lies]`."""
    done = limit = 0
    for found in _BRACKET.finditer(text):
        is_field = found[3] == "::"
        secrecy = max(of_label(found[2]), of_name(found[2]) if is_field else PUBLIC)
        if not secrecy or found.start() < done:
            continue
        limit = limit if limit > found.end() else section_end(text, found.end(), 6)
        end = _closing(text, found.end(1) - 1, limit)
        if end and may_be_roster and is_role(found[2]) and _is_credit(text, found.end(), end - 1):
            continue
        done = end or limit
        start = found.start()
        if end and text[start - 1 : start] + text[end : end + 1] in ("[]", "()", "{}", "**", "__"):
            start, done = start - 1, end + 1
        yield Span(start, done, _FORM, secrecy, "" if end else "Close its bracket")
    done = 0
    for found in _DIRECTIVE.finditer(text):
        if (secrecy := of_name(found[1])) and found.start() >= done:
            end = _closing(text, found.end() - 1, len(text))
            done = end or len(text)
            yield Span(found.start(), done, _FORM, secrecy, "" if end else "Close its bracket")


def _is_credit(text: str, start: int, end: int) -> bool:
    """`(Judge: Ana)` beside a session's title or date. In a sentence, one word may be a secret."""
    before = text[max(0, start - 200) : start].rpartition("\n")[2]
    is_about_session = _SESSION_LINE.search(before)
    return bool(is_about_session) and is_in_roster(text[start:end], "")


def quoted_spans(text: str) -> Iterator[Span]:
    """An item's remark, as in `Ring ("GM: cursed")`. The quotes stay, to keep the item whole."""
    for found in _QUOTE.finditer(text):
        if secrecy := of_label(found[2]):
            yield Span(found.end(1), found.end(), _FORM, secrecy)


def inline_spans(text: str) -> Iterator[Span]:
    """Pandoc's `[words]{.secret}`, and the spoiler marks of chats and forums."""
    opened = []
    for found in _CLASSED.finditer(text) if "]{" in text else ():
        if found[0] == "[":
            opened.append(found.start())
            continue
        start = opened.pop() if opened else found.start()
        if secrecy := of_attributes(found[1] or ""):
            yield between((start, start + 1), found.span(), _FORM, secrecy)
    if "||" not in text and ">!" not in text:
        return
    for found in _SPOILER.finditer(text):
        mark, inside = found[1] or found[3], found[2] or found[4]
        before = text[max(0, found.start() - 500) : found.start()].rpartition("\n")[2]
        # In a table, two bars are an empty cell.
        is_cells = ("|" in before.replace("||", "") and not before.endswith(" ")) or "|" in inside
        if any(map(str.isalpha, inside)) and not (is_cells and "[[" not in inside):
            opener, closer = found.start() + len(mark), found.end() - len(mark)
            yield between((found.start(), opener), (closer, found.end()), "a spoiler", DOUBTFUL)
    for found in re.finditer(r"(?m)^>!(?![^\n]*!<)", text):
        end = paragraph_end(text, line_around(text, *found.span())[1])
        yield Span(found.start(), end, "a spoiler", DOUBTFUL)
