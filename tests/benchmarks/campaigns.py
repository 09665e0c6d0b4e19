"""Generated campaigns of any length, for benchmarks and tests."""

import random

CLASSES = ["warrior", "thief", "wizard", "cleric", "dwarf", "elf", "halfling"]
NAMES = ["Alder", "Bess", "Colm", "Dagny", "Emmet", "Frida", "Gil", "Hedda", "Ivo", "Jutta"]
RULES = [
    "party-size",
    "quick-turns",
    "session-initiative",
    "grid-tactics",
    "last-stand",
    "roll-the-body",
    "rations-to-recover",
    "luck-reset",
]
WORDS = [
    "the",
    "party",
    "crept",
    "down",
    "a",
    "long",
    "stair",
    "beneath",
    "[[Gallow",
    "Hill]]",
    "where",
    "something",
    "old",
    "had",
    "been",
    "counting",
    "coins",
    "in",
    "darkness",
    "for",
    "many",
    "years",
    "and",
    "nobody",
    "wished",
    "to",
    "be",
    "first",
    "through",
    "that",
    "door",
]


def character(at):
    class_ = CLASSES[at % len(CLASSES)]
    spells = "spells: {1: [Sleep, Ward Portal, Color Spray, Read Magic]}\n"
    return (
        f"name: {NAMES[at]} Marl\nplayer: Player{at}\nclass: {class_}\nlevel: 3\n"
        "alignment: neutral\noccupation: Cooper\naugur: Hawkeye\nhp: 20\n"
        "abilities: {str: 13, agi: 14, sta: 11, per: 13, int: 15, luck: 12}\n"
        "weapons: [Short sword, Dagger, Sling]\narmor: Leather\ncoins: 30 gp 12 cp\n"
        "gear: [Backpack, 5 rations, 3 torches, Crowbar, Lantern, Waterskin, Chalk, Holy symbol]\n"
        + spells
        * (class_ in ("wizard", "cleric", "elf"))
    )


def events(rng, count):
    """Pairs that cancel out, so that nobody dies however long the campaign."""
    lines = []
    while len(lines) < count:
        who, amount = rng.choice(NAMES), rng.randint(1, 9)
        lines += rng.choice(
            [
                [
                    f"{who}: damage {amount}, from trap {rng.randint(1, 999)}",
                    f"{who}: heal {amount}",
                ],
                [f"{who}: gain {amount * 7} gp, 1 torch", f"{who}: use 1 torch"],
                [f"party: gain {amount * 10} gp, split", f"{who}: spend {amount} sp, for ale"],
                [f"{who}: lose 1 agility", "party: rest, fed"],
                [f"{who}: buy 2 rations for 10 cp", f"{who}: give 2 rations, to stash"],
            ]
        )
    return [*lines[: count - 2], "party: xp 1", "party: rest, fed"]


def write(root, sessions, lines, words=100):
    rng = random.Random(1)
    (root / "party").mkdir(parents=True)
    (root / "sessions").mkdir()
    (root / "campaign.yaml").write_text(
        f"name: Long\nsystem: dcc\nhouse_rules: [{', '.join(RULES)}]\n"
    )
    for at, name in enumerate(NAMES):
        (root / "party" / f"{name}.yaml").write_text(character(at))
    for number in range(1, sessions + 1):
        paragraphs = [
            " ".join(rng.choices(WORDS[:7] + WORDS[9:], k=97)) for _ in range(words // 100)
        ]
        prose = "".join(
            f"{each.capitalize()} near [[Place {rng.randint(1, 200)}]].\n\n" for each in paragraphs
        )
        block = "\n".join(events(rng, lines))
        text = f"---\nsession: {number}\ntitle: Deeper Still\n---\n{prose}```events\n{block}\n```\n"
        (root / "sessions" / f"{number}.md").write_text(text)
    return root
