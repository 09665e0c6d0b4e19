"""The state as JSON. Every key here is a promise: add to them, and never change one."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from sheetgen._engine.game import Game
from sheetgen._engine.wares import WEAPON
from sheetgen._model.character import Affliction, Character
from sheetgen._model.holder import Holder
from sheetgen._model.items import Item
from sheetgen._model.problems import Problem, as_dicts
from sheetgen._pipeline.campaign import Campaign

FORMAT = 1


def as_json(state: dict[str, Any]) -> str:
    return json.dumps(state, indent=2, ensure_ascii=False) + "\n"


def state_of(campaign: Campaign) -> dict[str, Any]:
    return game_state(campaign.game, campaign.characters, campaign.problems)


def game_state(
    game: Game, characters: Iterable[Character], problems: Iterable[Problem]
) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "system": game.system.id,
        "after_session": game.after,
        "problems": as_dicts(problems),
        "stash": {
            "wealth_cp": game.wealth(game.stash),
            "gear": list(_gear(game, game.stash, game.stash.gear)),
        },
        "characters": [_character(game, who) for who in characters],
    }


def _character(game: Game, who: Character) -> dict[str, Any]:
    system, totals = game.system, game.totals(who)
    state = {
        "name": who.called,
        "handle": who.handle or None,
        "player": who.player or None,
        "role": who.role,
        "status": who.status,
        "race": who.race,
        "class": who.class_,
        "level": who.level,
        "xp": who.xp,
        "alignment": who.alignment or None,
        "hp": {"current": who.hp.current, "max": who.hp.max},
        "abilities": {
            name: {
                "current": who.score(name),
                "max": score.max,
                "modifier": system.modifier(who.score(name)),
            }
            for name, score in who.abilities.items()
        },
        "ac": totals["ac"].value,
        "speed": totals["speed"].value,
        "wealth_cp": game.wealth(who),
        "armor": who.armor.name if who.armor else None,
        "shield": who.shield.name if who.shield else None,
        "gear": list(_gear(game, who, [*who.weapons, *who.gear])),
        "weapons": [
            {"name": each.name, "attack": str(each.attack), "damage": str(each.damage)}
            for each in system.attacks(who)
            if each.is_weapon
        ],
        "languages": system.languages(who),
        "injuries": list(map(_affliction, who.injuries)),
        "conditions": list(map(_affliction, who.conditions)),
        "reminders": list(who.reminders),
    }
    for rule in game.rules_for(who):
        state |= rule.report(game, who)
    return state


def _gear(
    game: Game, holder: Holder, items: list[Item], container: Item | None = None
) -> Iterator[dict[str, Any]]:
    """All but what stands under `weapons`, `armor` and `shield`. Contents follow each bag."""
    for item in items:
        if not (
            isinstance(holder, Character) and item.equipped and game.system.kind_of(item) == WEAPON
        ):
            charges = {} if item.charges is None else {"charges": item.charges}
            yield {
                "name": item.name,
                "count": item.count,
                **charges,
                **({"in": container.name} if container else {}),
            }
        yield from _gear(game, holder, item.holds, item)


def _affliction(affliction: Affliction) -> dict[str, Any]:
    return {
        "name": affliction.name,
        **({} if affliction.days is None else {"days": affliction.days}),
    }
