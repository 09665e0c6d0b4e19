"""The commands that make pages."""

import sys
from pathlib import Path
from typing import Any

import click

from sheetgen._cli.frame import (
    PATH,
    after_option,
    campaign_argument,
    examples,
    format_option,
    json_option,
    out_option,
    paper_option,
    seed_option,
)


@click.command(
    epilog=examples("sheetgen build my-campaign", "sheetgen build my-campaign --paper a4 --watch")
)
@campaign_argument
@out_option
@after_option
@paper_option
@format_option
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
    anyway: bool,
    watch: bool,
    strict: bool,
) -> None:
    """Make the sheets, party page and recap for the next session.

    PATH is a campaign, or a folder of them.
    """
    from sheetgen._cli import terminal
    from sheetgen._pipeline.build import Wanted, build
    from sheetgen._pipeline.finding import located, with_outputs
    from sheetgen._render.pdf.press import Press

    outputs = with_outputs(path, out)

    def once() -> bool:
        with terminal.ProgressBar("Printing") as progress:
            results = build(outputs, Wanted(after, paper, format_, anyway), press, progress)
        for root, result in zip(outputs, results, strict=True):
            terminal.show_problems(
                located(root, result.problems) if len(outputs) > 1 else result.problems
            )
            terminal.say(f"Ready to print: {result.files[0]}")
            for line in result.advice:
                terminal.say(f"  {line}")
        return any(result.problems for result in results)

    with Press() as press:
        if watch:
            from sheetgen._cli.watching import keep_building

            keep_building(outputs, once)
        elif once() and strict:
            sys.exit(1)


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
    from sheetgen._cli import terminal
    from sheetgen._pipeline.finding import located, with_outputs
    from sheetgen._render.pdf.press import Press

    outputs = with_outputs(path, out)
    with Press() as press, terminal.ProgressBar("Binding") as progress:
        press.warm(2 * (format_ == "pdf"))
        from sheetgen._pipeline.archive import archive

        results = archive(outputs, press, judge, paper, format_ == "pdf", progress)
    for root, result in zip(outputs, results, strict=True):
        terminal.show_problems(
            located(root, result.problems) if len(outputs) > 1 else result.problems
        )
        for file in result.files:
            if file.name in ("chronicle.pdf", "index.html"):
                terminal.say(f"Wrote {file}")


_AUGURS = ["rulebook", "toggle", "ray-of-light", "super-ray-of-light", "positive"]


@click.command(
    epilog=examples(
        "sheetgen funnel",
        "sheetgen funnel --players Ana,Ben,Cy:2 --into my-campaign",
        "sheetgen funnel --count 24 --dice 4d6 --min-modifier 0 --names random --seed 7",
    )
)
@click.option("--count", type=int, metavar="N", help="Cards in all. Default: 16.")
@click.option(
    "--players", default="", metavar="A,B:2", help="Deal to these players. B:2 gives B two."
)
@click.option(
    "--each",
    type=click.IntRange(1),
    metavar="N",
    help="Cards for each player. Default: 4, or party-size's.",
)
@seed_option
@click.option(
    "--out", type=PATH, metavar="FILE", help="A .pdf or .html. Default: output/funnel-SEED.pdf."
)
@json_option
@click.option("--into", type=PATH, help="Also save them to this campaign.")
@click.option("--dice", default="3d6", help="For abilities: 3d6, 4d6 or 5d6 (best three), 2d6+6 …")
@click.option("--hp", default="1d4", help="1d4, reroll-ones, max, or other dice.")
@click.option(
    "--race", default="", metavar="R,R", help="Only these of human, dwarf, elf and halfling."
)
@click.option(
    "--min-modifier", type=int, metavar="N", help="The least that the six modifiers add up to."
)
@click.option("--max-modifier", type=int, metavar="N", help="The most that they add up to.")
@click.option(
    "--augur",
    type=click.Choice(_AUGURS, case_sensitive=False),
    default="rulebook",
    help="How Luck sets the augur.",
)
@click.option(
    "--names", type=click.Choice(["blank", "random"], case_sensitive=False), default="blank"
)
@click.option(
    "--alignment",
    type=click.Choice(["blank", "random", "lawful", "neutral", "chaotic"], case_sensitive=False),
    default="blank",
)
@click.option("--blank", is_flag=True, help="Empty cards, to roll by hand.")
@click.option(
    "--occupations",
    type=PATH,
    metavar="FILE",
    help="Your own list: lines of occupation,weapon,trade good.",
)
@paper_option
@format_option
def funnel(
    out: Path | None, as_json: bool, into: Path | None, paper: str | None, format_: str, **how: Any
) -> None:
    """Roll level-0 DCC characters, four cards to a page."""
    from sheetgen._render.pdf.press import Press

    if how["blank"] and (into or as_json):
        raise click.UsageError("Blank cards have no characters for --into or --json.")
    if out and out.suffix.lower() not in (".pdf", ".html") and not out.is_dir():
        raise click.UsageError("--out has to end in .pdf or .html.")
    with Press() as press:
        press.warm(not as_json and format_ == "pdf" and not str(out).lower().endswith(".html"))
        from sheetgen._cli import terminal
        from sheetgen._pipeline.finding import one_campaign
        from sheetgen._pipeline.funnel import Deal, Funnel
        from sheetgen._pipeline.slugs import slug
        from sheetgen._systems.dcc.peasants import Method

        races = tuple(filter(None, map(str.strip, how["race"].split(","))))
        alignment = how["alignment"].replace("blank", "")
        method = Method(
            how["dice"],
            how["hp"],
            races,
            how["min_modifier"],
            how["max_modifier"],
            how["augur"],
            how["names"] == "random",
            alignment,
        )
        players = tuple(how["players"].split(","))
        pack = Funnel(
            Deal(
                how["count"],
                players,
                how["each"],
                how["seed"],
                how["blank"],
                how["occupations"],
                into and one_campaign(into),
            ),
            method,
        )
        if not as_json:
            if not out or out.is_dir():
                out = (
                    out or Path("output")
                ) / f"funnel-{'blank' if how['blank'] else slug(pack.seed)}.{format_}"
            with terminal.ProgressBar("Dealing") as progress:
                pack.print(out, paper, press, progress)
    saved = pack.save() if into else None
    terminal.show_problems(pack.problems)
    if as_json:
        terminal.show_json(pack.state())
    else:
        terminal.say(f"Ready to print: {out}")
    if not how["blank"]:
        terminal.say(f"  {len(pack.files):,} rolled with {pack.recipe()}", err=as_json)
    if saved:
        terminal.say(f"  Saved as {saved}. They join next session.", err=as_json)


COMMANDS = (build, archive, funnel)
