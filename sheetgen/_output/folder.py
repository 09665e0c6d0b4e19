"""Writing outputs so that nothing is ever lost.

A manifest beside them lists what we wrote, with checksums. Only those files are ever replaced or
removed. New ones are staged in full before the first is moved into place.
"""

import contextlib
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheetgen._authoring.new_files import free_name, write_through
from sheetgen._campaign.finding import INPUT_FOLDERS, is_campaign
from sheetgen._model.problems import Place, Problem, refusal
from sheetgen._parse import files

_WAIT_SECONDS = 60
_MANY = 50


@dataclass(frozen=True)
class Result:
    """The files that make up the output, and the warnings."""

    files: tuple[Path, ...]
    problems: tuple[Problem, ...]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _write_all(contents: Mapping[Path, bytes]) -> None:
    """Most of a small file's time is a wait for the disk, and a site has hundreds."""
    if len(contents) < _MANY or sys.platform == "emscripten":  # a browser has no threads
        for path, data in contents.items():
            write_through(path, data)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(write_through, contents, contents.values()))


class OutputFolder:
    """The files that one command keeps in one folder."""

    def __init__(self, folder: Path, command: str, campaign: Path | None = None) -> None:
        self.folder = folder
        self._real_folder = Path(os.path.realpath(folder))
        self._real_campaign = Path(os.path.realpath(campaign)) if campaign else None
        self._manifest = folder / f"{files.OUR_PREFIX}{command}.json"
        self._staging = folder / f"{files.OUR_PREFIX}{command}-staging"
        self._refuse_input_folder()
        self._read_manifest()

    def _read_manifest(self) -> None:
        self._safe_folders: dict[str, bool] = {}
        try:
            manifest = json.loads(self._manifest.read_bytes())
            self._ours = {name: list(sums) for name, sums in manifest["files"].items()}
            self.notes: dict[str, Any] = dict(manifest["notes"])
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            self._ours, self.notes = {}, {}
        self._ours = {
            name: sums
            for name, sums in self._ours.items()
            if "\0" not in name and self._is_safe(name)
        }

    def _refuse_input_folder(self) -> None:
        real = self._real_folder
        for folder in (real, *real.parents):
            top = real.relative_to(folder).parts[:1]
            if (not top or top[0].lower() in INPUT_FOLDERS) and is_campaign(folder):
                raise refusal(
                    self.folder,
                    "This folder holds a campaign's own files. Choose another with --out, "
                    "such as `output`.",
                )

    def _is_safe(self, name: str) -> bool:
        """Whether the name leads to a place of our own: through no link, and into no input."""
        folder, last = os.path.split(name)
        if folder not in self._safe_folders:
            self._safe_folders[folder] = self._is_safe_folder(self._real_folder / folder)
        is_link = os.path.islink(f"{self._real_folder}/{name}")  # noqa: PTH114
        return self._safe_folders[folder] and last not in ("", ".", "..") and not is_link

    def _is_safe_folder(self, path: Path) -> bool:
        if Path(os.path.realpath(path)) != path or not path.is_relative_to(self._real_folder):
            return False
        if not (self._real_campaign and path.is_relative_to(self._real_campaign)):
            return True
        parts = path.relative_to(self._real_campaign).parts
        return bool(parts) and parts[0].lower() not in INPUT_FOLDERS

    def intact(self, name: str) -> bytes | None:
        """The file, if it is still as we wrote it."""
        try:
            data = (self.folder / name).read_bytes() if name in self._ours else None
        except OSError:
            return None
        return data if data is not None and digest(data) in self._ours[name] else None

    def whole(self) -> list[str] | None:
        """Every file of the last run, if all are intact."""
        return (
            list(self._ours) if all(self.intact(name) is not None for name in self._ours) else None
        )

    def write(
        self,
        outputs: Mapping[str, bytes],
        notes: Mapping[str, object] | None = None,
        keep_others: bool = False,
    ) -> list[Problem]:
        from filelock import FileLock, Timeout

        try:
            # A folder that has no output of ours is left untouched by a refusal.
            if not self._ours:
                self._safe_folders = {}
                self._sort_out(outputs)
            self.folder.mkdir(parents=True, exist_ok=True)
            lock = self.folder / f"{files.OUR_PREFIX}lock"
            if lock.is_symlink():
                lock.unlink()
            with FileLock(lock, timeout=_WAIT_SECONDS):
                self._read_manifest()
                return self._write(outputs, notes or {}, keep_others)
        except Timeout:
            raise refusal(
                self.folder, "Another sheetgen is writing here. Try again when it has finished."
            ) from None
        except OSError as error:
            advice = (
                "Close it in any viewer, check the folder"
                if isinstance(error, PermissionError)
                else "Check the folder and the free space"
            )
            where = (
                error.filename2
                or (self.folder if files.OUR_PREFIX in str(error.filename) else error.filename)
                or self.folder
            )
            raise refusal(
                where,
                f"This cannot be written: {error.strerror}. {advice}, and run again. No file "
                "is left half written.",
            ) from None

    def _sort_out(self, outputs: Mapping[str, bytes]) -> tuple[list[str], list[str]]:
        """The files to write, and those among them whose earlier selves somebody has changed."""
        changed, edited = [], []
        for name, data in outputs.items():
            path = self.folder / name
            if not self._is_safe(name):
                raise refusal(
                    path,
                    "Writing this would go through a link, or into the campaign's own files. "
                    "Choose another place with --out.",
                )
            if path.is_file() and path.read_bytes() == data:
                continue
            changed.append(name)
            if not path.exists() or self.intact(name) is not None:
                continue
            # A spare copy in updated/ would be read as a second character.
            if name not in self._ours or name.startswith("updated/") or not path.is_file():
                whose = (
                    "has been changed since sheetgen wrote it"
                    if name in self._ours
                    else "was not written by sheetgen"
                )
                raise refusal(
                    path,
                    f"This {whose}, so it is not replaced. Move it away, or choose another "
                    "place with --out.",
                )
            edited.append(name)
        return changed, edited

    def _write(
        self, outputs: Mapping[str, bytes], notes: Mapping[str, object], keep_others: bool
    ) -> list[Problem]:
        changed, edited = self._sort_out(outputs)
        sums = {name: [digest(data)] for name, data in outputs.items()}
        with self._staged():
            _write_all({self._staging / str(at): outputs[name] for at, name in enumerate(changed)})
            # Until the last move is done, both the old and the new of each file count as ours.
            self._record(
                self._ours | {name: self._ours.get(name, []) + sums[name] for name in sums}, {}
            )
            warnings = [self._set_aside(name) for name in edited]
            for at, name in enumerate(changed):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self._staging / str(at)).replace(self.folder / name)
            spare = [] if keep_others else sorted(set(self._ours) - set(outputs))
            for name in spare:
                self._remove(name)
            # These stay on the list, so that every build warns of them until they are gone.
            left = {name: self._ours[name] for name in spare if self._is_left_in_updated(name)}
            self._record((self._ours if keep_others else left) | sums, notes)
        warnings += [
            Place(str(self.folder / name), 0).warning(
                "This is no longer part of the campaign, but you have changed it, so it is not "
                "removed. Delete it before you play on from updated/, where it would still count."
            )
            for name in left
        ]
        return warnings

    @contextlib.contextmanager
    def _staged(self) -> Iterator[None]:
        if self._staging.is_symlink():
            self._staging.unlink()
        shutil.rmtree(self._staging, ignore_errors=True)
        self._staging.mkdir()
        try:
            yield
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)

    def _record(self, sums: Mapping[str, list[str]], notes: Mapping[str, object]) -> None:
        write_through(
            self._staging / "manifest",
            json.dumps({"files": sums, "notes": notes}, indent=1).encode(),
        )
        (self._staging / "manifest").replace(self._manifest)

    def _set_aside(self, name: str) -> Problem:
        path = self.folder / name
        spare = free_name(path.with_stem(f"{path.stem}-your-copy"))
        path.rename(spare)
        return Place(str(path), 0).warning(
            f"This had been changed since sheetgen wrote it. Your version is kept as {spare.name}."
        )

    def _is_left_in_updated(self, name: str) -> bool:
        return name.startswith("updated/") and (self.folder / name).is_file()

    def _remove(self, name: str) -> None:
        if self.intact(name) is not None:
            (self.folder / name).unlink()
            with contextlib.suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (self.folder / parent).rmdir()
