"""Recovery takes a meal as well as sleep."""

from sheetgen._engine.belongings import supplies, use_supply
from sheetgen._engine.phases import Night
from sheetgen._engine.rule import Rule
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import Character
from sheetgen._model.pages import Article, Note, Panel, Sheet
from sheetgen._model.words import counted
from sheetgen._systems.dcc.charm import GOOD_LUCK_CHARM


def _is_charmed(state: CampaignState, who: Character) -> bool:
    return GOOD_LUCK_CHARM in state.system.kinds_of(who)


class RationsToRecover(Rule[Character]):
    id = "rations-to-recover"
    title = "Rations to recover"
    summary = "A night restores you only if you both sleep and eat."

    def night(self, state: CampaignState, night: Night[Character]) -> None:
        who = night.who
        if night.slept and night.fed is None:
            state.credit(self.id)
            night.fed = use_supply(state, "Rations", who, state.stash)
            if not night.fed:
                state.warn(
                    "went hungry, with no ration left, and recovered little. Add rations above, "
                    "or end the line with `, fed` or `, no food`.",
                    who,
                )
        if night.slept and not night.fed:
            state.tell(who, "went hungry")
        if not (night.slept and night.fed):
            state.credit(self.id)
            night.vetoed |= {"hp", "spells", "disapproval"}
            if not _is_charmed(state, who):
                night.vetoed |= {"luck"}

    def on_sheet(self, state: CampaignState, who: Character, sheet: Sheet) -> None:
        if not who.is_hired:
            food = counted(supplies(who).get("Rations", 0), "night")
            luck = " Your Luck returns regardless." if _is_charmed(state, who) else ""
            sheet.panels.append(
                Panel(
                    "Rations",
                    f"No recovery without sleep and a meal. You carry food for {food}.{luck}",
                    brief=f"Food for {food}",
                )
            )

    def handout(self, state: CampaignState) -> list[Article]:
        has_luck = "luck" in state.system.abilities
        lost = "hit points, spells, Luck or divine favour" if has_luck else "hit points or spells"
        notes = [
            Note(
                "Supper",
                "Each night's rest uses one ration: your own, or else one from the party's stash.",
            ),
            Note(
                "Going without",
                f"Miss the meal or the sleep, and you get back no {lost}. Ability points need "
                "only the sleep.",
            ),
        ]
        if has_luck:
            notes.append(Note("Halflings", "Their Luck comes back whatever the night was like."))
        return [Article(self.title, notes)]
