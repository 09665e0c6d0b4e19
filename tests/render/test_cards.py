"""Funnel cards, and stamping against the ordinary way."""

import pypdfium2
import pytest
from kit import pages_of, write
from PIL import ImageChops

from sheetgen._model.words import width_of
from sheetgen._pipeline import newcomers
from sheetgen._pipeline.funnel import Deal, Funnel
from sheetgen._render.studio import Studio
from sheetgen._systems.dcc import card, tables
from sheetgen._systems.dcc.peasants import Method, Village


def cards(count):
    pack = Funnel(
        Deal(count, ("Ana", "Zoë O'D"), seed="7"),
        Method(names=True, alignment="random", dice="4d6"),
    )
    return [pack.game.system.card(pack.game, who, "") for who in pack.characters]


def both_ways(press, studio, dealt):
    stamped, ordinary = (
        press.run(studio.card_jobs(dealt, may_stamp))[0] for may_stamp in (True, False)
    )
    assert ordinary.stamped == 0
    assert stamped.pages == ordinary.pages == -(-len(dealt) // 4)
    for one, other in zip(
        pypdfium2.PdfDocument(stamped.pdf), pypdfium2.PdfDocument(ordinary.pdf), strict=True
    ):
        first, second = (page.render(scale=2, grayscale=True).to_pil() for page in (one, other))
        # A glyph that rounds to the next sub-pixel differs faintly. One that has moved differs
        # starkly.
        assert sum(ImageChops.difference(first, second).histogram()[96:]) == 0
    assert [sorted(page.split()) for page in pages_of(stamped.pdf)] == [
        sorted(page.split()) for page in pages_of(ordinary.pdf)
    ]
    return stamped.stamped


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_stamping_matches_pixel_by_pixel(paper, press):
    assert both_ways(press, Studio(None, paper, "pdf", []), cards(22)) == 6


def test_odd_cards_go_the_ordinary_way(press):
    dealt = cards(12)
    dealt[1].slots["name"] = "Сергей"
    dealt[5] = dealt[5]._replace(is_crowded=True)
    assert both_ways(press, Studio(None, "a4", "pdf", []), dealt) == 1


EXTENDS = '{% extends "builtin/cards.html" %}{% block card %}'


@pytest.mark.parametrize(
    ("files", "stamped"),
    [
        (
            {
                "custom.css": (
                    ".occupation { color: #a00; font-size: 9pt } .card:nth-child(2) { "
                    "background: #eee }"
                )
            },
            5,
        ),
        ({"custom.css": ".occupation { text-transform: uppercase }"}, 0),
        ({"custom.css": ".augur { height: auto }"}, 0),
        ({"custom.css": ".page:nth-child(3) .name { color: red }"}, 0),
        (
            {
                "cards.html": EXTENDS
                + '<div class="name" data-slot="name">{{ slots.name }}</div>{% endblock %}'
            },
            5,
        ),
        (
            {
                "cards.html": EXTENDS
                + '<div class="name" data-slot="name">{{ slots.name|reverse }}</div>{% endblock %}'
            },
            0,
        ),
    ],
)
def test_a_campaigns_own_card(files, stamped, root, press):
    write(root / "templates", files)
    assert both_ways(press, Studio(root, "a4", "pdf", []), cards(20)) == stamped


def test_every_occupation_with_every_augur_fits_its_card(press):
    game = newcomers.empty_game("dcc")
    dealt = []
    for trade in game.tables.rows(tables.OCCUPATIONS):
        game.tables.put(tables.OCCUPATIONS, [trade])
        village = Village(game.system, trade.occupation, Method(names=True, dice="1d16+2"))
        for number, sign in enumerate(game.tables.rows(tables.AUGURS)):
            file = village.peasant(number) | {
                "augur": {"name": sign.name, "modifier": number % 7 - 3},
                "handle": "Morgan12",
            }
            dealt.append(game.system.card(game, newcomers.in_play(game, file), "seed 123456"))
    assert len(dealt) == 80 * 30
    assert all(dealt)
    assert sum(each.is_crowded for each in dealt) < len(dealt) / 100
    (proof,) = press.run(Studio(None, "letter", "pdf", []).card_jobs(dealt))
    assert proof.overflow == []


@pytest.mark.parametrize("is_crowded", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_slot_holds_as_much_as_a_card_may_put_in_it(is_crowded, paper, press):
    def filled(text):
        slots = {}
        for name, room in card._ROOM.items():
            slots[name] = text * 20
            shrinks = is_crowded and name != "footer"
            while width_of(slots[name]) > room * (card._SHRINK if shrinks else 1):
                slots[name] = slots[name][:-1].strip()
        return card.blank(slots)._replace(is_crowded=is_crowded)

    texts = ("Speaks Common and Dwarf. ", "Bundle of wood, Pony, ", "1d10+2 ", "Hannah Goodbody ")
    (proof,) = press.run(Studio(None, paper, "pdf", []).card_jobs(list(map(filled, texts)), False))
    assert proof.overflow == []
