"""A campaign that has been read and replayed."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sheetgen._engine.game import Game
from sheetgen._engine.replay import Replay, next_session
from sheetgen._model.character import Character
from sheetgen._model.pages import Masthead
from sheetgen._model.problems import CampaignError, Problem, errors_in, refusal
from sheetgen._model.session import Session
from sheetgen._pipeline.reading import Folder, read_folder


@dataclass
class Campaign:
    folder: Folder
    replay: Replay
    game: Game
    problems: list[Problem]

    @property
    def characters(self) -> list[Character]:
        return [who for who in self.game.roster.characters if who in self.game.roster.joined]

    @cached_property
    def party(self) -> list[Character]:
        """Those who will be in play next session."""
        after = self.game.after
        return [
            who
            for who in self.game.roster.in_play()
            if after is None or (who.joined or 0) <= next_session(after)
        ]

    @property
    def sessions(self) -> list[Session]:
        """All that the state includes, whether replayed or before `as_of`."""
        after = self.game.after
        return [
            each
            for each in self.folder.script.sessions
            if after is not None and each.number <= after
        ]

    @property
    def masthead(self) -> Masthead:
        system, after = self.game.system, self.game.after
        moment = "before the first session" if after is None else f"after session {after}"
        return Masthead(self.folder.script.settings.name, system.title, system.referee, moment)

    def file_of(self, who: Character) -> str:
        return self.replay.sources[who].file


def in_order(problems: list[Problem]) -> list[Problem]:
    """By file, in the order in which the files first came up, then by line."""
    files = {file: at for at, file in enumerate(dict.fromkeys(each.file for each in problems))}
    return sorted(dict.fromkeys(problems), key=lambda each: (files[each.file], each.line))


def play(
    root: Path,
    after: float | None = None,
    *,
    trace: bool = False,
    anyway: bool = False,
    explain: bool = False,
) -> Campaign:
    """Raises CampaignError, with every problem, if there is an error."""
    folder = read_folder(root)
    as_of = folder.script.settings.as_of
    if after is not None and as_of is not None and after < as_of:
        raise refusal(
            "campaign.yaml",
            f"The files show the state after session {as_of}, so nothing earlier can be shown.",
        )
    lines = {
        place[:2]
        for session in (folder.script.sessions if anyway else ())
        for place in (
            *sum(session.blocks, ()),
            *(each[1] for each in (*session.absent, *session.house_rules.values())),
        )
    }
    skipped: list[Problem] = []
    while True:
        replay = Replay(folder.script, after, trace, {(each.file, each.line) for each in skipped})
        replay.game.is_explaining = explain
        game = replay.run()
        problems = in_order([*folder.problems, *skipped, *game.problems])
        errors = errors_in([*folder.problems, *game.problems])
        if not errors:
            return Campaign(folder, replay, game, problems)
        if any((each.file, each.line) not in lines for each in errors):
            raise CampaignError(*problems)
        # A refused line may have been half applied, so everything is played again without it.
        skipped += errors
        lines -= {(each.file, each.line) for each in errors}
