"""The handout's pages on core DCC."""

from itertools import groupby

from sheetgen._model.dice import CHAIN
from sheetgen._model.pages import Article, Grid, Note
from sheetgen._parse.tables import Tables
from sheetgen._systems.dcc.tables import DUEL

_NEW = (
    Note(
        "Nobodies first",
        "Abilities are 3d6 each, kept in the order rolled. You start at level 0 with a trade "
        "and little else, and level 0 dies at 0 HP. Level 5 is a long career.",
    ),
    Note(
        "Race is class",
        "Your occupation tells you your race. Dwarves, elves and halflings advance as what "
        "they are. A human picks a class on reaching level 1.",
    ),
    Note(
        "Better and worse odds",
        "You never roll twice and pick. An advantage moves your die one step up the dice "
        "chain and a disadvantage one step down, and the steps add up.",
    ),
    Note(
        "Luck",
        "Burn a point for +1 on a roll, even after you have seen it. Thieves and halflings "
        "get more from it, and only they earn it back by resting.",
    ),
    Note(
        "Crits and fumbles",
        "A natural 20 on an attack sends you to a crit table, and a natural 1 to the fumble "
        "table. Heavy armor makes fumbles worse.",
    ),
    Note(
        "Everything takes time",
        "There are no bonus actions. Drawing a weapon, digging in your pack and drinking a "
        "potion all use up time.",
    ),
    Note(
        "Magic is a gamble",
        "Every spell needs a check. Below 10 plus twice its level it fails, and the higher "
        "you roll, the more it does.",
    ),
    Note(
        "Dying",
        "From level 1, 0 HP need not be the end, but first aid will not save you: only a "
        "potion or a spell helps.",
    ),
)
_DUEL = (
    Note(
        "1. Counter",
        "A caster who has yet to act gives up this round's action to answer a spell: with the "
        "same spell, with Dispel Magic, or with one that plainly opposes it.",
    ),
    Note(
        "2. Check",
        "Both start the duel with momentum 10. Both roll a spell check, and each has to "
        "succeed. The higher gains 1 momentum.",
    ),
    Note(
        "3. Compare",
        "Count neither check above 28, and find the difference below. A tie is a phlogiston "
        "disturbance: see the rulebook.",
    ),
    Note(
        "4. Resolve",
        "Roll that die, add the attacker's momentum less the defender's, and read the "
        "rulebook's counterspell table in the winner's column.",
    ),
    Note(
        "5. Pay",
        "Only the check itself decides whether a spell is lost or disapproval grows. Two "
        "calls on one patron cancel out.",
    ),
)


def articles(tables: Tables) -> list[Article]:
    rows = [row for row in tables.rows(DUEL) if row.check_difference]
    spans = [
        (die, [row.check_difference for row in run])
        for die, run in groupby(rows, lambda row: row.die)
    ]
    differences = [f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]) for _, span in spans]
    dice = Grid("", ["Difference", *differences], [["Die", *(die for die, _ in spans)]])
    return [
        Article("New to DCC", list(_NEW)),
        Article("The dice chain", strip=[f"d{sides}" for sides in CHAIN]),
        Article("Spell duels", list(_DUEL), [dice]),
    ]
