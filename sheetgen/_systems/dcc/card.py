"""What a level-0 card shows."""

from collections.abc import Iterator, Mapping

from sheetgen._engine.item_types import WEAPON
from sheetgen._engine.state import CampaignState
from sheetgen._model import coins
from sheetgen._model.character import OK
from sheetgen._model.items import Item
from sheetgen._model.pages import Card
from sheetgen._model.words import capital, width_of
from sheetgen._systems.dcc import attacks, features, languages
from sheetgen._systems.dcc.class_cells import ALIGNMENTS
from sheetgen._systems.dcc.numbers import D20, SAVES, Numbers
from sheetgen._systems.dcc.sheet import chores, mark_text
from sheetgen._systems.sheets import affliction_note, all_coins, item_remarks

_ATTACK_ROWS = 2
#: The room in each slot of templates/cards.css, in ems of its type, with some to spare.
_ROOM = {
    "name": 10.3,
    "handle": 5.9,
    "occupation": 12.3,
    "player": 8.2,
    "weapon1": 12.4,
    "weapon2": 12.4,
    "remarks1": 7.3,
    "remarks2": 7.3,
    "damage1": 3.6,
    "damage2": 3.6,
    "gear": 45,
    "augur": 45,
    "traits": 68,
    "coins": 15,
    "hp": 3.4,
    "xp": 5,
    "footer": 37,
}
#: How much more a slot takes in the smaller type of a crowded card.
_SHRINK = 1.2
_ABILITIES = ("strength", "agility", "stamina", "personality", "intelligence", "luck")
SLOTS = (
    *_ROOM,
    "alignment",
    *ALIGNMENTS,
    "ac",
    "speed",
    "initiative",
    "melee",
    "missile",
    "crit",
    "fumble",
    "attack1",
    "attack2",
    *SAVES,
    *_ABILITIES,
    *(f"{name}_modifier" for name in _ABILITIES),
)


def blank(given: Mapping[str, str]) -> Card:
    return Card(dict.fromkeys(SLOTS, "") | dict(given))


def _footer(seed: str, about: str) -> str:
    """As much as fits, and always the seed."""
    whole = " · ".join(filter(None, (about, seed and f"seed {seed}")))
    return whole if width_of(whole) <= _ROOM["footer"] else seed and f"seed {seed} …"


def card(state: CampaignState, numbers: Numbers, footer: str) -> Card | None:
    """None if they have outgrown a card."""
    who = numbers.who
    lines = list(attacks.weapon_lines(numbers))
    has_own_die = any(not line.roll.startswith(D20.short) for line in lines)
    if len(lines) > _ATTACK_ROWS or has_own_die or who.familiar:
        return None
    if who.portrait or who.spells or "\n" in who.notes:
        return None
    augur = features.augur(numbers)
    slots = dict.fromkeys(SLOTS, "") | {
        "name": who.name,
        "handle": who.handle,
        "player": who.player,
        "occupation": capital(who.occupation or who.race),
        "alignment": who.alignment.title(),
        "hp": str(who.hp.model_dump()),
        "ac": str(numbers.ac()),
        "xp": str(who.xp),
        "speed": str(numbers.speed()),
        "initiative": numbers.initiative().signed,
        "melee": str(attacks.to_hit(numbers, False)),
        "missile": str(attacks.to_hit(numbers, True)),
        "crit": str(numbers.crit()),
        "fumble": str(numbers.fumble()),
        "augur": f"{augur.label}: {augur.text[0].lower()}{augur.text[1:]}".replace(
            "effect:", "effect,"
        )
        if augur
        else "",
        "gear": ", ".join(
            _gear(numbers, item) for item in who.belongings() if not _is_armed(numbers, item)
        ),
        "coins": coins.show(all_coins(who)),
        "traits": " ".join(_traits(state, numbers)),
        "footer": _footer(who.seed, footer),
    }
    slots |= {who.alignment: "×"} if who.alignment else {}
    slots |= {name: numbers.save(name).signed for name in SAVES}
    for name, score in who.abilities.items():
        most = f"/{score.max}" if score.current != score.max else ""
        slots[name] = f"{numbers.scores[name]}{most}"
        slots[f"{name}_modifier"] = f"{numbers.modifier(name).value:+}"
    for row, line in enumerate(lines, 1):
        remarks = [each for each in line.remarks.split("; ") if each]
        name = line.name + "".join(f" {each}" for each in remarks if each[0] == "×")
        name += "".join(f" ({each})" for each in remarks if each.startswith("as "))
        rest = [each for each in remarks if not each.startswith(("×", "as ", attacks.INITIATIVE))]
        if len(rest) > 1 and "two hands" in rest:
            rest.remove("two hands")
            name += " (two hands)"
        slots |= {
            f"weapon{row}": name,
            f"attack{row}": str(line.attack),
            f"damage{row}": str(line.damage),
            f"remarks{row}": "; ".join(rest),
        }
    fullest = max([width_of(slots[name]) / room for name, room in _ROOM.items()])
    return Card(slots, fullest > 1) if fullest <= _SHRINK else None


def _is_armed(numbers: Numbers, item: Item) -> bool:
    return item.equipped and numbers.system.kind_of(item) == WEAPON


def _gear(numbers: Numbers, item: Item) -> str:
    is_worn = any(item is each for each in numbers.who.worn())
    remarks = "; ".join(filter(None, ("worn" if is_worn else "", item_remarks(item))))
    count = f" ×{item.count}" if item.count != 1 or item.name == "Rations" else ""
    return f"{item.name}{count} ({remarks})" if remarks else f"{item.name}{count}"


def _dice(numbers: Numbers) -> Iterator[str]:
    """A card's attacks and initiative are bonuses, so any die but a d20 has to be said."""
    for item in numbers.system.armed(numbers.who):
        die = attacks.initiative_die(numbers, item, attacks.weapon_row(numbers, item))
        if die != D20:
            yield f"{item.name}: {die.short} initiative"


def _traits(state: CampaignState, numbers: Numbers) -> list[str]:
    who = numbers.who
    said = [
        "" if who.status == OK else who.status.replace("-", " "),
        f"Speaks {', '.join(languages.spoken(numbers.callings, who))}",
        *features.peasant_traits(state, numbers),
        *_dice(numbers),
        *(note.text for note in features.frailties(numbers)),
        *(
            ": ".join(filter(None, affliction_note(each)))
            for each in (*who.injuries, *who.conditions)
        ),
        *map(mark_text, (*who.corruption, *who.patron_taint)),
        *who.reminders,
        who.notes,
        *chores(numbers),
    ]
    return [capital(each if each[-1] in ".!?" else f"{each}.") for each in said if each]
