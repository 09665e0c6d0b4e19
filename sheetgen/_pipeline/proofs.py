"""What comes back from the typesetters."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from sheetgen._model.problems import Place, Problem
from sheetgen._model.words import shorten
from sheetgen._parse import files
from sheetgen._render.pdf.job import Proof
from sheetgen._render.studio import Studio


def joined(proofs: list[Proof]) -> bytes:
    if len(proofs) == 1:
        return proofs[0].pdf
    from sheetgen._render.pdf.binding import Part, bind

    return bind("Level-0 characters", (Part(proof.pdf) for proof in proofs))


def flaws_in(name: str, proofs: Iterable[Proof], studio: Studio) -> Iterator[Problem]:
    """What the typesetter could not do as the page asked."""
    templates = studio.templates
    for proof in proofs:
        for text in proof.overflow[:1]:
            yield Place(name, 0).warning(
                f'"{shorten(text)}" runs out of its box. Shorten it, or give it more room in '
                "templates/custom.css."
            )
        for url in dict.fromkeys(proof.refused):
            last = unquote(re.split(r"[/\\]", url.rstrip("/"))[-1])
            own = next((each for each in templates.own if last in templates.text(each)), None)
            place = (
                files.place_of(studio.root, templates.label(own), last) if own else Place(name, 0)
            )
            yield place.warning(
                f'"{shorten(last)}" is left out: only pictures, styles and fonts inside the '
                "campaign folder are read. Copy it in."
            )
