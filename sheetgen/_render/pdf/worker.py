"""What runs in a worker process."""

import gc
import os
import signal
import threading
from ctypes import c_double
from multiprocessing.connection import Connection, wait
from typing import TYPE_CHECKING

from sheetgen._model.problems import refusal
from sheetgen._render.pdf import pango
from sheetgen._render.pdf.job import Job, RenderedPdf

if TYPE_CHECKING:
    from sheetgen._render.pdf.layout import PdfMaker

#: Or else why WeasyPrint could not be imported.
_maker: "PdfMaker | Exception"


def start(stop: Connection, fraction: c_double) -> None:
    """The worker ends when the other end of `stop` closes, even if its parent was killed."""
    global _maker
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)  # fontconfig and GLib print their own warnings
    from sheetgen._render.pdf.preload import FAILURE

    if FAILURE:
        _maker = FAILURE
    else:
        from sheetgen._render.pdf.layout import PdfMaker

        _maker = PdfMaker(lambda done: setattr(fraction, "value", done))

    def end() -> None:
        wait([stop])
        if not isinstance(_maker, Exception):
            _maker.close()
        os._exit(0)  # tearing the interpreter down would only keep the command waiting

    threading.Thread(target=end, daemon=True).start()


def render(job: Job) -> RenderedPdf:
    if isinstance(_maker, OSError):
        raise refusal("", pango.advice())
    if isinstance(_maker, Exception):
        raise refusal(
            "",
            f"The PDF maker could not start: {type(_maker).__name__}: {_maker}. Install sheetgen "
            "again. Until then, add --format html and print from a browser.",
        )
    # Boxes that outlived a collection during an earlier job would otherwise pile up.
    if gc.get_count()[1]:
        gc.collect()
    return _maker.render(job)


def prepare(job: Job) -> None:
    if not isinstance(_maker, Exception):
        _maker.prepare(job)
