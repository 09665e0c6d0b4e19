"""`build`. This module stays light, so that a build with nothing to do ends at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sheetgen._campaign.finding import each_campaign
from sheetgen._model.build_options import BuildOptions
from sheetgen._model.papers import PAPERS
from sheetgen._model.problems import Problem, as_dicts
from sheetgen._output import fingerprints
from sheetgen._output.folder import OutputFolder, Result, digest
from sheetgen._parse import files
from sheetgen._render.pdf.pool import PdfPool, Progress

__all__ = ["BuildOptions", "Built", "build"]


@dataclass(frozen=True)
class Built(Result):
    #: A few lines for the judge on what to print.
    advice: tuple[str, ...] = ()


def build(
    outputs: Mapping[Path, Path],
    wanted: BuildOptions,
    pdf_pool: PdfPool,
    progress: Progress | None = None,
) -> list[Built]:
    """Builds each campaign into its folder. An error in any of them stops them all.

    The pack is the first of a result's files. A partial build writes nothing else.
    """
    if wanted.paper not in (None, *PAPERS) or wanted.format not in ("pdf", "html"):
        raise ValueError("paper is a4 or letter, and format is pdf or html")
    program = fingerprints.of_program()
    output_folders = {root: OutputFolder(out, "build", root) for root, out in outputs.items()}
    marks = {
        root: digest(f"{program} {fingerprints.of_campaign(root)} {wanted}".encode())
        for root in outputs
    }
    built = {
        root: None if wanted.is_partial else _unchanged(root, output, marks[root])
        for root, output in output_folders.items()
    }
    if stale := [root for root in outputs if not built[root]]:
        if wanted.format == "pdf":
            pdf_pool.warm()
            from sheetgen._render.renderer import warm_up_job

            pdf_pool.prepare(warm_up_job("sheet.css"))
        from sheetgen._campaign.withheld import problems_for_players
        from sheetgen._output.build_files import BuildFiles

        prepared_builds = each_campaign(
            stale, lambda root: BuildFiles(root, wanted), len(outputs) > 1
        )
        for root, prepared in prepared_builds.items():
            made, reusable = prepared.files(pdf_pool, output_folders[root], program, progress)
            problems = prepared.campaign.problems
            # The manifest goes out with the rest. If it cannot hold every problem, the next build
            # reads the campaign again to find them.
            shareable = problems_for_players(prepared.campaign.folder, problems)
            notes = {
                "inputs": marks[root] if len(shareable) == len(problems) else "",
                **reusable,
                "advice": prepared.advice(),
                "problems": as_dicts(shareable),
            }
            if wanted.is_partial:
                # With a manifest of its own, it leaves the full build's files and record alone.
                warnings = OutputFolder(outputs[root], "packs", root).write(made, keep_others=True)
            else:
                warnings = output_folders[root].write(made, notes)
            built[root] = Built(
                tuple(outputs[root] / name for name in made),
                (*problems, *warnings),
                tuple(prepared.advice()),
            )
    return [each for each in built.values() if each]


def _unchanged(root: Path, output: OutputFolder, mark: str) -> Built | None:
    if output.notes.get("inputs") != mark or not (names := output.whole()):
        return None
    problems = tuple(
        Problem(**each, text=files.line_of(root, each["file"], each["line"]))
        for each in output.notes["problems"]
    )
    return Built(
        tuple(output.folder / name for name in names), problems, tuple(output.notes["advice"])
    )
