"""The chronicle. It is laid out in parts, so that time and memory keep in step with its length."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from html import escape
from itertools import chain

from markupsafe import Markup

from sheetgen._model.book import Annals
from sheetgen._model.pages import Note, Recap
from sheetgen._model.problems import Problem
from sheetgen._model.words import counted
from sheetgen._output.book import Book, relinked
from sheetgen._output.kept_layouts import KeptLayouts
from sheetgen._output.layout_problems import layout_problems
from sheetgen._render.page_text import text_of
from sheetgen._render.pdf.job import Job, RenderedPdf
from sheetgen._render.pdf.pool import Progress
from sheetgen._render.renderer import Medium
from sheetgen._views.mentions import NameFinder, Subject

#: About 15 pages of HTML. A new session lays the last part out again, and each part embeds fonts.
_PART_LENGTH = 55_000
_RECKONING_LENGTH = 800
#: A table takes far more memory than prose, so the ledger and the contents come in parts too.
_MOST_ROWS = 200
_MOST_SPANS = 20
STYLES = ("book.css", "annals.css", "chronicle.css")
_CHAPTERS = {
    "lives": "Lives",
    "graveyard": "The graveyard",
    "treasure": "Treasure",
    "ledger": "The ledger",
    "rules": "House rules",
    "index": "Index",
}
#: Enough of the next page for a name that runs on to it.
_RUN_ON = 80
_BODY = re.compile(r"(?is)<body\b([^>]*)>(.*)</body>")
_Run = list[tuple[Recap, Markup]]
_CROSS_LINK = 'href="sheetgen:'


class Chronicle:
    def __init__(self, book: Book, medium: Medium) -> None:
        self._book, self._medium = book, medium
        self._renderer, self._annals = book.renderer(medium), book.annals(medium)
        #: The subject of each `[[link]]`, by its id.
        self._links: dict[str, Subject] = {}
        has_much = sum(len(each.prose) for each in book.campaign.sessions) > 3 * _PART_LENGTH
        #: A short book is set in one piece, so that no chapter leaves a page half empty.
        self._is_short = not has_much and len(self._runs) <= 1

    @property
    def _names(self) -> NameFinder:
        return self._book.names(self._medium)

    @cached_property
    def _runs(self) -> list[_Run]:
        return list(self._in_runs())

    def _sessions(self, index: list[Note]) -> list[str]:
        if not self._is_short:
            return [self._html("sessions", recaps=run, annals=None) for run in self._runs]
        annals, recaps = self._annals, self._runs[0] if self._runs else []
        is_empty = not (recaps or annals.lives or annals.has_rules or annals.treasures)
        return [] if is_empty else [self._with_annals(recaps, annals, index)]

    def _chapters(self) -> Iterator[str]:
        """The rules seldom change, so they are a part of their own."""
        annals = self._annals
        if self._is_short:
            return
        if annals.lives or annals.treasures:
            first, *rest = _ledgers(annals)
            first = replace(first, lives=annals.lives, treasures=annals.treasures)
            yield self._with_annals([], first, [])
            yield from (self._with_annals([], each, [], continued=True) for each in rest)
        if annals.has_rules:
            yield self._with_annals([], replace(annals, lives=[], treasures=[], ledger=None), [])

    def _index_part(self, index: list[Note]) -> list[str]:
        return [self._with_annals([], Annals(), index)] if index and not self._is_short else []

    def _opening(self, anchor: str, name: str) -> str:
        if subject := self._names.named(name):
            self._links[anchor] = subject
        elif (recap := self._book.log_named(name)) and not self._renderer.templates.own:
            return f'<a class="name" {_CROSS_LINK}session-{recap.slug}">'
        return f'<a class="name" id="{anchor}">'

    def _in_runs(self) -> Iterator[_Run]:
        run, length = [], 0
        for recap in self._book.recaps:
            prose = Markup(relinked(self._book.story(recap, self._medium), self._opening))
            run.append((recap, prose))
            # A picture in the page itself is far longer than its address.
            length += len(re.sub(r"<img[^>]*>", "", prose)) + _RECKONING_LENGTH
            if length > _PART_LENGTH:
                yield run
                run, length = [], 0
        if run:
            yield run

    def _html(self, part: str, continued: bool = False, **context: object) -> str:
        context |= {"part": part, "continued": continued}
        # A log with only its heading is for a night that is still to come.
        recaps = self._book.recaps if context.get("recaps") else []
        latest = next((each.slug for each in reversed(recaps) if each.prose.strip()), "")
        return self._renderer.html("chronicle.html", latest=latest, **context)

    def _with_annals(
        self, recaps: _Run, annals: Annals, index: list[Note], continued: bool = False
    ) -> str:
        return self._html(
            "sessions", continued, recaps=recaps, annals=annals, dead=annals.dead, index=index
        )

    def _front(self, pages: dict[str, int | str]) -> list[str]:
        rows = [
            (
                f"session-{each.slug}",
                each.number,
                each.title or f"Session {each.number}",
                "".join(each.dates[:1]),
            )
            for each in self._book.recaps
        ]
        rows += [(name, "", title, "") for name, title in _CHAPTERS.items()]
        contents = [(*row, pages[row[0]]) for row in rows if row[0] in pages]
        # A campaign's own template may put a cover on each part.
        size = _MOST_ROWS if "chronicle.html" not in self._renderer.templates.own else len(rows)
        return [
            self._html("front", at > 0, blurb=self._blurb(), contents=contents[at : at + size])
            for at in range(0, max(1, len(contents)), size)
        ]

    def _blurb(self) -> list[str]:
        if not (recaps := self._book.recaps):
            return []
        dates = dict.fromkeys(each.dates[0] for each in (recaps[0], recaps[-1]) if each.dates)
        return list(filter(None, (f"in {counted(len(recaps), 'session')}", " to ".join(dates))))

    def _job(self, html: str) -> Job:
        return self._renderer.job(html, *STYLES)

    def pdf(
        self, layouts: KeptLayouts, progress: Progress | None, meanwhile: Iterator[None]
    ) -> tuple[bytes, list[Problem]]:
        """`meanwhile` is other work, in steps, to do while pages are laid out.

        It is finished before the binding, and may clear the campaign's history as its last step.
        """

        def stage(start: float, share: float) -> Progress | None:
            return progress and (lambda done, total: progress(start + share * done / total, 1))

        def sessions(index: list[Note]) -> list[Job]:
            return [self._job(html)._replace(wants_text=True) for html in self._sessions(index)]

        # These need no recap, so they are laid out while the recaps are being written.
        layouts.start(chapters := list(map(self._job, self._chapters())))
        body = layouts.run([*sessions([]), *chapters], stage(0, 0.9), meanwhile)
        from sheetgen._render.pdf import folios
        from sheetgen._render.pdf.merge import Part, bind

        def folio_jobs(count: int) -> list[Job]:
            run = self._job(self._html("folios", pages=folios.RUN))
            return [folios.numbered_from(run, at + 1) for at in range(0, count, folios.RUN)]

        index = self._index(self._by_page(body, _pages(body)))
        if self._is_short:
            body = layouts.run(sessions(index))
        pages, count = _pages(body), sum(part.pages for part in body)
        back = [self._job(html) for html in self._index_part(index)]
        if back:
            pages["index"] = count
        contents: dict[str, int | str] = {name: page + 1 for name, page in pages.items()}
        front = [self._job(html) for html in self._front(contents)]
        layouts.run([*front, *back, *folio_jobs(count)], stage(0.9, 0.1), meanwhile)
        for _ in meanwhile:
            pass
        body += layouts.run(back)
        parts, count = layouts.run(front) + body, sum(part.pages for part in body)
        numbers = [part.pdf for part in layouts.run(folio_jobs(count))]
        pdf = bind(
            self._book.campaign.masthead.name,
            (Part(each.pdf) for each in parts),
            folios=folios.first_pages(numbers, count) if count else None,
            pages_of=pages,
        )
        return pdf, list(dict.fromkeys(layout_problems("chronicle.pdf", parts, self._renderer)))

    def _by_page(
        self, body: list[RenderedPdf], pages: dict[str, int]
    ) -> Iterator[tuple[Subject, int]]:
        texts = [text for part in body for text in part.texts]
        for at, (text, following) in enumerate(zip(texts, [*texts[1:], ""], strict=False)):
            for found in self._names.find(f"{text} {following[:_RUN_ON]}"):
                if found.start < len(text):
                    yield found.subject, at + 1
        anchors = dict(self._links)
        for subject in self._book.subjects:
            if subject.life:
                anchors[f"life-{subject.life.slug}"] = subject
            elif subject.treasure:
                anchors[f"item-{subject.treasure.slug}"] = subject
        yield from ((anchors[name], page + 1) for name, page in pages.items() if name in anchors)

    @staticmethod
    def _index(found: Iterable[tuple[Subject, float]]) -> list[Note]:
        numbers: dict[Subject, set[float]] = {}
        for subject, number in found:
            numbers.setdefault(subject, set()).add(number)
        return [
            Note(subject.title, _spans(sorted(numbers[subject])))
            for subject in sorted(numbers, key=lambda subject: subject.order)
        ]

    def html(self) -> bytes:
        """One file for a browser to print. Its pages are unknown, so its index gives sessions."""
        index = self._index(self._by_session())
        parts = [*self._sessions(index), *self._chapters(), *self._index_part(index)]
        anchors = re.findall(r' id="([^"]*)"', " ".join(parts))
        parts[:0] = self._front(dict.fromkeys(anchors, ""))
        found = [_BODY.search(part) for part in parts]
        bodies = "".join(
            f'<div class="part">{body[2] if body else part}</div>'
            for part, body in zip(parts, found, strict=True)
        )
        html = (
            f'<html lang="en"><title>{escape(self._book.campaign.masthead.name)}</title></head>'
            f"<body{found[0][1] if found[0] else ''}>"
            f"""{bodies.replace(f" {_CROSS_LINK}", ' href="#')}</body></html>"""
        )
        return self._renderer.standalone(html, *STYLES, "chronicle_browser.css")

    def _by_session(self) -> Iterator[tuple[Subject, float]]:
        # Making the runs is what fills `_links`.
        for recap, _ in chain.from_iterable(self._runs):
            story = self._book.story(recap, self._medium)
            number = float(recap.number) if "." in recap.number else int(recap.number)
            text = "\n\n".join((recap.title, text_of(story.html), *(n.text for n in recap.summary)))
            yield from ((found.subject, number) for found in self._names.find(text))
            yield from ((self._links[each], number) for each in story.links if each in self._links)


def _ledgers(annals: Annals) -> list[Annals]:
    """The footnote and the charts go with the last rows."""
    if not (ledger := annals.ledger):
        return [Annals()]
    *most, last = (
        ledger.rows[at : at + _MOST_ROWS] for at in range(0, len(ledger.rows), _MOST_ROWS)
    )
    return [
        *(Annals(ledger=replace(ledger, rows=rows, footnote="")) for rows in most),
        Annals([], replace(ledger, rows=last), annals.wealth, annals.experience),
    ]


def _pages(body: list[RenderedPdf]) -> dict[str, int]:
    """The first page that each id is on, from 0."""
    pages: dict[str, int] = {}
    start = 0
    for part in body:
        for name, at in part.anchors.items():
            pages.setdefault(name, start + at)
        start += part.pages
    return pages


def _spans(numbers: list[float]) -> str:
    """`1, 3–5`. A hero who is on nearly every page gets `1–200 throughout`."""
    runs = _runs_of(numbers, 1)
    is_throughout = len(runs) > _MOST_SPANS and len(loose := _runs_of(numbers, 4)) < len(runs) / 3
    spans = ", ".join(
        f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run))
        for run in (loose if is_throughout else runs)
    )
    return f"{spans} throughout" if is_throughout else spans


def _runs_of(numbers: list[float], gap: int) -> list[list[float]]:
    runs: list[list[float]] = []
    for number in numbers:
        if runs and number - runs[-1][-1] <= gap:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs
