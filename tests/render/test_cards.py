"""Funnel cards, and stamping against the ordinary way."""

import re

import pypdfium2
import pytest
from kit import pages_of, write
from PIL import ImageChops

from sheetgen._authoring import newcomers
from sheetgen._authoring.funnel import Funnel, FunnelOptions
from sheetgen._model.words import width_of
from sheetgen._render.pdf.pool import PdfPool
from sheetgen._render.renderer import Renderer
from sheetgen._systems.dcc import card, tables
from sheetgen._systems.dcc.peasants import Method, PeasantRoller
from sheetgen._views.card_pages import with_page_per_player


def cards(count):
    pack = Funnel(
        FunnelOptions(count, ("Ana", "Zoë O'D"), seed="7"),
        Method(names=True, alignment="random", dice="4d6"),
    )
    return [pack.state.system.card(pack.state, who, "") for who in pack.characters]


def both_ways(pdf_pool, renderer, dealt):
    stamped, ordinary = (
        pdf_pool.run(renderer.card_jobs(dealt, may_stamp))[0] for may_stamp in (True, False)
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
def test_stamping_matches_pixel_by_pixel(paper, pdf_pool):
    assert both_ways(pdf_pool, Renderer(None, paper, "pdf", []), cards(22)) == 6


def test_odd_cards_go_the_ordinary_way(pdf_pool):
    dealt = cards(12)
    dealt[1].slots["name"] = "Сергей"
    dealt[5] = dealt[5]._replace(is_crowded=True)
    assert both_ways(pdf_pool, Renderer(None, "a4", "pdf", []), dealt) == 1


def test_a_page_for_each_player_is_still_stamped(pdf_pool):
    dealt = with_page_per_player(cards(3))
    assert [each.slots.get("player") for each in dealt] == ["Ana", "Ana", None, None, "Zoë O'D"]
    assert both_ways(pdf_pool, Renderer(None, "a4", "pdf", []), dealt) == 2


def test_the_funnel_starts_each_player_on_a_page_and_ticks_their_alignment(run, tmp_path):
    words = ["--players", "Ana:1,Ben:5", "--alignment", "chaotic", "--out", "cards.html"]
    assert run("funnel", *words, "--page-per-player").exit_code == 0
    _, *pages = (tmp_path / "cards.html").read_text().split('<div class="page">')
    assert [re.findall(r'"handle">(\w+)', page) for page in pages] == [
        ["Ana1"],
        ["Ben1", "Ben2", "Ben3", "Ben4"],
        ["Ben5"],
    ]
    assert re.findall(r'data-slot="(\w+)">×', pages[0]) == ["chaotic"]


EXTENDS = '{% extends "builtin/cards.html" %}{% block card %}'
#: It is quick to lay out in the ordinary way.
SMALL = {
    "cards.html": EXTENDS + '<div class="lines">{{ slot("augur") }}</div>{{ slot("name") }}'
    '<div class="trade">{{ slot("occupation") }}</div>{% endblock %}'
}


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
        (SMALL, 5),
        (SMALL | {"custom.css": ".occupation { text-transform: uppercase }"}, 0),
        (SMALL | {"custom.css": ".augur { height: auto }"}, 0),
        (SMALL | {"custom.css": ".occupation { text-decoration: underline }"}, 0),
        (SMALL | {"custom.css": ".page:nth-child(3) .name { color: red }"}, 0),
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
def test_a_campaigns_own_card(files, stamped, root, pdf_pool):
    write(root / "templates", files)
    assert both_ways(pdf_pool, Renderer(root, "a4", "pdf", []), cards(20)) == stamped


def test_every_occupation_with_every_augur_fits_its_card(pdf_pool):
    state = newcomers.empty_state("dcc")
    dealt = []
    for trade in state.tables.rows(tables.OCCUPATIONS):
        state.tables.fill(tables.OCCUPATIONS, [trade])
        peasants = PeasantRoller(state.system, trade.occupation, Method(names=True, dice="1d16+2"))
        for number, sign in enumerate(state.tables.rows(tables.AUGURS)):
            file = peasants.peasant(number) | {
                "augur": {"name": sign.name, "modifier": number % 7 - 3},
                "handle": "Morgan12",
            }
            dealt.append(state.system.card(state, newcomers.in_play(state, file), "seed 123456"))
    assert len(dealt) == 80 * 30
    assert all(dealt)
    assert sum(each.is_crowded for each in dealt) < len(dealt) / 100
    (rendered,) = pdf_pool.run(Renderer(None, "letter", "pdf", []).card_jobs(dealt))
    assert rendered.overflow == []


@pytest.mark.parametrize("is_crowded", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_slot_holds_as_much_as_a_card_may_put_in_it(is_crowded, paper, pdf_pool):
    def filled(text):
        slots = {}
        for name, room in card._ROOM.items():
            slots[name] = text * 20
            shrinks = is_crowded and name != "footer"
            while width_of(slots[name]) > room * (card._SHRINK if shrinks else 1):
                slots[name] = slots[name][:-1].strip()
        return card.blank(slots)._replace(is_crowded=is_crowded)

    texts = ("Speaks Common and Dwarf. ", "Bundle of wood, Pony, ", "1d10+2 ", "Hannah Goodbody ")
    (rendered,) = pdf_pool.run(
        Renderer(None, paper, "pdf", []).card_jobs(list(map(filled, texts)), False)
    )
    assert rendered.overflow == []


def test_a_head_start_changes_no_page():
    renderer, dealt = Renderer(None, "letter", "pdf", []), cards(12)
    dealt[0].slots["weapon1"] = "Far too many words for the one line that a weapon has on a card"
    (job,) = renderer.card_jobs(dealt)
    with PdfPool(workers=1) as pool:
        pool.prepare(renderer.card_jobs(dealt[:5])[0])
        ahead, without = pool.run([job])[0], pool.run([job])[0]
        pool.prepare(Renderer(None, "a4", "pdf", []).card_jobs(dealt)[0])
        after_another = pool.run([job])[0]
    assert ahead.overflow == without.overflow != []
    assert pages_of(ahead.pdf) == pages_of(without.pdf)
    assert after_another.pdf == without.pdf
