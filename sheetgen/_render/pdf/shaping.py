"""A slot's value as PDF text operators, which can be replayed wherever such a slot stands."""

from collections.abc import Iterator
from typing import NamedTuple

from weasyprint.draw.text import draw_first_line
from weasyprint.layout.inline import split_text_box
from weasyprint.matrix import Matrix
from weasyprint.pdf.stream import Stream
from weasyprint.text.ffi import pango
from weasyprint.text.line_break import Layout, line_size

from sheetgen._render.pdf.untyped import Box


class Slot(NamedTuple):
    card: int
    name: str
    #: Where its first line starts.
    x: float
    y: float
    width: float
    height: float
    line_height: float
    #: How much of a line's slack goes ahead of it.
    share: float
    text: Box
    #: Slots of one kind share their shaped values.
    kind: str


class Shaper:
    """It also serves as the layout context, of which only the fonts are asked."""

    def __init__(self, font_config: object) -> None:
        self.font_config = font_config
        #: The fonts that the operators name, for the document to embed.
        self.fonts: dict[object, object] = {}
        self.overflow: list[str] = []
        self._stream = Stream(self.fonts, None, None, None, None, None, None)
        self._shaped: dict[tuple[str, str], bytes] = {}

    def shaped(self, slot: Slot, value: str) -> bytes:
        """In whatever colour is current."""
        if (operators := self._shaped.get((slot.kind, value))) is None:
            operators = self._shaped[slot.kind, value] = self._shape(slot, value)
        return operators

    def _shape(self, slot: Slot, value: str) -> bytes:
        stream, top = self._stream, 0.0
        stream.stream = []
        for line, width in self._lines(slot, value):
            x, y = max(0, slot.width - width) * slot.share, top + slot.text.baseline
            top += slot.line_height
            if width > slot.width + 1 or top > slot.height + 1:
                self.overflow.append(line.text)
            stream.push_state()
            stream.begin_text()
            draw_first_line(stream, line, "clip", "none", Matrix(d=-1, e=x, f=y))
            stream.end_text()
            stream.pop_state()
        return operators_of(stream)

    def _lines(self, slot: Slot, value: str) -> Iterator[tuple[Box, float]]:
        """WeasyPrint's line breaker is slow, so it is asked only about what is too wide."""
        while value:
            line, width = _on_one_line(slot, value)
            value = ""
            if width > slot.width:
                first, rest, _ = split_text_box(self, line, slot.width, 0)
                value = line.text.encode()[rest:].decode() if rest else ""
                line, width = _on_one_line(slot, first.text.rstrip(" "))
            yield line, width


def _on_one_line(slot: Slot, text: str) -> tuple[Box, float]:
    line = slot.text.copy_with_text(text)
    line.pango_layout = layout = Layout(line.style)
    # Drawing sets this, and would then shape the text a second time.
    pango.pango_layout_set_single_paragraph_mode(layout.layout, True)
    layout.set_text(text)
    return line, line_size(layout.get_first_line()[0], line.style)[0]


def operators_of(stream: Stream) -> bytes:
    return b"".join(
        (each if isinstance(each, bytes) else str(each).encode()) + b"\n" for each in stream.stream
    )
