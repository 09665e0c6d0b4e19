"""Turns view models into pages: templates, styles, prose and pictures for one campaign."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, TypeVar

from markupsafe import Markup

from sheetgen._model.pages import Card
from sheetgen._model.papers import PAPERS
from sheetgen._model.problems import Problem
from sheetgen._render import browser
from sheetgen._render.folders import TEMPLATES
from sheetgen._render.pdf.job import Job, Stamps, Stylesheet, marker
from sheetgen._render.pictures import Picture, Pictures
from sheetgen._render.stylesheets import Address, StylesheetReader, scoped
from sheetgen._render.templates import CUSTOM_CSS, Templates

T = TypeVar("T")
Medium = Literal["pdf", "html", "site"]
CARDS_PER_PAGE = 4
#: Stands for the rule that sets the size of the page.
_PAPER = "paper"
#: The ordinary way gets slower with every page, so it is given a few at a time.
_PAGES_PER_JOB = 10
#: Text that our fonts set on one baseline, with nothing for WeasyPrint to normalise.
_SIMPLE_TEXT = re.compile("[ -~¡-¬®-ž–—‘’“”…]*")


class Renderer:
    def __init__(
        self, root: Path | None, paper: str, medium: Medium, problems: list[Problem]
    ) -> None:
        self.paper, self.medium = paper, medium
        self.templates = Templates(root)
        self.root = root or TEMPLATES
        self.pictures = Pictures(self.root, problems)
        #: What every template is given.
        self.shared: dict[str, Any] = {
            "paper": paper,
            "medium": medium,
            "judge": False,
            "site": None,
        }
        self._problems = problems
        self._for_pdfs: dict[tuple[str, ...], list[Stylesheet]] = {}

    def picture(self, name: str, file: str) -> str | None:
        picture = self.pictures.find(name, file) if name else None
        if not picture:
            return None
        if self.medium == "site":
            return site_address(picture)
        # The digest makes a page differ when its picture does.
        return (
            picture.data_url()
            if self.medium == "html"
            else f"{picture.path.absolute().as_uri()}?{picture.digest}"
        )

    def prose(
        self,
        text: str,
        file: str,
        events: Iterable[list[str]] = (),
        mention: Callable[[str, str], str] | None = None,
        prefix: str = "text",
    ) -> Markup:
        if not text:
            return Markup()
        from sheetgen._render.prose import Prose  # funnel cards have no prose

        return Prose(lambda name: self.picture(name, file), mention, events, prefix).html(text)

    def html(self, template: str, **context: object) -> str:
        return self.templates.render(template, self.shared | context)

    def styles(self, *names: str) -> list[Stylesheet]:
        """Each stylesheet that a PDF needs. Its text changes whenever a file that it names does."""
        if names not in self._for_pdfs:
            self._for_pdfs[names] = [
                sheet for name in self._style_names(names) for sheet in self._read(name, _versioned)
            ]
        return self._for_pdfs[names]

    def _style_names(self, names: Iterable[str]) -> list[str]:
        wanted = {
            "screen.css": self.medium != "pdf",
            "judge.css": self.shared["judge"],
            CUSTOM_CSS: CUSTOM_CSS in self.templates.own,
        }
        return [_PAPER, "fonts.css", "base.css", "pack.css", *names, *filter(wanted.get, wanted)]

    def _read(self, name: str, address: Address) -> list[Stylesheet]:
        if name == _PAPER:
            return [Stylesheet("@page {{ size: {}mm {}mm }}".format(*PAPERS[self.paper]))]
        reader = StylesheetReader(self.root, address)
        sheets = list(reader.read(self.templates.path(name), self.templates.text(name)))
        self._problems += [each for each in reader.problems if each not in self._problems]
        return sheets

    def _for_browser(self, name: str, address: Address) -> str:
        return "\n".join(sheet.text for sheet in self._read(name, address)).replace("</", "<\\/")

    def css(self, names: Iterable[str], address: Address) -> str:
        return "\n".join(self._for_browser(name, address) for name in self._style_names(names))

    def job(self, html: str, *styles: str, stamps: Stamps | None = None) -> Job:
        roots = str(self.root.absolute()), str(TEMPLATES)
        return Job(html, tuple(self.styles(*styles)), roots, stamps)

    def standalone(self, html: str, *styles: str) -> bytes:
        return browser.with_head(
            html, f"<style>{self.css(styles, browser.embedded(html))}</style>"
        ).encode()

    def pack(self, title: str, pages: list[tuple[str, str]]) -> bytes:
        """Several pages, each with the name of its stylesheet, in one file for a browser."""
        html = browser.one_after_another(title, pages)
        address, own = browser.embedded(html), dict.fromkeys(style for _, style in pages)
        sheets = {name: self._for_browser(name, address) for name in self._style_names(own)}
        sheets |= {name: scoped(sheets[name], name.removesuffix(".css")) for name in own}
        return browser.with_head(html, f"<style>{' '.join(sheets.values())}</style>").encode()

    def cards_html(self, cards: list[Card]) -> str:
        pages = _in_runs(cards, CARDS_PER_PAGE)
        return self.templates.render("cards.html", self.shared | {"pages": pages}, len(pages))

    def card_jobs(self, cards: list[Card], may_stamp: bool = True) -> list[Job]:
        """Stamps every page that would come out as the template has it."""
        pages = _in_runs(cards, CARDS_PER_PAGE)
        blank = [
            Card({name: marker(at, name) for name in cards[0].slots})
            for at in range(CARDS_PER_PAGE)
        ]
        pattern = self.cards_html(blank)
        fits = [may_stamp and self._is_plain(page, pattern) for page in pages]
        # Proving a campaign's own template fit takes four layouts.
        if sum(fits) < (5 if self.templates.own else 1) or not self._repeats(pattern, blank):
            runs = _in_runs(cards, CARDS_PER_PAGE * _PAGES_PER_JOB)
            return [self.job(self.cards_html(run), "cards.css") for run in runs]
        stamps = Stamps(
            [
                [card.slots for card in page if card.slots] if fit else self.cards_html(page)
                for page, fit in zip(pages, fits, strict=True)
            ],
            ""
            if self.templates.own
            else self.cards_html([blank[0], *[Card({})] * (CARDS_PER_PAGE - 1)]),
        )
        return [self.job(pattern, "cards.css", stamps=stamps)]

    def _is_plain(self, page: list[Card], pattern: str) -> bool:
        is_whole = (
            sum(bool(card.slots) for card in page) == CARDS_PER_PAGE or not self.templates.own
        )
        text = " ".join(value for card in page for value in card.slots.values() if value)
        if (
            not is_whole
            or any(card.is_crowded for card in page)
            or not _SIMPLE_TEXT.fullmatch(text)
            or "  " in text
        ):
            return False
        # Our template puts values only in slots. A campaign's has to show that it does.
        return not self._has_own_html() or self.cards_html(page) == Stamps.filled(
            pattern, [card.slots for card in page]
        )

    def _has_own_html(self) -> bool:
        return any(name.endswith(".html") for name in self.templates.own)

    def _repeats(self, pattern: str, blank: list[Card]) -> bool:
        """Whether a second page is only the first again."""
        if not self._has_own_html():
            return True
        double, nothing = self.cards_html(blank * 2), self.cards_html([])
        start = next(
            (
                at
                for at, pair in enumerate(zip(pattern, nothing, strict=False))
                if pair[0] != pair[1]
            ),
            0,
        )
        page = pattern[start : start + len(pattern) - len(nothing)]
        return double == pattern[:start] + page + pattern[start:]


def warm_up_job(*styles: str) -> Job:
    """A word in each of the usual faces."""
    html = '<h1>a</h1><p>a <b>a</b> <i>a</i></p><p class="label">a</p>'
    return Renderer(None, "letter", "pdf", []).job(html, *styles)


def _versioned(path: Path) -> str:
    stat = path.stat()
    return f"{path.resolve().as_uri()}?{stat.st_size}-{stat.st_mtime_ns}-{stat.st_ctime_ns}"


def site_address(picture: Picture) -> str:
    return f"images/{picture.digest}.{picture.media_type.partition('/')[2]}"


def _in_runs(things: list[T], length: int) -> list[list[T]]:
    return [things[at : at + length] for at in range(0, len(things), length)]
