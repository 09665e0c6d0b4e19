"""YAML as text, lists and mappings that remember their lines.

Every scalar stays text, so `no`, `+1` and `010` reach the models as typed. An empty value is None.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from sheetgen._model import limits
from sheetgen._model.problems import CampaignError, Place
from sheetgen._model.words import known_key

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"This is nested over {limits.YAML_DEPTH} deep. Flatten it."
_NULLS = ("", "~", "null", "Null", "NULL")
_DASH_BULLET = re.compile(r"^( *)[–—•] ", re.M)
_CURLY_VALUE = re.compile(r"^( *(?:- |[\w -]{1,40}: ) *)[“‘]([^“”\n]*)[”’] *$", re.M)
_FLOW_LINE = re.compile(r"^ *(?:- |[\w -]{1,40}: ) *[\[{][^\"\n]*$", re.M)


class _Mapping(dict[str, Any]):
    lines: dict[object, int]


class _Sequence(list[Any]):
    lines: dict[object, int]


@dataclass(frozen=True)
class Yaml:
    """A value of a file, and the way to the line of anything in it."""

    value: Any
    file: str
    line: int
    source: list[str]

    def at(self, *path: object) -> "Yaml":
        """The value down this path of keys and indexes. A step that leads nowhere is skipped."""
        value, line = self.value, self.line
        for step in path:
            if isinstance(value, _Mapping):
                wanted = known_key(str(step))
                step = next((each for each in value if known_key(each) == wanted), None)
            if step in getattr(value, "lines", ()):
                line, value = value.lines[step], value[step]
        return Yaml(value, self.file, line, self.source)

    def place(self, *path: object) -> Place:
        line = self.at(*path).line
        return Place(self.file, line, "".join(self.source[line - 1 : line]).strip())

    def entries(self) -> Iterable["Yaml"]:
        """Each entry of a list; anything else counts as a list of one."""
        if isinstance(self.value, list):
            return [self.at(index) for index in range(len(self.value))]
        return [] if self.value is None else [self]


def read_yaml(text: str, file: str, first_line: int = 1) -> list[Yaml]:
    """The documents of a file that hold anything. `first_line` is where `text` starts in it."""
    text = "\n" * (first_line - 1) + _straighten(text)
    reader = _Reader(file, text.split("\n"))
    try:
        return list(reader.documents(yaml.parse(text, _LOADER)))
    except yaml.MarkedYAMLError as error:
        raise reader.refuse(*_advice(error, reader.source)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        raise reader.refuse(line, "This line holds an invisible character. Retype it.") from None


class _Writer(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def serialize(self, node: Any) -> None:
        node.flow_style = False
        super().serialize(node)

    def represent_str(self, data: str) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Writer.add_representer(str, _Writer.represent_str)


def write_yaml(value: object) -> str:
    """YAML laid out as a person would: short lists and mappings on one line."""
    return yaml.dump(
        value,
        Dumper=_Writer,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=4000,
    )


def _straighten(text: str) -> str:
    """Undo a word processor's quotes and dashes where YAML needs the plain ones."""
    if text.isascii():
        return text
    text = _DASH_BULLET.sub(r"\1- ", text)
    text = _CURLY_VALUE.sub(lambda found: f"{found[1]}'{_doubled(found[2])}'", text)
    return _FLOW_LINE.sub(lambda line: re.sub("[“”]", '"', line[0]), text)


def _doubled(text: str) -> str:
    return text.replace("'", "''")


class _Reader:
    """Builds values from parser events. libyaml's own composer would recurse without limit."""

    def __init__(self, file: str, source: list[str]) -> None:
        self.file, self.source = file, source
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def refuse(self, line: int, message: str) -> CampaignError:
        return CampaignError(Yaml(None, self.file, line, self.source).place().error(message))

    def documents(self, events: Iterator[Any]) -> Iterator[Yaml]:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                value = self.node(event, events, 0)
                if value is not None:
                    yield Yaml(value, self.file, _line(event), self.source)

    def node(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        before = self.values
        if depth > limits.YAML_DEPTH:
            raise self.refuse(_line(event), _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(
                    _line(event), "A value that starts with * needs quotes: add them."
                )
            value, size = self.anchors[event.anchor]
            self.count(size, event)
            return value
        self.count(1, event)
        if isinstance(event, yaml.ScalarEvent):
            self.count(len(event.value) // 100, event)
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(events, depth + 1)
        else:
            value = self.mapping(events, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def count(self, values: int, event: Any) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            raise self.refuse(
                _line(event),
                f"This file holds over {limits.YAML_VALUES:,} values, counting each *alias in "
                "full. Split it up, or use fewer aliases.",
            )

    def sequence(self, events: Iterator[Any], depth: int) -> _Sequence:
        entries = _Sequence()
        entries.lines = {}
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            if (value := self.node(event, events, depth)) is not None:
                entries.lines[len(entries)] = _line(event)
                entries.append(value)
        return entries

    def mapping(self, events: Iterator[Any], depth: int) -> _Mapping:
        fields = _Mapping()
        fields.lines = {}
        seen: dict[str, int] = {}
        merged: list[Any] = []
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            name, line = self.node(event, events, depth), _line(event)
            value = self.node(next(events), events, depth)
            if name == "<<":
                merged += value if isinstance(value, list) else [value]
            elif not isinstance(name, str):
                raise self.refuse(
                    line, "YAML reads these brackets as a key. Add quotes around them."
                )
            elif value is None and re.fullmatch(r"\w+:\S+", name):
                raise self.refuse(
                    line, f"Put a space after the colon: {name.replace(':', ': ', 1)}"
                )
            elif known_key(name) in seen:
                raise self.refuse(
                    line,
                    f'"{name}" is already given on line {seen[known_key(name)]}. Keep only one.',
                )
            else:
                fields[name] = value
                fields.lines[name] = seen[known_key(name)] = line
        for other in merged:
            for name in other if isinstance(other, _Mapping) else ():
                if known_key(name) not in seen:
                    fields[name] = other[name]
                    fields.lines[name] = seen[known_key(name)] = other.lines[name]
        return fields


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _advice(error: yaml.MarkedYAMLError, source: list[str]) -> tuple[int, str]:
    """The line to mend and what to type there, in place of the parser's own terms."""
    at = min(error.problem_mark.line if error.problem_mark else 0, len(source) - 1)
    start = min(error.context_mark.line if error.context_mark else at, len(source) - 1)
    text, problem, context = source[at], error.problem or "", error.context or ""
    if "\t" in text[: len(text) - len(text.lstrip())]:
        return at + 1, "This line is indented with a tab. Use spaces instead."
    if re.search(rf"(?:[\[{{] *){{{limits.YAML_DEPTH}}}", text):
        return at + 1, _TOO_DEEP
    if text.startswith("```"):
        return at + 1, "The ``` lines belong to a chat or a web page, not to the file. Delete them."
    if "mapping values" in problem:
        if text.count(": ") + text.endswith(":") > 1:
            return at + 1, 'This value holds a colon: add quotes around it, as in "Part 2: Below".'
        return at + 1, (
            "This line does not fit under the one above. Line the two up, and check that each "
            "has a colon and a space after its key."
        )
    if "quoted scalar" in context:
        if "escape" in problem or "hexdecimal" in problem:
            return at + 1, "A backslash cannot stand in double quotes. Use 'single quotes' or /."
        return start + 1, "A quote opens here and never closes. Add the closing quote."
    if "flow" in context:
        return start + 1, (
            "The [ ] or { } here is not complete. Close it, put commas between its entries, and "
            "add quotes around any entry that holds a colon or a bracket."
        )
    if "simple key" in context:
        return start + 1, "This line needs a colon and a space after its key, as in `hp: 7`."
    return at + 1, (
        "This line cannot be read as YAML. Line it up with its neighbours, and add quotes around "
        "a value that starts with a quote or a symbol."
    )
