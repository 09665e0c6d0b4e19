"""Replays DCC and Castles & Crusades session logs, and prints next week's sheets.

Only the names in `__all__` are public. They are loaded on first use, to keep `--help` quick.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sheetgen._pipeline.api import (
        CampaignError,
        Problem,
        Result,
        archive,
        build,
        check,
        funnel,
        state,
    )

__version__ = "1.0.0"
__all__ = ["CampaignError", "Problem", "Result", "archive", "build", "check", "funnel", "state"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'sheetgen' has no attribute {name!r}")
    from sheetgen._pipeline import api

    return getattr(api, name)
