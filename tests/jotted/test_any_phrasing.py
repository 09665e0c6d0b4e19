"""Random events, told in random words, leave the sheets that their plain lines do."""

import itertools
import random
import sys

import pytest
from jottings import Table, phrases_of

NAMES = {
    "Rafe": ("Rafe", "rafe", "Stubbs", "Rafe Stubbs", "**Rafe**", "[[Rafe]]"),
    "Nell": ("Nell", "Latch", "Nell Latch", "Mistress Nell"),
    "Maud": ("Maud", "Sister Maud", "MAUD"),
}
NUMBERS = {1: "one", 2: "two", 3: "three"}
#: A plain line, and ways to tell it. {} holds choices, and # is the number.
EVENTS = {
    "damage #": (
        "{takes|took|suffers|has taken} #{| damage| dmg| points of damage| hp}",
        "{loses|lost} # {hp|hit points|HP}",
        "-#{| hp|hp}",
        "{is|was|gets|got} {hit|stabbed|bitten|burned} for #",
    ),
    "heal #": (
        "{heals|healed|regains|recovered} #{| hp| hit points}",
        "+#{ hp|hp}",
        "gets # hp back",
    ),
    "xp #": ("{gets|got|earns|earned|is awarded} # {xp|XP|experience points}", "+#{ xp|xp}"),
    "gain # gp": ("{finds|found|pockets|picks up|won} # {gp|gold|gold pieces}", "+#{gp| gp}"),
    "spend # sp": ("{pays|paid|spends|spent} # {sp|silver pieces}", "pays the ferryman # sp"),
    "gain # torches": ("{finds|found|picked up|looted} # torches", "+# torches"),
    "buy # rations for 9 cp": (
        "{buys|bought|purchased} # rations {for 9 cp|(9 cp)|for 9cp total}",
    ),
    "give # gp, to Tib": ("{gives|gave|hands|lent} {Tib # gp|# gp to Tib}", "pays Tib # gp"),
    "give # gp, to stash": ("{puts|put} # gp in the {party fund|stash|kitty}",),
    "burn # luck": ("{burns|burned|burnt|spent} # {Luck|points of luck}",),
    "lose # agility permanent": (
        "{loses|lost} # {Agility|agi}{ permanently|, permanent| for good| (perm)}",
        "permanently loses # Agi",
    ),
}
TAILS = ("", "", " in the crypt", " after the ambush")


def chosen(rng, template):
    head, brace, rest = template.partition("{")
    choices, _, tail = rest.partition("}")
    return head + rng.choice(choices.split("|")) + chosen(rng, tail) if brace else head


def told(rng):
    """One jotted line of one or two effects, and its plain lines."""
    parts, plain = [], []
    for name in rng.sample(sorted(NAMES), rng.randint(1, 2)):
        event, count = rng.choice(sorted(EVENTS)), rng.randint(1, 3)
        words = chosen(rng, rng.choice(EVENTS[event]))
        number = NUMBERS[count] if " # " in words and rng.random() < 0.3 else str(count)
        gap = rng.choice([" ", " ", ": "])
        parts.append(rng.choice(NAMES[name]) + gap + words.replace("#", number) + rng.choice(TAILS))
        plain.append(f"{name}: {event.replace('#', str(count))}")
    line = rng.choice([", ", "; ", " and ", ". ", ", then "]).join(parts)
    return rng.choice(["", "- ", "3. "]) + line + rng.choice(["", "."]), plain


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return Table(tmp_path_factory.mktemp("dcc"), "dcc")


@pytest.mark.parametrize("seed", range(4))
def test_any_phrasing_has_the_plain_effect(seed, table):
    rng = random.Random(seed)
    for _ in range(12):
        lines = [told(rng) for _ in range(4)]
        sheets, problems = table.play(*(line for line, _ in lines))
        assert [each for each in problems if each.severity == "error"] == []
        assert sheets == table.play(*(each for _, plain in lines for each in plain))[0], lines


def calls_in(action):
    """A measure of work that, unlike time, is the same on any machine."""
    count = 0

    def counter(frame, event, argument):
        nonlocal count
        count += 1

    sys.setprofile(counter)
    try:
        action()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("game", ["dcc", "cnc"])
def test_scrambled_words_give_a_result_or_a_problem(game, tmp_path):
    table, rng = Table(tmp_path, game), random.Random(game)
    said = [each.said.split() for each in phrases_of(game)]
    odd = ['"', "(", ")", ":", ";", "0", "9" * 12, "٣", "İ", "\ue000", "'s", "-", "+", "x0", "/"]
    for _ in range(150):
        first, second = rng.sample(said, 2)
        words = first[: rng.randint(1, len(first))] + second[rng.randrange(len(second)) :]
        words.insert(rng.randint(0, len(words)), rng.choice([*odd, *[""] * 30]))
        _, problems = table.play(" ".join(words))
        assert len(problems) <= 2
        assert all(len(each.suggestions) <= 3 for each in problems)


@pytest.mark.parametrize("filler", ["to ", "a ", "Rafe, ", "1 gp ", "(", "for the ", "x2 ", "and "])
def test_a_long_line_takes_little_work(filler, table):
    table.play(f"Rafe gives {filler * 3}Nell")
    for length in (480, 1900):
        line = f"Rafe gives {filler * (length // len(filler))}Nell"
        assert calls_in(lambda line=line: table.play(line)) < 500_000


FIRST = """
    drinks a healing potion; eats a ration; loses a ration; spends 2 gp; finds a ruby; gets 10 gp;
    buys rope for 1 gp; gives 2 gp to Rafe; takes 2 damage; loses 2 str; gains 1 int; burns 1 luck
"""
SECOND = """
    +1 hp; -2 hp; 2 dmg; +1 xp; +4 gp; -2 gp; +1 luck; -1 agi; +1 torch; heals 1; takes 2;
    gains a torch; injury Limp; is poisoned
"""


def test_two_effects_on_a_line_are_what_each_is_alone_or_get_a_message(tmp_path):
    table, wrong, silent = Table(tmp_path, "dcc"), [], 0
    firsts, seconds = ([each.strip() for each in text.split(";")] for text in (FIRST, SECOND))
    for first, second in itertools.product(firsts, seconds):
        wanted, _ = table.play(f"Nell {first}", f"Nell {second}")
        for gap, joint in itertools.product((" ", ": "), (", ", " and ")):
            got, problems = table.play(line := f"Nell{gap}{first}{joint}{second}")
            silent += not problems
            if got != wanted and not problems:
                wrong.append(line)
    assert wrong == []
    assert silent > 3 * len(firsts) * len(seconds)
