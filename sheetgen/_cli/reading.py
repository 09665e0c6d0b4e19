"""The commands that only look."""

import sys
from pathlib import Path

import click

from sheetgen._cli.frame import (
    after_option,
    campaign_argument,
    campaign_option,
    examples,
    json_option,
    seed_option,
)


@click.command(epilog=examples("sheetgen check my-campaign --strict"))
@campaign_argument
@click.option("--strict", is_flag=True, help="Exit 1 after a warning too.")
def check(path: Path, strict: bool) -> None:
    """Show every problem in the files, and write nothing."""
    from sheetgen._cli import terminal
    from sheetgen._model.problems import errors_in
    from sheetgen._pipeline.checking import check
    from sheetgen._pipeline.finding import campaigns, located

    roots = campaigns(path)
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


@click.command(
    epilog=examples("sheetgen state my-campaign", "sheetgen state my-campaign --after 3 --json")
)
@campaign_argument
@after_option
@json_option
def state(path: Path, after: float | None, as_json: bool) -> None:
    """Show how everyone stands."""
    from sheetgen._cli import terminal
    from sheetgen._pipeline.campaign import play
    from sheetgen._pipeline.finding import one_campaign
    from sheetgen._pipeline.narration import money
    from sheetgen._pipeline.state import state_of

    campaign = play(one_campaign(path), after)
    game = campaign.game
    terminal.show_problems(campaign.problems)
    if as_json:
        terminal.show_json(state_of(campaign))
        return
    terminal.say(f"{campaign.masthead.name}, {campaign.masthead.moment}")
    rows = [
        (
            who.called,
            who.player,
            game.system.calling(who),
            who.status,
            f"{who.hp.current}/{who.hp.max}",
            game.totals(who)["ac"],
            who.xp,
            money(game, game.wealth(who)),
        )
        for who in campaign.characters
    ]
    stash = ("The stash", *[""] * 6, money(game, game.wealth(game.stash)))
    terminal.show_table([("Name", "Player", "", "Status", "HP", "AC", "XP", "Coins"), *rows, stash])


@click.command(
    epilog=examples("sheetgen explain Mirna ac --campaign my-campaign", "sheetgen explain Mirna hp")
)
@click.argument("name")
@click.argument("field", nargs=-1)
@campaign_option
@after_option
def explain(name: str, field: tuple[str, ...], campaign: Path | None, after: float | None) -> None:
    """Show how a number arose: each term, rule and log line."""
    from sheetgen._cli import terminal
    from sheetgen._pipeline.campaign import play
    from sheetgen._pipeline.explaining import explain
    from sheetgen._pipeline.finding import one_campaign

    played = play(one_campaign(campaign or Path()), after, trace=True, explain=True)
    for called, explanations in explain(played, name, " ".join(field)):
        terminal.say(called)
        for each in explanations:
            terminal.say(f"{each.name}: {each.value}")
            for step, source in each.terms:
                terminal.say(f"  {step:>7}  {source}")
            for step, source in each.history:
                terminal.say(f"  {'':>7}  (moved by {step} at {source})")


@click.command(
    context_settings={"ignore_unknown_options": True},
    epilog=examples(
        "sheetgen roll 3d6+1",
        "sheetgen roll d20 --steps -2",
        "sheetgen roll 4d6kh3 --times 6 --seed 7",
    ),
)
@click.argument("dice", nargs=-1, required=True)
@click.option(
    "--steps",
    type=int,
    default=0,
    metavar="N",
    help="Move up or down the dice chain. d20+1d does the same.",
)
@click.option(
    "--times", type=click.IntRange(1, 1000), default=1, metavar="N", help="Roll this many times."
)
@seed_option
def roll(dice: tuple[str, ...], steps: int, times: int, seed: str | None) -> None:
    """Roll dice."""
    from sheetgen._model.dice import Dice, Roller, fresh_seed

    thrown, roller = Dice.parse(" ".join(dice)).stepped(steps), Roller(seed or fresh_seed())
    for _ in range(times):
        total, faces = thrown.roll(roller)
        click.echo(f"{thrown}: {' '.join(map(str, faces))} = {total}")


COMMANDS = (check, state, explain, roll)
