"""Parts of the chronicle as they were last laid out, so that one more session costs only itself."""

import io
import json
import zipfile
from collections.abc import Iterable, Sequence
from concurrent.futures import Future

from sheetgen._output.folder import digest
from sheetgen._parse.files import OUR_PREFIX
from sheetgen._render.pdf.job import Job, RenderedPdf
from sheetgen._render.pdf.pool import PdfPool, Progress

FILE = f"{OUR_PREFIX}chronicle.zip"


class KeptLayouts:
    """`setting` stands for everything but a job itself that its layout depends on."""

    def __init__(self, pdf_pool: PdfPool, earlier: bytes | None, setting: str) -> None:
        self._pool, self._setting = pdf_pool, setting
        self._earlier = zipfile.ZipFile(io.BytesIO(earlier)) if earlier else None
        self._names = set(self._earlier.namelist()) if self._earlier else set()
        self._used: dict[str, RenderedPdf] = {}
        self._started: dict[str, Job | Future[RenderedPdf]] = {}

    def _mark(self, job: Job) -> str:
        return digest(f"{self._setting} {job!a}".encode())

    def start(self, jobs: Iterable[Job]) -> None:
        """Sets the workers going on jobs that `run` will be given."""
        for job in jobs:
            if f"{(mark := self._mark(job))}.json" not in self._names:
                self._started[mark] = self._pool.start(job)

    def run(
        self,
        jobs: Sequence[Job],
        progress: Progress | None = None,
        meanwhile: Iterable[object] = (),
    ) -> list[RenderedPdf]:
        marks = list(map(self._mark, jobs))
        new = {}
        for mark, job in zip(marks, jobs, strict=True):
            if mark not in self._used and (kept := self._kept(mark)):
                self._used[mark] = kept
            elif mark not in self._used:
                new[mark] = self._started.pop(mark, job)
        self._used |= zip(new, self._pool.run(list(new.values()), progress, meanwhile), strict=True)
        return [self._used[mark] for mark in marks]

    def _kept(self, mark: str) -> RenderedPdf | None:
        if not self._earlier or f"{mark}.json" not in self._names:
            return None
        pages, anchors, texts = json.loads(self._earlier.read(f"{mark}.json"))
        pdf = self._earlier.read(f"{mark}.pdf")
        return RenderedPdf(pdf, pages, anchors, [], [], [], texts=tuple(texts))

    def saved(self) -> bytes:
        """A part that earned a warning is left out, so that the next run gives it again."""
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as kept:
            for mark, part in sorted(self._used.items()):
                if not (part.overflow or part.refused or part.logged):
                    facts = json.dumps([part.pages, part.anchors, part.texts])
                    kept.writestr(zipfile.ZipInfo(f"{mark}.json"), facts)
                    kept.writestr(zipfile.ZipInfo(f"{mark}.pdf"), part.pdf)
        return data.getvalue()
