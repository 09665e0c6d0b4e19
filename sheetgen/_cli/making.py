"""The commands that make files for the user to keep. None overwrites one."""

import sys
from pathlib import Path
from typing import Any

import click

from sheetgen._cli.frame import (
    PATH,
    campaign_argument,
    campaign_option,
    examples,
    paper_option,
    seed_option,
)


@click.command(
    epilog=examples(
        "sheetgen init my-campaign --system dcc", "sheetgen init tryout --system cnc --example"
    )
)
@click.argument("path", type=PATH)
@click.option("--system", required=True, metavar="dcc|cnc", help="The game.")
@click.option("--example", is_flag=True, help="Start from a copy of that game's example campaign.")
@click.option("--name", default="", help="Default: the folder's name.")
@paper_option
def init(path: Path, system: str, example: bool, name: str, paper: str | None) -> None:
    """Start a campaign in the folder PATH."""
    from sheetgen._catalog import system_id
    from sheetgen._cli import terminal
    from sheetgen._pipeline.starters import init

    if example and (name or paper):
        raise click.UsageError(
            "The example comes with its name and paper. Change them in its campaign.yaml."
        )
    init(path, system_id(system), name, paper, example)
    terminal.say(f"Started a campaign in {path}. Next:")
    where = f'"{path}"' if " " in str(path) else path
    terminal.show_table(
        [
            ("", f"edit {path / 'campaign.yaml'}", "to switch house rules on"),
            ("", f"sheetgen new character {where}", "to roll someone"),
            ("", f"sheetgen new session {where}", "to start a log"),
            ("", f"sheetgen build {where}", "to print"),
        ]
    )


@click.group(
    epilog=examples(
        "sheetgen new session my-campaign", "sheetgen new character my-campaign --class wizard"
    )
)
def new() -> None:
    """Add a session log or a character."""


@new.command(epilog=examples('sheetgen new session my-campaign --title "The Drowned Chapel"'))
@campaign_argument
@campaign_option
@click.option("--title", default="")
def session(path: Path, campaign: Path | None, title: str) -> None:
    """Start the next log, with a crib of this campaign's verbs."""
    import datetime

    from sheetgen._cli import terminal
    from sheetgen._pipeline.campaign import play
    from sheetgen._pipeline.finding import one_campaign
    from sheetgen._pipeline.starters import new_session

    terminal.say(
        f"Wrote {new_session(play(one_campaign(campaign or path)), title, datetime.date.today())}"
    )


@new.command(
    epilog=examples(
        "sheetgen new character my-campaign",
        "sheetgen new character my-campaign --class wizard --race elf --name Ysolt --seed 7",
    )
)
@campaign_argument
@campaign_option
@click.option("--name", default="")
@click.option("--player", default="")
@click.option("--class", "class_", default="")
@click.option("--race", default="")
@click.option("--level", type=int, help="Default: 1, or what the house rules give.")
@click.option("--alignment", default="")
@click.option(
    "--primes", default="", metavar="int,dex", help="C&C only. Default: those that suit the class."
)
@seed_option
def character(
    path: Path, campaign: Path | None, primes: str, seed: str | None, **wished: Any
) -> None:
    """Roll a character who joins next session. At a terminal, it asks for what is missing."""
    from sheetgen._cli import terminal
    from sheetgen._model.dice import fresh_seed
    from sheetgen._model.wishes import Wishes
    from sheetgen._model.words import plain
    from sheetgen._pipeline.campaign import play
    from sheetgen._pipeline.finding import one_campaign
    from sheetgen._pipeline.starters import new_character

    played = play(one_campaign(campaign or path))
    if sys.stdin.isatty():
        for wish, choices in played.game.system.choices().items():
            name = wish.replace("class", "class_")
            if not wished[name] and wished["level"] != 0:
                wished[name] = click.prompt(
                    wish.title(), type=click.Choice(choices, case_sensitive=False)
                )
        for name in ("name", "player"):
            wished[name] = wished[name] or click.prompt(
                f"{name.title()} (Enter to skip)", "", show_default=False
            )
    wishes = Wishes(
        plain(seed or "") or fresh_seed(), primes=tuple(primes.replace(",", " ").split()), **wished
    )
    file, who = new_character(played, wishes)
    terminal.say(f"Wrote {file}: {who}, rolled with --seed {wishes.seed}")


@click.command(
    "import",
    epilog=examples(
        "sheetgen import peasants.json --list",
        "sheetgen import peasants.json --pick 1,3-5 --player Ana --into my-campaign",
        "sheetgen import - --into my-campaign   (then paste)",
    ),
)
@click.argument("files", nargs=-1, type=click.Path(allow_dash=True, path_type=Path))
@campaign_option
@click.option(
    "--pick",
    default="",
    metavar="1,3-5,elf",
    help="Only these, by number or by a word of the occupation or class.",
)
@click.option("--list", "only_list", is_flag=True, help="Show what is there, and write nothing.")
@click.option("--player", default="")
def import_(
    files: tuple[Path, ...], campaign: Path | None, pick: str, only_list: bool, player: str
) -> None:
    """Bring in Purple Sorcerer characters, from files or pasted."""
    from sheetgen._cli import terminal
    from sheetgen._pipeline import importing
    from sheetgen._pipeline.finding import one_campaign

    exports = importing.read_all(_text_of(file) for file in files or (Path("-"),))
    if only_list:
        terminal.show_table((number, each.about) for number, each in enumerate(exports, 1))
        return
    saved, warnings = importing.import_into(
        one_campaign(campaign or Path()), importing.picked(exports, pick), player
    )
    terminal.show_problems(warnings)
    for file, names in saved:
        terminal.say(f"Wrote {file}: {names}")


def _text_of(file: Path) -> tuple[str, str]:
    from sheetgen._model import limits
    from sheetgen._parse import files

    if str(file) != "-":
        return str(file), files.read_text(file.resolve().parent, file.resolve())
    if sys.stdin.isatty():
        click.echo(
            "Paste the characters, then press "
            f"{'Ctrl+Z and Enter' if sys.platform == 'win32' else 'Ctrl+D'}.",
            err=True,
        )
    return "pasted text", files.decode(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "pasted text")


COMMANDS = (init, new, import_)
