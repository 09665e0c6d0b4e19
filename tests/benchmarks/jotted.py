"""`check` of 20,000 events, plain and as a judge jots them."""

import random

import campaigns

FOES = ["ghoul", "goblin", "cultist", "giant rat", "skeleton", "bandit", "beastman"]
#: Pairs that cancel out, so that nobody dies however long the campaign.
PAIRS = [
    ("{who} takes {n} damage from trap {trap}", "{other} heals {who} for {n}"),
    ("The {foe} hits {who} for {n}.", "{who} back to full"),
    ("- {who} -{n} hp ({foe})", "{who} regained {n} hit points"),
    ("{who} found {sum}gp and a torch in the {foe}'s lair", "{who} lights a torch"),
    ("Loot: {sum} gp, split", "{who} paid {n} sp for ale"),
    ("{who} loses a point of Agility to the {foe}", "party: rest, fed"),
    ("{who} bought two rations at 5 cp each", "{who} puts 2 rations in the party stash"),
    ("{who} took {n} dmg, then healed {n}", "{other} hits the {foe} for {n}"),
]


def events(rng, count):
    lines = []
    while len(lines) < count:
        who, other = rng.sample(campaigns.NAMES, 2)
        values = {"n": rng.randint(1, 9), "sum": rng.randint(10, 99), "trap": rng.randint(1, 999)}
        foe = rng.choice(FOES)
        lines += [
            each.format(who=who, other=other, foe=foe, **values) for each in rng.choice(PAIRS)
        ]
    return [*lines[: count - 2], "+1 xp each", "party: rest, fed"]


def write(root, sessions=200, lines=100):
    rng = random.Random(1)
    campaigns.write(root, sessions, lines)
    for log in sorted((root / "sessions").iterdir()):
        prose = log.read_text().partition("```events")[0]
        log.write_text(prose + "```events\n" + "\n".join(events(rng, lines)) + "\n```\n")
    return root


def run(bench):
    plain = campaigns.write(bench.folder / "plain", 200, 100)
    jotted = write(bench.folder / "jotted")
    # Both are close to their targets, where five runs cannot tell one side from the other.
    bench.show("check, 20,000 plain events", ["check", plain], runs=21)
    bench.show("check, 20,000 jotted events", ["check", jotted], runs=21)
