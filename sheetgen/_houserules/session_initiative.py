"""One initiative roll a session, and sides take turns in combat."""

from dataclasses import dataclass

from sheetgen._engine.game import Game
from sheetgen._engine.roster import Crowd
from sheetgen._engine.rule import Rule
from sheetgen._model.character import Character
from sheetgen._model.pages import Article, Note, Panel, Sheet, Ticks
from sheetgen._model.problems import Mistake
from sheetgen._model.words import words
from sheetgen._parse.grammar import Order, verb


@dataclass
class Prize:
    player: str
    is_spent: bool = False


def _player(crowd: Crowd) -> str:
    players = {words(name): name for name in (who.player or who.called for who in crowd.people)}
    if len(players) != 1:
        raise Mistake(
            "This line is for one player. Start it with their name, or their character's."
        )
    return next(iter(players.values()))


@verb(
    "wins initiative",
    "Gives a player this session's extra action",
    synonyms=("won initiative", "wins the initiative"),
    together=True,
)
def wins_initiative(game: Game, crowd: Crowd, order: Order) -> None:
    player = _player(crowd)
    if prize := game.tonight.get(SessionInitiative.id):
        game.warn(f"{prize.player} has won this session's initiative already.")
    game.tonight[SessionInitiative.id] = Prize(player)
    game.tell(None, f"{player} won the session's initiative")


@verb(
    "extra action", "Spends it", synonyms=("takes extra action", "uses extra action"), together=True
)
def extra_action(game: Game, crowd: Crowd, order: Order) -> None:
    player, prize = _player(crowd), game.tonight.get(SessionInitiative.id)
    if not prize:
        game.warn(
            f"Nobody has won this session's initiative. Add `{player}: wins initiative` above."
        )
    elif words(prize.player) != words(player):
        game.warn(f"This session's extra action is {prize.player}'s, not {player}'s.")
    elif prize.is_spent:
        game.warn(f"{player} has used this session's extra action already.")
    else:
        prize.is_spent = True
    if len(crowd.people) == 1:
        game.tell(crowd.people[0], f"took the extra action{order.why}")
    else:
        game.tell(None, f"{player} took the extra action{order.why}")


class SessionInitiative(Rule):
    id = "session-initiative"
    title = "Session initiative"
    summary = "Initiative is rolled once a session, for one extra action."
    verbs = (wins_initiative, extra_action)

    def on_sheet(self, game: Game, who: Character, sheet: Sheet) -> None:
        if not who.is_hired:
            text = f"Roll d20{sheet.initiative} as the session opens. The highest gets one"
            sheet.panels.append(Panel("Initiative", text, [Ticks("extra action", 1)]))
        sheet.initiative = ""

    def handout(self, game: Game) -> list[Article]:
        notes = [
            Note(
                "Once a night",
                "Everyone rolls as the session opens. The winner holds one extra action, such "
                "as a second attack or a double move, to spend before it ends.",
            ),
            Note(
                "In a fight",
                "Nobody rolls. Whoever first declares violence acts, and that side carries on "
                "until one of them fails at something. Then the other side takes over, unless "
                "all of them have acted this round.",
            ),
        ]
        return [Article(self.title, notes)]
