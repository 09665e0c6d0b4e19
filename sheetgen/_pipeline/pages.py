"""The pages of a build, as HTML."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sheetgen._engine.belongings import Goods
from sheetgen._model.character import OK, Character
from sheetgen._model.pages import Card, Note, PartyRow, Recap
from sheetgen._model.problems import CampaignError, errors_in
from sheetgen._model.words import capital, key
from sheetgen._parse.lines import bare
from sheetgen._pipeline import narration
from sheetgen._pipeline.campaign import Campaign
from sheetgen._pipeline.slugs import Slugs
from sheetgen._render.studio import Medium, Studio
from sheetgen._systems.sheets import affliction_note


@dataclass
class Page:
    #: Its path in the output, less the suffix.
    name: str
    html: str
    style: str
    #: Its bookmark, if it is in the print pack.
    bookmark: str = ""
    cards: list[Card] = field(default_factory=list)


def studio_for(campaign: Campaign, paper: str | None, medium: Medium) -> Studio:
    studio = Studio(
        campaign.folder.root,
        paper or campaign.folder.script.settings.paper,
        medium,
        campaign.problems,
    )
    studio.shared["campaign"] = campaign.masthead
    return studio


def compose(campaign: Campaign, studio: Studio) -> list[Page]:
    try:
        campaign.problems += studio.templates.strays()
        return list(_all_pages(campaign, studio))
    except CampaignError as error:
        raise CampaignError(*campaign.problems, *error.problems) from None


def _all_pages(campaign: Campaign, studio: Studio) -> Iterator[Page]:
    """In the order of the print pack."""
    game, recaps = campaign.game, narration.recaps(campaign)
    for recap in recaps:
        bookmark = f"Recap of session {recap.number}" if recap is recaps[-1] else ""
        yield Page(f"recaps/{recap.slug}", recap_html(studio, recap), "book.css", bookmark)
    yield Page("party", _party(campaign, studio), "table.css", "The party")
    slugs, cards, footer = (
        Slugs("character"),
        [],
        f"{campaign.masthead.name}, {campaign.masthead.moment}",
    )
    for who in by_player(campaign.party):
        if card := game.system.card(game, who, footer):
            cards.append(card)
        else:
            yield Page(
                f"sheets/{slugs.new(who.called)}",
                sheet_html(campaign, studio, who),
                "sheet.css",
                who.called,
            )
    if cards:
        yield Page("cards", studio.cards_html(cards), "cards.css", "Level-0 cards", cards)
    yield Page("house-rules", _handout(campaign, studio), "table.css")


def by_player(party: list[Character]) -> list[Character]:
    players = {name: at for at, name in enumerate(dict.fromkeys(key(who.player) for who in party))}
    return sorted(party, key=lambda who: (who.is_hired, players[key(who.player)]))


def recap_html(studio: Studio, recap: Recap) -> str:
    return studio.html(
        "recap.html", recap=recap, prose=studio.prose(recap.prose, recap.file, recap.events)
    )


def sheet_html(campaign: Campaign, studio: Studio, who: Character) -> str:
    game, file, filed = campaign.game, campaign.file_of(who), campaign.replay.as_filed[who]
    sheet = game.sheet(who)
    sheet.since = narration.since_last_session(game, who)
    if studio.shared["judge"] and who.notes == filed.notes:
        sheet.notes = campaign.folder.judge_notes.get(filed, "")
    return studio.html(
        sheet.template,
        sheet=sheet,
        notes=studio.prose(sheet.notes, file),
        portrait=studio.picture(sheet.portrait, file),
    )


def _party(campaign: Campaign, studio: Studio) -> str:
    game, party = campaign.game, by_player(campaign.party)
    overview = game.system.overview(game, party)
    rows = [
        PartyRow(
            who.called,
            ", ".join(filter(None, (game.system.calling(who), who.player))),
            game.totals(who)["ac"].value,
            str(who.hp.model_dump()),
            cells,
        )
        for who, cells in zip(party, overview.rows, strict=True)
    ]
    reminders = [Note(who.called, text) for who in party if (text := _reminder(campaign, who))]
    if stash := Goods(game.stash.coins, list(game.stash.belongings())):
        reminders.append(Note("The stash", f"{stash}."))
    reminders += [
        Note("Due", f"{each}.") for rule in game.rulebook.rules for each in rule.due(game)
    ]
    skipped = [
        Note(f"{each.file}:{each.line}", f"“{bare(each.text[:200])}” {each.message}")
        for each in errors_in(campaign.problems)
    ]
    return studio.html(
        "party.html", rows=rows, overview=overview, reminders=reminders, skipped=skipped
    )


def _reminder(campaign: Campaign, who: Character) -> str:
    game = campaign.game
    afflictions = (
        affliction_note(each.model_copy(update={"note": ""}))
        for each in (*who.conditions, *who.injuries)
    )
    said = [
        "" if who.status == OK else who.status.replace("-", " "),
        *game.system.chores(game, who),
        *(note.label + f" ({note.text})" * bool(note.text) for note in afflictions),
        *who.reminders,
    ]
    return " ".join(f"{capital(each).rstrip('.')}." for each in said if each)


def _handout(campaign: Campaign, studio: Studio) -> str:
    game, folder = campaign.game, campaign.folder
    articles = [article for rule in game.rulebook.house_rules for article in rule.handout(game)]
    return studio.html(
        "handout.html",
        changes=game.sittings[-1].rule_changes if game.sittings else [],
        rules=[article for article in articles if not article.is_chart],
        own=studio.prose(folder.own_rules, folder.own_rules_file),
        reference=[article for article in articles if article.is_chart] + game.system.handout(game),
    )
