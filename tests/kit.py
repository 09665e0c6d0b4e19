"""Campaigns to test with, written in the user's own syntax."""

import textwrap
from pathlib import Path

import pypdfium2
import yaml

import sheetgen
from sheetgen._render.folders import EXAMPLES

REPOSITORY = Path(__file__).parent.parent
DCC_EXAMPLE, CNC_EXAMPLE = EXAMPLES / "bell-under-the-mere", EXAMPLES / "salt-road"
CAST = yaml.safe_load("""
Rafe: {name: Rafe Stubbs, player: Ben, class: warrior, level: 1, alignment: lawful, hp: 12,
  abilities: {str: 14, agi: 10, sta: 13, per: 10, int: 7, luck: 15}, weapons: [Longsword, Longbow]}
Nell: {name: Nell Latch, player: Ana, class: thief, level: 2, alignment: neutral, hp: 11,
  abilities: {str: 9, agi: 14, sta: 11, per: 8, int: 12, luck: 15}, weapons: [Dagger]}
Ivo: {player: Ana, class: wizard, level: 1, alignment: chaotic, hp: 6,
  spells: {1: [Sleep, Mending]}, abilities: {str: 9, agi: 12, sta: 10, per: 11, int: 15, luck: 10}}
Maud: {player: Cy, class: cleric, level: 1, alignment: lawful, hp: 8, spells: {1: [Blessing]},
  abilities: {str: 10, agi: 10, sta: 10, per: 13, int: 10, luck: 16}, coins: 120 gp}
Tib: {player: Cy, class: halfling, level: 2, alignment: neutral, hp: 9,
  abilities: {str: 8, agi: 15, sta: 10, per: 12, int: 9, luck: 14}}
Dob: {player: Ben, occupation: Ostler, hp: 3, weapons: [Club],
  abilities: {str: 10, agi: 10, sta: 13, per: 10, int: 10, luck: 13}}
Mule: {role: animal, hp: 9}
Sefa: {player: Ana, race: human, class: wizard, level: 1, hp: 4, primes: [int, dex, con],
  abilities: {str: 9, dex: 12, con: 10, int: 15, wis: 11, cha: 10}, spells: [Light, Sleep, Shield]}
Oda: {player: Ben, race: dwarf, class: cleric, level: 1, hp: 9, primes: [wis, con],
  abilities: {str: 12, dex: 9, con: 14, int: 10, wis: 12, cha: 10}, gear: [3 bandages]}
Leif: {player: Cy, race: human, class: fighter, level: 1, hp: 11, primes: [str, dex, cha],
  abilities: {str: 13, dex: 13, con: 13, int: 9, wis: 9, cha: 9}}
""")
_SHORT = {
    "str": "strength",
    "agi": "agility",
    "sta": "stamina",
    "per": "personality",
    "int": "intelligence",
    "luck": "luck",
    "dex": "dexterity",
    "con": "constitution",
}


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def log(lines, front=""):
    """`|` between spaces starts a new line."""
    block = textwrap.dedent(lines).strip().replace(" | ", "\n")
    return f"---\n{front}\n---\n" * bool(front) + f"```events\n{block}\n```\n"


def campaign(root, party, *logs, rules="", settings=""):
    """`party` is YAML for first names of the cast, each with any keys that replace its own.

    A log is its lines, or (front matter, lines).
    """
    people = {
        name: {"name": name, **CAST.get(name, {}), **(own or {})}
        for name, own in yaml.safe_load(f"{{{party}}}").items()
    }
    system = "cnc" if any("primes" in each for each in people.values()) else "dcc"
    files = {"campaign.yaml": f"name: Test\nsystem: {system}\nhouse_rules: [{rules}]\n{settings}\n"}
    for at, who in enumerate(people.values()):
        files[f"party/{at}.yaml"] = yaml.safe_dump(
            {key: value for key, value in who.items() if value is not None},
            sort_keys=False,
            allow_unicode=True,
        )
    for number, each in enumerate(logs, 1):
        files[f"sessions/{number}.md"] = (
            log(each) if isinstance(each, str) else log(each[1], each[0])
        )
    return write(root, files)


def look_up(state, path):
    """`Nell.hp.current`. `Nell.agi` is a current score, and `Nell.gear.torch` a count."""
    name, *steps = path.split(".")
    value = (
        state["stash"]
        if name == "stash"
        else next(each for each in state["characters"] if each["name"].startswith(name))
    )
    if steps[0] == "gear":
        return sum(item["count"] for item in value["gear"] if steps[1] in item["name"].lower())
    if steps[0] in _SHORT:
        steps = ["abilities", _SHORT[steps[0]], *(steps[1:] or ["current"])]
    for step in [*steps, "current"] if steps in (["hp"], ["mep"]) else steps:
        value = (
            next(each for each in value if step in each["name"].lower())
            if isinstance(value, list)
            else value[step]
        )
    return value


def case(party, *logs, rules="", settings="", warns=(), fails=None, then=""):
    """A check to run in a folder. `then` is YAML for the values at some paths of the state."""

    def run(root):
        campaign(root, party, *logs, rules=rules, settings=settings)
        if fails:
            errors = [each.message for each in sheetgen.check(root)]
            assert len(errors) == 1
            assert fails in errors[0]
            assert sheetgen.check(root)[0].severity == "error"
            return
        state = sheetgen.state(root)
        messages = [each["message"] for each in state["problems"]]
        wanted = [warns] if isinstance(warns, str) else warns
        assert len(messages) == len(wanted), messages
        assert all(part in message for part, message in zip(wanted, messages, strict=True)), (
            messages
        )
        expected = yaml.safe_load(f"{{{then}}}")
        assert expected or wanted
        assert {path: look_up(state, path) for path in expected} == expected

    return run


def pages_of(pdf):
    """The text of each page."""
    document = pypdfium2.PdfDocument(pdf if isinstance(pdf, bytes) else str(pdf))
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def snapshot(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }
