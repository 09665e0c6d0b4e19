"""`sheetgen build`."""

import sys
from pathlib import Path

import click

from sheetgen._cli.options import (
    after_option,
    campaign_argument,
    examples,
    format_option,
    out_option,
    paper_option,
    put_off_garbage_collection,
)


@click.command(
    epilog=examples(
        "sheetgen build my-campaign",
        "sheetgen build my-campaign --changed --one-sided",
        "sheetgen build my-campaign --paper a4 --watch",
    )
)
@campaign_argument
@out_option
@after_option
@paper_option
@format_option
@click.option(
    "--one-sided/--two-sided",
    default=None,
    help="Leave out the backs that play does not need. Default: the campaign's, else two-sided.",
)
@click.option("--player", metavar="NAME", help="Make only this player's pack.")
@click.option("--changed", is_flag=True, help="Make only a pack of what the last session changed.")
@click.option(
    "--page-per-player", is_flag=True, help="Start each player's level-0 cards on a page."
)
@click.option(
    "--anyway", is_flag=True, help="Skip log lines with errors, and list them on the party page."
)
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
@click.option("--strict", is_flag=True, help="Exit 1 after a warning too.")
def build(
    path: Path,
    out: Path,
    after: float | None,
    paper: str | None,
    format_: str,
    one_sided: bool | None,
    player: str | None,
    changed: bool,
    page_per_player: bool,
    anyway: bool,
    watch: bool,
    strict: bool,
) -> None:
    """Make the sheets, party page and recap for the next session.

    PATH is a campaign, or a folder of them.
    """
    from sheetgen._campaign.finding import located, with_outputs
    from sheetgen._cli import terminal
    from sheetgen._output.build import BuildOptions, build
    from sheetgen._render.pdf.pool import PdfPool

    outputs = with_outputs(path, out)
    wanted = BuildOptions(
        after, paper, format_, anyway, one_sided, player, changed, page_per_player
    )

    def once() -> bool:
        with terminal.progress_bar("Printing") as progress:
            results = build(outputs, wanted, pdf_pool, progress)
        for root, result in zip(outputs, results, strict=True):
            terminal.show_problems(
                located(root, result.problems) if len(outputs) > 1 else result.problems
            )
            terminal.say(f"Ready to print: {result.files[0]}")
            for line in result.advice:
                terminal.say(f"  {line}")
        return any(result.problems for result in results)

    with PdfPool() as pdf_pool:
        if watch:
            from sheetgen._cli.watch import keep_building

            keep_building(outputs, once)
            return
        put_off_garbage_collection()
        if once() and strict:
            sys.exit(1)
