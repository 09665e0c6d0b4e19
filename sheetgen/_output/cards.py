"""A funnel's cards, as a PDF or HTML file."""

from pathlib import Path

from sheetgen._authoring.funnel import Funnel
from sheetgen._model.pages import Card, Masthead, Sheet
from sheetgen._output.folder import OutputFolder
from sheetgen._output.layout_problems import joined, layout_problems
from sheetgen._render import printing
from sheetgen._render.pdf.pool import PdfPool, Progress
from sheetgen._render.renderer import Renderer
from sheetgen._systems.dcc import card
from sheetgen._views.card_pages import with_page_per_player

_MANY = 24


def print_cards(
    pack: Funnel,
    out: Path,
    paper: str | None,
    pdf_pool: PdfPool,
    progress: Progress | None = None,
    page_per_player: bool = False,
) -> None:
    output, state, is_pdf = (
        OutputFolder(out.parent, "funnel", pack.deal.into),
        pack.state,
        out.suffix.lower() != ".html",
    )
    renderer = Renderer(
        pack.deal.into, paper or pack.paper, "pdf" if is_pdf else "html", pack.problems
    )
    renderer.shared["campaign"] = Masthead(
        "A funnel", state.system.title, state.system.referee, f"seed {pack.seed}"
    )
    cards, ahead, extra = list[Card](), 0, list[str]()
    footer = pack.method.flags()
    # A worker shapes the first cards' text while the rest are being worked out.
    gets_ahead = is_pdf and len(pack.files) > _MANY and not renderer.templates.own
    for who in pack.one_by_one():
        if made := state.system.card(state, who, footer):
            cards.append(made)
        else:
            extra.append(_sheet_html(renderer, state.sheet(who)))
        if gets_ahead and len(cards) >= ahead + _MANY and not pdf_pool.is_preparing:
            pdf_pool.prepare(renderer.card_jobs(cards[ahead:])[0])
            ahead = len(cards)
    cards = cards or [
        card.blank(file if "player" in file else {}) for file in pack.files if pack.deal.is_blank
    ]
    if page_per_player:
        cards = with_page_per_player(cards)
    if is_pdf:
        rendered_pdfs = pdf_pool.run(
            [
                *(renderer.card_jobs(cards) if cards else ()),
                *(renderer.job(html, "sheet.css") for html in extra),
            ],
            progress,
        )
        data = joined(rendered_pdfs)
        pack.problems += layout_problems(out.name, rendered_pdfs, renderer)
    elif extra:
        parts = [printing.Part(renderer.cards_html(cards), "cards.css")] if cards else []
        parts += [printing.Part(html, "sheet.css") for html in extra]
        data = printing.pack(renderer, "Level-0 characters", parts)
    else:
        data = printing.alone(renderer, renderer.cards_html(cards), "cards.css")
    pack.problems += output.write({out.name: data}, keep_others=True)


def _sheet_html(renderer: Renderer, sheet: Sheet) -> str:
    """For someone who has more than a card can hold."""
    from sheetgen._views.sides import sheet_page  # most packs need none, and it loads both games

    return sheet_page(renderer, sheet, is_one_sided=True)
