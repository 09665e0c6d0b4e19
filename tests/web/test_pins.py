"""The static page has every package that the app imports."""

import ast
import re
import sys
from importlib.metadata import packages_distributions

from kit import REPOSITORY

from sheetgen._web.runtime import PINS

PACKAGE = REPOSITORY / "sheetgen"
#: What the page does without. The app may import these only in functions that it never calls there.
DESKTOP_ONLY = {
    "PIL",
    "ifaddr",
    "pikepdf",
    "pydyf",
    "pyphen",
    "segno",
    "waitress",
    "watchfiles",
    "weasyprint",
}


def plain(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_every_import_is_pinned_or_done_without():
    pinned = re.findall(
        r"(?m)^(\S+)==\S+ --hash=sha256:\w{64}$", (PINS / "requirements.txt").read_text()
    )
    providers = packages_distributions()
    names = {name for path in PACKAGE.rglob("*.py") for name in imported_by(path)}
    missing = {
        name
        for name in names - {"sheetgen", "_typeshed", *sys.stdlib_module_names, *DESKTOP_ONLY}
        if set(map(plain, providers.get(name, ()))).isdisjoint(map(plain, pinned))
    }
    assert not missing, "Add these to sheetgen/_web/pins/requirements.txt"


def test_the_pins_name_no_address():
    assert not [path.name for path in PINS.iterdir() if "://" in path.read_text()]
