"""Laying one job out with WeasyPrint."""

import hashlib
import logging
import re
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pyphen
from weasyprint import CSS, HTML
from weasyprint.pdf.fonts import Font
from weasyprint.text.fonts import FontConfiguration

from sheetgen._render import fonts
from sheetgen._render.pdf import boxes, stamping
from sheetgen._render.pdf.fetching import Fetcher
from sheetgen._render.pdf.job import Job, RenderedPdf, Stylesheet
from sheetgen._render.pdf.untyped import Css, Document

_their_subset = Font.subset
_OWN_WAY_ONLY = {"CBDT", "COLR", "EBDT", "SVG ", "sbix"}


def _subset(font: Font, to_unicode: dict[int, str], hinting: bool) -> None:
    """Where the system has no HarfBuzz subsetter, WeasyPrint's own way doubles a sheet's time."""
    if font.index or font.missing or not _OWN_WAY_ONLY.isdisjoint(font.tables):
        _their_subset(font, to_unicode, hinting)
    elif to_unicode:
        font.file_content = fonts.subset(font.file_content, glyphs=to_unicode)
    # WeasyPrint tags every subset of a font alike, and a printer keeps only one font of a name.
    tag = bytes(65 + each % 26 for each in hashlib.sha256(font.file_content).digest()[:6])
    font.name = b"/" + tag + b"+" + font.name.partition(b"+")[2]


Font.subset = _subset
# WeasyPrint asks this at the end of every line, and each time it lists all of its dictionaries.
pyphen.language_fallback = cache(pyphen.language_fallback)


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self._messages.append(record.getMessage())

    def taken(self, file: str = "") -> list[tuple[str, str]]:
        messages, self._messages = self._messages, []
        return [(file, message) for message in messages]


class PdfMaker:
    """Keeps fonts and parsed stylesheets from job to job, for as long as they stay the same."""

    def __init__(self, progress: Callable[[float], None]) -> None:
        self._progress = progress
        self._fonts = FontConfiguration()
        self._faces: list[Stylesheet] | None = []
        self._parsed: dict[Stylesheet, tuple[Css, list[tuple[str, str]]]] = {}
        self._pattern: stamping.Pattern | None = None
        self._log = _Log()
        logging.getLogger("weasyprint").addHandler(self._log)

    def close(self) -> None:
        if self._fonts._folder:
            shutil.rmtree(self._fonts._folder, ignore_errors=True)

    def prepare(self, job: Job) -> None:
        """Leaves the job's styles and fonts loaded, and its cards shaped, for one like it."""
        lay_out = self._lay_out_for(job, Fetcher(job.roots))
        if job.stamps:
            self._pattern = self._pattern_for(job, lay_out)
            self._pattern.shape_ahead(job.stamps)
        else:
            lay_out(job.html)

    def _pattern_for(self, job: Job, lay_out: stamping.LayOut) -> stamping.Pattern:
        pattern, self._pattern = self._pattern, None
        return pattern if pattern and pattern.serves(job) else stamping.Pattern(job, lay_out)

    def _lay_out_for(self, job: Job, fetcher: Fetcher) -> stamping.LayOut:
        styles = self._styles(job, fetcher)

        def lay_out(html: str) -> Document:
            page = HTML(
                string=html, base_url=Path(job.roots[0]).as_uri() + "/", url_fetcher=fetcher
            )
            return page.render(
                self._fonts, stylesheets=styles, optimize_images=True, dpi=300, jpeg_quality=88
            )

        return lay_out

    def render(self, job: Job) -> RenderedPdf:
        self._log.taken()
        fetcher = Fetcher(job.roots)
        lay_out = self._lay_out_for(job, fetcher)
        if job.stamps:
            pattern = self._pattern_for(job, lay_out)
            document, overflow, stamped = stamping.stamp(job, pattern, lay_out, self._progress)
        else:
            document, stamped = lay_out(job.html), 0
            if boxes.only_just_spills(document):
                tighter = lay_out(job.html.replace('<body class="', '<body class="tight ', 1))
                document = tighter if len(tighter.pages) < len(document.pages) else document
            overflow = [text for page in document.pages for text in boxes.overflow(page)]
            for page in document.pages:
                boxes.rule_the_rest(page)
        anchors = {
            name: at
            for at, page in reversed(list(enumerate(document.pages)))
            for name in page.anchors
        }
        pdf = document.write_pdf()
        self._progress(0)
        return RenderedPdf(
            pdf,
            len(document.pages),
            anchors,
            overflow,
            fetcher.refused,
            [
                *(each for sheet in job.styles for each in self._parsed[sheet][1]),
                *self._log.taken(),
            ],
            stamped,
            tuple(map(boxes.lines_of, document.pages)) if job.wants_text else (),
        )

    def _styles(self, job: Job, fetcher: Fetcher) -> list[Css]:
        faces = [sheet for sheet in job.styles if "@font-face" in sheet.text.lower()]
        has_own_faces = re.search("(?i)@font-face|@import|<link", job.html)
        if self._parsed and (faces != self._faces or has_own_faces):
            self._fonts, self._parsed, self._pattern = FontConfiguration(), {}, None
        self._faces = None if has_own_faces else faces
        for sheet in job.styles:
            if sheet not in self._parsed:
                css = CSS(string=sheet.text, url_fetcher=fetcher, font_config=self._fonts)
                self._parsed[sheet] = css, self._log.taken(sheet.file)
        return [self._parsed[sheet][0] for sheet in job.styles]
