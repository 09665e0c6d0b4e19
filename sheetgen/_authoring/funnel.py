"""`funnel`: a pack of level-0 characters, on cards or into a campaign."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sheetgen._authoring import newcomers
from sheetgen._authoring.occupation_lists import take_occupations
from sheetgen._engine.state import CampaignState
from sheetgen._model import limits
from sheetgen._model.character import Character
from sheetgen._model.dice import fresh_seed
from sheetgen._model.problems import Mistake, Problem, refusal
from sheetgen._model.words import key, plain, whole_number
from sheetgen._systems.dcc.peasants import File, Method, PeasantRoller

if TYPE_CHECKING:
    from sheetgen._campaign.campaign import Campaign

USUAL_COUNT, USUAL_EACH = 16, 4
_LONGEST_SEED = 24


class FunnelOptions(NamedTuple):
    count: int | None = None  # type: ignore[assignment]
    #: Each as `Ana`, or `Ana:3` for so many.
    players: tuple[str, ...] = ()
    each: int | None = None
    seed: str | None = None
    is_blank: bool = False
    occupations: Path | None = None
    into: Path | None = None


class Funnel:
    def __init__(
        self, deal: FunnelOptions, method: Method | None = None, campaign: "Campaign | None" = None
    ) -> None:
        """`campaign` is the one at `deal.into`, if the caller has it open already."""
        self.deal, self.method = deal, method or Method()
        self.seed = plain(deal.seed or "") or fresh_seed()
        if len(self.seed) > _LONGEST_SEED:
            raise Mistake(f"A seed has at most {_LONGEST_SEED} letters.")
        self.paper = "letter"
        self.state = (
            newcomers.empty_state("dcc")
            if deal.into is None
            else self._campaign_state(deal.into, campaign)
        )
        self.problems: list[Problem] = take_occupations(self.state.system, deal.occupations)
        seats = self._seats()
        peasants = PeasantRoller(self.state.system, self.seed, self.method)
        names = {player: newcomers.handles(self.state, player) for player in set(seats)}
        self.files: list[File] = []
        self._made: list[Character] = []
        for number, player in enumerate(seats, 1):
            own = {"handle": next(names[player]), **({"player": player} if player else {})}
            self.files.append(
                own if deal.is_blank else own | peasants.peasant(number) | {"seed": self.seed}
            )

    def _campaign_state(self, root: Path, campaign: "Campaign | None") -> CampaignState:
        from sheetgen._campaign.campaign import play

        campaign = campaign or play(root)
        if campaign.state.system.id != "dcc":
            raise refusal(root, "A funnel is for `system: dcc`. Use `sheetgen new character` here.")
        self.paper = campaign.folder.inputs.settings.paper
        return campaign.state

    def _seats(self) -> list[str]:
        """The player of each card."""
        deal = self.deal
        asked = [re.fullmatch(r"(.*?)(?: ?[:=] ?([0-9]+))?", plain(each)) for each in deal.players]
        counts = {
            found[1]: whole_number(found[2]) if found[2] else None
            for found in asked
            if found and found[1]
        }
        if len(set(map(key, counts))) < len([each for each in deal.players if each.strip()]):
            raise Mistake("Each player needs a name of their own.")
        open_seats = [player for player, count in counts.items() if count is None]
        starters = next(
            filter(None, (rule.starters() for rule in self.state.rulebook.rules)), USUAL_EACH
        )
        left = None if deal.count is None else deal.count - sum(filter(None, counts.values()))
        for at, player in enumerate(open_seats):
            counts[player] = deal.each or (
                starters if left is None else -((at - left) // len(open_seats))
            )
        seats = {player: count or 0 for player, count in counts.items()} or {
            "": USUAL_COUNT if deal.count is None else deal.count
        }
        if deal.count is not None and (
            sum(seats.values()) != deal.count or min(seats.values()) < 0
        ):
            raise Mistake(f"The players' cards do not add up to {deal.count}. Leave --count out.")
        if not 1 <= sum(seats.values()) <= limits.CARDS:
            raise Mistake(f"A pack has from 1 to {limits.CARDS:,} cards.")
        return [player for player, count in seats.items() for _ in range(count)]

    def one_by_one(self) -> Iterator[Character]:
        """Each is made only once, when it is first asked for."""
        for at, file in enumerate(() if self.deal.is_blank else self.files):
            if at == len(self._made):
                self._made.append(newcomers.in_play(self.state, file))
            yield self._made[at]

    @property
    def characters(self) -> list[Character]:
        return list(self.one_by_one())

    def as_json(self) -> dict[str, object]:
        from sheetgen._views.json_state import game_state

        return game_state(self.state, self.characters, self.problems) | {"seed": self.seed}

    def save(self) -> Path:
        assert self.deal.into
        assert len(self.characters) == len(self.files)
        return newcomers.save(
            self.deal.into,
            self.state,
            f"funnel-{self.seed}",
            self.files,
            f"Rolled with {self.recipe()}",
        )

    def recipe(self) -> str:
        """The flags that roll these characters again."""
        flags = [f"--seed {self.seed}", self.method.flags()]
        if self.deal.occupations:
            flags.append("--occupations …")
        return " ".join(filter(None, flags))
