"""Start and end markers, as `<!-- gm-only -->` … `<!-- /gm-only -->` or `%%SECRET%%` twice."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple

from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import words
from sheetgen._parse.secrets.labels import labels_in
from sheetgen._parse.secrets.spans import (
    Extent,
    Span,
    between,
    is_margin,
    line_around,
    paragraph_end,
    section_end,
    unended,
)
from sheetgen._parse.secrets.wording import DOUBTFUL, PUBLIC, Secrecy, of_name, of_phrase

_FORM = "start and end markers"
_OUTSIDE = "text outside the public markers"
_STARTS = {"begin", "begins", "start", "starts", "open", "on"}
_ENDS = {"end", "ends", "stop", "close", "off"}
_FOR_PLAYERS = lazy_regex(r"public|publish|players?(?: (?:facing|safe|view|visible))?|pf|everyone")
#: A marker typed as plain text stands on a line of its own.
_PLAIN_MARKER = lazy_regex(
    r"^[ >]*+(?:[-=*_#~\[(:+]++ ?)*+(?:/|!(?=PUBLIC)|(?i:begin|start|end)[ _:-])[\w '’-]{0,40}+"
    r"[-=*_#~\]):+ ]*+$|^[ >]*+(?:[-=*~+]{3,}+ ?|\[|::)[\w '’-]{2,40}+[-=*#~+\] ]*+$"
    r"|^[\w '’-]{2,30} (?:BEGINS?|STARTS?|ENDS?)$",
    re.M,
)


class Marker(NamedTuple):
    extent: Extent
    #: An "either" marker opens, or closes what the same words opened. "public" closes too.
    edge: Literal["start", "end", "either", "public", "public end"]
    name: str
    secrecy: Secrecy
    is_comment: bool
    #: Whether more words follow, as in `GM only - he lies`. It may then be a plain aside.
    has_remark: bool = False


def _marker(extent: Extent, typed: str, is_comment: bool) -> Marker | None:
    if re.fullmatch(r"\^(?:Campaign|Date):[\w -]{1,30}", typed):  # Ended by `%%^End%%`.
        return Marker(extent, "start", "campaign", DOUBTFUL, is_comment)
    typed = typed.strip().lstrip("-=*_#~[({<:+>^ ")
    if len(typed) > 100 or "\n" in typed:
        return None
    # What follows in brackets or quotes is a remark on the marker.
    head = re.split(r""" [("']| [\w-]+=| [-–—] """, typed)[0]
    has_remark = head != typed
    head = re.sub(r"(?i)^(end|begin|start)(?=secret|gm|dm|priv|hid|spoil|judge)", r"\1 ", head)
    said = [word for word in words(head) if word not in ("of", "region", "here")]
    name = " ".join(word for word in said if word not in _STARTS | _ENDS | {"endregion"})
    is_end = typed.startswith(("/", "!", "\\")) or not {*_ENDS, "endregion"}.isdisjoint(said)
    is_start = not _STARTS.isdisjoint(said)
    if _FOR_PLAYERS.fullmatch(name) and not has_remark:
        if "off" in said:
            return Marker(extent, "start", name, DOUBTFUL, is_comment)
        return Marker(extent, "public end" if is_end else "public", name, PUBLIC, is_comment)
    secrecy = of_name(name) or (of_phrase(name) if len(said) <= 5 else PUBLIC)
    if not of_name(name) and not (is_start or is_end) and secrecy == DOUBTFUL:
        return None  # An aside such as "DM forgot this".
    if is_end and (secrecy or not name):
        return Marker(extent, "end", name, secrecy, is_comment, has_remark)
    edge: Literal["start", "either"] = "start" if is_start else "either"
    return Marker(extent, edge, name, secrecy, is_comment, has_remark) if secrecy else None


def markers_in(source: str, text: str, comments: list[Span]) -> list[Marker]:
    """`text` is the source with its comments and code blanked."""
    found = [
        _marker(span[:2], source[span.marks[0][1] : span.marks[1][0]], True)
        for span in comments
        if len(span.marks) == 2
    ]
    found += [_marker(line.span(), line[0], False) for line in _PLAIN_MARKER.finditer(text)]
    markers = sorted(filter(None, found))
    ended = {each.name for each in markers if each.edge == "end"}
    return [
        each
        for each in markers
        if not each.has_remark or each.edge != "either" or each.name in ended
    ]


def published_at(text: str, markers: list[Marker]) -> list[int]:
    """Where `%%public%%` stands beside text, to settle a doubt about it."""
    return [
        each.extent[0] for each in markers if each.edge == "public" and not _is_alone(text, each)
    ]


def _is_alone(text: str, marker: Marker) -> bool:
    start, end = line_around(text, *marker.extent)
    return not marker.is_comment or (end - start < 500 and is_margin(text[start:end]))


def marked_spans(text: str, markers: list[Marker]) -> Iterator[Span]:
    yield from _outside_public(text, markers)
    ended = {each.name for each in markers if each.edge == "end"}
    opened: list[Marker] = []
    loose: list[Marker] = []
    last_end = 0
    for marker, following in zip_longest(markers, markers[1:]):
        if marker.edge == "public end":
            continue
        if opened and _closes(text, marker, opened[-1], ended):
            opener = opened.pop()
            secrecy = max(opener.secrecy, marker.secrecy)
            marks = tuple(each.extent for each in (opener, marker) if not each.has_remark)
            yield between(opener.extent, marker.extent, _FORM, secrecy)._replace(marks=marks)
            last_end = marker.extent[1]
        elif marker.edge == "end" and marker.secrecy:
            yield _up_to(text, last_end, marker)
            last_end = marker.extent[1]
        elif marker.edge in ("start", "either"):
            is_loose = marker.edge == "either" and not _may_pair(text, marker, following, ended)
            (loose if is_loose else opened).append(marker)
    for marker in (*loose, *opened):
        if not _is_alone(text, marker):
            yield _beside(text, marker)
    for marker in opened:
        # With an odd number of them, any two could be the pair.
        first = next(each for each in markers if each.name == marker.name)
        opener = first if marker.edge == "either" and marker.name not in ended else marker
        if marker.is_comment or marker.edge == "start":
            closer = "<!-- end secret --> on a line of its own"
            yield unended(text, opener.extent, _FORM, marker.secrecy, closer)._replace(marks=())
            return


def _up_to(text: str, start: int, marker: Marker) -> Span:
    """An end marker with no start: a label opened the passage, or a marker that we do not know."""
    at = start
    for line in text[start : marker.extent[0]].split("\n"):
        if any(label.opens_line for label in labels_in(line)) or "[" + marker.name in line.lower():
            return Span(at, marker.extent[1], _FORM, marks=(marker.extent,))
        at += len(line) + 1
    advice = "Put a start marker where the judge's text begins"
    return Span(start, marker.extent[1], _FORM, ending=advice, marked_at=marker.extent[0])


def _may_pair(text: str, marker: Marker, following: Marker | None, ended: set[str]) -> bool:
    """For a marker that does not say whether it starts anything."""
    if _is_alone(text, marker) and (marker.is_comment or marker.name in ended):
        return True
    if not following:
        return False
    if following.edge == "end":
        return following.name in (marker.name, "")
    if following.name != marker.name or following.edge != "either":
        return False
    # At the end of a line, it is about that line.
    gap = text[marker.extent[1] : following.extent[0]]
    is_in_paragraph = gap.partition("\n")[0].strip() and paragraph_end(gap + ".", 0) > len(gap)
    return not marker.is_comment or bool(is_in_paragraph)


def _closes(text: str, marker: Marker, opener: Marker, ended: set[str]) -> bool:
    if marker.edge == "end":
        return marker.name in (opener.name, "") or opener.name not in ended
    if marker.edge == "public":
        is_expected = opener.name not in ended or opener.name == marker.name
        return is_expected and _is_alone(text, marker)
    if marker.edge != "either" or opener.edge != "either" or marker.name != opener.name:
        return False
    if not _is_alone(text, opener):
        return True
    if marker.name in ended:
        return False
    start, end = line_around(text, *marker.extent)
    above = text[max(0, start - 500) : max(0, start - 1)]
    is_below_text = not is_margin(above.rpartition("\n")[2])
    is_above_text = not is_margin(text[end + 1 : end + 500].partition("\n")[0])
    # Under a heading, or under a blank line and right above text, it opens another passage.
    if not _is_alone(text, marker) or above.rstrip().rpartition("\n")[2].startswith("#"):
        return False
    if marker.is_comment:
        return is_below_text or not is_above_text
    return is_below_text and not is_above_text


def _beside(text: str, marker: Marker) -> Span:
    """A lone marker in a line may be about the words before it, or those after it."""
    start, end = line_around(text, *marker.extent)
    if heading := re.match(r" {0,3}(#{1,6}) ", text[start:end]):
        end = section_end(text, end, len(heading[1]))
    elif text[marker.extent[1] : end].strip():
        start, end = marker.extent[0], paragraph_end(text, end)
    return Span(start, end, "a marker", DOUBTFUL, marked_at=marker.extent[0])


def _outside_public(text: str, markers: list[Marker]) -> Iterator[Span]:
    """Some plugins publish only what is marked, as between `::pf` and `::/pf`."""
    if not any(each.edge == "public end" for each in markers):
        return
    advice = "Mark more of it as public, or take the markers for public text out"
    start: int | None = 0
    for marker in markers:
        if marker.edge == "public" and start is not None and _is_alone(text, marker):
            has_text = text[start : marker.extent[0]].strip()
            yield Span(start, marker.extent[1], _OUTSIDE, ending=advice if has_text else "")
            start = None
        elif marker.edge == "public end" and start is None:
            start = marker.extent[0]
    if start:
        has_text = text[start:].partition("\n")[2].strip()
        yield Span(start, len(text), _OUTSIDE, ending=advice if has_text else "")
