"""The command line. Commands import the pipeline when they run, to keep `--help` quick."""

import click

from sheetgen import __version__
from sheetgen._cli import making, printing, reading
from sheetgen._cli.frame import Sheetgen, examples


@click.group(
    cls=Sheetgen,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        "sheetgen init my-campaign --system dcc",
        "sheetgen build my-campaign",
        "sheetgen funnel --players Ana,Ben",
        "sheetgen COMMAND --help",
    ),
)
@click.version_option(__version__, prog_name="sheetgen")
def main() -> None:
    """Replays DCC and Castles & Crusades session logs, and prints next week's sheets."""


for command in (*printing.COMMANDS, *reading.COMMANDS, *making.COMMANDS):
    main.add_command(command)
