"""`sheetgen check`."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from sheetgen._cli.options import (
    campaign_argument,
    examples,
    put_off_garbage_collection,
)

_LATEST = "latest"


@click.command(
    epilog=examples("sheetgen check my-campaign --strict", "sheetgen check my-campaign --show 3")
)
@campaign_argument
@click.option("--strict", is_flag=True, help="Exit 1 after a warning too.")
@click.option(
    "--show",
    is_flag=False,
    flag_value=_LATEST,
    metavar="[SESSION]",
    help="Print each line of the latest session, or of this one, beside what it changed.",
)
@click.option(
    "--secrets",
    is_flag=True,
    help="List every passage that is withheld from the players, with its place.",
)
def check(path: Path, strict: bool, show: str | None, secrets: bool) -> None:
    """Show every problem in the files, and write nothing."""
    from sheetgen._campaign.finding import campaigns, located
    from sheetgen._cli import terminal
    from sheetgen._model.problems import errors_in
    from sheetgen._output.check import check

    put_off_garbage_collection()
    # In `check --show my-campaign`, the folder is not the name of a session.
    if show and path == Path() and (Path(show) / "campaign.yaml").is_file():
        path, show = Path(show), _LATEST
    roots = campaigns(path)
    for root in roots:
        name = root.name if len(roots) > 1 else ""
        if secrets:
            _list_secrets(root, name)
        if show:
            _show_lines(root, name, None if show == _LATEST else show)
    problems = [
        each
        for root in roots
        for each in (located(root, check(root)) if len(roots) > 1 else check(root))
    ]
    terminal.show_problems(problems)
    if not problems:
        terminal.say("No problems.")
    elif strict or errors_in(problems):
        sys.exit(1)


def _list_secrets(root: Path, name: str) -> None:
    from sheetgen._campaign.folder import Folder
    from sheetgen._campaign.withheld import secrets_listing, withheld_passages
    from sheetgen._cli import terminal
    from sheetgen._model.problems import CampaignError

    with suppress(CampaignError):  # the check itself reports it
        for line in secrets_listing(withheld_passages(Folder(root)), name):
            terminal.say(line)


def _show_lines(root: Path, name: str, session: str | None) -> None:
    from sheetgen._campaign.campaign import replayed
    from sheetgen._campaign.folder import Folder
    from sheetgen._cli import terminal
    from sheetgen._model.problems import CampaignError
    from sheetgen._views.line_changes import session_listing

    try:
        campaign = replayed(Folder(root), trace=True)
    except CampaignError:
        return  # the check itself reports it
    if name:
        terminal.say(name)
    for line in session_listing(campaign, session):
        terminal.say(line)
