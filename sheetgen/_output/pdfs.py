"""A build's PDFs and its pack. Only what differs from the last build is laid out."""

from base64 import b64decode, b64encode
from importlib import import_module
from io import BytesIO

from sheetgen._model.problems import Problem
from sheetgen._output import fingerprints
from sheetgen._output.folder import OutputFolder, digest
from sheetgen._output.layout_problems import joined, layout_problems
from sheetgen._render.pdf.job import Job, RenderedPdf
from sheetgen._render.pdf.pool import PdfPool, Progress
from sheetgen._render.renderer import Renderer
from sheetgen._views.card_pages import card_backs_html
from sheetgen._views.pages import Page, spare_html

_NEEDED_NEXT = ("sheetgen._render.pdf.merge", "filelock")


class Pdfs:
    def __init__(
        self,
        renderer: Renderer,
        pdf_pool: PdfPool,
        output: OutputFolder,
        program: str,
        problems: list[Problem],
    ) -> None:
        self._renderer, self._pdf_pool, self._output = renderer, pdf_pool, output
        self._problems = problems
        self._setting = program + fingerprints.of_templates(renderer.root)
        self._made: dict[str, bytes] = {}
        #: For the manifest: a mark of what each file was made from, and by their marks the backs,
        #: which have no files of their own.
        self.notes: dict[str, dict[str, str]] = {"jobs": {}, "backs": {}}

    def _mark(self, html: str, style: str) -> str:
        styles = self._renderer.styles(style)
        return digest(f"{self._setting} {styles} {html}".encode(errors="replace"))

    def of_pages(self, pages: list[Page], progress: Progress | None) -> dict[str, bytes]:
        renderer, made, marks = self._renderer, self._made, self.notes["jobs"]
        earlier = self._output.notes.get("jobs", {})
        jobs: list[tuple[str, Job]] = []
        for page in pages:
            name = f"{page.name}.pdf"
            marks[name] = self._mark(page.html, page.style)
            if earlier.get(name) == marks[name] and (pdf := self._output.intact(name)):
                made[name] = pdf
            elif page.cards:
                jobs += [(name, job) for job in renderer.card_jobs(page.cards)]
            else:
                jobs.append((name, renderer.job(page.html, page.style)))
        rendered_pdfs = self._pdf_pool.run(
            [job for _, job in jobs], progress, meanwhile=map(import_module, _NEEDED_NEXT)
        )
        parts: dict[str, list[RenderedPdf]] = {}
        for (name, _), rendered in zip(jobs, rendered_pdfs, strict=True):
            parts.setdefault(name, []).append(rendered)
        for name, own_pdfs in parts.items():
            made[name] = joined(own_pdfs)
            if warnings := list(layout_problems(name, own_pdfs, renderer)):
                self._problems += [each for each in warnings if each not in self._problems]
                del marks[name]  # so that the next build says it again
        return {f"{page.name}.pdf": made[f"{page.name}.pdf"] for page in pages}

    def pack(self, title: str, pages: list[Page], is_one_sided: bool) -> bytes:
        """Two-sided, cards get backs, and so does any leaf that would have only a front."""
        from sheetgen._render.pdf.merge import Part, bind

        backs = {} if is_one_sided else self._backs(pages)
        parts = []
        for page in pages:
            pdf, back = self._made[f"{page.name}.pdf"], backs.get(page.name, b"")
            parts.append(Part(pdf, page.bookmark, backs=back if page.cards else b""))
            if back and not page.cards:
                parts.append(Part(back))
        return bind(title, parts)

    def _backs(self, pages: list[Page]) -> dict[str, bytes]:
        renderer, kept = self._renderer, self.notes["backs"]
        earlier = self._output.notes.get("backs", {})
        marks, jobs = {}, {}
        for page in pages:
            if page.cards:
                html = card_backs_html(renderer, page.cards)
            elif page is not pages[-1] and _page_count(self._made[f"{page.name}.pdf"]) % 2:
                html = spare_html(renderer, page)
            else:
                continue
            mark = marks[page.name] = self._mark(html, page.style)
            if mark in earlier:
                kept[mark] = earlier[mark]
            else:
                jobs[mark] = renderer.job(html, page.style)
        for mark, rendered in zip(jobs, self._pdf_pool.run(list(jobs.values())), strict=True):
            kept[mark] = b64encode(rendered.pdf).decode()
        return {name: b64decode(kept[mark]) for name, mark in marks.items()}


def _page_count(pdf: bytes) -> int:
    import pikepdf

    with pikepdf.open(BytesIO(pdf)) as document:
        return len(document.pages)
