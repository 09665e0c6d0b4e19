"""What the chronicle and the site share: the recaps as HTML, the annals, and who is who."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from markupsafe import Markup

from sheetgen._campaign.campaign import Campaign
from sheetgen._campaign.withheld import other_judge_text
from sheetgen._model.book import Annals
from sheetgen._model.holder import Holder
from sheetgen._model.pages import Recap
from sheetgen._model.words import capital, key
from sheetgen._render.renderer import Medium, Renderer
from sheetgen._views import narration, pages
from sheetgen._views.annals import annals
from sheetgen._views.mentions import NameFinder, Subject
from sheetgen._views.names import is_title
from sheetgen._views.slugs import Slugs

_LINK = re.compile(r'<a class="name" id="([^"]*)"[^>]*>')


class Story(NamedTuple):
    """A recap's prose, and the name behind the id of each `[[link]]` in it."""

    html: Markup
    links: dict[str, str]


class Book:
    def __init__(self, campaign: Campaign, for_judge: bool, paper: str | None) -> None:
        self.campaign, self.for_judge, self._paper = campaign, for_judge, paper
        self._annals, self.lives = annals(campaign)
        self._renderers: dict[Medium, Renderer] = {}
        self._stories: dict[str, tuple[Medium, Story]] = {}
        self._finder: NameFinder | None = None
        #: These two are filled by `names`.
        self.subjects: list[Subject] = []
        self.characters: dict[Holder, Subject] = {}

    @cached_property
    def recaps(self) -> list[Recap]:
        return narration.recaps(self.campaign, self.for_judge)

    @cached_property
    def _logs(self) -> dict[str, Recap]:
        return {
            key(name): recap
            for recap in self.recaps
            for name in (PurePosixPath(recap.file).stem, f"Session {recap.number}", recap.heading)
        }

    def renderer(self, medium: Medium) -> Renderer:
        if medium not in self._renderers:
            self._renderers[medium] = pages.renderer_for(self.campaign, self._paper, medium)
            self._renderers[medium].shared["judge"] = self.for_judge
        return self._renderers[medium]

    def annals(self, medium: Medium) -> Annals:
        folder, prose = self.campaign.folder, self.renderer(medium).prose
        rules = folder.judge_rules if self.for_judge else folder.own_rules
        notes = other_judge_text(folder) if self.for_judge else ""
        return replace(
            self._annals,
            own_rules=prose(rules, folder.own_rules_file, prefix="rules"),
            judge_notes=prose(notes, "campaign.yaml", prefix="notes"),
        )

    def story(self, recap: Recap, medium: Medium) -> Story:
        """Only a picture's address differs between media, so most prose is rendered once."""
        made_for, story = self._stories.get(recap.slug, (medium, None))
        if story and (made_for == medium or "<img" not in story.html):
            return story
        links: dict[str, str] = {}

        def mention(name: str, shown: str) -> str:
            # A Markdown link's address is not shown, so it may lead to a log but names nothing.
            if name.endswith(".md") and not self.log_named(name := name.removesuffix(".md")):
                return shown
            links[anchor := f"s{recap.slug}-link-{len(links)}"] = name
            return f'<a class="name" id="{anchor}">{shown}</a>'

        html = self.renderer(medium).prose(
            recap.prose, recap.file, recap.events, mention, f"s{recap.slug}"
        )
        self._stories[recap.slug] = medium, (story := Story(html, links))
        return story

    def log_named(self, name: str) -> Recap | None:
        return self._logs.get(key(name))

    def names(self, medium: Medium) -> NameFinder:
        """Characters, then whatever a log links to, then treasure."""
        if self._finder:
            return self._finder
        self._finder = finder = NameFinder()
        self._add_characters(finder)
        slugs = Slugs("name")
        for recap in self.recaps:
            for name in self.story(recap, medium).links.values():
                if not finder.named(name) and not self.log_named(name):
                    self.subjects.append(Subject(capital(name), f"name-{slugs.new(name)}.html"))
                    finder.add(name, self.subjects[-1])
        for treasure in self._annals.treasures:
            subject = finder.named(treasure.name)
            if not subject or subject.life or subject.treasure:
                self.subjects.append(
                    subject := Subject(treasure.name, f"item-{treasure.slug}.html")
                )
            subject.treasure = treasure
            # A sword called Grief is not meant by everyone's grief.
            any_case = " " in treasure.name
            finder.add(treasure.name, subject, any_case=any_case)
        return finder

    def _add_characters(self, finder: NameFinder) -> None:
        """Part of a name leads to a character only if it is nobody else's."""
        parts: dict[str, list[Subject]] = {}
        for who, life in self.lives.items():
            self.subjects.append(subject := Subject(life.name, f"character-{life.slug}.html", life))
            self.characters[who] = subject
            finder.add(life.name, subject)
            if who.handle:
                finder.add(who.handle, subject, in_text=False)
            own = next((word for word in life.name.split() if not is_title(word)), "")
            is_a_name = own and not re.match(r"(?i)(?:the|an?) ", life.name)
            for name in {*life.other_names, *([own] if is_a_name else [])}:
                parts.setdefault(name, []).append(subject)
        for name, (subject, *others) in sorted(parts.items()):
            if not others:
                finder.add(name, subject)


def relinked(story: Story, opening: Callable[[str, str], str]) -> str:
    """`opening` gives the tag that opens each `[[link]]`, from its id and its name."""
    return _LINK.sub(lambda found: opening(found[1], story.links[found[1]]), str(story.html))
