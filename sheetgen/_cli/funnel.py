"""`sheetgen funnel`."""

from pathlib import Path
from typing import Any

import click

from sheetgen._cli.options import (
    PATH,
    examples,
    format_option,
    json_option,
    paper_option,
    put_off_garbage_collection,
    seed_option,
)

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
@click.option("--page-per-player", is_flag=True, help="Start each player's cards on a page.")
@paper_option
@format_option
def funnel(
    out: Path | None, as_json: bool, into: Path | None, paper: str | None, format_: str, **how: Any
) -> None:
    """Roll level-0 DCC characters, four cards to a page."""
    from sheetgen._render.pdf.pool import PdfPool

    if how["blank"] and (into or as_json):
        raise click.UsageError("Blank cards have no characters for --into or --json.")
    if out and out.suffix.lower() not in (".pdf", ".html") and not out.is_dir():
        raise click.UsageError("--out has to end in .pdf or .html.")
    put_off_garbage_collection()
    with PdfPool() as pdf_pool:
        if not as_json and format_ == "pdf" and not str(out).lower().endswith(".html"):
            pdf_pool.warm(1)
            from sheetgen._render.renderer import warm_up_job

            pdf_pool.prepare(warm_up_job("cards.css"))
        from sheetgen._authoring.funnel import Funnel, FunnelOptions
        from sheetgen._campaign.finding import one_campaign
        from sheetgen._cli import terminal
        from sheetgen._output.cards import print_cards
        from sheetgen._systems.dcc.peasants import Method
        from sheetgen._views.slugs import slug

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
            FunnelOptions(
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
            with terminal.progress_bar("Dealing") as progress:
                print_cards(pack, out, paper, pdf_pool, progress, how["page_per_player"])
    saved = pack.save() if into else None
    terminal.show_problems(pack.problems)
    if as_json:
        terminal.show_json(pack.as_json())
    else:
        terminal.say(f"Ready to print: {out}")
    if not how["blank"]:
        terminal.say(f"  {len(pack.files):,} rolled with {pack.recipe()}", err=as_json)
    if saved:
        terminal.say(f"  Saved as {saved}. They join next session.", err=as_json)
