"""Images, which come only from the campaign folder."""

import base64
import hashlib
import os
import warnings
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from sheetgen._model import limits
from sheetgen._model.problems import Mistake, Place, Problem
from sheetgen._model.words import shorten
from sheetgen._parse import files

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


class Picture(NamedTuple):
    path: Path
    digest: str
    media_type: str

    def data_url(self) -> str:
        return data_url(self.media_type, self.path.read_bytes())


class TooLarge(Mistake):
    pass


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def media_type_of(path: Path) -> str:
    """Reads only the header, so that a huge image is refused before it is unpacked."""
    from PIL import Image

    too_many = f"is over {limits.IMAGE_PIXELS // 1_000_000} megapixels. Save a smaller copy."
    if path.stat().st_size > limits.IMAGE_BYTES:
        raise TooLarge(f"is over {limits.IMAGE_BYTES // 1_000_000} MB. Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise TooLarge(too_many)
            kind = image.format or ""
            image.verify()
    except Image.DecompressionBombError:
        raise TooLarge(too_many) from None
    except (OSError, SyntaxError):
        raise Mistake(
            "cannot be read as PNG, JPEG, GIF or WebP. Save it as one of those."
        ) from None
    return "image/" + kind.lower().replace("mpo", "jpeg")


class Pictures:
    def __init__(self, root: Path, problems: list[Problem]) -> None:
        self.root, self.problems = root, problems
        self._known: dict[tuple[str, str], Picture | None] = {}

    def used(self) -> list[Picture]:
        return list(dict.fromkeys(filter(None, self._known.values())))

    def find(self, name: str, file: str) -> Picture | None:
        """Looks beside `file`, then from the campaign's top, then anywhere in it."""
        if (name, file) not in self._known:
            self._known[name, file] = None
            try:
                path = self._path(name, file)
                media_type = media_type_of(path)
                digest = hashlib.sha256(path.read_bytes()).hexdigest()[:16]
                self._known[name, file] = Picture(path, digest, media_type)
            except Mistake as mistake:
                place = files.place_of(self.root, file, name, unquote(name))
                report = Place.error if isinstance(mistake, TooLarge) else Place.warning
                self.problems.append(
                    report(place, f'The image "{shorten(unquote(name))}" {mistake}')
                )
        return self._known[name, file]

    def _path(self, name: str, file: str) -> Path:
        if "://" in name or name.startswith(("//", "data:")):
            raise Mistake("is not a file, and nothing is fetched. Save it in the campaign folder.")
        for typed in (name, unquote(name)):
            typed = typed.replace("\\", "/").replace("\0", "")
            near = [self.root / Path(file).parent / typed, self.root / typed]
            for path in (*near, self._by_name.get(typed.rpartition("/")[2].casefold())):
                # The order matters: a path outside is never so much as looked at.
                if path and files.inside(self.root, path) and os.path.isfile(path):  # noqa: PTH113
                    return Path(os.path.normpath(path))
        raise Mistake("is not in the campaign folder. Copy it in, or check its name.")

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        return {path.name.casefold(): path for path in reversed(files.images(self.root))}
