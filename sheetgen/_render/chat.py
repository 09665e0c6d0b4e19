"""A recap as plain Markdown, to paste into a chat or a blog."""

import re

from sheetgen._model.pages import Recap
from sheetgen._model.words import without_links
from sheetgen._parse.blocks import blocks_of, is_events
from sheetgen._render.markup import TAG, TAGS
from sheetgen._render.site_markup import plain_markdown

_CODE = re.compile(r"(`+[^`]*`+)")
_SPECIAL = re.compile(r"[\\`*_<\[\]|]")
_MARK = re.compile(r"[\[<=]")
_HIDDEN = re.compile(r"\[(?://|comment)\]: *(?:#|<>)")


def markdown(recap: Recap, banner: str = "") -> str:
    parts = [
        banner and f"**{banner}**",
        f"# {_text(recap.heading)}",
        " · ".join(f"*{_text(date)}*" for date in recap.dates),
    ]
    parts += [f"> **House rule:** {_text(change)}" for change in recap.rule_changes]
    parts.append(_prose(recap))
    if recap.summary:
        parts += [
            "## The reckoning",
            "\n".join(f"- **{note.label}:** {_text(note.text)}" for note in recap.summary),
        ]
    if recap.due:
        parts += ["## Before next time", "\n".join(f"- {_text(each)}" for each in recap.due)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _text(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _prose(recap: Recap) -> str:
    lines, events = plain_markdown(recap.prose).split("\n"), iter(recap.events)
    done, at = list[str](), 0
    for fence in (block for block in blocks_of(lines) if block.kind == "fence"):
        done += map(_line, lines[at : fence.start])
        at = fence.end
        if not is_events(fence.info):
            done += lines[fence.start : fence.end]
        elif told := " ".join(next(events, ())):
            margin = re.split("```|~~~", lines[fence.start])[0]
            done += [f"{margin}> *{_text(told)}*", re.sub(r"[^>]", " ", margin).rstrip()]
    return re.sub(r"\n{3,}", "\n\n", "\n".join([*done, *map(_line, lines[at:])])).strip("\n")


def _line(line: str) -> str:
    if not _MARK.search(line):
        return line
    if _HIDDEN.match(line):
        return ""
    line = re.sub(
        r"^([> ]*>) ?\[!([^\]]{1,40})\][+-]? *(.*)",
        lambda found: f"{found[1]} **{found[3] or found[2].partition('|')[0].title()}**",
        line,
    )
    return "".join(
        piece if at % 2 else _outside_code(piece) for at, piece in enumerate(_CODE.split(line))
    )


def _outside_code(text: str) -> str:
    text = re.sub(
        r"!\[\[([^\[\]|]*?)(?:\|[^\[\]]*)?\]\]",
        lambda found: f"*({found[1].rpartition('/')[2]})*",
        text,
    )
    # A link to another log leads nowhere in a chat.
    text = re.sub(r"(?<!!)\[([^\[\]]+)\]\((?!https?:|mailto:)[^()]*\)", r"\1", text)
    text = re.sub(r"==(\S[^=]*)==", r"**\1**", without_links(text))
    return re.sub(rf"{TAG.pattern}|\\?<(?=[A-Za-z/!?])(?!https?://)", _tag, text)


def _tag(found: re.Match[str]) -> str:
    if found[2] and found[2].lower() in TAGS:
        return f"<{found[1]}{found[2]}>"
    return found[0].removeprefix("\\").replace("<", "&lt;")
