"""Worker processes that lay pages out. WeasyPrint is imported while the campaign is being read."""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec
from typing import TYPE_CHECKING, Self

from sheetgen._model.problems import refusal
from sheetgen._render.pdf.job import Job, RenderedPdf

if TYPE_CHECKING:
    from concurrent.futures import Future

#: Called with the work done and the work in all.
Progress = Callable[[float, float], None]
_MOST = 2
_PROGRESS_SECONDS = 0.1
#: Forking after Pango has loaded is safe only on Linux.
_FORKS = sys.platform == "linux"
_launch_lock = threading.Lock()


class PdfPool:
    """Several threads may share one."""

    def __init__(self, workers: int = _MOST) -> None:
        self._count = min(workers, os.cpu_count() or 1)
        self._workers: _Workers | None = None
        self._preparing: threading.Thread | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def warm(self, count: int = _MOST) -> None:
        """Starts the import of WeasyPrint, and does not wait for it."""
        if not count:
            return
        with _launching():
            if _FORKS:
                _start_fork_server()
            elif not self._workers:
                self._workers = _Workers(self._count)
                for _ in range(min(count, self._count)):
                    self._workers.executor.submit(int)

    @property
    def is_preparing(self) -> bool:
        return bool(self._preparing and self._preparing.is_alive())

    def prepare(self, job: Job) -> None:
        """Lets a worker get ahead on a job like this one, without waiting. `run` needs none of it.

        While these come one at a time, a new pool starts no second worker, so the same one has them
        all and then the job itself.
        """
        from sheetgen._render.pdf import worker

        def prepare() -> None:
            with suppress(Exception):  # `run` will meet the same trouble, and report it
                with _launching():
                    future = workers.executor.submit(worker.prepare, job)
                future.result()

        with _launching():
            workers = self._workers = self._workers or _Workers(self._count)
        # The first job waits there for WeasyPrint's import.
        self._preparing = threading.Thread(target=prepare, daemon=True)
        self._preparing.start()

    def _finish_preparing(self) -> None:
        if preparing := self._preparing:
            preparing.join()

    def close(self) -> None:
        self._finish_preparing()
        with _launch_lock:
            workers, self._workers = self._workers, None
        if workers:
            workers.stop()

    def start(self, job: Job) -> "Future[RenderedPdf] | Job":
        """What it returns takes the job's place in a later `run`."""
        from concurrent.futures import BrokenExecutor

        try:
            return self._submit(job)
        except (BrokenExecutor, EOFError, BrokenPipeError):
            return job

    def _submit(self, job: Job) -> "Future[RenderedPdf]":
        from sheetgen._render.pdf import worker

        self._finish_preparing()
        with _launching():
            self._workers = self._workers or _Workers(self._count)
            return self._workers.executor.submit(worker.render, job)

    def run(
        self,
        jobs: "Sequence[Job | Future[RenderedPdf]]",
        progress: Progress | None = None,
        meanwhile: Iterable[object] = (),
    ) -> list[RenderedPdf]:
        """`meanwhile` is stepped through for as long as the workers are busy."""
        if not jobs:
            return []
        from concurrent.futures import FIRST_EXCEPTION, BrokenExecutor, wait

        futures = {at: job for at, job in enumerate(jobs) if not isinstance(job, Job)}
        new = {at: job for at, job in enumerate(jobs) if isinstance(job, Job)}
        try:
            longest_first = sorted(new, key=lambda at: -len(new[at].html))
            futures |= {at: self._submit(new[at]) for at in longest_first}
            waiting = set(futures.values())
            for _ in meanwhile:
                if all(future.done() for future in waiting):
                    break
            while waiting:
                done, waiting = wait(waiting, _PROGRESS_SECONDS, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                if progress:
                    workers = self._workers
                    part = workers.fraction.value if waiting and workers else 0
                    progress(len(jobs) - len(waiting) + part, len(jobs))
        except (BrokenExecutor, EOFError, BrokenPipeError):
            self.close()
            raise refusal(
                "",
                "The PDF maker stopped, perhaps for want of memory. Try again, or use "
                "--format html.",
            ) from None
        return [futures[at].result() for at in range(len(jobs))]


class _Workers:
    def __init__(self, count: int) -> None:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor
        from ctypes import c_double

        from sheetgen._render.pdf import worker

        if _FORKS:
            _start_fork_server()
        context = multiprocessing.get_context("forkserver" if _FORKS else "spawn")
        watched, self._held = context.Pipe(duplex=False)
        #: How far a long job has got.
        self.fraction = context.RawValue(c_double)
        self.executor = ProcessPoolExecutor(count, context, worker.start, (watched, self.fraction))

    def stop(self) -> None:
        self._held.close()
        self.executor.shutdown()


def _start_fork_server() -> None:
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload([f"{__package__}.{name}" for name in ("preload", "worker")])
    forkserver.ensure_running()


@contextmanager
def _launching() -> Iterator[None]:
    """While multiprocessing starts a process, which it has no arguments for.

    The process must not run the user's script again, and must import from where we do, never from
    the current folder, which may be a stranger's campaign.
    """
    paths = {"PYTHONSAFEPATH": "1", "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    with _launch_lock:
        main = sys.modules["__main__"]
        spec, usual = main.__spec__, {name: os.environ.get(name) for name in paths}
        main.__spec__ = ModuleSpec("__main__", None)
        os.environ.update(paths)
        try:
            yield
        finally:
            main.__spec__ = spec
            for name, value in usual.items():
                if value is None:
                    del os.environ[name]
                else:
                    os.environ[name] = value
