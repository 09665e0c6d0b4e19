"""Importing WeasyPrint. Where workers are forked, that is done once for them all."""

import contextlib
import ctypes.util
import gc
import io
import signal
import sys
from functools import partial
from importlib import import_module
from types import ModuleType


def _put_off(module: str, *names: str) -> None:
    """Imports these only if they are called, which is seldom. docs/performance.md has the gain.

    importlib's LazyLoader cannot do it, because WeasyPrint imports a name from the module.
    """

    def call(name: str, *args: object, **kwargs: object) -> object:
        if sys.modules.get(module) is stand_in:
            del sys.modules[module]
        return getattr(import_module(module), name)(*args, **kwargs)

    stand_in = sys.modules[module] = ModuleType(module)
    vars(stand_in).update({name: partial(call, name) for name in names})


def _import_without_searching() -> Exception | None:
    """WeasyPrint tries each library's Windows names first, and for each of them Python runs
    ldconfig, gcc and ld. That is half of the import, and Linux's own names need none of it."""
    search = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None
    try:
        return _import_layout()
    finally:
        ctypes.util.find_library = search


def _import_layout() -> Exception | None:
    try:
        # WeasyPrint prints a banner when it finds no Pango.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import_module("sheetgen._render.pdf.layout")
    except Exception as error:
        return error
    return None


signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the command, which then stops us
gc.disable()
_put_off("fontTools.subset", "Options", "Subsetter")
_put_off("fontTools.varLib.instancer", "instantiateVariableFont")
#: Why WeasyPrint could not be imported, if it could not.
FAILURE = _import_without_searching() if sys.platform == "linux" else _import_layout()
if FAILURE and sys.platform == "linux":  # the libraries may be where only a search finds them
    FAILURE = _import_layout()
gc.freeze()
gc.set_threshold(200_000)
gc.enable()
