"""What all commands share: options, help, and the exit code for each kind of trouble."""

import atexit
import gc
import os
import sys
from pathlib import Path

import click

PATH = click.Path(path_type=Path)
campaign_argument = click.argument("path", type=PATH, default=".")
campaign_option = click.option(
    "--campaign", "--into", "campaign", type=PATH, help="The campaign's folder. Default: this one."
)
after_option = click.option("--after", type=float, metavar="N", help="Stop after session N.")
out_option = click.option(
    "--out", type=PATH, default="output", metavar="DIR", help="Where to write. Default: output."
)
paper_option = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="Default: the campaign's, else letter.",
)
format_option = click.option(
    "--format",
    "format_",
    type=click.Choice(["pdf", "html"], case_sensitive=False),
    default="pdf",
    help="html needs no Pango.",
)
seed_option = click.option("--seed", help="The same seed gives the same rolls.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the state as JSON.")


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def put_off_garbage_collection() -> None:
    """For a command that ends by itself, and in which a collection would find next to nothing."""
    gc.set_threshold(3_000_000)


class Sheetgen(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> object:
        from sheetgen._cli import terminal
        from sheetgen._model.problems import CampaignError, Mistake, Place, as_dicts

        terminal.prepare()
        # Looking for them reads a file of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        # Most of what a command makes lives until it ends, so collecting often only costs time.
        gc.set_threshold(200_000)
        # The threads that feed the typesetters would wait 5 ms for each of their many turns.
        sys.setswitchinterval(0.001)
        atexit.register(gc.freeze)
        wants_json = "--json" in ctx.args
        try:
            return super().invoke(ctx)
        except CampaignError as error:
            problems, code = error.problems, 1
        except Mistake as mistake:
            problems, code = (Place("", 0).error(str(mistake)),), 2
        except BrokenPipeError:
            raise
        except OSError as error:
            problems, code = (Place(str(error.filename or ""), 0).error(f"{error.strerror}."),), 1
        terminal.show_problems(problems)
        if wants_json:
            terminal.show_json({"problems": as_dicts(problems)})
        sys.exit(code)
