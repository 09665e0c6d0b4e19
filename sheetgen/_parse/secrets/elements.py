"""What opens and closes with a tag: HTML elements, shortcodes and BBCode. They may nest."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sheetgen._model.lazy import lazy_regex
from sheetgen._parse.secrets.attributes import of_attributes, of_condition
from sheetgen._parse.secrets.spans import (
    Extent,
    Span,
    between,
    paragraph_end,
    section_end,
    unended,
)
from sheetgen._parse.secrets.wording import (
    CERTAIN,
    DOUBTFUL,
    PUBLIC,
    Secrecy,
    is_judges_title,
    of_label,
    of_name,
    of_title,
)

_HTML = lazy_regex(
    r"""(?<!\{)<(/?)([A-Za-z][\w:.-]*+)((?:\s(?:[^<>"']|"[^"<]*"|'[^'<]*'|["']){0,2000}+)?)/?>"""
)
_SHORTCODE = lazy_regex(
    r"\{\{[<%]-?\s*+(/?)\s*+([\w./-]++)((?:[^{}]){0,2000}?)[>%]\}\}"
    r"|\{%-?\s*+(end_?|/)?([\w-]*+)([^{}]{0,2000}?)-?%\}"
    r"|\{\{-? ?(?:#|(/)|(?=if |end ?-?\}))([\w-]++)([^{}]{0,200})\}\}"
    r"|\{:(?::|(/))(\w*+)([^{}]{0,200})\}"
)
_BBCODE = lazy_regex(r"(?<!\[)\[(/?)([A-Za-z][\w -]{0,30}+)([=:|][^\[\]\n]{0,100})?\](?![(\]])")
_BRACES = lazy_regex(r"\{\{(?:([A-Za-z][\w,-]*+)(?=\s))?|\}\}")
#: A single mark in backticks is being talked about, and not used.
_QUOTED = lazy_regex(r"`(?:<[^`<\n]*|\{[^`}\n]*\}+|\[[^`\[:\n]*|:::[^`\n]*|\|\|)`")
_SUMMARY = lazy_regex(
    r"\s*+<(summary|legend)\b([^<>]*)>(.{0,400}?)(?:</\1\s*>|\n\s*\n)", re.I | re.S
)
_OPENING_LABEL = lazy_regex(r"(?:\s|[*_]|<(?:p|b|strong|em|i)>)*+([^:<*\n]{2,40})[:<*\n]")
_VOID = {"img", "br", "hr", "input", "source", "embed", "link", "meta"}
_BOXES = {"div", "aside", "blockquote", "section", "details"}


class Tag(NamedTuple):
    extent: Extent
    name: str
    is_closer: bool
    attributes: str


def quoted_marks(text: str) -> list[Extent]:
    return [found.span() for found in _QUOTED.finditer(text)] if "`" in text else []


def element_spans(text: str) -> Iterator[Span]:
    if "<" in text:
        yield from _html(text)
    if "{" in text:
        yield from _shortcodes(text)
        yield from _braces(text)
    if "[/" in text:
        yield from _bbcode(text)


def _paired(tags: Iterable[Tag]) -> list[tuple[Tag, Tag | None]]:
    """Each opening tag, in order, with the tag that closes it. A nameless one closes the last."""
    pairs: dict[Tag, Tag | None] = {}
    opened: dict[str, list[Tag]] = {}
    last = ""
    for tag in tags:
        name = tag.name.lower() or last
        if tag.is_closer and opened.get(name):
            pairs[opened[name].pop()] = tag
        elif not tag.is_closer:
            pairs[tag], last = None, name
            if not _is_empty(tag):
                opened.setdefault(name, []).append(tag)
    return list(pairs.items())


def _is_empty(tag: Tag) -> bool:
    return tag.name.lower() in _VOID or tag.attributes.rstrip().endswith("/")


def _html(text: str) -> Iterator[Span]:
    tags = (Tag(each.span(), each[2], bool(each[1]), each[3]) for each in _HTML.finditer(text))
    done = 0
    for tag, closer in _paired(tags):
        if tag.extent[1] <= done or not (span := _element(text, tag, closer)):
            continue
        done = span.end if span.secrecy == CERTAIN or span.ending else done
        yield span


def _element(text: str, tag: Tag, closer: Tag | None) -> Span | None:
    name, (start, end) = tag.name.lower(), tag.extent
    secrecy = max(of_name(tag.name, may_have_more=bool(closer)), of_attributes(tag.attributes))
    inside = text[end : min(closer.extent[0], end + 1000) if closer else end + 1000]
    if re.fullmatch("h[1-6]", name) and (secrecy := max(secrecy, of_title(inside[:200]))):
        return Span(start, section_end(text, end, int(name[1])), "a section", secrecy)
    form, marks = "an HTML element", [tag.extent]
    summary = _SUMMARY.match(inside) if name in ("details", "fieldset") else None
    if summary:
        form = "a fold"
        secrecy = max(secrecy, of_title(summary[3]), of_attributes(summary[2]))
    elif name in _BOXES and closer and (label := _OPENING_LABEL.match(inside)):
        secrecy = max(secrecy, DOUBTFUL if of_label(label[1]) == CERTAIN else PUBLIC)
    if not secrecy:
        return None
    if _is_empty(tag):
        return Span(start, end, form, secrecy)
    if not closer:
        return unended(text, tag.extent, form, secrecy, f"</{name}>")
    is_plain_fold = summary and text.lower().count("<details", end, closer.extent[0]) == 0
    is_refusing = summary and is_plain_fold and name == "details" and is_judges_title(summary[3])
    marks.append(closer.extent)
    return Span(start, closer.extent[1], form, secrecy, "", tuple(marks), not is_refusing)


def _shortcode(found: re.Match[str]) -> Tag:
    at = (found.lastindex or 3) - 2
    slash, name, attributes = found.group(at, at + 1, at + 2)
    if name == "end":  # Go's templates close everything so.
        return Tag(found.span(), "if", True, "")
    return Tag(found.span(), name, bool(slash), attributes)


def _of_shortcode(tag: Tag, is_closed: bool) -> Secrecy:
    if tag.name in ("if", "unless"):
        return of_condition(tag.attributes)
    if tag.name == "comment":
        return CERTAIN
    if tag.name in ("ref", "relref", "link", "post_url"):
        return PUBLIC
    return max(of_name(tag.name, may_have_more=is_closed), of_attributes(tag.attributes))


def _shortcodes(text: str) -> Iterator[Span]:
    form = "a shortcode"
    for tag, closer in _paired(map(_shortcode, _SHORTCODE.finditer(text))):
        if not (secrecy := _of_shortcode(tag, bool(closer))):
            continue
        if closer:
            yield between(tag.extent, closer.extent, form, secrecy)
        elif _is_empty(tag) or tag.name in ("include", "render"):
            yield Span(*tag.extent, form, secrecy)
        elif re.match(r"""\s*(?:(?:text|content) ?= ?)?["']""", tag.attributes):
            # Its text is in the tag, unless that is a title and the closing tag was forgotten.
            end = paragraph_end(text, tag.extent[1])
            has_more = text[tag.extent[1] : end].strip()
            yield Span(tag.extent[0], end, form, DOUBTFUL if has_more else secrecy)
        else:
            yield unended(text, tag.extent, form, secrecy, "its closing tag")
            return


def _braces(text: str) -> Iterator[Span]:
    """Homebrewery's `{{gmNote … }}`."""
    tags = (
        Tag(each.span(), "braces", each[0] == "}}", each[1] or "")
        for each in _BRACES.finditer(text)
    )
    for tag, closer in _paired(tags):
        if secrecy := max(of_name(name) for name in tag.attributes.split(",")):
            if closer:
                yield between(tag.extent, closer.extent, "a block in braces", secrecy)
            else:
                yield unended(text, tag.extent, "a block in braces", secrecy, "}}")


def _bbcode(text: str) -> Iterator[Span]:
    tags = [Tag(each.span(), each[2], bool(each[1]), "") for each in _BBCODE.finditer(text)]
    closed = {tag.name.lower() for tag in tags if tag.is_closer}
    for tag, closer in _paired(tag for tag in tags if tag.name.lower() in closed):
        if secrecy := of_name(tag.name):
            if closer:
                yield between(tag.extent, closer.extent, "a pair of tags", secrecy)
            else:
                yield unended(text, tag.extent, "a pair of tags", secrecy, "its closing tag")
