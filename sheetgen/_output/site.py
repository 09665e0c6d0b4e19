"""The players' site: static pages that work from a folder."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from sheetgen._model.character import Character
from sheetgen._model.pages import Note
from sheetgen._model.words import counted, nouns
from sheetgen._output.book import Book
from sheetgen._output.folder import digest
from sheetgen._output.site_mentions import Link, SiteMentions, link_to
from sheetgen._render import browser
from sheetgen._render.folders import TEMPLATES
from sheetgen._render.page_text import text_of
from sheetgen._render.pictures import published
from sheetgen._render.renderer import site_address
from sheetgen._views import pages
from sheetgen._views.mentions import Subject

_STYLES = {
    "book.css": ("book.css", "annals.css", "site/site.css"),
    "sheet.css": ("sheet.css", "site/site.css"),
}
#: What a page only repeats from other pages, and so is not searched.
_REPEATED = re.compile(
    r'(?s)<(title|nav|svg|h1)\b.*?</\1>|<ul class="links">.*?</ul>|<p class="banner">.*?</p>'
    r'|<h2 class="of-links">.*?</h2>'
)


class Site:
    def __init__(self, book: Book) -> None:
        self._book, self._campaign = book, book.campaign
        self._renderer, self._annals = book.renderer("site"), book.annals("site")
        self._mentions = SiteMentions(book)
        self._subjects = sorted(book.subjects, key=lambda subject: subject.order)
        #: Where a label in the history of an item or of the stash leads.
        self._pages = {recap.heading.lower(): link_to(recap)[0] for recap in book.recaps}
        self._pages |= {
            each.treasure.name.lower(): each.page for each in book.subjects if each.treasure
        }
        self.files: dict[str, bytes] = {}
        #: The address, title, kind and text of each page that can be searched.
        self._searched: list[tuple[str, str, str, str]] = []

    def make(self) -> dict[str, bytes]:
        for _ in self.steps():
            pass
        return self.files

    def steps(self) -> Iterator[None]:
        """Fills `files`, and pauses often so that the caller can see to other work."""
        annals, recaps = self._annals, self._book.recaps
        chapters = {
            "Characters": annals.lives,
            "Treasure": annals.treasures,
            "Stash": annals.stash,
            "Names": self._subjects,
            "Graveyard": annals.dead,
            "Ledger": annals.ledger,
            "Rules": annals.has_rules,
            "Search": True,
        }
        self._renderer.shared["site"] = [
            Note("Sessions", "index.html"),
            *(Note(name, f"{name.lower()}.html") for name, has in chapters.items() if has),
        ]
        sessions = [link_to(recap) for recap in recaps]
        for at in range(len(recaps)):
            self._recap(at, sessions)
            yield
        name = self._campaign.masthead.name
        self._page("index.html", "home", name, [("Sessions, newest first", sessions[::-1])])
        self._characters()
        yield
        self._things()
        yield
        names = [self._counted(subject) for subject in self._subjects]
        if names:
            self._page("names.html", "", "Names", [("", names)])
        for name, title in (
            ("Stash", "The stash"),
            ("Graveyard", "The graveyard"),
            ("Ledger", "The ledger"),
            ("Rules", "House rules"),
        ):
            if chapters[name]:
                self._chapter(name.lower(), title)
        self._search([("Names", names), ("Sessions", sessions)])
        self.files |= self._assets()

    def _counted(self, subject: Subject) -> Link:
        count = len(self._mentions.sessions[subject])
        return subject.page, subject.title, counted(count, "session") if count else ""

    def _assets(self) -> dict[str, bytes]:
        files = {
            f"assets/{path.name}": path.read_bytes()
            for path in sorted(TEMPLATES.glob("fonts/*.txt"))
        }

        def address(path: Path) -> str:
            data = published(path)
            is_ours = path.is_relative_to(TEMPLATES)
            name = f"assets/{path.name if is_ours else digest(data) + path.suffix.lower()}"
            files[name] = data
            return name

        for name, styles in _STYLES.items():
            files[name] = self._renderer.css(styles, address).encode()
        used = self._renderer.pictures.used()
        return files | {site_address(picture): picture.cleaned() for picture in used}

    def _add(self, link: Link, html: str, style: str = "book.css") -> None:
        """The link's remark says what kind of page it is. Without one, it is not searched."""
        address, _, kind = link
        head = f'<link rel="stylesheet" href="{style}">'
        self.files[address] = browser.with_head(html, head).encode()
        if kind:
            # On a sheet, it is the layout that keeps a label from its value.
            spaced = html.replace("<span", " <span") if kind == "Sheet" else html
            self._searched.append((*link, text_of(_REPEATED.sub("", spaced))))

    def _html(
        self, page: str, title: str, lists: Iterable[tuple[str, list[Link]]], **context: object
    ) -> str:
        return self._renderer.html(
            "site/page.html", page=page, title=title, lists=list(lists), **context
        )

    def _page(
        self, address: str, page: str, title: str, lists: list[tuple[str, list[Link]]]
    ) -> None:
        self._add((address, title, ""), self._html(page, title, lists))

    def _chapter(self, page: str, title: str) -> None:
        annals = self._annals
        html = self._html(page, title, [], annals=annals, dead=annals.dead, pages_of=self._pages)
        self._add((f"{page}.html", title, "Chapter"), html)

    def _recap(self, at: int, links: list[Link]) -> None:
        recap = self._book.recaps[at]
        before, after = (
            Note(links[each][1], links[each][0]) if 0 <= each < len(links) else None
            for each in (at - 1, at + 1)
        )
        prose = self._mentions.prose(recap)
        html = self._renderer.html(
            "recap.html", recap=recap, prose=prose, before=before, after=after
        )
        self._add((links[at][0], recap.heading, "Session"), html)

    def _characters(self) -> None:
        campaign, party = self._campaign, set(self._campaign.party)
        groups: dict[str, list[Link]] = {"In play": [], "Gone": []}
        for who, life in self._book.lives.items():
            subject, sheet = self._book.characters[who], list[Link]()
            if who in party:
                address = f"sheet-{life.slug}.html"
                sheet.append((address, "Character sheet", campaign.masthead.moment))
                html = pages.sheet_html(campaign, self._renderer, who)
                self._add((address, life.name, "Sheet"), html, "sheet.css")
            lists = [
                ("", sheet),
                ("Carries", self._carried(who) if sheet else []),
                ("Appears in", self._mentions.sessions[subject]),
            ]
            html = self._html("life", life.name, lists, life=life)
            self._add((subject.page, life.name, "Character"), html)
            groups["In play" if who in party else "Gone"].append(
                (subject.page, life.name, life.about)
            )
        if self._book.lives:
            self._page("characters.html", "", "Characters", list(groups.items()))

    def _carried(self, who: Character) -> list[Link]:
        held = {nouns(item.name) for item in who.belongings()}
        return [
            (each.page, each.title, each.treasure.about)
            for each in self._subjects
            if each.treasure and nouns(each.treasure.name) in held
        ]

    def _things(self) -> None:
        groups: dict[str, list[Link]] = {"Held": [], "Gone": []}
        for subject in self._subjects:
            lists, title = [("Mentioned in", self._mentions.sessions[subject])], subject.title
            if treasure := subject.treasure:
                html = self._html("treasure", title, lists, treasure=treasure, pages_of=self._pages)
                self._add((subject.page, title, "Treasure"), html)
                groups["Held" if treasure.is_held else "Gone"].append(
                    (subject.page, title, treasure.fate)
                )
            elif not subject.life:
                self._add((subject.page, title, "Name"), self._html("", title, lists))
        if self._annals.treasures:
            self._page("treasure.html", "", "Treasure", list(groups.items()))

    def _search(self, lists: list[tuple[str, list[Link]]]) -> None:
        """The one page with a script. Its index is in it, since a folder's pages cannot fetch."""
        index = json.dumps(self._searched, ensure_ascii=False, separators=(",", ":"))
        index = index.replace("<", "\\u003c")
        head = (
            '<link rel="stylesheet" href="book.css">'
            f'<script type="application/json" id="pages">{index}</script>'
        )
        script = (TEMPLATES / "site/search.js").read_text("utf-8")
        html = self._html("search", "Search", lists)
        self.files["search.html"] = browser.with_head(html, head, script).encode()
