"""`sheetgen archive`."""

from pathlib import Path

import click

from sheetgen._cli.options import (
    campaign_argument,
    examples,
    format_option,
    out_option,
    paper_option,
    put_off_garbage_collection,
)


@click.command(
    epilog=examples("sheetgen archive my-campaign", "sheetgen archive my-campaign --judge")
)
@campaign_argument
@out_option
@click.option("--judge", is_flag=True, help="Keep the judge's text, and write under judge/.")
@paper_option
@format_option
def archive(path: Path, out: Path, judge: bool, paper: str | None, format_: str) -> None:
    """Make the whole campaign into a book and a site."""
    from sheetgen._campaign.finding import located, with_outputs
    from sheetgen._cli import terminal
    from sheetgen._render.pdf.pool import PdfPool

    put_off_garbage_collection()
    outputs = with_outputs(path, out)
    with PdfPool() as pdf_pool, terminal.progress_bar("Binding") as progress:
        if format_ == "pdf":
            pdf_pool.warm()
        from sheetgen._output.archive import archive

        results = archive(outputs, pdf_pool, judge, paper, format_ == "pdf", progress)
    for root, result in zip(outputs, results, strict=True):
        terminal.show_problems(
            located(root, result.problems) if len(outputs) > 1 else result.problems
        )
        for file in result.files:
            if file.name in ("chronicle.pdf", "chronicle.html", "index.html"):
                terminal.say(f"Wrote {file}")
