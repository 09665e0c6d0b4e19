"""Gaining and losing coins, gear, points and experience."""

from sheetgen._engine import belongings, health
from sheetgen._engine.game import Game
from sheetgen._engine.roster import Crowd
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
    item_clause,
    points,
    portions,
    sharers,
)
from sheetgen._model.character import DEAD, Character
from sheetgen._model.holder import Holder
from sheetgen._model.items import Item
from sheetgen._model.problems import Mistake
from sheetgen._model.words import counted, whole_number
from sheetgen._parse.grammar import NUMBER, Clause, Order, examples_of, flag, number, verb

AWARD: Clause[int] = Clause(
    "2", rf"([+-]?){NUMBER}(?: ?xp)?", lambda found, _: whole_number(found[1] + found[2])
)
INTO = item_clause("in Backpack", "(?:in|into|inside) ")
CHARGES = number("2 charges", "# charges?")
OF = item_clause("of Wand", "of ")
FOR_GOOD = flag("permanent", PERMANENT)
EVERYTHING = flag("everything", "everything|all")
BURNT = points("3 strength", only_abilities=True)
#: `30 gp and a rope`, `2 charges of Wand` and `5 gp each` want a comma.
_LOOSE = rf"{SHARING}|(?<=[\d ][gsc]p )and |and \d|(?<=charge )of |(?<=charges )of "


def award(game: Game, who: Character, xp: int, why: str) -> None:
    if xp > 0:
        xp = xp * (100 + who.xp_bonus) // 100
    elif -xp > who.xp:
        game.warn(f"{who.called} has only {who.xp:,} XP, so it stops at 0.")
    xp = max(xp, -who.xp)
    who.xp += xp
    game.tell(who, f"{'lost' if xp < 0 else 'earned'} {abs(xp):,} XP{why}", "xp")


@verb(
    "xp",
    "Experience, for each or shared",
    "xp 2, for the chapel",
    "xp 900, split",
    details=AWARD,
    clauses=(EACH, SPLIT),
    turned=rf"(?:gains? |earns? |gets? )?(\+?{NUMBER}) ?(?:xp|experience)(?!, *\d)",
    comma_before=SHARING,
    together=True,
)
def xp(game: Game, crowd: Crowd, order: Order) -> None:
    shares = sharers(game, crowd) if SPLIT in order else dict.fromkeys(crowd.people, Share())
    for who, share in shares.items():
        game.involve(who)
        award(game, who, share.of(order[AWARD]), order.why)


def shift(game: Game, who: Character, change: Points, sign: int, order: Order) -> None:
    """Applies `gain` (sign 1), or `lose` or `burn` (sign -1), to one number."""
    name, amount = change.name, change.amount
    if name == "xp":
        award(game, who, sign * amount, order.why)
        return
    said = "gained" if sign > 0 else "lost" if order.verb is lose else "burnt"
    game.tell(who, f"{said} {change.label}{order.why}")
    if name == "hp" and sign > 0:
        health.heal(game, who, amount, order)
    elif name == "hp":
        health.strike(game, who, amount, order)
    elif name == "max_hp":
        if amount >= who.hp.max and sign < 0:
            game.warn(f"{who.called} has a maximum of only {who.hp.max} HP, so it stops at 1.")
        who.hp.max = max(1, who.hp.max + sign * amount)
        who.hp.current = min(who.hp.max, who.hp.current + amount * (sign > 0 < who.hp.current))
    elif name in game.system.abilities and sign > 0:
        health.gain_points(game, who, name, amount, change.permanent)
    elif name in game.system.abilities:
        how = "permanent" if change.permanent else "lose" if order.verb is lose else "burn"
        health.lose_points(game, who, name, amount, how)
    else:
        pool = game.pool(name, who)
        had = pool.get(game, who)
        pool.put(game, who, had + sign * amount)
        if sign < 0 and amount > had:
            game.warn(f"{who.called} has only {had} {pool.label}.")


def _shift_all(game: Game, crowd: Crowd, order: Order, sign: int) -> None:
    changes = [*order.all(POINTS), *order.all(BURNT)]
    if not (changes or any(each in order for each in (COINS, ITEMS, CHARGES, EVERYTHING))):
        raise Mistake(f'More has to follow "{order.verb.name}". {examples_of(order.verb)}')
    if crowd.is_stash and changes:
        raise Mistake("The stash has only coins and gear. Name a character.")
    shares = sharers(game, crowd) if SPLIT in order and changes else {}
    for who in crowd.people if changes else ():
        if who.status == DEAD:
            game.warn("already died, so this changes nothing.", who)
            continue
        for change in changes:
            if change.name == "xp" and shares:
                change = change._replace(amount=shares.get(who, Share(0)).of(change.amount))
            shift(
                game,
                who,
                change._replace(permanent=True) if FOR_GOOD in order else change,
                sign,
                order,
            )


def _recharge(game: Game, crowd: Crowd, order: Order, sign: int) -> None:
    if OF in order and CHARGES not in order:
        raise Mistake("Say how many charges, as in `use 2 charges, of Wand`.")
    for holder in holders(game, crowd) if CHARGES in order else ():
        charged = [item for item in holder.belongings() if item.charges is not None]
        if OF not in order and len(charged) != 1:
            raise Mistake("Say which item, as in `use 2 charges, of Wand`.")
        if item := belongings.find(game, holder, order[OF]) if OF in order else charged[0]:
            _charge(game, holder, item, sign * order[CHARGES], order.why)


def _charge(game: Game, holder: Holder, item: Item, change: int, why: str) -> None:
    if item.charges is None and change < 0:
        game.warn(f"{item.name} has no charges. Give it some: `gain 7 charges, of {item.name}`.")
        return
    if (item.charges or 0) + change < 0:
        game.warn(f"{item.name} has only {counted(item.charges or 0, 'charge')} left.")
    item.charges = max(0, (item.charges or 0) + change)
    said = "used" if change < 0 else "restored"
    game.tell(holder, f"{said} {counted(abs(change), 'charge')} of {item.name}{why}")


def holders(game: Game, crowd: Crowd) -> list[Holder]:
    return [game.stash] if crowd.is_stash or crowd.is_party else list(crowd.people)


def container(game: Game, holder: Holder, order: Order) -> Item | None:
    return belongings.find(game, holder, order[INTO]) if INTO in order else None


@verb(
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
    together=True,
    reaches_the_dead=True,
)
def gain(game: Game, crowd: Crowd, order: Order) -> None:
    _shift_all(game, crowd, order, 1)
    _recharge(game, crowd, order, 1)
    if any(item.count == belongings.ALL for item in order.all(ITEMS)):
        raise Mistake("Say how many, as in `gain 3 torches`.")
    if game.is_tracing:
        game.finds += [item.label() + " each" * (EACH in order) for item in order.all(ITEMS)]
    for holder, goods in portions(game, crowd, order, goods_of(order)):
        if isinstance(holder, Character) and holder.status == DEAD:
            game.warn("already died, so this changes nothing.", holder)
        elif goods:
            game.tell_of(holder, "gained", goods, order.why, "loot" if goods.items else "")
            belongings.receive(game, holder, goods, container(game, holder, order))


def _part_with(game: Game, crowd: Crowd, order: Order, said: str) -> None:
    _shift_all(game, crowd, order, -1)
    _recharge(game, crowd, order, -1)
    for holder in holders(game, crowd) if EVERYTHING in order else ():
        belongings.take_everything(game, holder)
        game.tell(holder, f"{said} everything{order.why}", "cost")
    for holder, goods in portions(game, crowd, order, goods_of(order)):
        for wanted in list(goods.items) if order.verb is use else ():
            found = belongings.matching(game, holder, wanted)
            if found and found[0].charges is not None:
                goods.items.remove(wanted)
                _charge(game, holder, found[0], -wanted.count, order.why)
        if taken := belongings.take(game, holder, goods):
            game.tell_of(holder, said, taken, order.why, "cost" if taken.coins else "")


_PARTING = {
    "clauses": (EACH, SPLIT, FOR_GOOD, EVERYTHING, CHARGES, OF, COINS, POINTS, ITEMS),
    "comma_before": _LOOSE,
    "together": True,
    "reaches_the_dead": True,
}


@verb(
    "lose",
    "Coins, gear or points go. Ability points heal unless permanent",
    "lose 2 strength",
    "lose 2 strength permanent",
    "lose 2 max hp",
    "lose Rope, 5 gp",
    synonyms=("lost", "drop"),
    **_PARTING,
)
def lose(game: Game, crowd: Crowd, order: Order) -> None:
    _part_with(game, crowd, order, "lost")


@verb(
    "use",
    "Something is used up",
    "use 1 torch",
    "use 2 charges, of Wand",
    synonyms=("used", "eat", "drink"),
    **_PARTING,
)
def use(game: Game, crowd: Crowd, order: Order) -> None:
    _part_with(game, crowd, order, "used")


@verb(
    "spend",
    "Pays, and makes change",
    "spend 5 sp, for ale",
    synonyms=("spent", "pay", "paid"),
    **_PARTING,
)
def spend(game: Game, crowd: Crowd, order: Order) -> None:
    _part_with(game, crowd, order, "spent")


@verb(
    "burn",
    "Ability points are given up for a bonus",
    "burn 2 strength",
    clauses=(FOR_GOOD, BURNT),
    synonyms=("burnt", "burned", "spellburn"),
    together=True,
)
def burn(game: Game, crowd: Crowd, order: Order) -> None:
    _shift_all(game, crowd, order, -1)


VERBS = (xp, gain, lose, use, spend, burn)
