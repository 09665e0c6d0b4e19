"""An events line, `WHO: VERB details, clause, clause`, cut into its parts."""

import re
from collections.abc import Callable
from functools import cache

from sheetgen._model import limits
from sheetgen._model.problems import Mistake
from sheetgen._model.words import clauses, plain, without_links

_BULLET = re.compile(r"(?:[-*+•]|\d{1,3}[.)]) (?:\[[ xX]\] )?")
_COMMENT = re.compile(r'"[^"]*"|(?:^| )(#)(?: |$)|^(#)')
_COLON = re.compile(r'"[^"]*"|(:)')
_RULING = re.compile(r"(?:, ?| )by ruling(?= ?,|$)", re.I)
_AMOUNT = re.compile(r"(?:[a-z]+ )?\+?\d", re.I)
_REASON = re.compile(r"(?:from|for|because) ", re.I)


def bare(line: str) -> str:
    """The line in plain characters, less its bullet, comment and full stop."""
    text = plain(line)
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    if "#" in text:
        comment = next((mark for mark in _COMMENT.finditer(text) if mark.lastindex), None)
        text = text[: comment.start()] if comment else text
    return without_links(text).rstrip(".,; ")


def bare_line(line: str) -> str:
    if len(line) > limits.LINE_LENGTH:
        raise Mistake(f"This line is over {limits.LINE_LENGTH:,} letters long. Split it up.")
    return bare(line)


def at_colon(text: str) -> tuple[str, str] | None:
    """Who a bare line is about and what it says, if a colon parts them."""
    colon = text.find(":")
    if '"' in text[:colon]:
        colon = next((mark.start() for mark in _COLON.finditer(text) if mark[1]), -1)
    return (text[:colon].strip("*_ "), text[colon + 1 :].lstrip("* ")) if colon > 0 else None


def without_ruling(text: str) -> tuple[str, bool]:
    if "ruling" not in text.lower():
        return text, False
    text, rulings = _RULING.subn("", text)
    return text, bool(rulings)


def split_reason(text: str, is_clause: Callable[[str], bool]) -> tuple[list[str], str]:
    """The pieces between commas, and the free text at the end with the word that opens it."""
    pieces: list[str] = []
    for piece, start in clauses(text):
        if _REASON.match(piece) and not is_clause(piece):
            reason = text[start:].strip()
            return pieces or [""], reason[0].lower() + reason[1:]
        if piece or not pieces:
            pieces.append(piece)
    return pieces, ""


def with_commas(piece: str, before: str) -> str:
    """Puts in the comma that people leave out ahead of the words that `before` matches."""
    if " " not in piece:
        return piece
    # After an amount, these can only open a remark. In "Letter from the king" they are a name.
    gap = _gaps(before, "|(?:from|for|because) " if _AMOUNT.match(piece) else "")
    return gap.sub(lambda found: ", " if found.lastindex else found[0], piece)


@cache
def _gaps(before: str, remark: str) -> re.Pattern[str]:
    return re.compile(rf'"[^"]*"|\([^()]*\)|(; )|(?<!,)( )(?={before}{remark})', re.I)
