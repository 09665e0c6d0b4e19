"""Coins by kind. What each kind is worth differs between games."""

import re
from collections.abc import Mapping

from sheetgen._model.problems import Mistake
from sheetgen._model.words import plain, shorten, whole_number

Purse = dict[str, int]
Rates = Mapping[str, int]

KINDS = ("pp", "ep", "gp", "sp", "cp")
_METAL = r"(?:[pegsc]ps?|(?:platinum|electrum|gold|silver|copper)(?:s| pieces?| coins?)?)"
_SUM = re.compile(rf"([0-9][0-9,]*) ?({_METAL})\b\.?(?: ?[,+&] ?| and | )?", re.I)


def as_coins(text: str) -> Purse | None:
    """The coins that `text` names, if that is all it names."""
    purse: Purse = {}
    at = 0
    while at < len(text) or not at:
        if not (found := _SUM.match(text, at)):
            return None
        add(purse, {found[2][0].lower() + "p": whole_number(found[1])})
        at = found.end()
    return purse


def parse_coins(text: str) -> Purse:
    text = plain(text)
    purse = {} if text.lower() in ("0", "none") else as_coins(text)
    if purse is None:
        raise Mistake(
            f'"{shorten(text)}" is not a sum of coins. Type whole coins with their kind, '
            "such as 12 gp 30 cp."
        )
    return purse


def show(purse: Purse) -> str:
    return " ".join([f"{purse[kind]:,} {kind}" for kind in KINDS if purse.get(kind)]) or "0 gp"


def worth(purse: Purse, rates: Rates) -> int:
    value = 0
    for kind, count in purse.items():
        value += count * rates[kind]
    return value


def in_coins(value: int, rates: Rates) -> Purse:
    """A value in copper as the fewest everyday coins."""
    purse: Purse = {}
    for kind in ("gp", "sp", "cp"):
        count, value = divmod(value, rates[kind])
        if count:
            purse[kind] = count
    return purse


def add(purse: Purse, coins: Purse, times: int = 1) -> None:
    for kind, count in coins.items():
        if total := purse.get(kind, 0) + count * times:
            purse[kind] = total
        else:
            purse.pop(kind, None)


def times(purse: Purse, factor: int) -> Purse:
    return {kind: count * factor for kind, count in purse.items()}


def covers(purse: Purse, price: Purse) -> bool:
    """Whether it has those very coins."""
    return not [kind for kind, count in price.items() if purse.get(kind, 0) < count]


def pay(purses: list[Purse], price: Purse, rates: Rates) -> Purse:
    """Takes `price` from the purses in turn, making change. Returns what could be paid."""
    if sum(worth(purse, rates) for purse in purses) < worth(price, rates):
        paid: Purse = {}
        for purse in purses:
            add(paid, purse)
            purse.clear()
        return paid
    owed = 0
    for kind, count in price.items():
        for purse in purses:
            if taken := min(count, purse.get(kind, 0)):
                add(purse, {kind: -taken})
                count -= taken
        owed += count * rates[kind]
    # Small coins go first, so that a big one is broken only when it has to be.
    for kind in sorted(rates, key=rates.__getitem__) if owed else ():
        for purse in purses:
            if kind in purse and owed > 0:
                taken = min(purse[kind], -(-owed // rates[kind]))
                add(purse, {kind: -taken})
                owed -= taken * rates[kind]
    if owed:
        add(purses[0], in_coins(-owed, rates))
    return dict(price)
