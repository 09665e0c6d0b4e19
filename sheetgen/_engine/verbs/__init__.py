"""The verbs that every game has."""

from sheetgen._engine.verbs import (
    afflictions,
    careers,
    copying,
    equipment,
    harm,
    loot,
    resting,
    trade,
)

VERBS = tuple(
    verb
    for module in (harm, loot, trade, equipment, resting, careers, afflictions, copying)
    for verb in module.VERBS
)
