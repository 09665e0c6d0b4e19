"""Jinja templates and stylesheets: the campaign's first, then ours."""

import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from pickle import UnpicklingError
from types import FrameType
from typing import TYPE_CHECKING, Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.utils import Cycler, Joiner, Namespace
from markupsafe import Markup

from sheetgen._model import limits
from sheetgen._model.problems import CampaignError, Place, Problem
from sheetgen._model.words import shorten, suggest, width_of
from sheetgen._parse import files
from sheetgen._render.folders import TEMPLATES
from sheetgen._version import __version__

if TYPE_CHECKING:
    from _typeshed import TraceFunction

_BUILTIN = "builtin/"
CUSTOM_CSS = "custom.css"


class _Sandbox(ImmutableSandboxedEnvironment):
    """Also refuses to build a huge value."""

    intercepted_binops = frozenset(("*", "**"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> object:
        sizes = [
            len(each) if isinstance(each, str | list | tuple) else abs(each)
            for each in (left, right)
        ]
        if operator == "**" or sizes[0] * sizes[1] > limits.TEMPLATE_STEPS:
            raise SecurityError("this arithmetic is too large")
        return left * right


class _Namespace(Namespace):
    """A loop could otherwise double a value in it until memory ran out."""

    def __setitem__(self, name: str, value: object) -> None:
        is_long = isinstance(value, str | list | tuple) and len(value) > limits.TEMPLATE_STEPS
        if is_long or (isinstance(value, int) and value.bit_length() > 64):
            raise SecurityError("this value is too large")
        super().__setitem__(name, value)


class _CompiledTemplates(FileSystemBytecodeCache):
    """Ours, kept in the user's temporary folder. A campaign's own are never written there."""

    def __init__(self) -> None:
        super().__init__(pattern=f"sheetgen-{__version__}-%s.cache")

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return super().get_cache_key(name, filename) if str(filename).startswith(_BUILTIN) else ""

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            with suppress(OSError, EOFError, UnpicklingError):
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            with suppress(OSError):
                super().dump_bytecode(bucket)


def _compiled_templates() -> _CompiledTemplates | None:
    try:
        return _CompiledTemplates()
    except (OSError, RuntimeError):  # there is no folder that only this user can write in
        return None


class Templates:
    def __init__(self, root: Path | None) -> None:
        self.root = root
        #: The campaign's own, by their names below templates/.
        self.own: dict[str, Path] = {}
        for path in files.find(root, "templates", ".html", ".css") if root else ():
            self.own[files.label(root, path).partition("/")[2].lower()] = path  # type: ignore[arg-type]
        self._jinja = _Sandbox(
            loader=FunctionLoader(self._load),
            bytecode_cache=_compiled_templates(),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.globals = {
            "range": safe_range,
            "namespace": _Namespace,
            "dict": dict,
            "cycler": Cycler,
            "joiner": Joiner,
        }
        self._jinja.filters |= {"fit": _fit, "headline": _headline}

    def strays(self) -> list[Problem]:
        """Files that override nothing and that nothing of the campaign's mentions."""
        ours = [
            path.relative_to(TEMPLATES).as_posix()
            for path in TEMPLATES.rglob("*")
            if path.suffix in (".html", ".css")
        ]
        texts = " ".join(self.text(name) for name in self.own).lower()
        return [
            Place(self.label(name)).warning(
                "No page uses this file. "
                f"{suggest(name, [CUSTOM_CSS, *ours], f'Styles go in {CUSTOM_CSS}.')}"
            )
            for name in self.own
            if name not in (CUSTOM_CSS, *ours) and name not in texts
        ]

    def label(self, name: str) -> str:
        return files.label(self.root or TEMPLATES, self.own[name])

    def path(self, name: str) -> Path:
        return self.own.get(name, TEMPLATES / name)

    def text(self, name: str) -> str:
        if self.root and name in self.own:
            return files.read_text(self.root, self.own[name])
        return (TEMPLATES / name).read_text("utf-8")

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if name.lower() in self.own:
            return self.text(name.lower()), name.lower(), lambda: True
        path = TEMPLATES / name.removeprefix(_BUILTIN)
        if not (files.inside(TEMPLATES, path) and path.is_file()):
            return None
        return path.read_text("utf-8"), _BUILTIN + name, lambda: True

    @contextmanager
    def _within_steps(self, steps: int) -> Iterator[None]:
        """Counts the lines that a campaign's templates run, since the sandbox lets a loop spin."""
        left, before = count(steps, -1), sys.gettrace()

        def step(frame: FrameType, event: str, _: object) -> "TraceFunction":
            if next(left) < 0:
                raise SecurityError("it loops too many times")
            return step

        if self.own:
            sys.settrace(lambda frame, *_: step if frame.f_code.co_filename in self.own else None)
        try:
            yield
        finally:
            sys.settrace(before)

    def render(self, name: str, context: dict[str, object], pages: int = 1) -> str:
        try:
            with self._within_steps(limits.TEMPLATE_STEPS * max(1, pages // 20)):
                return self._jinja.get_template(name).render(context)
        except CampaignError:
            raise
        except Exception as error:
            if not self.own:
                raise
            raise CampaignError(self._problem(error)) from None

    def _problem(self, error: Exception) -> Problem:
        frames = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        if isinstance(error, TemplateSyntaxError):
            frames.append((error.filename or "", error.lineno))
        name, line = next(
            (frame for frame in reversed(frames) if frame[0] in self.own), (next(iter(self.own)), 1)
        )
        if isinstance(error, TemplateNotFound):
            reason = f'there is no template "{error.name}"'
        elif isinstance(error, RecursionError):
            reason = f'it uses itself. To build on ours, write {{% extends "{_BUILTIN}{name}" %}}'
        elif isinstance(error, SecurityError):
            reason = f"{error}, which a template may not do"
        else:
            reason = re.sub(r"'[\w.]+ object'", "this", str(getattr(error, "message", "") or error))
        text = "".join(self.text(name).split("\n")[line - 1 : line]).strip()
        advice = "Mend this line, or move the file away to use the built-in page."
        return Place(self.label(name), line, text).error(
            f"This template is broken: {shorten(reason, 200).rstrip('.')}. {advice}"
        )


def _headline(text: str) -> Markup:
    """Blackletter capitals cannot be read side by side, so abbreviations get a plainer face."""
    pieces = re.split(r"\b([A-Z]{2,})\b", str(text))
    return Markup().join(
        Markup("<abbr>%s</abbr>") % each if at % 2 else each for at, each in enumerate(pieces)
    )


def _fit(text: str, ems: float) -> str:
    """A class that shrinks text that is wider than `ems`."""
    width = width_of(str(text)[:500])
    return "longer" if width > ems * 1.35 else "long" if width > ems else ""
