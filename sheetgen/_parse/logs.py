"""Session logs: Markdown files that hold one session or many."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from sheetgen._model.passage import Passage
from sheetgen._model.problems import CampaignError, Mistake, Place, Problem
from sheetgen._model.session import Session, SessionNumber
from sheetgen._model.words import key
from sheetgen._parse import fences
from sheetgen._parse.blocks import Block
from sheetgen._parse.documents import Document, read_document
from sheetgen._parse.frontmatter import FrontMatter
from sheetgen._parse.headings import Caption, printed_date, read_file_name, read_heading
from sheetgen._parse.secrets import Line, Screened, judge_text, without_asides
from sheetgen._parse.secrets.judge_copy import UNTOLD_EVENTS, boxed, listed_passages

_SECTIONS = "summary recap notes events players attendance present roster party overview characters"
_DATE_LINE = re.compile(r"[-* _]*(?:session )?date[*_]*::?[*_ ]*(.{4,60})", re.I)


@dataclass
class Log:
    """A session that may have no number yet."""

    number: SessionNumber | None
    typed_date: str
    session: Session
    #: The judge's text in its file, if it is the file's first session.
    passages: tuple[Passage, ...] = ()
    #: When it was posted or first saved, as typed.
    posting_date: str = ""


def read_log(text: str, file: str, problems: list[Problem]) -> list[Log]:
    document = read_document(text, file, problems)
    logs = _logs(document, file, problems)
    first = min(logs, key=lambda log: log.number or 0)
    first.passages = tuple(document.passages)
    for log in logs:
        above = listed_passages(document.front.passages) if log is first else ""
        if document.is_withheld or log.session.is_withheld:
            log.session = _withheld(log.session, above)
        elif above:
            judge_prose = f"{above}\n{log.session.judge_prose}".strip("\n")
            log.session = replace(log.session, judge_prose=judge_prose)
    return logs


def _withheld(session: Session, above: str) -> Session:
    """Its title and dates move into the judge's text."""
    caption = " · ".join(filter(None, (session.title, session.date, session.world_date)))
    text = "\n\n".join(filter(None, (caption and f"**{caption}**", above, session.judge_prose)))
    is_one_box = session.is_withheld and not above
    return replace(
        session,
        title="",
        date="",
        world_date="",
        prose="",
        judge_prose=session.judge_prose if is_one_box else boxed(text.split("\n")).strip("\n"),
        is_withheld=True,
    )


def _logs(document: Document, file: str, problems: list[Problem]) -> list[Log]:
    front, page = document.front, document.page
    try:
        name = read_file_name(without_asides(file.rpartition("/")[2].rpartition(".")[0]))
    except Mistake as mistake:
        raise CampaignError(Place(file).error(f"In the file's name: {mistake}")) from None
    captions = [(each, read_heading(each.text)) for each in page.blocks if each.kind == "heading"]
    starts = _session_headings(captions)
    problems += fences.missed(page, file)
    is_named_as_one = name.says_session and name.number not in (each.number for _, each in starts)
    if starts and front.number is None and name.number is None:
        problems += _sessions_hidden(page, file, starts)
    if len(starts) > 1 and front.number is None and not is_named_as_one:
        return _many(page, file, front, starts, problems)
    heading, caption = _title_heading(captions, name)
    title = front.texts.get("title", "")
    titled = read_heading(title) if title else Caption()
    numbers = (
        front.number,
        titled.number if titled.says_session else None,
        caption.number,
        name.number,
    )
    title = titled.title if titled.says_session else title
    if heading and page.read[heading.start].shown is None:
        heading, caption = None, caption._replace(title="")
    title = title or _bare_title(front.foreign_title) or caption.title or name.title
    if heading and caption.title and key(caption.title) != key(title):
        heading = None
    place = front.number_place or page.place(file, heading)
    session = _session(page, file, 0, len(page.read), heading, problems)
    date = front.texts.get("date") or caption.date or name.date or _date_in(session.prose)
    printed = printed_date(date or front.posting_date)
    session = replace(session, title=title, place=place, date=printed)
    if front.texts.get("title"):
        session = replace(session, is_withheld=False)
    number = next((each for each in numbers if each is not None), None)
    return [Log(number, date, _with_front(session, front), posting_date=front.posting_date)]


def _bare_title(title: str) -> str:
    caption = read_heading(title) if title else Caption()
    return caption.title if caption.says_session else title


def _session_headings(captions: list[tuple[Block, Caption]]) -> list[tuple[Block, Caption]]:
    """The headings that each start a session. A lower one does so only for a later session."""
    numbered = [(block, caption) for block, caption in captions if caption.says_session]
    top = min((block.level for block, _ in numbered), default=0)
    taken = {caption.number for block, caption in numbered if block.level == top}
    starts: list[tuple[Block, Caption]] = []
    for block, caption in numbered:
        last = starts[-1][1].number or 0 if starts else None
        goes_on = caption.number == last and re.search("(?i)cont|part", caption.title)
        is_next = last is not None and caption.number == last + 1 and caption.number not in taken
        if (block.level == top and not goes_on) or (
            is_next and not re.search("(?i)plan|prep|preview", caption.title)
        ):
            starts.append((block, caption))
    return starts


def _sessions_hidden(
    page: Screened, file: str, starts: list[tuple[Block, Caption]]
) -> Iterator[Problem]:
    marks, seen = "#" * starts[0][0].level + " ", {caption.number for _, caption in starts}
    for line in page.lines:
        if line.read is None and line.typed.startswith(marks):
            caption = read_heading(line.typed[len(marks) :])
            if caption.says_session and caption.number not in seen:
                yield Place(file, line.number, line.typed).warning(
                    "This heading counts as the judge's text, so the players do not get its "
                    "session. "
                    "If they should, reword it, or make the judge's heading above it a lower one."
                )


def _title_heading(
    captions: list[tuple[Block, Caption]], name: Caption
) -> tuple[Block | None, Caption]:
    """The first heading, unless it is only a section of a file that is named better."""
    if not captions:
        return None, Caption()
    block, caption = captions[0]
    is_section = key(caption.title).removeprefix("session_") in _SECTIONS.split()
    if caption.number is None and not caption.date and is_section:
        return None, Caption()
    if (
        name.number is None
        or caption.number == name.number
        or (caption.says_session and block.level == 1)
    ):
        return block, caption
    is_title = block.level == 1 or not (name.title or caption.number is not None or block.start)
    return (block, caption._replace(number=None)) if is_title else (None, Caption())


def _many(
    page: Screened,
    file: str,
    front: FrontMatter,
    starts: list[tuple[Block, Caption]],
    problems: list[Problem],
) -> list[Log]:
    logs = []
    edges = [*(block.start for block, _ in starts), len(page.read)]
    for (block, caption), (start, end) in zip(starts, pairwise(edges), strict=True):
        session = _session(page, file, start, end, block, problems)
        date = caption.date or _date_in(session.prose)
        title = "" if page.read[block.start].shown is None else caption.title
        session = replace(session, title=title, date=printed_date(date))
        logs.append(Log(caption.number, date, session))
    # What stands above the first heading opens the earliest session.
    top = next((each for each in page.blocks[:1] if each.level and each.start < edges[0]), None)
    opening = _session(page, file, 0, edges[0], top, problems)
    first = min(logs, key=lambda log: log.number or 0)
    first.session = replace(
        _with_front(first.session, front),
        prose=f"{opening.prose}\n\n{first.session.prose}".strip("\n"),
        judge_prose=f"{opening.judge_prose}\n\n{first.session.judge_prose}".strip("\n"),
        blocks=opening.blocks + first.session.blocks,
        withheld_lines=opening.withheld_lines | first.session.withheld_lines,
    )
    return logs


def _with_front(session: Session, front: FrontMatter) -> Session:
    world_date = front.texts.get("world_date", "")
    absent = tuple(front.absent)
    return replace(session, world_date=world_date, absent=absent, house_rules=front.house_rules)


def _date_in(prose: str) -> str:
    found = next(filter(None, map(_DATE_LINE.fullmatch, prose.split("\n", 6)[:6])), None)
    return read_heading(found[1]).date if found else ""


def _session(
    page: Screened, file: str, start: int, end: int, heading: Block | None, problems: list[Problem]
) -> Session:
    """The lines that are read from `start` to `end`, less the title's heading."""
    top = page.lines[0].number
    first = page.read[start].number - top if start else 0
    last = page.read[end].number - top if end < len(page.read) else len(page.lines)
    titled = page.read[heading.start : heading.end] if heading else []
    title = {line.number for line in titled if line.shown is not None}
    lines = page.lines[first:last]
    found = [
        each
        for each in page.blocks_between(start, end)
        if each.kind == "fence" and fences.is_sound(page, file, each, problems)
    ]
    blocks = tuple(fences.events(page, file, each) for each in found)
    place = page.place(file, heading)
    if not [line for line in lines if line.shown != line.typed]:
        prose = "\n".join([line.typed for line in lines if line.number not in title]).strip("\n")
        return Session(0, "", place, prose, prose, blocks)
    untold = {page.read[each.start].number for each in found}
    shown = [
        f"\n{UNTOLD_EVENTS}" if line.shown is None else line.shown
        for line in lines
        if line.number not in title and (line.shown is not None or line.number in untold)
    ]
    written = [line for line in lines if line.typed.strip()]
    hidden = {line.number for line in lines if line.shown is None}
    return Session(
        0,
        "",
        place,
        prose="\n".join(shown).strip("\n"),
        judge_prose=judge_text(
            _beside_title(each) if each.number in title else each for each in lines
        ),
        blocks=blocks,
        # The judge's heading over all of it is about its title too.
        is_withheld=bool(written)
        and written[0].typed.startswith("#")
        and all(line.shown is None for line in written),
        withheld_lines=frozenset(each.line for block in blocks for each in block) & hidden,
    )


def _beside_title(line: Line) -> Line:
    """An aside on the title's line is kept for the judge."""
    return replace(line, full="" if line.full == line.shown else line.full.lstrip("# "))
