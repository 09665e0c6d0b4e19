"""What a release stored, later ones have to read. They may add keys, and change none."""

import json
from pathlib import Path

import pytest

import sheetgen

HERE = Path(__file__).parent


def narrowed(new, old):
    """`new`, less any keys that `old` does not have."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: narrowed(new[key], old[key]) for key in new if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(narrowed, new, old))
    return new


@pytest.mark.parametrize(
    "state", sorted(HERE.glob("*/state.json")), ids=lambda path: path.parent.name
)
def test_a_frozen_campaign_replays_to_its_state(state):
    frozen = json.loads(state.read_text("utf-8"))
    assert frozen["characters"]
    assert narrowed(sheetgen.state(state.parent), frozen) == frozen


@pytest.mark.parametrize(
    "pack", json.loads((HERE / "funnels.json").read_text("utf-8")), ids=lambda pack: pack["flags"]
)
def test_a_frozen_seed_gives_its_pack(pack, run):
    rolled = json.loads(run("funnel", "--json", *pack["flags"].split()).stdout)["characters"]
    assert narrowed(rolled, pack["characters"]) == pack["characters"]
