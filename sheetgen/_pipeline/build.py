"""`build`. This module stays light, so that a build with nothing to do ends at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sheetgen._model.papers import PAPERS
from sheetgen._model.problems import Problem, as_dicts
from sheetgen._parse import files
from sheetgen._pipeline import fingerprints
from sheetgen._pipeline.finding import each_campaign
from sheetgen._pipeline.outputs import Result, Shelf, digest
from sheetgen._render.pdf.press import Press, Progress


class Wanted(NamedTuple):
    after: float | None = None
    paper: str | None = None
    format: str = "pdf"
    anyway: bool = False


@dataclass(frozen=True)
class Built(Result):
    #: A few lines for the judge on what to print.
    advice: tuple[str, ...] = ()


def build(
    outputs: Mapping[Path, Path], wanted: Wanted, press: Press, progress: Progress | None = None
) -> list[Built]:
    """Builds each campaign into its folder. An error in any of them stops them all."""
    if wanted.paper not in (None, *PAPERS) or wanted.format not in ("pdf", "html"):
        raise ValueError("paper is a4 or letter, and format is pdf or html")
    program = fingerprints.of_program()
    shelves = {root: Shelf(out, "build", root) for root, out in outputs.items()}
    marks = {
        root: digest(f"{program} {fingerprints.of_campaign(root)} {wanted}".encode())
        for root in outputs
    }
    built = {root: _unchanged(root, shelf, marks[root]) for root, shelf in shelves.items()}
    if stale := [root for root in outputs if not built[root]]:
        if wanted.format == "pdf":
            press.warm()
        from sheetgen._pipeline.printing import Edition

        editions = each_campaign(
            stale,
            lambda root: Edition(root, wanted.after, wanted.paper, wanted.format, wanted.anyway),
            len(outputs) > 1,
        )
        for root, edition in editions.items():
            made, jobs = edition.files(press, shelves[root], program, progress)
            problems = edition.campaign.problems
            notes = {
                "inputs": marks[root],
                "jobs": jobs,
                "advice": edition.advice(),
                "problems": as_dicts(problems),
            }
            warnings = shelves[root].write(made, notes)
            built[root] = Built(
                tuple(outputs[root] / name for name in made),
                (*problems, *warnings),
                tuple(edition.advice()),
            )
    return [each for each in built.values() if each]


def _unchanged(root: Path, shelf: Shelf, mark: str) -> Built | None:
    if shelf.notes.get("inputs") != mark or not (names := shelf.whole()):
        return None
    problems = tuple(
        Problem(**each, text=files.line_of(root, each["file"], each["line"]))
        for each in shelf.notes["problems"]
    )
    return Built(
        tuple(shelf.folder / name for name in names), problems, tuple(shelf.notes["advice"])
    )
