"""`archive`: the chronicle, the site, and each recap as Markdown."""

from collections.abc import Mapping
from pathlib import Path

from sheetgen._pipeline import narration, pages
from sheetgen._pipeline.annals import annals
from sheetgen._pipeline.campaign import play
from sheetgen._pipeline.checking import conclude
from sheetgen._pipeline.chronicle import Chronicle
from sheetgen._pipeline.finding import each_campaign
from sheetgen._pipeline.outputs import Result, Shelf
from sheetgen._pipeline.site import Site
from sheetgen._render import chat
from sheetgen._render.pdf.press import Press, Progress

_BANNER = "Judge's copy: not for players"


class _Archive:
    def __init__(self, root: Path, for_judge: bool, paper: str | None) -> None:
        self.campaign = campaign = play(root, trace=True)
        recaps = narration.recaps(campaign, for_judge)
        told, lives = annals(campaign)
        book, web = (pages.studio_for(campaign, paper, medium) for medium in ("pdf", "site"))
        book.shared["judge"] = web.shared["judge"] = for_judge
        self.chronicle = Chronicle(book, recaps, told)
        self.files = {
            f"site/{name}": data
            for name, data in Site(campaign, web, recaps, told, lives).make().items()
        }
        self.files |= {
            f"markdown/{each.slug}.md": chat.markdown(each, _BANNER * for_judge).encode()
            for each in recaps
        }
        conclude(campaign)


def archive(
    outputs: Mapping[Path, Path],
    press: Press,
    for_judge: bool = False,
    paper: str | None = None,
    with_pdf: bool = True,
    progress: Progress | None = None,
) -> list[Result]:
    shelves = {
        root: Shelf(out / "judge" if for_judge else out, "archive", root)
        for root, out in outputs.items()
    }
    if with_pdf:
        press.warm()
    results = []
    for root, made in each_campaign(
        outputs, lambda root: _Archive(root, for_judge, paper), len(outputs) > 1
    ).items():
        files, problems = made.files, made.campaign.problems
        if with_pdf:
            book, flaws = made.chronicle.pdf(press, progress)
            files, problems = {"chronicle.pdf": book} | files, problems + flaws
        problems += shelves[root].write(files)
        results.append(
            Result(tuple(shelves[root].folder / name for name in files), tuple(problems))
        )
    return results
