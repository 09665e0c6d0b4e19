"""What is left, rather than what changed: `down to 3 hp`, `back to full`, `has 2 torches left`."""

import re
from collections.abc import Iterator
from functools import partial

from sheetgen._engine import health
from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.lots import Lot
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import Who
from sheetgen._engine.jotting.sentence import Found, Sentence, carried_by, holders_of
from sheetgen._engine.state import CampaignState
from sheetgen._model import coins
from sheetgen._model.character import Character
from sheetgen._model.words import number_label

forms = Forms()
_VALUE = r"(?P<n>-?\d+)(?: ?(?:/|of|out of) ?(?P<most>\d+))?"
_WAS = r"(?:(?:from )?(?P<was>-?\d+)(?: hp)? (?:up |down )?to )"
_TO = r"(?:(?:back |now )?(?:(?P<way>down|up) )?(?:to|at|on)|now)"
_FULL = r"(?:back )?(?:up )?(?:to |at |on )?(?:full|max(?:imum)?|normal)"


def _current(state: CampaignState, who: Character, unit: str) -> tuple[int, int | None]:
    if unit in ("hp", "max hp"):
        return who.hp.current if unit == "hp" else who.hp.max, who.hp.max
    if unit == "xp":
        return who.xp, None
    if unit in state.system.abilities:
        return who.score(unit), health.score_of(who, unit).max
    pool = state.pool(unit.replace(" ", "_"), who)
    return pool.get(state, who), state.maximum(pool, who).value if pool.is_capped else None


def _write_hp(state: CampaignState, act: Act, who: Character, value: int) -> Iterator[Line]:
    own, had = act.own(state, who), who.hp.current
    if value > who.hp.max:
        raise Unclear(
            f"{who.called}'s maximum is {who.hp.max} HP.",
            Line(own.label, f"set max hp {value}, hp {value}"),
        )
    if value != had:
        yield act.line(str(abs(value - had)), verb="heal" if value > had else "damage", who=own)
    # The rules may stop healing short, as when it starts below 0.
    if had <= 0 < value != who.hp.current:
        yield Line(own.label, f"check hp {value}")


def _write_total(
    state: CampaignState, act: Act, was: int | None, most: int | None, way: str
) -> Iterator[Line]:
    for who in act.people(state):
        now, own_most = _current(state, who, act.unit)
        is_wrong_way = act.amount > now if way == "down" else act.amount < now and way == "up"
        if was not in (None, now) or is_wrong_way:
            state.warn(f"{who.called} had {now} {number_label(act.unit)} before this line.")
        if most not in (None, own_most):
            state.warn(f"{who.called}'s maximum is {own_most}, not {most}.")
        if act.unit == "hp":
            yield from _write_hp(state, act, who, act.amount)
        else:
            yield act.line(f"{act.unit} {act.amount}", who=act.own(state, who))


def _total(s: Sentence, found: Found, who: Who, unit: str) -> bool:
    """After a change to the same number, a total only checks the sum."""
    amount, groups = s.number(found), found.groupdict()
    if any(act.unit == unit and act.who == who and act.verb != "set" for act in s.acts):
        below = unit == "hp" and amount <= 0
        return s.add(Act(who, "check", f"{unit} {amount}", partial(_write_check, is_down=below)))
    was, most = (s.number(found, name) if groups.get(name) else None for name in ("was", "most"))
    way = (groups.get("way") or ("down" if s.verb in ("drop", "fall", "reduce") else "")).lower()
    write = partial(_write_total, was=was, most=most, way=way)
    return s.add(Act(who, "set", write=write, amount=amount, unit=unit))


def _write_check(state: CampaignState, act: Act, is_down: bool) -> Iterator[Line]:
    # Some games stop counting at 0, and some kill there.
    if not (is_down and all(who.hp.current == 0 for who in act.people(state))):
        yield act.line(act.details)


def _write_full(state: CampaignState, act: Act) -> Iterator[Line]:
    for who in act.people(state):
        now, most = _current(state, who, act.unit)
        if act.unit == "hp":
            yield from _write_hp(state, act, who, who.hp.max)
        elif most is None:
            raise Unclear(f"{who.called} has no maximum for {act.unit}. Give the number.")
        elif now < most:
            yield act.line(f"{most - now} {act.unit}", verb="gain", who=act.own(state, who))


def fill_up(s: Sentence, who: Who, unit: str) -> bool:
    return s.add(Act(who, "set", write=_write_full, unit=unit))


@forms.bare(_FULL + "(?: {stat})?")
@forms.bare("(?:fully|all|completely) (?:healed|recovered)(?: up)?|full heal")
@forms.verb("heal recover restore go rest", "(?:fully|completely|" + _FULL + "(?: {stat})?)")
@forms.passive("heal restore top", "(?:fully|completely|" + _FULL + "(?: {stat})?)")
@forms.passive("top", "off " + _FULL + "(?: {stat})?")
@forms.verb(
    "heal regain recover restore get",
    "(?:back )?(?:all|full)(?: of)?(?: his| her| their)?(?: lost)? (?:{stat}|damage|wounds)",
)
@forms.owned("{stat}(?: is| are)? (?:" + _FULL + "|(?:fully )?(?:restored|refilled|recovered))")
def full(s: Sentence, found: Found) -> bool:
    unit = s.unit(found) if found.groupdict().get("stat") else "hp"
    if s.verb == "rest" or unit in ("xp", "max hp") or (s.is_owed_a_patient and unit == "hp"):
        return False
    if s.last and unit == "hp" and not s.patient and s.last.unit not in ("", "hp"):
        return False
    return fill_up(s, s.affected if unit == "hp" else s.who, unit)


def _write_reset(state: CampaignState, act: Act) -> Iterator[Line]:
    for who in act.people(state):
        now, most = _current(state, who, act.unit)
        said = f"lose {now} {act.unit}" if most is None else f"set {act.unit} {most}"
        yield act.line("", verb=said, who=act.own(state, who))


@forms.owned("{stat}(?: is| was)? (?:resets?|cleared|clears)(?! to)")
@forms.verb("reset clear", "(?:his |her )?{stat}$")
def reset(s: Sentence, found: Found) -> bool:
    unit = s.unit(found)
    return unit not in ("xp", "max hp") and s.add(Act(s.who, "set", write=_write_reset, unit=unit))


@forms.bare(f"(?:{_WAS}|{_TO} ){_VALUE}(?: {{stat}})?(?: left)?")
@forms.bare(f"(?:back|down|up) to {{stat}} {_VALUE}")
@forms.bare(f"{_VALUE} {{stat}} (?:left|remaining|now)")
@forms.bare(r"(?P<n>-?\d+) ?/ ?(?P<most>\d+)(?: {stat})?")
@forms.verb(
    "drop fall go sink heal come end sit",
    f"(?:{_WAS}|(?:back |down |up )*(?:to|at) ){_VALUE}(?: {{stat}})?",
)
@forms.passive(
    "knock reduce drop bring take heal leave",
    f"(?:down |up |back )*(?:to|at|on|with) {_VALUE}(?: {{stat}})?",
)
@forms.verb("end finish", f"(?:the )?(?:fight|battle) (?:on|at|with) {_VALUE}(?: {{stat}})?")
@forms.verb("end finish", f"(?:the )?(?:session|day) (?:on|at|with) {_VALUE} {{stat}}")
@forms.verb(
    "stagger limp crawl escape survive",
    "(?:(?:out|away)(?: of| from)? )?(?:the (?:fight|battle) )?(?:with|on) (?:only |just )?"
    f"{_VALUE} (?P<stat>hp)(?: left)?",
)
@forms.verb("wake get come", f"(?:up|to|round) (?:with|at|on) {_VALUE} {{stat}}")
@forms.verb("have", f"(?:only |just )?{_VALUE} {{stat}}(?: left| remaining)?")
@forms.owned(
    "{stat}(?: total)?"
    "(?: is| are| goes| went| drops| dropped| falls| fell| rises| rose| resets?| reduced"
    "| drained)?"
    f"(?: now)?(?: {_WAS}| {_TO} | = ){_VALUE}(?: left)?"
)
@forms.owned(f"{{stat}}(?: total)?(?: is| are)?(?: now)? (?!-){_VALUE}(?: left)?")
@forms.outsider(
    "drop knock reduce bring take", f"{{who}} (?:back |up |down )*to {_VALUE}(?: {{stat}})?"
)
@forms.outsider("drain drop reduce", f"(?P<who>{{name}})'s? {{stat}} (?:down )?to {_VALUE}")
@forms.outsider("leave put", f"{{who}} (?:with|on|at) (?:only |just )?{_VALUE} {{stat}}")
def total(s: Sentence, found: Found) -> bool:
    groups, last = found.groupdict(), s.last
    if groups.get("who"):
        s.outsider_acts_on(s.person(found))
        s.is_named = True
    if groups["stat"]:
        unit = s.unit(found)
    elif last and last.lots and s.aim != "heal":
        return False
    else:
        unit = last.unit if last and last.unit else "hp"
    if not s.subject or (unit == "xp" and re.fullmatch(r"(?i) xp \d+", found[0])):
        return False
    if not groups["stat"] and s.segment.joint == "(" and not (last and last.unit):
        return False
    if s.is_named and unit not in ("hp", "xp") and re.fullmatch(r"(?i) [a-z]+ \d+", found[0]):
        _warn_if_spent(s, unit, s.number(found))
    return _total(s, found, s.affected if unit == "hp" else s.who, unit)


def _warn_if_spent(s: Sentence, unit: str, amount: int) -> None:
    """`Odo: luck 2`, where he has 11, may well be what he burnt."""
    if any(0 < 2 * amount <= _current(s.state, who, unit)[0] for who in s.people(s.who)):
        line = Line(s.who.label, f"lose {amount} {unit}")
        s.guesses.append(Unclear(f"This is read as {amount} left. Is it what was spent?", line))


@forms.verb("set", "{stat} (?:back )?to {n}")
def sets(s: Sentence, found: Found) -> bool:
    return s.add(Act(s.who, "set", f"{s.unit(found)} {found['n']}"))


@forms.phrase(r"to (?P<n>-?\d+)(?: hp)? left$")
def leaving(s: Sentence, found: Found) -> bool:
    """`damage 9 -> 5 left`."""
    act = s.acts[-1]
    return act.verb in ("damage", "heal") and _total(s, found, act.who, "hp")


@forms.bare("out of {stat}")
@forms.verb("run", "out of {stat}")
@forms.verb("have", "no {stat}(?: left)?")
def none_left(s: Sentence, found: Found) -> bool:
    """`Out of luck` is a saying."""
    unit = s.unit(found)
    if unit.replace(" ", "_") not in s.system.all_pools:
        return False
    write = partial(_write_total, was=None, most=None, way="")
    return s.add(Act(s.who, "set", write=write, unit=unit))


def _write_goods_left(state: CampaignState, act: Act) -> Iterator[Line]:
    lot, holders = act.lots[0], holders_of(state, act.who)
    if len(holders) != 1:
        raise Unclear("Give each one's total a line of its own.")
    if lot.coins is None:
        stacks = carried_by(state, act.who, lot.name)
        if stacks and stacks[0].charges is not None and act.unit:
            change = (lot.count or 0) - stacks[0].charges
            verb = "gain" if change > 0 else "use"
            yield act.line(f"{abs(change)} charges", f"of {stacks[0].name}", verb=verb)
        else:
            yield act.line(f"{lot.count} {stacks[0].name if stacks else lot.name}")
        return
    for kind, count in (lot.coins or {"gp": 0}).items():
        if change := count - sum(purse.get(kind, 0) for purse in holders[0].purses()):
            yield act.line(coins.show({kind: abs(change)}), verb="gain" if change > 0 else "lose")


def _goods_left(s: Sentence, lot: Lot | None, unit: str = "") -> bool:
    if not lot or not s.subject or (lot.coins is None and lot.count is None):
        return False
    if (
        lot.is_item
        and s.last
        and s.last.lots
        and s.last.lots[-1].name.lower().startswith(lot.name.lower()[:4])
        and not unit
    ):
        return s.add(Act(s.who, "check", f"{lot.count} {lot.name}"))
    return s.add(Act(s.who, "set", write=_write_goods_left, lots=[lot], unit=unit))


@forms.bare(r"(?:(?:quiver|purse) (?:is )?)?(?:now )?down to {thing}(?: left)?")
@forms.bare("(?:purse|coins|gold|money) (?:is )?(?:now|down to|at) (?P<thing>{money})")
@forms.bare(r"(?P<thing>\d+ \D+?) (?:left|remaining)")
@forms.verb("have", r"(?:only |just )?(?P<thing>\d+ .+?) (?:left|remaining|now)")
@forms.bare("left with (?P<thing>{money})")
@forms.verb("set", "(?:purse|coins|gold|money) to (?P<thing>{money})")
def goods_left(s: Sentence, found: Found) -> bool:
    return _goods_left(s, s.lot(found["thing"]))


@forms.bare(r"{n} (?P<kind>[pegsc]p) to (?P<thing>\d+ (?P=kind))$")
def coins_before_and_after(s: Sentence, found: Found) -> bool:
    had = [who.coins.get(found["kind"].lower()) for who in s.people(s.who)] if s.is_named else []
    return had == [s.number(found)] and not s.acts and _goods_left(s, s.lot(found["thing"]))


@forms.verb("have", r"(?P<thing>\d+ .+?)")
@forms.bare(r"(?:now at|up to) (?P<thing>\d+ .+?)")
def goods_now(s: Sentence, found: Found) -> bool:
    return "now" in s.segment.text.lower().split() and _goods_left(s, s.lot(found["thing"]))


@forms.verb("set", "(?P<thing>[a-z]+) to {n}")
def sets_a_count(s: Sentence, found: Found) -> bool:
    item = s.carried(s.who, found["thing"])
    return bool(item and not item.has_charges) and _goods_left(
        s, Lot(found["thing"], s.number(found))
    )


@forms.bare("out of {thing}")
@forms.verb("run", "out of {thing}")
@forms.verb("have", "no (?:more )?{thing}(?: left)?")
def no_goods_left(s: Sentence, found: Found) -> bool:
    has_some = s.is_named and found["thing"].isascii() and s.carried(s.who, found["thing"])
    return bool(has_some) and _goods_left(s, Lot(found["thing"], 0))


@forms.bare("(?:now )?{n} (?:left|remaining)")
def so_many_left(s: Sentence, found: Found) -> bool:
    last = s.last
    if last and last.unit and not last.lots:
        return _total(s, found, last.who, last.unit)
    if last and len(last.lots) == 1 and last.lots[0].is_item:
        return _goods_left(s, Lot(last.lots[0].name, s.number(found)))
    return False


@forms.owned(
    "{thing} (?:has|is down to|down to|now has|is at|at) {n} charges?(?: left| remaining)?"
)
@forms.owned("{thing} {n} charges? (?:left|remaining)")
@forms.verb("set", "{thing} charges to {n}")
def charges_left(s: Sentence, found: Found) -> bool:
    item = s.carried(s.who, s.text.restored(found["thing"]))
    if not item or not item.has_charges:
        return False
    return _goods_left(s, Lot(item.name, s.number(found)), "charges")


@forms.owned(r"(?P<thing>[a-z]+)(?: (?:(?P<was>\d+) to|(?:down )?to|now|left) {n}(?: left)?)?$")
def counted_after(s: Sentence, found: Found) -> bool:
    """`arrows 12 -> 7`, or `arrows: 7 left`."""
    if not (s.is_named and s.carried(s.who, found["thing"])):
        return False
    if found["n"]:
        return _goods_left(s, Lot(found["thing"], s.number(found)))
    count, _, rest = s.ahead[0].text.partition(" ") if s.ahead else ("", "", "")
    if not (count.isdigit() and count.isascii() and rest in ("left", "remaining")):
        return False
    s.ahead[0] = s.ahead[0]._replace(text=f"{count} {found['thing']} left")
    return True
