"""Files as people save and type them give the same state as clean ones."""

import re
import shutil

import pytest
from kit import CNC_EXAMPLE, DCC_EXAMPLE, campaign, look_up, write

import sheetgen


def in_blocks(change):
    return lambda text: re.sub(r"(?s)```events\n.*?```\n", lambda block: change(block[0]), text)


def on_event_lines(change):
    return in_blocks(lambda block: re.sub(r"(?m)^\w.*", lambda line: change(line[0]), block))


WAYS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "leading blank lines": lambda text: "\n \n" + text,
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text),
    "dashes": on_event_lines(lambda line: line.replace(" -", " –")),
    "keys in capitals": lambda text: re.sub(
        r"(?m)^[ -]*[a-z_]+:", lambda key: key[0].upper(), text
    ),
    "values in capitals": lambda text: re.sub(
        r"\b(system|class|race|paper|role|primes): (.*)", lambda found: found[0].upper(), text
    ),
    "tilde fences": lambda text: text.replace("```", "~~~"),
    "fences in quotes": in_blocks(lambda block: re.sub(r"(?m)^(?=.)", "> ", block)),
    "fences in lists": in_blocks(lambda block: "1. Then:\n" + re.sub(r"(?m)^(?=.)", "   ", block)),
    "full stops": on_event_lines(lambda line: f"- {line}."),
}


@pytest.mark.parametrize("example", [DCC_EXAMPLE, CNC_EXAMPLE], ids=["dcc", "cnc"])
@pytest.mark.parametrize("way", WAYS)
def test_typing(way, example, root):
    files = [path for path in example.rglob("*") if path.is_file()]
    write(root, {path.relative_to(example): WAYS[way](path.read_text("utf-8")) for path in files})
    assert sheetgen.state(root) == sheetgen.state(example)


def test_names_folders_and_leftovers(tmp_path):
    root = shutil.copytree(CNC_EXAMPLE, tmp_path / "Ma campagne à moi")
    for path in [*root.rglob("*.yaml"), *root.rglob("*.md")]:
        path.rename(path.with_suffix({".yaml": ".yml", ".md": ".MD"}[path.suffix]))
    (root / "sessions").rename(root / "Année 1")
    (root / "Sessions").mkdir()
    (root / "Année 1").rename(root / "Sessions" / "Année 1")
    leftovers = [
        "party/.nix.yml.swp",
        "party/nix.yml~",
        "party/._nix.yml",
        "party/~$nix.yml",
        "party/nix.yml.bak",
        "Sessions/.trash/9.md",
    ]
    write(root, dict.fromkeys(leftovers, b"\xff["))
    assert sheetgen.state(root) == sheetgen.state(CNC_EXAMPLE)


@pytest.mark.parametrize(
    "table",
    [
        "level,cleric_druid,wizard_illusionist\n1,6,20\n",
        "\ufeffOur chart;;\r\n;;\r\nLevel;Cleric / Druid;Wizard / Illusionist\r\n;;\r\n"
        "1;6;20,00\r\n;;\r\n",
        '"level"\t"wizard_illusionist"\t"page"\n"1"\t"20"\t"39"\n',
    ],
)
def test_tables_from_a_spreadsheet(table, root):
    write(campaign(root, "Sefa", rules="mep"), {"tables/MEP.csv": table})
    assert look_up(sheetgen.state(root), "Sefa.mep") == 22


def test_a_table_is_extended_row_by_row(root):
    campaign(root, "Nell: {weapons: [Dagger, Whip, Club]}")
    state = sheetgen.state(
        write(root, {"tables/weapons.csv": "name,damage\nWhip,1d3\ndagger,1d5\n"})
    )
    assert [each["damage"] for each in state["characters"][0]["weapons"]] == [
        "1d5",
        "1d5",
        "1d3",
        "1d4",
    ]


def test_a_row_goes_by_the_name_that_is_printed(root):
    campaign(root, "Leif: {weapons: [Longsword]}")
    state = sheetgen.state(write(root, {"tables/weapons.csv": "name,damage\nLongsword,1d10\n"}))
    assert look_up(state, "Leif.weapons.longsword.damage") == "1d10+1"
    assert look_up(state, "Leif.ev.carried") == 3
