"""How many characters a player starts with, and how many may be at the table."""

from typing import Annotated

from pydantic import AfterValidator

from sheetgen._engine.game import Game
from sheetgen._engine.rule import Rule
from sheetgen._model.character import Character
from sheetgen._model.fields import Count, Record, at_least_one
from sheetgen._model.pages import Article, Note
from sheetgen._model.words import counted, words


class PartySize(Rule):
    id = "party-size"
    title = "Party size"
    summary = "Each player starts with a few peasants, and the table has a limit."

    class Options(Record):
        starters: Annotated[Count, AfterValidator(at_least_one)] = 3
        max_in_play: Count = 10

    options: Options

    def starters(self) -> int:
        return self.options.starters

    def _head_count(self, game: Game) -> int:
        """A funnel has no limit."""
        is_funnel = not any(who.level for who in game.roster.in_play() if not who.is_hired)
        return 0 if is_funnel else len(game.roster.at_the_table())

    def begin_session(self, game: Game) -> None:
        game.tonight[self.id] = self._head_count(game)

    def end_session(self, game: Game) -> None:
        count, most = max(game.tonight[self.id], self._head_count(game)), self.options.max_in_play
        if count > most:
            game.warn(
                f"{count} characters are at the table, and party-size allows {most}. List some "
                "under `absent:`, or retire them."
            )

    def due(self, game: Game) -> list[str]:
        played: dict[tuple[str, ...], list[Character]] = {}
        for who in game.roster.characters:
            if who.player and not who.is_hired and who in game.roster.joined:
                played.setdefault(words(who.player), []).append(who)
        in_play, due = set(game.roster.in_play()), []
        for characters in played.values():
            left = [who for who in characters if who in in_play]
            if len(left) <= 1:
                state = f"is down to {left[0].called}" if left else "has no character left"
                due.append(f"{characters[0].player} {state}, and may roll a new one at level 0")
        return due

    def handout(self, game: Game) -> list[Article]:
        notes = [
            Note("To begin", f"You get {counted(self.options.starters, 'character')} of level 0."),
            Note(
                "The limit",
                "Once anyone has a level, the table takes no more than "
                f"{self.options.max_in_play} characters at once.",
            ),
            Note(
                "Reinforcements", "With only one character left, you may roll another at level 0."
            ),
        ]
        return [Article(self.title, notes)]
