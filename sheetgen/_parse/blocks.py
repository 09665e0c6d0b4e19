"""The block structure of Markdown: where its headings, quotes and fences stand."""

import re
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from sheetgen._model.words import words


class Block(NamedTuple):
    """`start` and `end` count lines from 0, as a slice does."""

    kind: str
    start: int
    end: int
    text: str = ""
    #: A heading's level.
    level: int = 0
    #: What follows a fence's opening marks.
    info: str = ""
    is_closed: bool = True
    is_nested: bool = False


EVENTS_FENCE = re.compile(
    r"^[ >]*(?:[-*+] |\d+[.)] )? *(?:```+|~~~+) *\{?\.?events?\b", re.I | re.M
)


def markdown() -> MarkdownIt:
    """The dialect that reading and printing share, so that both see the same fences.

    Indented code is off, because people indent prose and lists freely. So are HTML blocks, which
    would swallow a fence that follows them without a blank line.
    """
    return (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["code", "html_block"])
    )


@cache
def _parser() -> MarkdownIt:
    return markdown().disable(["inline", "text_join"])


def is_events(info: str) -> bool:
    return words(info)[:1] in (("events",), ("event",))


def blocks_of(lines: list[str]) -> list[Block]:
    tokens = _parser().parse("\n".join(lines) + "\n")
    found = []
    for at, token in enumerate(tokens):
        if not token.map:
            continue
        start, end = token.map
        if token.type == "heading_open":
            text, level = tokens[at + 1].content, int(token.tag[1])
            found.append(Block("heading", start, end, text, level, is_nested=token.level > 0))
        elif token.type.endswith("_list_open"):
            found.append(Block("list", start, end))
        elif token.type == "paragraph_open":
            found.append(Block("paragraph", start, end, tokens[at + 1].content))
        elif token.type == "blockquote_open":
            found.append(Block("quote", start, end))
        elif token.type == "fence":
            is_closed = end - start == token.content.count("\n") + 2
            found.append(Block("fence", start, end, token.content, 0, token.info, is_closed))
    return found
