"""A plain line that names more people than were probably meant."""

from sheetgen._engine.jotting.misreadings.misreading import Misreading
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs import harm
from sheetgen._model.words import listing, words
from sheetgen._parse.grammar import Event


def about_a_player(
    state: CampaignState, names: str, event: Event, subjects: Subjects
) -> Misreading | None:
    """A blow seldom strikes all of one player's characters, and nobody else."""
    if event.verb not in (harm.damage, harm.dies) or not state.roster.is_shared(words(names)):
        return None
    line = f"{names}'s characters: {event.said}"
    people = listing(who.called for who in subjects.people)
    message = f"This is taken as {people}. If that is right, type `{line}`."
    return Misreading(message, is_mended=False, suggestions=(line,))
