"""What a night gives back: hit points, ability points, Luck, spells and a god's favour."""

from functools import partial

from sheetgen._engine import health
from sheetgen._engine.phases import Night
from sheetgen._engine.rule import Pool
from sheetgen._engine.state import CampaignState
from sheetgen._model.character import OK
from sheetgen._systems.dcc.callings import callings_of
from sheetgen._systems.dcc.character import DccCharacter
from sheetgen._systems.dcc.numbers import numbers_of


def _put_disapproval(state: CampaignState, who: DccCharacter, value: int) -> None:
    who.disapproval = max(1, value)


DISAPPROVAL = Pool[DccCharacter](
    "disapproval",
    "disapproval",
    get=lambda state, who: who.disapproval,
    put=_put_disapproval,
    is_held=lambda state, who: callings_of(state.system).file_of(who.class_).is_divine,
    is_capped=False,
)


def offer_recovery(state: CampaignState, night: Night[DccCharacter]) -> None:
    who, rate, blocked = night.who, 2 if night.in_bed else 1, {}
    if who.spellburnt_today:
        blocked, who.spellburnt_today = who.spellburn, False
    hp = who.hp
    if night.slept and (hp.current < hp.max or who.status != OK):
        night.offer("hp", partial(health.add_hp, state, who, rate))
    for score in who.abilities.values():
        if score.current < score.max:
            if night.slept:
                night.offer("abilities", partial(_mend, state, who, rate, blocked))
            if callings_of(state.system).file_of(who.class_).luck.regain != "0":
                night.offer("luck", partial(_regain_luck, state, who))
            break
    if who.lost_spells:
        night.offer("spells", who.lost_spells.clear)
    if who.disapproval > 1:
        night.offer("disapproval", partial(_put_disapproval, state, who, 1))


def within_missing(who: DccCharacter) -> None:
    """What is marked as damage or spellburn can never be more than what is missing."""
    if who.luck_damage or who.spellburn:
        missing = {name: score.max - score.current for name, score in who.abilities.items()}
        who.luck_damage = min(who.luck_damage, missing.get("luck", 0))
        who.spellburn = {
            name: min(burnt, missing[name])
            for name, burnt in who.spellburn.items()
            if missing.get(name)
        }


def _mend(state: CampaignState, who: DccCharacter, points: int, blocked: dict[str, int]) -> None:
    damage = {
        name: score.max - score.current - blocked.get(name, 0)
        for name, score in who.abilities.items()
    }
    if "luck" in damage:
        damage["luck"] = who.luck_damage
    health.mend_abilities(state, who, points, damage)
    who.luck_damage = damage.get("luck", 0)
    within_missing(who)


def _regain_luck(state: CampaignState, who: DccCharacter) -> None:
    if (luck := who.abilities.get("luck")) and luck.current < luck.max:
        luck.current = min(
            luck.max - who.luck_damage, luck.current + numbers_of(state, who).luck_regained
        )
