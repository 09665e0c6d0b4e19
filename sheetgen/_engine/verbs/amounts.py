"""Clauses that name an amount of something, and how a crowd shares it."""

import re
from functools import lru_cache
from typing import NamedTuple

from sheetgen._engine.belongings import ALL, Goods
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._model import coins
from sheetgen._model.character import Character
from sheetgen._model.holder import Holder
from sheetgen._model.items import Item
from sheetgen._model.problems import Mistake
from sheetgen._model.vocabulary import Vocabulary
from sheetgen._model.words import known_key, number_label, whole_number
from sheetgen._parse.grammar import NUMBER, Clause, Event, flag
from sheetgen._parse.records import make_record

PERMANENT = r"(?:permanent(?:ly)?|perm|for good)"
SHARING = r"(?:each|split(?: evenly| equally)?)(?:,|$| (?:from|for|because) )"


class Points(NamedTuple):
    """So many of an ability, a pool, `hp`, `max_hp` or `xp`."""

    name: str
    amount: int
    permanent: bool = False

    @property
    def label(self) -> str:
        name = number_label(self.name)
        label = f"{self.amount:,} {name.title() if name.islower() else name}"
        return f"{label} for good" if self.permanent else label


def points(example: str, opening: str = "", only_abilities: bool = False) -> Clause[Points]:
    def read(found: re.Match[str], system: Vocabulary) -> Points | None:
        typed = re.sub(r"(?i)^max(?:imum)? ", "", found[3])
        is_lasting = bool(found[2] or found[4] or typed != found[3])
        name = system.find_ability(typed) or known_key(typed)
        if only_abilities:
            name = system.ability(typed)
        elif name == "hp" and is_lasting:
            return Points("max_hp", whole_number(found[1]))
        elif name not in ("hp", "xp", *system.abilities, *system.all_pools):
            return None
        return Points(name, whole_number(found[1]), is_lasting)

    pattern = (
        rf"(?:and )?{opening}\+?{NUMBER} ?(?:points? (?:of )?)?({PERMANENT} )?([a-z][a-z "
        r"]*?)(?: points?)?"
        rf"( \(?{PERMANENT}\)?)?(?: \(?temporar(?:y|ily)\)?)?"
    )
    return Clause(example, pattern, read, repeats=True)


def read_item(text: str, system: Vocabulary) -> Item:
    if coins.as_coins(text) is not None or not re.search(r"[^\W\d_]", text):
        raise Mistake(f'"{text}" names no item. Type what it is, as in `3 torches` or `3 gp`.')
    if re.match(r"-?[0-9]+[.,/][0-9]+ ?[a-z]p\b|-[0-9,]+ ?[a-z]p$", text, re.I):
        raise Mistake(f'"{text}" is not whole coins. Type a sum such as 2 gp 5 sp.')
    if (money := re.fullmatch(r"(.+?) ?\((.*)\)", text)) and coins.as_coins(money[1]):
        raise Mistake(f"Coins take no brackets. Type `{money[1]}, from …`.")
    name = known_key(re.sub(r"^[\d +]+|[\d +]+$", "", text)) if re.search(r"\d", text) else ""
    if name in system.foreign:
        raise Mistake(
            f'"{name}" belongs to `system: {system.foreign[name]}`, and this campaign is '
            f"{system.id}."
        )
    # A pool of several words is from a rule file, and without its rule is counted as gear.
    is_pool = name in system.all_pools and "_" not in name
    if system.find_ability(name) or is_pool or name in ("hp", "xp"):
        raise Mistake(f"The number comes first, as in `2 {name}`.")
    if re.match(r"[0-9]*d[0-9]+\b", text, re.I):
        raise Mistake(f'"{text}" is a roll. Type the number that the dice showed.')
    if (word := re.fullmatch(r"[0-9]+ ([a-z]+)(?: permanent)?", text, re.I)) and (
        near := _near_miss(word[1].lower(), (*system.abilities, *system.all_pools))
    ):
        raise Mistake(f'Did you mean "{near}"? If "{word[1]}" is an item, put quotes around it.')
    everything = re.match(r"(?i)all (?:of )?(?:the |his |her |their )?", text)
    item = make_record(Item, text[everything.end() :] if everything else text, system)
    if everything:
        item.count = ALL
    return item


@lru_cache(maxsize=4096)
def _near_miss(word: str, known: tuple[str, ...]) -> str | None:
    from difflib import SequenceMatcher

    for name in known:
        if sorted(word) == sorted(name) or (
            word[0] == name[0] and SequenceMatcher(None, word, name).ratio() > 0.84
        ):
            return name
    return None


POINTS = points("2 strength")


def item_clause(example: str, opening: str = "", repeats: bool = False) -> Clause[Item]:
    return Clause(
        example,
        f"{opening}(.+)",
        lambda found, system: read_item(found[1], system),
        repeats,
        is_open=True,
        names="item",
    )


COINS: Clause[coins.Purse] = Clause(
    "30 gp",
    r"(?:and )?\+?(\d.*)",
    lambda found, _: coins.as_coins(found[1]),
    repeats=True,
    is_open=True,
)
ITEMS = item_clause("2 torches", "(?:and )?", repeats=True)
ITEM = item_clause("Longsword")
EACH = flag("each", "each|apiece")
SPLIT = flag("split", "split(?: evenly| equally)?|shared")


def is_gear(state: CampaignState, name: str) -> bool:
    """Without its rule, a rule file's pool is counted among the gear."""
    _, rule_id = state.system.all_pools.get(name, (None, ""))
    if not rule_id or state.is_on(rule_id):
        return False
    return not state.system.house_rules[rule_id].character


def goods_of(event: Event) -> Goods:
    """A fresh copy, since lines with the same words share their order."""
    goods, stated = Goods({}, []), event.values
    for item in stated.get(ITEMS, ()):
        goods.items.append(item.some(item.count))
    for purse in stated.get(COINS, ()):
        coins.add(goods.coins, purse)
    return goods


class Share(NamedTuple):
    part: int = 1
    whole: int = 1

    def of(self, amount: int) -> int:
        """Rounded toward 0."""
        return abs(amount) * self.part // self.whole * (-1 if amount < 0 else 1)


def sharers(state: CampaignState, subjects: Subjects) -> dict[Character, Share]:
    """Each one's part of a split."""
    roster = state.roster
    if not [who for who in roster.characters if who.share is not None]:
        return dict.fromkeys(subjects.people, Share(1, len(subjects.people)))
    hired = [
        who for who in roster.in_play() if who.share and who.is_hired and who not in roster.absent
    ]
    present = subjects.people + hired if subjects.is_party else subjects.people
    parts = {who: round(1000 * (1 if who.share is None else who.share)) for who in present}
    whole = sum(parts.values())
    return {who: Share(part, whole) for who, part in parts.items() if part}


def portions(
    state: CampaignState, subjects: Subjects, event: Event, goods: Goods
) -> list[tuple[Holder, Goods]]:
    """Whose coins and gear a line moves, and how much of them."""
    is_each, is_split = EACH in event.values, SPLIT in event.values
    if is_each and is_split:
        raise Mistake("A line takes `each` or `split`, not both.")
    if not (goods.coins or goods.items):
        return []
    if subjects.is_stash or (subjects.is_party and not (is_each or is_split)):
        return [(state.stash, goods)]
    if is_split:
        return _split(goods, sharers(state, subjects), state.stash)
    if len(subjects.people) == 1:
        return [(subjects.people[0], goods)]
    if len(subjects.people) > 1 and not is_each:
        raise Mistake(
            "This line names several people. Add `, each` to give each that much, or `, split` "
            "to share it."
        )
    return [(who, _part(goods, Share())) for who in subjects.people]


def _part(goods: Goods, share: Share) -> Goods:
    part = Goods({}, [])
    for kind, count in goods.coins.items():
        if own := share.of(count):
            part.coins[kind] = own
    for item in goods.items:
        part.items.append(item.some(share.of(item.count)))
    return part


def _split(
    goods: Goods, shares: dict[Character, Share], stash: Holder
) -> list[tuple[Holder, Goods]]:
    """What does not divide goes to the stash."""
    left, by_share, each_share = _part(goods, Share()), {}, list(shares.values())
    for share in set(each_share):
        part, people = _part(goods, share), each_share.count(share)
        by_share[share] = part
        coins.add(left.coins, part.coins, -people)
        for item, given in zip(left.items, part.items, strict=True):
            item.count -= given.count * people
    parts: list[tuple[Holder, Goods]] = [(who, by_share[share]) for who, share in shares.items()]
    parts.append((stash, left))
    if not goods.items:
        return parts
    # An item goes onto a sheet as it is, so each needs a copy of their own.
    return [
        (holder, Goods(part.coins, [item.some(item.count) for item in part.items if item.count]))
        for holder, part in parts
    ]
