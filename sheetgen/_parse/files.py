"""Finding and reading the files of a campaign folder, and never one outside it."""

import json
import os
import re
from pathlib import Path

from sheetgen._model import limits
from sheetgen._model.problems import CampaignError, Place

#: Starts the names of what we keep beside our output.
OUR_PREFIX = ".sheetgen-"
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_LEFTOVERS = ("~", ".")
_ODD_SPACE = re.compile("[\u00a0\u202f\u2007]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


def inside(root: Path, path: Path) -> bool:
    """Whether `path` lies in `root`, once symlinks are followed."""
    top, real = (os.path.normcase(os.path.realpath(each)) for each in (root, path))
    return real == top or real.startswith(top.rstrip(os.sep) + os.sep)


def label(root: Path, path: Path) -> str:
    try:
        return path.relative_to(root).as_posix()
    except ValueError:
        return path.as_posix()


def entry(root: Path, *names: str) -> Path | None:
    """The child of `root` that has one of these names, in any letter case."""
    if not root.is_dir():
        return None
    children = {path.name.lower(): path for path in sorted(root.iterdir())}
    return next((children[name] for name in names if name in children), None)


def find(root: Path, folder: str, *suffixes: str) -> list[Path]:
    """Files below `root/folder`, less hidden files and editors' leftovers. No suffix means all."""
    top = entry(root, folder)
    found: list[Path] = []
    for here, folders, names in os.walk(top) if top else ():
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        found += [
            Path(here, name)
            for name in names
            if not name.startswith(_LEFTOVERS) and name.lower().endswith(suffixes or "")
        ]
    # Numbers are padded so that 2 comes before 10.
    return sorted(
        found, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.as_posix().casefold())
    )


def read_text(root: Path, path: Path) -> str:
    """The file's text with plain spaces and `\\n` line ends."""
    place = Place(label(root, path))
    if not inside(root, path):
        raise CampaignError(
            place.error("This is a link to a file outside the campaign. Copy the file in instead.")
        )
    try:
        if not path.is_file():
            raise CampaignError(place.error("There is no file here to read. Check the name."))
        with path.open("rb") as file:
            return decode(file.read(limits.FILE_BYTES + 1), place.file)
    except OSError as error:
        raise CampaignError(place.error(f"This file cannot be read: {error.strerror}.")) from None


def decode(data: bytes, name: str) -> str:
    if len(data) > limits.FILE_BYTES:
        size = f"{limits.FILE_BYTES // 1_000_000} MB"
        raise CampaignError(Place(name).error(f"This file is over {size}. Split it up."))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(name, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise _not_utf8(name, 1)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\x1a", "")
    return text if text.isascii() else _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))


def _not_utf8(name: str, line: int) -> CampaignError:
    return CampaignError(
        Place(name, line).error(
            "This file is not UTF-8 text. Open it, choose Save As, and pick the encoding "
            '"UTF-8" (in a spreadsheet, the type "CSV UTF-8").'
        )
    )


def images(root: Path) -> list[Path]:
    """Every image in the campaign, less those that we wrote."""
    found, ours = [], set[Path]()
    for here, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        for name in names:
            if name.startswith(OUR_PREFIX) and name.endswith(".json"):
                ours.update(Path(here, each) for each in _listed_in(Path(here, name)))
        paths = (Path(here, name) for name in sorted(names) if name.lower().endswith(IMAGES))
        found += [path for path in paths if path not in ours]
    return found


def _listed_in(manifest: Path) -> list[str]:
    try:
        return [
            name for name in json.loads(manifest.read_bytes())["files"] if isinstance(name, str)
        ]
    except (OSError, ValueError, KeyError, TypeError):
        return []


def _lines(root: Path, file: str) -> list[str]:
    try:
        return read_text(root, root / file).split("\n")
    except CampaignError:
        return []


def line_of(root: Path, file: str, line: int) -> str:
    return "".join(_lines(root, file)[line - 1 : line]).strip() if line else ""


def place_of(root: Path, file: str, *texts: str) -> Place:
    """The first line of a file that has any of the texts."""
    for number, line in enumerate(_lines(root, file), 1):
        if any(text in line for text in texts):
            return Place(file, number, line.strip())
    return Place(file)
