"""Events blocks. Anything that is nearly one is never passed over in silence."""

import re
from collections.abc import Iterator

from sheetgen._model.problems import Place, Problem
from sheetgen._model.words import nearest, shorten
from sheetgen._parse.blocks import EVENTS_FENCE, Block, is_events
from sheetgen._parse.secrets import Screened

_NEARLY = re.compile(r"(?:^[ >]*(?:['´‘’“”\"]{2,}|`{1,2}|~{1,2})|\w.*```+) *events? *$", re.I)
_UNCLOSED = "This block never closes. End it with a line of ```."


def missed(page: Screened, file: str) -> Iterator[Problem]:
    for line in page.read:
        if line.shown and "vent" in line.shown[-9:].lower() and _NEARLY.search(line.shown[-200:]):
            yield Place(file, line.number, line.shown).warning(
                "This opens no block, so nothing here is replayed. Put ```events on a line of its "
                "own, with three backticks."
            )


def is_sound(page: Screened, file: str, fence: Block, problems: list[Problem]) -> bool:
    """Whether the fence holds events."""
    place = page.place(file, fence)
    # A longer fence may quote an events block on purpose.
    is_quoting = fence.is_closed and not is_events(fence.info) and re.search("````|~~~", place.text)
    runs_on = not fence.is_closed and any(
        line.strip() and ":" not in line and "#" not in line for line in fence.text.split("\n")
    )
    if (EVENTS_FENCE.search(fence.text) and not is_quoting) or (is_events(fence.info) and runs_on):
        problems.append(place.error(_UNCLOSED))
    elif is_events(fence.info):
        return True
    elif nearest(fence.info, ["events"]) or is_events(fence.text.partition("\n")[0].rstrip(":")):
        name = f'"{shorten(fence.info)}"' if fence.info else "a name on the next line"
        problems.append(
            place.warning(f"A block with {name} is not replayed. Open it with ```events.")
        )
    return False


def events(page: Screened, file: str, fence: Block) -> tuple[Place, ...]:
    texts = fence.text.split("\n")[:-1]
    lines = page.read[fence.start + 1 : fence.end]
    said = zip(lines, map(str.strip, texts), strict=False)
    return tuple([Place(file, line.number, text) for line, text in said if text])
