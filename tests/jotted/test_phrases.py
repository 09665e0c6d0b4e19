"""Jotted lines have the effect of their plain forms, and a refusal offers lines that parse."""

import re

import pytest
from jottings import Phrase, Table, phrases_of
from kit import REPOSITORY

GAMES = ("dcc", "cnc")


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return {game: Table(tmp_path_factory.mktemp(game), game) for game in GAMES}


@pytest.mark.parametrize("game", GAMES)
def test_each_phrase_is_understood(game, tables):
    wrong = []
    for phrase in phrases_of(game):
        outcome, message = tables[game].judge(phrase)
        if outcome == "misread" or (outcome != "understood" and not phrase.may_be_refused):
            wrong.append((outcome, phrase.said, message))
    assert wrong == []


@pytest.mark.parametrize("game", GAMES)
def test_a_refused_line_changes_nothing_and_its_suggestions_apply(game, tables):
    table, offered = tables[game], 0
    for phrase in (each for each in phrases_of(game) if each.may_be_refused):
        before, _ = table.play(*phrase.scene)
        after, problems = table.play(*phrase.scene, phrase.said)
        assert after == before or all(each.severity == "warning" for each in problems)
        for problem in problems:
            assert len(problem.suggestions) <= 3
            for line in problem.suggestions:
                offered += 1
                assert ": dies" not in line or phrase.said.endswith(", dead")
                errors = [
                    each for each in table.play(*phrase.scene, line)[1] if each.severity == "error"
                ]
                assert errors == [], phrase.said
    assert offered > 5


def test_the_manuals_jottings_are_read_as_it_says(tables):
    page = (REPOSITORY / "docs" / "verbs.md").read_text("utf-8").partition("### Who")[0]
    rows = re.findall(r"(?m)^\| (`.+`) \| `(.+)` \|$", page)
    assert len(rows) > 25
    for jottings, plain in rows:
        for said in re.findall("`(.+?)`", jottings):
            phrase = Phrase([], said, plain.split("; "), False)
            assert (said, *tables["dcc"].judge(phrase)) == (said, "understood", "")


@pytest.mark.parametrize(
    "said",
    [
        "Rafe: gain Suit of plate armor",
        "Rafe gives Nell 2 gp for rations",
        "Rafe takes 3, jumping over it",
        "Rafe buys a dagger for 3 gp, second try",
        "Rafe: gain 30 gp, for rescuing Nell",
    ],
)
def test_an_ordinary_line_gets_no_warning(said, tables):
    assert tables["dcc"].play(said)[1] == []
