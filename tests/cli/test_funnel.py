import json
from collections import Counter
from itertools import product

import pytest
from kit import campaign, log, look_up, pages_of, snapshot, text_of, write

import sheetgen


@pytest.fixture
def rolled(run):
    return lambda *flags: json.loads(run("funnel", "--json", "--seed", 1, *flags).stdout)[
        "characters"
    ]


def total_modifier(who):
    return sum(each["modifier"] for each in who["abilities"].values())


def test_no_flags_give_a_pack_with_its_seed(run, tmp_path):
    result = run("funnel")
    (pdf,) = (tmp_path / "output").glob("*.pdf")
    seed = pdf.stem.removeprefix("funnel-")
    assert f"--seed {seed}" in result.stdout
    assert [page.count(f"seed {seed}") for page in pages_of(pdf)] == [4] * 4


def test_players_get_their_cards_together(rolled):
    assert [each["name"] for each in rolled("--players", "Ana:1,Ben", "--each", 2)] == [
        "Ana1",
        "Ben1",
        "Ben2",
    ]
    assert Counter(each["player"] for each in rolled("--players", "Ana,Ben", "--count", 5)) == {
        "Ana": 3,
        "Ben": 2,
    }


def test_rolls_follow_the_dice(rolled):
    pack = rolled("--count", 3000)

    def chi_squared(seen, odds):
        total, whole = sum(seen.values()), sum(odds.values())
        return sum(
            (seen[each] - total * ways / whole) ** 2 / (total * ways / whole)
            for each, ways in odds.items()
        )

    scores = Counter(each["max"] for who in pack for each in who["abilities"].values())
    # Each bound is the 99.9th percentile for its degrees of freedom.
    assert chi_squared(scores, Counter(map(sum, product(range(1, 7), repeat=3)))) < 37.7
    augurs = Counter(who["augur"]["name"] for who in pack)
    assert len(augurs) == 30
    assert chi_squared(augurs, dict.fromkeys(augurs, 1)) < 58.3
    assert (
        chi_squared(
            Counter(who["race"] for who in pack),
            {"human": 70, "dwarf": 10, "elf": 10, "halfling": 10},
        )
        < 16.3
    )
    plain = [
        who
        for who in pack
        if not who["abilities"]["stamina"]["modifier"]
        and who["augur"]["name"] != "Bountiful harvest"
    ]
    assert (
        chi_squared(Counter(who["hp"]["max"] for who in plain), dict.fromkeys((1, 2, 3, 4), 1))
        < 16.3
    )


def test_trades_bring_their_goods(rolled):
    pack = rolled("--count", 1500)
    by_trade = {who["occupation"]: who for who in pack}
    gear = {
        name: {each["name"]: each["count"] for each in who["gear"]}
        for name, who in by_trade.items()
    }
    assert (by_trade["Soldier"]["shield"], by_trade["Mercenary"]["armor"]) == (
        "Shield",
        "Hide armor",
    )
    assert 805 <= by_trade["Halfling moneylender"]["wealth_cp"] <= 860
    assert 1 <= gear["Hunter"]["Arrows"] <= 6
    assert any(name.startswith("Pushcart ") for name in gear["Wainwright"])
    assert {"Turnip farmer", "Rice farmer"} < set(by_trade)
    assert {"Goat", "Goose"} < {each["name"] for who in pack for each in who["gear"]}
    assert all(
        ("Elf" in who["languages"]) == (who["abilities"]["intelligence"]["max"] > 7)
        for who in pack
        if who["race"] == "elf"
    )


def test_options(rolled):
    assert {who["race"] for who in rolled("--race", "elf,hobbit")} == {"elf", "halfling"}
    assert {total_modifier(who) for who in rolled("--min-modifier", 16, "--max-modifier", 17)} <= {
        16,
        17,
    }
    assert (
        min(each["max"] for who in rolled("--dice", "2d6+6") for each in who["abilities"].values())
        >= 8
    )
    assert all(
        who["hp"]["max"] == 4 + who["abilities"]["stamina"]["modifier"]
        for who in rolled("--hp", "max", "--augur", "positive")
        if not who["augur"]["modifier"]
    )
    assert {who["augur"]["modifier"] for who in rolled("--augur", "ray-of-light")} == {1}
    assert all(
        who["augur"]["modifier"] == max(1, who["abilities"]["luck"]["modifier"])
        for who in rolled("--augur", "super-ray-of-light")
    )
    assert all(
        who["augur"]["modifier"] == max(0, who["abilities"]["luck"]["modifier"])
        for who in rolled("--augur", "positive")
    )
    assert all(
        (who["augur"] is None) == (not who["abilities"]["luck"]["modifier"])
        for who in rolled("--augur", "toggle")
    )
    named = rolled("--names", "random", "--alignment", "random")
    assert all(" " in who["name"] and who["alignment"] for who in named)
    assert [who["abilities"] for who in named] == [who["abilities"] for who in rolled()]


@pytest.mark.parametrize(
    "text",
    [
        "Lamplighter,Pole (as staff),Oil, 2 flasks\n",
        "occupation;trained_weapon;counts_as;trade_good\nLamplighter;Pole;Staff;Oil, 2 flasks\n",
        'Occupation,Weapon,Trade good\nLamplighter,Pole (as staff),"Oil, 2 flasks"\n',
    ],
)
def test_a_list_of_ones_own(text, rolled, tmp_path):
    write(tmp_path, {"trades.csv": text})
    (who,) = rolled("--count", 1, "--occupations", "trades.csv")
    assert (who["occupation"], who["weapons"][0]["name"], who["gear"][-1]["name"]) == (
        "Lamplighter",
        "Pole",
        "Oil, 2 flasks",
    )


@pytest.mark.parametrize(
    "flags",
    [
        "--min-modifier 19",
        "--min-modifier 2 --max-modifier 1",
        "--count 10001",
        "--count 0",
        "--dice 3d20",
        "--race orc",
    ],
)
def test_what_cannot_be_met_is_refused(flags, run, tmp_path):
    assert run("funnel", *flags.split()).exit_code == 2
    assert not snapshot(tmp_path)


def test_blank_cards(run):
    run("funnel", "--blank", "--count", 4, "--out", "blank.pdf")
    assert not any(letter.isdigit() for letter in text_of("blank.pdf"))


def test_a_users_file_is_not_overwritten(run, tmp_path):
    write(tmp_path, {"mine.pdf": "mine"})
    assert run("funnel", "--out", "mine.pdf").exit_code == 1
    assert (tmp_path / "mine.pdf").read_text() == "mine"


def test_from_card_to_career(root, run, built, out):
    campaign(root, "Nell", "Nell: xp 1", rules="party-size")
    for seed in (1, 2):
        run(
            "funnel",
            "--players",
            "Ben",
            "--race",
            "human",
            "--into",
            root,
            "--json",
            "--seed",
            seed,
        )
    lines = (
        "Ben1: named Wat Furrow | Ben2: dies | Wat: take everything, from Ben2 | party: xp 10 | "
        "Wat: level up, warrior, hp 9"
    )
    write(root, {"sessions/2.md": log(lines)})
    state = sheetgen.state(root)
    assert [who["handle"] for who in state["characters"][1:]] == [f"Ben{n}" for n in range(1, 7)]
    assert (look_up(state, "Wat.xp"), look_up(state, "Ben2.wealth_cp")) == (10, 0)
    built(root)
    assert "Level 1 warrior" in text_of(out / "sheets/wat-furrow.pdf")
    assert text_of(out / "cards.pdf").count("Died of") == 4
