"""What a line does beside its effect: warnings, suggestions, and showing how it was read."""

import pytest
from histories import LINES
from jottings import Table
from kit import campaign, case, log, write

import sheetgen
from sheetgen._campaign.open_campaign import OpenCampaign
from sheetgen._views.completion import completions
from sheetgen._views.line_changes import changes_of

CASES = {
    "several effects are applied wholly or not at all": case(
        "Nell", "Nell takes 3 and levels up, rolled 9", fails="cannot show 9"
    ),
    "a jotted join keeps them out until then": case(
        "Nell, Ivo", "+1 xp", "Ivo joined the party at the inn. | +2 xp", then="Ivo.xp: 12"
    ),
    "the same words of other people are about those people": case(
        "Nell: {hp: 11}, Ivo: {hp: 9}, Maud: {hp: 8}",
        "Nell takes 3 | Ivo takes 3 | Nell hits Ivo for 2 | Ivo hits Nell for 2"
        " | Maud hits Maud for 2 | Nell and Ivo take 1 | Maud takes 3",
        then="Nell.hp: 5, Ivo.hp: 3, Maud.hp: 3",
    ),
    "the same words are read against each one's own sheet": case(
        "Nell, Ivo: {gear: [4 torches]}, Rafe: {gear: [2 torches]}",
        "Ivo loses his torches | Rafe loses his torches | Nell gains 3 torches"
        " | Nell loses half her torches | Ivo gains 6 torches | Ivo loses half her torches",
        then="Nell.gear.torch: 2, Ivo.gear.torch: 3",
    ),
    "a surname that two share is refused": case(
        "Nell, Ivo: {name: Ivo Latch}", "Latch takes 1", fails="could be Nell Latch or Ivo Latch"
    ),
    "as a source, such a surname only warns": case(
        "Nell, Ivo: {name: Ivo Latch}",
        "party: gain 2 gp | Nell: take 1 gp, from Latch",
        warns="taken from the stash",
        then="stash.wealth_cp: 100",
    ),
    "a name without a file says how to add it": case(
        "Nell", "Grog takes 3", fails="sheetgen new character --name Grog"
    ),
    "a gift to someone without a file is not lost": case(
        "Maud", "Maud: give 3 gp, to Grog", fails='Nobody is called "Grog"'
    ),
    "a rules word stays an item, with a warning": case(
        "Nell", "Nell: gains a level", warns="word of the rules", then="Nell.gear.level: 1"
    ),
    "quotes force an item": case("Nell", 'Nell: gain "Level"', then="Nell.gear.level: 1"),
    "a name may have a phrase in it": case(
        "Nell",
        "Nell: gain Letter from the king, Flint and steel | Nell: gain Ship in a bottle",
        warns="Ship in a bottle",
        then="Nell.gear.king: 1, Nell.gear.steel: 1, Nell.gear.bottle: 1",
    ),
    "a plus that adds to nothing": case("Nell", "Nell: gain Ring +1", warns="gain Ring (+1 ac)"),
    "healing for another": case(
        "Nell, Maud", "Maud: heal 4, for Nell", warns="type `Nell: heal 4`"
    ),
    "a lost container": case(
        "Nell: {gear: [{name: Sack, holds: [Rope]}]}",
        "Nell: lose Sack",
        warns="Sack held Rope",
        then="Nell.gear.rope: 0",
    ),
    "armour that is bought and left unworn": case(
        "Maud", "Maud: buy Leather", warns="`Maud: equip Leather armor`"
    ),
    "armour that is put on later": case(
        "Maud", "Maud: buy Leather | party: rest | Maud dons the leather", then="Maud.ac: 12"
    ),
    "languages that a list leaves out": case(
        "Nell: {languages: [Common, Goblin]}",
        "Nell: set languages Common, Elf",
        warns="no longer has Goblin",
    ),
    "a described weapon is one": case(
        "Rafe", "Rafe: gain rusty longsword", then="Rafe.weapons.rusty.damage: 1d8+1+deed"
    ),
    "a broken one is not": case("Dob", "Dob: gain broken spear", then="Dob.gear.broken: 1"),
    "a plus is the whole gain of a level": case(
        "Rafe: {xp: 50}", "Rafe: level up, +8 hp", then="Rafe.hp.max: 20"
    ),
    "a gain that no die gives": case(
        "Rafe: {xp: 50}", "Rafe: level up, +20 hp", warns="No roll", then="Rafe.hp.max: 32"
    ),
    "a gain below the least": case("Rafe: {xp: 50}", "Rafe: level up, +1 hp", warns="No roll"),
    "a span in words": case("Nell: {hp: 5/11}", "party: rest for two days", then="Nell.hp: 7"),
    "rations are eaten once": case(
        "Nell: {gear: [3 rations]}",
        "Nell eats a ration and rests",
        rules="rations-to-recover",
        then="Nell.gear.ration: 2",
    ),
    "a rule file's pool": case(
        "Nell",
        "Nell: set fleeting luck 1 | Nell gets 3 fleeting luck | Nell spends one fleeting luck",
        rules="fleeting-luck",
        then="Nell.pools.fleeting luck.current: 3",
    ),
    "without its rule, that is gear": case(
        "Nell, Ivo",
        "Nell: gain 2 fleeting luck | Nell: set fleeting luck 5"
        " | Nell: give 2 fleeting luck, to Ivo",
        warns="fleeting-luck is off",
        then="Nell.gear.fleeting: 3, Ivo.gear.fleeting: 2",
    ),
    "a feature, and a touch that heals by itself": case(
        "Leif: {class: paladin, level: 3}, Oda: {hp: 1/9}",
        "Leif: use lay on hands, on Oda",
        then="Oda.hp: 7",
    ),
    "a feature twice, and what it heals": case(
        "Leif: {class: knight, level: 6, hp: 5/11}",
        "Leif uses Inspire twice, heals 4",
        warns="1 use of Inspire a day, and none left",
        then="Leif.features.inspire.uses.current: 0, Leif.hp: 9",
    ),
    "the figure of such a touch": case(
        "Leif: {class: paladin, level: 3}, Oda: {hp: 1/9}",
        "Leif lays hands on Oda for 4",
        then="Oda.hp: 5",
    ),
    "names that are also words": case(
        "Nell: {name: Will Tallow, coins: 1 gp}, Mule, Ivo: {handle: Ana2, name: Éowyn}",
        "Will finds a tallow candle | The mule takes 3 | Will buys a mule for 1 cp | Ana2 -1 hp"
        " | Eowyn takes 2",
        then="Will.gear.candle: 1, Will.gear.mule: 1, Mule.hp: 6, Éowyn.hp: 3",
    ),
    "a jotted everyone leaves out the absent": case(
        "Nell, Rafe", ("absent: [Rafe]", "Everyone takes 2"), then="Nell.hp: 9, Rafe.hp: 12"
    ),
    "a ruling silences a guess": case("Nell", "Nell hit for 2, by ruling", then="Nell.hp: 9"),
    "a repeated line follows the state": case(
        "Nell: {gear: [Torch]}",
        "Nell is down to 9 hp | Nell +1 hp | Nell is down to 9 hp | Nell: named Wren | Wren -1 hp",
        then="Wren.hp: 8",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_case(name, root):
    CASES[name](root)


@pytest.mark.parametrize("game", LINES)
def test_a_plain_line_is_never_read_as_a_jotting(game, root):
    table, (who, other) = Table(root, game), {"dcc": ("Rafe", "Nell"), "cnc": ("Leif", "Oda")}[game]
    table.play(*(each.format(who=who, other=other, n=2) for each in LINES[game]))
    entries = table.state.history[-1].entries
    assert len(entries) > 30
    assert [each.place.text for each in entries if each.read_as] == []


def test_a_refusal_carries_its_suggestions(root):
    campaign(root, "Nell", "Nlel: damage 2 | Nell: dmage 2 | Nell 3 hp | Nell: dyes her hair")
    assert [each.suggestions for each in OpenCampaign(root).all_problems] == [
        ("Nell: damage 2",),
        ("Nell: damage 2",),
        ("Nell: damage 3", "Nell: heal 3", "Nell: set hp 3"),
        ("# Nell: dyes her hair",),
    ]


@pytest.mark.parametrize(
    ("said", "offered"),
    [
        ("Extra XP for Nell, 1, great plan", ["Nell: xp 1"]),
        ("Ivo spellburns Str down to 7", ["Ivo: set strength 7"]),
        ("Nell's stray dagger throw catches Rafe for 2", ["Rafe: damage 2"]),
        ("Rafe wins 8 gp throwing darts", ["Rafe: gain 8 gp"]),
        ("Fare is 2 gp a head, all pay", ["party: spend 2 gp, each", "party: gain 2 gp, each"]),
        (
            "Rafe: -2 to hit in the fog, that one swing",
            ["# Rafe: -2 to hit in the fog, that one swing"],
        ),
        (
            "Rafe: give 2 gp to Dob since he only has 1",
            ["Rafe: give 2 gp, to Dob", "Dob: gain 2 gp"],
        ),
        ("Bad omen today: Nell quakes at 3", ["Nell: damage 3", "Nell: heal 3"]),
        ("Nell never paid 5 gp", ["# Nell never paid 5 gp", "Nell: spend 5 gp", "Nell: gain 5 gp"]),
    ],
)
def test_an_offer_goes_by_the_rest_of_the_line(root, said, offered):
    (problem,) = Table(root, "dcc").play(said)[1]
    assert list(problem.suggestions) == offered
    assert "Nobody is called" not in problem.message


def test_check_shows_each_line_beside_what_it_changed(root, run):
    campaign(root, "Nell", "Nell: xp 1", "Nell takes 6 | Nell finds a torch | Nell opens the door")
    latest = [" ".join(line.split()) for line in run("check", root, "--show").stdout.splitlines()]
    assert latest == [
        "Session 2, sessions/2.md",
        "2 Nell takes 6 | Nell Latch HP 11 → 5",
        "| read as `Nell: damage 6`",
        "3 Nell finds a torch | Nell Latch +1 Torch",
        "| read as `Nell: gain torch`",
        "4 Nell opens the door | no change",
        "No problems.",
    ]
    assert "XP 50 → 51" in run("check", root, "--show", "1").stdout
    assert "They run from 1 to 2" in run("check", root, "--show", "7").stderr


def test_a_secret_lines_remark_is_not_kept(root):
    campaign(root, "Nell, Ivo: {coins: 5 gp}")
    lines = "Nell: take 2 gp, from Ivo\nNell is poisoned by the abbot\nIvo: dies, from the abbot"
    write(root, {"sessions/1.md": log(lines, "publish: false")})
    opened = OpenCampaign(root)
    told = [changes_of(opened.state, entry) for entry in opened.state.history[-1].entries]
    assert len(told) == 3
    assert "abbot" not in f"{told} {[who.model_dump() for who in opened.characters]}"
    assert sheetgen.state(root)["characters"][0]["wealth_cp"] == 200


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Ne", "Nell: "),
        ("Nell: dam", "Nell: damage "),
        ("Nell: use 1 tor", "Nell: use 1 Torch"),
        ("Nell: give 2 gp, to I", "Nell: give 2 gp, to Ivo"),
        ("Ivo casts Sl", "Ivo casts Sleep"),
        ("Ivo: cast Sleep, l", "Ivo: cast Sleep, lost"),
        ("Nell: burn 2 lu", "Nell: burn 2 luck"),
        ("Nell: damage 2; I", "Nell: damage 2; Ivo: "),
    ],
)
def test_completion(typed, line, root):
    opened = OpenCampaign(campaign(root, "Nell: {gear: [Torch]}, Ivo"))
    assert completions(opened.state, opened.replay.grammar, typed)[0].line == line
