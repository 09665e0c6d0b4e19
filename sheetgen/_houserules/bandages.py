"""One bandage for each wound."""

from sheetgen._engine import health
from sheetgen._engine.belongings import use_supply
from sheetgen._engine.game import Game
from sheetgen._engine.rule import Rule
from sheetgen._model.character import Character
from sheetgen._model.fields import Count, Record
from sheetgen._model.pages import Article, Note, Panel, Sheet, Ticks
from sheetgen._model.words import counted
from sheetgen._parse.grammar import Order, verb
from sheetgen._systems.cnc.character import CncCharacter, cnc
from sheetgen._systems.cnc.verbs import BY, helper

_SPARE_BOXES, _MOST_BOXES = 4, 15


@verb(
    "bandage",
    "Treats one wound, stabilises and heals",
    "bandage",
    "bandage, by Tilda",
    clauses=(BY,),
    synonyms=("bandaged", "is bandaged"),
)
def bandage(game: Game, who: CncCharacter, order: Order) -> None:
    by, heals = helper(game, order), game.rule(Bandages, who).options.heals
    if not who.wounds:
        game.warn(f"{who.called} has no untreated wound, and a wound takes only one bandage.")
    if not use_supply(game, "Bandages", *filter(None, (by, who)), game.stash):
        game.warn("Nobody here has a bandage, and the stash has none. Add a `gain` line above.")
    who.wounds = max(0, who.wounds - 1)
    game.tell(
        who, f"had a wound bandaged{f' by {by.called}' if by else ''} for {heals} HP{order.why}"
    )
    health.heal(game, who, heals, order)


class Bandages(Rule):
    id = "bandages"
    title = "Bandages"
    summary = "Each wound can be bandaged once, which stabilises and heals a little."

    class Options(Record):
        heals: Count = 2

    options: Options
    verbs = (bandage,)
    follows_the_fallen = True

    def on_sheet(self, game: Game, who: Character, sheet: Sheet) -> None:
        wounds = cnc(who).wounds
        text = (
            f"One for each wound: it stabilises and heals {self.options.heals}. You have "
            f"{counted(wounds, 'open wound')}."
        )
        boxes = min(wounds + _SPARE_BOXES, _MOST_BOXES)
        sheet.panels.append(Panel(self.title, text, [Ticks("", boxes, min(wounds, boxes))]))

    def handout(self, game: Game) -> list[Article]:
        notes = [
            Note(
                "What one does",
                "Anyone can tie one. It stops the bleeding, and its salve heals "
                f"{self.options.heals} HP.",
            ),
            Note(
                "How many",
                "Each hit that you take is one wound, and a wound takes one bandage only. At "
                "full HP all wounds close.",
            ),
        ]
        return [Article(self.title, notes)]
