"""Terminal output. Users' text is never allowed to control the terminal."""

import io
import re
import sys
import time
from collections.abc import Iterable, Sequence
from typing import Any

import click

from sheetgen._model.problems import Problem, errors_in, place_of
from sheetgen._model.words import counted, shorten

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BAR = 30


def prepare() -> None:
    """An old console that lacks a character shows a stand-in for it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def safe(text: object) -> str:
    return _CONTROLS.sub(lambda found: " " if found[0] in "\t\n" else "�", str(text))


def say(text: object, err: bool = False) -> None:
    click.echo(safe(text), err=err)


def show_json(state: dict[str, Any]) -> None:
    import json

    click.echo(json.dumps(state, indent=2))


def show_problems(problems: Sequence[Problem]) -> None:
    for each in problems:
        severity = click.style(
            each.severity, fg="red" if each.severity == "error" else "yellow", bold=True
        )
        place = f"{safe(place_of(each))}: " if each.file else ""
        quoted = f"\n    {safe(shorten(each.text, 200))}\n  " if each.text else " "
        click.echo(f"{place}{severity}:{quoted}{safe(each.message)}", err=True)
    if len(problems) > 1:
        errors = len(errors_in(problems))
        say(f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}.", err=True)


def show_table(rows: Iterable[Sequence[object]]) -> None:
    cells = [[safe(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo(
            "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        )


class ProgressBar:
    """Appears after a while: redrawn on a terminal, a line at a time in a file."""

    def __init__(self, label: str) -> None:
        self.label, self._is_live = label, sys.stderr.isatty()
        self._next = time.monotonic() + (0.7 if self._is_live else 3)
        self._is_drawn = False

    def __call__(self, done: float, total: float) -> None:
        if time.monotonic() < self._next:
            return
        self._next = time.monotonic() + (0.1 if self._is_live else 3)
        filled = round(_BAR * done / total)
        bar = f"{self.label} [{'#' * filled}{'-' * (_BAR - filled)}] {done / total:4.0%}"
        click.echo("\r" * self._is_live + bar, err=True, nl=not self._is_live)
        self._is_drawn = self._is_live

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_drawn:
            click.echo("\r" + " " * (len(self.label) + _BAR + 8) + "\r", err=True, nl=False)
