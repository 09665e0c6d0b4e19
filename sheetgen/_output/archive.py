"""`archive`: the chronicle, the site, and each recap as Markdown."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from sheetgen._campaign.campaign import play
from sheetgen._campaign.finding import each_campaign
from sheetgen._model.problems import Problem
from sheetgen._output import fingerprints, kept_layouts
from sheetgen._output.book import Book
from sheetgen._output.check import conclude
from sheetgen._output.chronicle import STYLES, Chronicle
from sheetgen._output.folder import OutputFolder, Result
from sheetgen._output.site import Site
from sheetgen._render import chat
from sheetgen._render.chat_parts import in_parts
from sheetgen._render.pdf.pool import PdfPool, Progress
from sheetgen._render.renderer import warm_up_job

_BANNER = "Judge's copy: not for players"


def _book(root: Path, for_judge: bool, paper: str | None) -> Book:
    return Book(play(root, trace=True), for_judge, paper)


def chronicle_html(root: Path, for_judge: bool = False, paper: str | None = None) -> bytes:
    """The whole chronicle as one file for a browser to print."""
    book = _book(root, for_judge, paper)
    html = Chronicle(book, "html").html()
    conclude(book.campaign)
    return html


def site_files(root: Path, for_judge: bool = False) -> dict[str, bytes]:
    """Each of the site's files, by its path in the site."""
    book = _book(root, for_judge, None)
    files = Site(book).make()
    conclude(book.campaign)
    return files


def _beside_the_chronicle(book: Book, files: dict[str, bytes]) -> Iterator[None]:
    """Adds the site and the Markdown to `files`, a step at a time."""
    site = Site(book)
    yield from site.steps()
    files |= {f"site/{name}": data for name, data in site.files.items()}
    banner = _BANNER if book.for_judge else ""
    for recap in book.recaps:
        text = chat.markdown(recap, banner)
        files[f"markdown/{recap.slug}.md"] = text.encode()
        if len(parts := in_parts(text, banner)) > 1:
            for number, part in enumerate(parts, 1):
                files[f"markdown/parts/{recap.slug}-part-{number}.md"] = part.encode()
        yield
    conclude(book.campaign)
    # All of it has been told by now, and binding a long book needs the memory.
    book.campaign.state.history.clear()


def _with_pdf(
    book: Book, output: OutputFolder, pdf_pool: PdfPool, progress: Progress | None
) -> tuple[dict[str, bytes], list[Problem]]:
    setting = fingerprints.of_program() + fingerprints.of_templates(book.campaign.folder.root)
    layouts = kept_layouts.KeptLayouts(pdf_pool, output.intact(kept_layouts.FILE), setting)
    files: dict[str, bytes] = {}
    meanwhile = _beside_the_chronicle(book, files)
    pdf, warnings = Chronicle(book, "pdf").pdf(layouts, progress, meanwhile)
    return {"chronicle.pdf": pdf, **files, kept_layouts.FILE: layouts.saved()}, warnings


def archive(
    outputs: Mapping[Path, Path],
    pdf_pool: PdfPool,
    for_judge: bool = False,
    paper: str | None = None,
    with_pdf: bool = True,
    progress: Progress | None = None,
) -> list[Result]:
    folders = {
        root: OutputFolder(out / "judge" if for_judge else out, "archive", root)
        for root, out in outputs.items()
    }
    if with_pdf:
        pdf_pool.warm()
        pdf_pool.prepare(warm_up_job(*STYLES))

    def make(root: Path) -> tuple[dict[str, bytes], list[Problem]]:
        book = _book(root, for_judge, paper)
        if with_pdf:
            files, warnings = _with_pdf(book, folders[root], pdf_pool, progress)
            return files, book.campaign.problems + warnings
        files = {"chronicle.html": Chronicle(book, "html").html()}
        for _ in _beside_the_chronicle(book, files):
            pass
        return files, book.campaign.problems

    results = []
    for root, (files, problems) in each_campaign(outputs, make, len(outputs) > 1).items():
        problems += folders[root].write(files)
        shown = (folders[root].folder / name for name in files if name != kept_layouts.FILE)
        results.append(Result(tuple(shown), tuple(problems)))
    return results
