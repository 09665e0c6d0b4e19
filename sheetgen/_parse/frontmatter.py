"""The YAML between two `---` lines at the top of a log."""

import re
from dataclasses import dataclass, field

from sheetgen._model.campaign import rule_settings
from sheetgen._model.fields import decimal, listed
from sheetgen._model.problems import CampaignError, Mistake, Place, Problem
from sheetgen._model.session import SessionNumber
from sheetgen._model.words import key, plain, shorten, without_links
from sheetgen._parse.headings import read_heading
from sheetgen._parse.secrets import without_asides
from sheetgen._parse.yamltext import Yaml, read_yaml

_OPENING = re.compile(r"\s*+(?:---+|—) *\n(?=\s*+(?:#.*\n\s*+)*+[\w\"' -]{1,40}:|---)")
_CLOSING = re.compile(r"^ *(?:---+|—|\.\.\.) *$", re.M)
#: Each key that is read, and its other names with the underscores left out.
_KEYS = {
    "session": "session sessionnumber sessionnum sessionno sessionnr number episode",
    "title": "title sessiontitle sessionname",
    "date": "date sessiondate dateplayed played playdate realdate",
    "world_date": "worlddate ingamedate gamedate inworlddate campaigndate fcdate",
    "absent": "absent absentees absences away missing absentplayers",
    "house_rules": "houserules houserule rules",
}
_NAMES = {name: known for known, names in _KEYS.items() for name in names.split()}


@dataclass
class FrontMatter:
    number: SessionNumber | None = None
    number_place: Place | None = None
    #: title, date and world_date
    texts: dict[str, str] = field(default_factory=dict)
    absent: list[tuple[str, Place]] = field(default_factory=list)
    house_rules: dict[str, tuple[object, Place]] = field(default_factory=dict)


def split_front_matter(
    text: str, file: str, problems: list[Problem]
) -> tuple[FrontMatter, str, int]:
    """The front matter, the text after it, and the line on which that starts."""
    front = FrontMatter()
    if not (opening := _OPENING.match(text)):
        return front, text, 1
    first_line = opening[0].count("\n") + 1
    if not (closing := _CLOSING.search(text, opening.end())):
        place = Place(file, first_line - 1, "---")
        raise CampaignError(place.error("The front matter never ends. Add a line of --- below it."))
    # A note template's unfilled `{{date}}` or `<% %>` is text, not a YAML mapping.
    typed = re.sub(
        r"(?m)^([\w -]+: *)((?:\{\{|%%)[^'\n]*)$", r"\1'\2'", text[opening.end() : closing.start()]
    )
    for document in read_yaml(typed, file, first_line):
        if not isinstance(document.value, dict):
            raise CampaignError(
                document.place().error("This needs a space after its colon, as in `absent: Ana`.")
            )
        for name in document.value:
            source = document.at(name)
            try:
                _take(front, name, source, problems)
            except Mistake as mistake:
                problems.append(source.place().error(str(mistake)))
    return front, text[closing.end() + 1 :], text.count("\n", 0, closing.end()) + 2


def _take(front: FrontMatter, name: str, source: Yaml, problems: list[Problem]) -> None:
    packed = key(name).replace("_", "")
    known = _NAMES.get(packed)
    if source.value is None:
        return
    if not known:
        from difflib import get_close_matches

        if near := get_close_matches(packed, _KEYS, 1, 0.8):
            message = f'"{shorten(name)}" is not read. Did you mean "{near[0]}"?'
            problems.append(source.place().warning(message))
    elif known == "house_rules":
        settings = rule_settings(source.value)
        if isinstance(settings, dict) and (packed != "rules" or isinstance(source.value, dict)):
            front.house_rules |= {
                rule: (each, source.place(rule)) for rule, each in settings.items()
            }
    elif known == "absent":
        names = listed(source.value)
        for at, each in enumerate(names):
            if key(typed := _text(each)) not in ("", "none", "nobody", "no_one"):
                front.absent.append((plain(typed), source.place(at)))
    elif known == "session":
        if front.number is None or packed == "session":
            front.number, front.number_place = _number(_text(source.value)), source.place()
    elif known not in front.texts or key(name) == known:
        front.texts[known] = _text(source.value)


def _text(value: object) -> str:
    # YAML reads an unquoted [[link]] as a list in a list.
    while isinstance(value, list) and len(value) == 1:
        value = f"[[{value[0]}]]" if isinstance(value[0], str) else value[0]
    if not isinstance(value, str):
        raise Mistake("This has to be plain text. Add quotes if it holds a colon or brackets.")
    return " ".join(without_links(without_asides(value[:2000])).split())


def _number(text: str) -> SessionNumber:
    caption = read_heading(text if text.lower().startswith("s") else f"Session {text}")
    if caption.date and caption.number is None:
        raise Mistake("A date is not a session number. Put it under `date:`.")
    return decimal(text) if caption.number is None or "," in text else caption.number
