"""The forms that every game has. Where two fit the same words, the earlier is tried first."""

from sheetgen._engine.jotting.forms import (
    afflictions,
    blows,
    careers,
    changes,
    dealing,
    deaths,
    finding,
    gear,
    listings,
    phrases,
    remarks,
    resting,
    sharing,
    shorthand,
    story,
    totals,
    unrealised,
)

FORMS = tuple(
    form
    for module in (
        unrealised,
        careers,
        resting,
        totals,
        blows,
        deaths,
        changes,
        afflictions,
        dealing,
        gear,
        shorthand,
        finding,
        listings,
        story,
        sharing,
        phrases,
        remarks,
    )
    for form in module.forms
)
