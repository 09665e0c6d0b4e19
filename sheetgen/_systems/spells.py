"""What casting looks like in any game."""

from sheetgen._engine import belongings
from sheetgen._engine.game import Game
from sheetgen._engine.verbs.amounts import item_clause
from sheetgen._model.character import Character
from sheetgen._parse.grammar import Order, number, text

SPELL = text("Sleep")
LEVEL = number("level 1", r"(?:level|lvl) ?#|#(?:st|nd|rd|th)[ -]level")
USING = item_clause("using Scroll of Web", "(?:using|with) ")


def read_scroll(game: Game, who: Character, order: Order) -> str:
    """Uses the item up, or one of its charges. Returns the words for it."""
    if not (item := belongings.find(game, who, order[USING])):
        return f" from {order[USING].name}"
    if item.charges is None:
        who.remove(item, 1)
    elif item.charges:
        item.charges -= 1
    else:
        game.warn(f"{item.name} has no charges left.")
    return f" from {item.name}"
