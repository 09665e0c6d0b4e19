"""Where our templates and example campaigns are: inside a wheel, or beside a checkout's package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def _shipped(in_wheel: str, in_checkout: str) -> Path:
    return PACKAGE / in_wheel if (PACKAGE / in_wheel).is_dir() else PACKAGE.parent / in_checkout


TEMPLATES = _shipped("_templates", "templates")
EXAMPLES = _shipped("_examples", "characters")
