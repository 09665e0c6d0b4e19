"""Many pages of cards from one layout.

One card is laid out with a marker in each `[data-slot]`, and painted once without them. Under a
campaign's own styles, which may set its four cards apart, that is done to a whole page. Each
distinct value is then shaped once for each kind of slot, and its operators are replayed wherever
it stands. Whatever cannot be done faithfully in this way is laid out in the ordinary way.
"""

import copy
import re
from collections.abc import Callable
from functools import partial

from weasyprint.formatting_structure.boxes import LineBox, TextBox

from sheetgen._render.pdf import boxes
from sheetgen._render.pdf.job import MARKER, Job, Stamps
from sheetgen._render.pdf.shaping import Shaper, Slot, operators_of
from sheetgen._render.pdf.untyped import Box, Document, Page, Stream

LayOut = Callable[[str], Document]
#: Styles that make a page depend on its text or its number, or that stamping does not draw.
_UNFIT_CSS = re.compile(
    r":empty|:blank|:first-l|:has\(|counter|string|@page *:|page:(?:nth|first|last|only)", re.I
)
_PLAIN = {
    "text_transform": "none",
    "white_space": "normal",
    "direction": "ltr",
    "text_overflow": "clip",
    "hyphens": "manual",
    "visibility": "visible",
}
_SHARE_OF_SLACK = {"start": 0, "left": 0, "center": 0.5, "right": 1, "end": 1}
_LOOKS = [
    "font_family",
    "font_size",
    "font_weight",
    "font_style",
    "font_stretch",
    "font_kerning",
    "font_feature_settings",
    "font_variant_numeric",
    "font_variant_caps",
    "font_variant_ligatures",
    "letter_spacing",
    "word_spacing",
    "line_height",
    "overflow_wrap",
    "word_break",
]


class Pattern:
    """A job's page with its slots empty. It serves for one document."""

    def __init__(self, job: Job, lay_out: LayOut) -> None:
        assert job.stamps
        self._made_for = _all_but_the_cards(job)
        html = job.stamps.one_card or job.html
        self.document = lay_out(_with_markers_as(html, "x"))
        self.slots = _slots(html, self.document)
        if not job.stamps.one_card and not _is_rigid(job, lay_out):
            self.slots = []
        self.shaper = Shaper(self.document.font_config)

    def serves(self, job: Job) -> bool:
        return self._made_for == _all_but_the_cards(job)

    def shape_ahead(self, stamps: Stamps) -> None:
        """For our own template, in which every card has the same slots."""
        for page in stamps.pages:
            for card in () if isinstance(page, str) else page:
                for slot in self.slots:
                    if value := card[slot.name]:
                        self.shaper.shaped(slot, value)


def _all_but_the_cards(job: Job) -> Job:
    return job._replace(stamps=job.stamps and job.stamps._replace(pages=[]))


def stamp(
    job: Job, pattern: Pattern, lay_out: LayOut, progress: Callable[[float], None]
) -> tuple[Document, list[str], int]:
    """The document, the text that overflows, and how many pages were stamped."""
    assert job.stamps
    pages = job.stamps.pages
    stamper = _Stamper(pattern, bool(job.stamps.one_card)) if pattern.slots else None
    done, overflow, stamped = [], list[str](), 0
    for at, page in enumerate(pages):
        if stamper and not isinstance(page, str):
            done.append(stamper.page(page, partial(progress, at / len(pages))))
            stamped += 1
            continue
        for laid in lay_out(page if isinstance(page, str) else Stamps.filled(job.html, page)).pages:
            overflow += boxes.overflow(laid)
            done.append(laid)
        progress((at - stamped) / len(pages))
    document = pattern.document.copy(done)
    document.fonts = pattern.shaper.fonts
    # The shaper's list grows while the pages are painted.
    return document, overflow or pattern.shaper.overflow, stamped


def _with_markers_as(html: str, text: str) -> str:
    return re.sub(r">~(\d)(\w+)~<", rf' data-marker="\1\2">{text}<', html)


def _slots(pattern: str, document: Document) -> list[Slot]:
    """Empties them. There are none if the template is unfit."""
    if len(document.pages) != 1 or MARKER.search(_with_markers_as(pattern, "")):
        return []
    found = [box for box in boxes.walk(document.pages[0]._page_box) if _is_slot(box)]
    if len(found) != len(MARKER.findall(pattern)) or not all(map(_is_plain, found)):
        return []
    slots = []
    for box in found:
        line, name = box.children[0], box.element.get("data-marker")
        text = line.children[0]
        looks = [text.style[each] for each in _LOOKS]
        kind = f"{looks} {box.width:.3f} {box.height:.3f} {box.style['text_align_all']}"
        share = _SHARE_OF_SLACK[box.style["text_align_all"]]
        slots.append(
            Slot(
                int(name[0]),
                name[1:],
                box.content_box_x(),
                text.position_y,
                box.width,
                box.height,
                line.height,
                share,
                text,
                kind,
            )
        )
        box.children = []
    return slots


def _is_slot(box: Box) -> bool:
    is_block = not isinstance(box, LineBox | TextBox) and box.element is not None
    return (
        is_block
        and box.element.get("data-marker") is not None
        and box.element.get("data-slot") is not None
    )


def _is_plain(box: Box) -> bool:
    lines = box.children
    if not (len(lines) == 1 and isinstance(lines[0], LineBox) and boxes.text_of(box) == "x"):
        return False
    return (
        isinstance(lines[0].children[0], TextBox)
        and all(box.style[name] == value for name, value in _PLAIN.items())
        and lines[0].children[0].style["text_decoration_line"] == "none"
        and box.style["text_align_all"] in _SHARE_OF_SLACK
        and box.style["text_align_last"] in ("auto", box.style["text_align_all"])
        and not box.style["text_indent"].value
        and abs(lines[0].position_y - box.content_box_y()) < 0.01
    )


def _is_rigid(job: Job, lay_out: LayOut) -> bool:
    """Whether nothing moves when the slots are full or empty, and nothing is layered."""
    theirs = [sheet.text for sheet in job.styles if sheet.file]
    if _UNFIT_CSS.search(
        " ".join([*theirs, *re.findall(r"<style.*?</style>", job.html, re.S | re.I)])
    ):
        return False
    documents = [lay_out(_with_markers_as(job.html, text)) for text in ("x", "", "Wide words " * 9)]
    for box in boxes.walk(documents[0].pages[0]._page_box):
        style = box.style
        is_layered = (
            style["transform"]
            or style["opacity"] < 1
            or style["z_index"] != "auto"
            or style["overflow"] != "visible"
        )
        if is_layered and box.element_tag and not box.element_tag.endswith("svg"):
            return False
    outlines = list(map(_outline, documents))
    return outlines[0] == outlines[1] == outlines[2]


def _outline(document: Document) -> list[tuple[float, ...]]:
    def measure(box: Box) -> list[tuple[float, ...]]:
        box = getattr(box, "_box", box)
        # WeasyPrint stretches even a fixed box whose text runs off the page.
        height = 0 if _is_slot(box) and box.style["height"] != "auto" else box.height
        own = tuple(round(each, 2) for each in (box.position_x, box.position_y, box.width, height))
        children = () if _is_slot(box) else getattr(box, "children", ())
        return [own, *(each for child in children for each in measure(child))]

    return [each for page in document.pages for each in measure(page._page_box)]


class _Stamper:
    def __init__(self, pattern: Pattern, is_one_card: bool) -> None:
        self.master, self.slots = pattern.document.pages[0], pattern.slots
        self._shaper = pattern.shaper
        self._group: str | None = None
        self._frames = (
            [box for box in boxes.walk(self.master._page_box) if boxes.has_class(box, "card")]
            if is_one_card
            else []
        )
        self._openings: list[bytes] = []

    def page(self, cards: list[dict[str, str]], painted: Callable[[], None]) -> Page:
        def paint(stream: Stream, scale: float = 1) -> None:
            with stream.stacked():
                stream.transform(a=scale, d=scale)
                stream.draw_x_object(self._background(stream))
                stream.stream.append(self._values(stream, cards))
                for at in range(1, len(cards)) if self._frames else ():
                    self._repeat(stream, self._frames[at], cards[at])
            painted()

        page = copy.copy(self.master)
        page.paint, page.anchors, page.bookmarks = paint, {}, []
        return page

    def _repeat(self, stream: Stream, frame: Box, card: dict[str, str]) -> None:
        """The first card again, in another's frame."""
        first = self._frames[0]
        with stream.stacked():
            stream.transform(
                e=frame.position_x - first.position_x, f=frame.position_y - first.position_y
            )
            stream.rectangle(
                first.position_x - 2, first.position_y - 2, first.width + 4, first.height + 4
            )
            stream.clip()
            stream.end()
            stream.draw_x_object(self._background(stream))
            stream.stream.append(self._values(stream, [card]))

    def _background(self, stream: Stream) -> str:
        if not self._group:
            group = stream.add_group(0, 0, self.master.width, self.master.height)
            del group.extra["Group"]  # a transparency group makes some printers rasterise the page
            self.master.paint(group)
            self._group = str(group.id)
        return self._group

    def _values(self, stream: Stream, cards: list[dict[str, str]]) -> bytes:
        self._openings = self._openings or [_opening(stream, slot) for slot in self.slots]
        return b"".join(
            b"%b%bQ\n" % (opening, self._shaper.shaped(slot, value))
            for slot, opening in zip(self.slots, self._openings, strict=True)
            if (value := cards[slot.card][slot.name])
        )


def _opening(stream: Stream, slot: Slot) -> bytes:
    """Moves to the slot and takes its colour."""
    scratch = stream.clone()
    scratch.set_color(slot.text.style["color"])
    return f"q 1 0 0 1 {slot.x:.4f} {slot.y:.4f} cm\n".encode() + operators_of(scratch)
