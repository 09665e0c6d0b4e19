"""Gaining and losing coins, gear, points and experience."""

from dataclasses import replace

from sheetgen._engine import belongings, feature_uses, health
from sheetgen._engine.actions import group_verb, is_taken_over
from sheetgen._engine.belongings import Goods
from sheetgen._engine.item_types import GEAR, supply_of
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs.amounts import (
    COINS,
    EACH,
    ITEMS,
    PERMANENT,
    POINTS,
    SHARING,
    SPLIT,
    Points,
    Share,
    goods_of,
    is_gear,
    item_clause,
    points,
    portions,
    sharers,
)
from sheetgen._model.character import DEAD, Character
from sheetgen._model.history import Kind
from sheetgen._model.holder import Holder
from sheetgen._model.items import Item, split_plus
from sheetgen._model.problems import Mistake
from sheetgen._model.words import counted, whole_number
from sheetgen._parse.grammar import NUMBER, Clause, Event, examples_of, flag, number

AWARD: Clause[int] = Clause(
    "2", rf"([+-]?){NUMBER}(?: ?xp)?", lambda found, _: whole_number(found[1] + found[2])
)
INTO = item_clause("in Backpack", "(?:in|into|inside) ")
CHARGES = number("2 charges", "# charges?")
OF = item_clause("of Wand", "of ")
FOR_GOOD = flag("permanent", PERMANENT)
EVERYTHING = flag("everything", "everything|all")
WITH_CONTENTS = flag("with contents", "(?:with|and) (?:its |the |all its )?contents")
BURNT = points("3 strength", only_abilities=True)
#: `30 gp and a rope`, `2 charges of Wand` and `5 gp each` want a comma.
_LOOSE = rf"{SHARING}|(?<=[\d ][gsc]p )and |and \d|(?<=charge )of |(?<=charges )of "


def award(state: CampaignState, who: Character, xp: int, why: str) -> None:
    if xp > 0:
        xp = xp * (100 + who.xp_bonus) // 100
    elif -xp > who.xp:
        state.warn(f"{who.called} has only {who.xp:,} XP, so it stops at 0.")
    xp = max(xp, -who.xp)
    who.xp += xp
    state.tell(who, f"{'lost' if xp < 0 else 'earned'} {abs(xp):,} XP", "xp", amount=xp, why=why)


@group_verb(
    "xp",
    "Experience, for each or shared",
    "xp 2, for the chapel",
    "xp 900, split",
    details=AWARD,
    clauses=(EACH, SPLIT),
    turned=rf"(?:gains? |earns? |gets? )?(\+?{NUMBER}) ?(?:xp|experience)(?!, *\d)",
    comma_before=SHARING,
)
def xp(state: CampaignState, subjects: Subjects, event: Event) -> None:
    shares = sharers(state, subjects) if SPLIT in event else dict.fromkeys(subjects.people, Share())
    for who, share in shares.items():
        state.involve(who)
        award(state, who, share.of(event[AWARD]), event.why)


def shift(state: CampaignState, who: Character, change: Points, sign: int, event: Event) -> None:
    """Applies `gain` (sign 1), or `lose` or `burn` (sign -1), to one number."""
    name, amount = change.name, change.amount
    if name == "xp":
        award(state, who, sign * amount, event.why)
        return
    said = "gained" if sign > 0 else "lost" if event.verb is lose else "burnt"
    kind: Kind = "" if name != "hp" else "heal" if sign > 0 else "harm"
    if state.is_tracing:
        state.tell(who, said, kind, what=change.label, amount=amount, why=event.why)
    if name == "hp" and sign > 0:
        health.heal(state, who, amount, event)
    elif name == "hp":
        health.strike(state, who, amount, event)
    elif name == "max_hp":
        if amount >= who.hp.max and sign < 0:
            state.warn(f"{who.called} has a maximum of only {who.hp.max} HP, so it stops at 1.")
        who.hp.max = max(1, who.hp.max + sign * amount)
        if sign > 0 and who.hp.current > 0:
            who.hp.current += amount
        who.hp.current = min(who.hp.max, who.hp.current)
    elif name in state.system.abilities and sign > 0:
        health.gain_points(state, who, name, amount, change.permanent)
    elif name in state.system.abilities:
        how = "permanent" if change.permanent else "lose" if event.verb is lose else "burn"
        health.lose_points(state, who, name, amount, how)
    else:
        pool = state.pool(name, who)
        had = pool.get(state, who)
        pool.put(state, who, had + sign * amount)
        if sign < 0 and amount > had:
            state.warn(f"{who.called} has only {had} {pool.label}.")


def _goods(state: CampaignState, event: Event) -> Goods:
    goods = goods_of(event)
    for change in event.values.get(POINTS, ()):
        if is_gear(state, change.name):
            name, rule_id = change.name.replace("_", " "), state.system.all_pools[change.name][1]
            goods.items.append(Item(name=name, count=change.amount))
            state.warn(
                f'"{name}" is counted as gear, since the house rule {rule_id} is off. To have it '
                f"on the sheet as a pool, add `{rule_id}: on` under `house_rules:`."
            )
    return goods


def _shift_all(state: CampaignState, subjects: Subjects, event: Event, sign: int) -> None:
    stated = (*event.all(POINTS), *event.all(BURNT))
    changes = [each for each in stated if not is_gear(state, each.name)]
    if not changes and event.values.keys().isdisjoint((POINTS, CHARGES, EVERYTHING)):
        raise Mistake(f'More has to follow "{event.verb.name}". {examples_of(event.verb)}')
    if subjects.is_stash and changes:
        raise Mistake("The stash has only coins and gear. Name a character.")
    shares = sharers(state, subjects) if SPLIT in event and changes else {}
    for who in subjects.people if changes else ():
        if who.status == DEAD:
            state.warn("already died, so this changes nothing.", who)
            continue
        for change in changes:
            if change.name == "xp" and shares:
                change = change._replace(amount=shares.get(who, Share(0)).of(change.amount))
            shift(
                state,
                who,
                change._replace(permanent=True) if FOR_GOOD in event else change,
                sign,
                event,
            )


def _change_numbers(state: CampaignState, subjects: Subjects, event: Event, sign: int) -> None:
    """All that a line gains or loses besides coins and gear."""
    stated = event.values
    if POINTS in stated or not (COINS in stated or ITEMS in stated):
        _shift_all(state, subjects, event, sign)
    if CHARGES in stated or OF in stated:
        _recharge(state, subjects, event, sign)


def _recharge(state: CampaignState, subjects: Subjects, event: Event, sign: int) -> None:
    if CHARGES not in event:
        raise Mistake("Say how many charges, as in `use 2 charges, of Wand`.")
    for holder in holders(state, subjects):
        charged = [item for item in holder.belongings() if item.charges is not None]
        if OF not in event and len(charged) != 1:
            raise Mistake("Say which item, as in `use 2 charges, of Wand`.")
        if item := belongings.find(state, holder, event[OF]) if OF in event else charged[0]:
            _charge(state, holder, item, sign * event[CHARGES], event.why)


def _charge(state: CampaignState, holder: Holder, item: Item, change: int, why: str) -> None:
    if item.charges is None and change < 0:
        state.warn(f"{item.name} has no charges. Give it some: `gain 7 charges, of {item.name}`.")
        return
    if (item.charges or 0) + change < 0:
        state.warn(f"{item.name} has only {counted(item.charges or 0, 'charge')} left.")
    item.charges = max(0, (item.charges or 0) + change)
    said = "used" if change < 0 else "restored"
    state.tell(
        holder,
        f"{said} {counted(abs(change), 'charge')} of",
        goods=belongings.Goods(items=[item.some(1)]),
        why=why,
    )


def holders(state: CampaignState, subjects: Subjects) -> list[Holder]:
    return [state.stash] if subjects.is_stash or subjects.is_party else list(subjects.people)


def named(state: CampaignState, holder: Holder) -> str:
    """As a suggested line names them."""
    return state.roster.typed_name(holder) if isinstance(holder, Character) else "stash"


def container(state: CampaignState, holder: Holder, event: Event) -> Item | None:
    return belongings.find(state, holder, event[INTO]) if INTO in event else None


def take_in(state: CampaignState, holder: Holder, goods: Goods, event: Event) -> None:
    """For goods that are new to the campaign."""
    system = state.system
    for item in goods.items:
        if " " in item.name and f'"{item.name.lower()}' not in event.said.lower():
            system.item_types.recognise(item)
        is_idle = item.magic and not item.bonuses and not supply_of(item)
        if is_idle and system.kind_of(item) == GEAR:
            name, plus = split_plus(item.name)[1], item.magic
            lines = [
                f"{named(state, holder)}: gain {name} ({plus:+} {to})" for to in ("ac", "saves")
            ]
            state.warn(
                f"The {plus:+} of {item.name} adds to nothing. Say what it adds to, as in "
                f"`{lines[0]}`.",
                suggestions=tuple(lines),
            )
    belongings.receive(state, holder, goods, container(state, holder, event))


@group_verb(
    "gain",
    "Coins, gear or points come in",
    "gain 30 gp, 2 torches",
    "gain 120 gp, split",
    'gain Grief (as +1 longsword, +2 saves, "hates elves")',
    "gain Idol (ev 3, worth 200 gp), in Backpack",
    "gain Wand (7 charges)",
    "gain 1 strength",
    clauses=(EACH, SPLIT, FOR_GOOD, INTO, CHARGES, OF, COINS, POINTS, ITEMS),
    synonyms=("gained", "find", "found", "get", "loot", "receive", "regain"),
    comma_before=_LOOSE,
    reaches_the_dead=True,
)
def gain(state: CampaignState, subjects: Subjects, event: Event) -> None:
    _change_numbers(state, subjects, event, 1)
    for item in event.all(ITEMS):
        if item.count == belongings.ALL:
            raise Mistake("Say how many, as in `gain 3 torches`.")
    is_loose = INTO not in event
    for holder, goods in portions(state, subjects, event, _goods(state, event)):
        if isinstance(holder, Character) and holder.status == DEAD:
            state.warn("already died, so this changes nothing.", holder)
        elif goods.items or goods.coins:
            if state.is_tracing:
                state.tell(holder, "gained", "gain", goods=goods, why=event.why)
            if is_loose and not goods.items:
                belongings.receive(state, holder, goods)
            else:
                take_in(state, holder, goods, event)


def _use_feature(state: CampaignState, who: Holder, wanted: Item, event: Event) -> bool:
    if not (isinstance(who, Character) and (line := feature_uses.find(state, who, wanted.name))):
        return False
    feature_uses.spend(state, who, line, wanted.count)
    state.tell(who, "used", what=line.name, why=event.why)
    return True


def _warn_of_contents(state: CampaignState, holder: Holder, gone: Goods, event: Event) -> None:
    for item in gone.items:
        if item.coins or item.holds:
            inside = Goods(item.coins, item.holds)
            line = f"{named(state, holder)}: {event.verb.name} {item.name}, with contents"
            state.warn(
                f"{item.name} held {inside}, which went with it. If that is right, type `{line}`. "
                "If not, `stow` or `give` the contents above this line.",
                suggestions=(line,),
            )


def _part_with(
    state: CampaignState, subjects: Subjects, event: Event, said: str, kind: Kind
) -> None:
    _change_numbers(state, subjects, event, -1)
    for holder in holders(state, subjects) if EVERYTHING in event else ():
        belongings.take_everything(state, holder)
        state.tell(holder, said, kind, what="everything", why=event.why)
    for holder, goods in portions(state, subjects, event, _goods(state, event)):
        for wanted in list(goods.items) if event.verb is use else ():
            found = belongings.matching(state, holder, wanted)
            if found and found[0].charges is not None:
                goods.items.remove(wanted)
                _charge(state, holder, found[0], -wanted.count, event.why)
            elif not found and _use_feature(state, holder, wanted, event):
                goods.items.remove(wanted)
        if taken := belongings.take(state, holder, goods):
            if taken.items and WITH_CONTENTS not in event:
                _warn_of_contents(state, holder, taken, event)
            if state.is_tracing:
                state.tell(holder, said, kind, goods=taken, why=event.why)


_PARTING = (WITH_CONTENTS, EACH, SPLIT, FOR_GOOD, EVERYTHING, CHARGES, OF, COINS, POINTS, ITEMS)


@group_verb(
    "lose",
    "Coins, gear or points go. Ability points heal unless permanent",
    "lose 2 strength",
    "lose 2 strength permanent",
    "lose 2 max hp",
    "lose Rope, 5 gp",
    "lose Backpack, with contents",
    synonyms=("lost", "drop"),
    clauses=_PARTING,
    comma_before=_LOOSE,
    reaches_the_dead=True,
)
def lose(state: CampaignState, subjects: Subjects, event: Event) -> None:
    _part_with(state, subjects, event, "lost", "loss")


@group_verb(
    "use",
    "Something is used up",
    "use 1 torch",
    "use 2 charges, of Wand",
    synonyms=("used", "eat", "drink"),
    clauses=_PARTING,
    comma_before=_LOOSE,
    reaches_the_dead=True,
)
def use(state: CampaignState, subjects: Subjects, event: Event) -> None:
    _part_with(state, subjects, event, "used", "use")


@group_verb(
    "spend",
    "Pays, and makes change",
    "spend 5 sp, for ale",
    synonyms=("spent", "pay", "paid"),
    clauses=_PARTING,
    comma_before=_LOOSE,
    reaches_the_dead=True,
)
def spend(state: CampaignState, subjects: Subjects, event: Event) -> None:
    _part_with(state, subjects, event, "spent", "spend")


@group_verb(
    "burn",
    "Ability points are given up for a bonus",
    "burn 2 strength",
    clauses=(FOR_GOOD, BURNT),
    synonyms=("burnt", "burned"),
)
def burn(state: CampaignState, subjects: Subjects, event: Event) -> None:
    people = [who for who in subjects.people if not is_taken_over(state, who, event)]
    _shift_all(state, replace(subjects, people=people), event, -1)


VERBS = (xp, gain, lose, use, spend, burn)
