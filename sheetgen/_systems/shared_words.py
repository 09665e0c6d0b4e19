"""Words that belong to one game's rules, and that a log of either game may use."""

from sheetgen._engine.verbs.harm import damage
from sheetgen._engine.verbs.loot import burn
from sheetgen._parse.grammar import Extension, number
from sheetgen._systems import jotted_powers, jotted_spellbooks, jotted_spells

LAST_STAND = "last-stand"
WOUNDS = number("3 wounds", "# wounds?")
EXTENSIONS = (
    Extension(damage, (WOUNDS,), phrasings=jotted_powers.PHRASINGS),
    Extension(
        burn,
        synonyms=("spellburn",),
        phrasings=(*jotted_spells.PHRASINGS, *jotted_spellbooks.PHRASINGS),
    ),
)
