"""Free text that holds an effect, which a plain line would pass over."""

import re
from collections.abc import Iterator
from functools import partial

from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.inert import (
    doubt_about,
    has_figure,
    is_number_name,
    only_a_remark,
    phrases_in,
)
from sheetgen._engine.jotting.lexicon import (
    CONDITIONS,
    EFFECTFUL,
    FOR_A_JOB,
    IS_OVER,
    PUT_TO_SLEEP,
    spellings,
)
from sheetgen._engine.jotting.lots import TREAT, head_of, is_thing
from sheetgen._engine.jotting.misreadings.misreading import Misreading
from sheetgen._engine.jotting.text import in_digits
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs import afflictions, careers, harm, loot, resting, trade
from sheetgen._engine.verbs.amounts import COINS, ITEMS, POINTS
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.problems import Mistake
from sheetgen._model.words import clauses, shorten, words
from sheetgen._parse.grammar import Event

_PHRASE = r'(?i)"|(?:and )?(?:from|for|because|by|in|on|at|to|with|while|after|as) '
_OWNED_POTION = r"from (?:one of )?(?:his|her|[A-Z]\w+'s) (?:healing )?potions?"
_A_PAUSE = lazy_regex(
    r"(?i)for (?:lunch|a (?:bit|while|moment)|(?:an?|[1-7]) hours?"
    r"|(?:an?|\d+) (?:minute|turn|round))"
)
_A_FURTHER_PART = lazy_regex(
    r"(?i)(?:except|but not|same for|ditto) |\d+ (?:for|from) |(?:dead|dying|unconscious)$"
)
_AVOIDED = lazy_regex(r"(?i)(?:corruption|patron taint),? (?:avoided|averted|negated)")
_STASH = r"(?i)(?:the )?(?:party(?:'s)? \w+|stash|kitty)"


def about_a_name(state: CampaignState, event: Event) -> Iterator[Misreading]:
    """An affliction's name takes in all the words up to a comma."""
    if _AVOIDED.match(event.said):
        yield Misreading(
            "This puts a mark on the sheet. If there is none, take the line out.", False
        )
    name = event.get(afflictions.NAME)
    if not name or f'"{name}' in event.said:
        return
    has_a_figure = has_figure(in_digits(name))
    if event.verb is afflictions.cure:
        if has_a_figure or re.search(r"\d$", name) or state.roster.is_named_in(name):
            yield Misreading()
    elif has_a_figure or _is_more_than_a_name(name):
        yield Misreading(
            f'All of "{shorten(name)}" is taken as its name. Put commas between its parts.'
        )


def _is_more_than_a_name(name: str) -> bool:
    said = words(name)
    is_two = "and" in said and said[0] in CONDITIONS and said[-1] in CONDITIONS
    is_two |= any(map(_tells_an_effect, name.split(" and ")[1:]))
    is_cut = name.startswith("- ") or name.count("(") > name.count(")")
    return is_two or is_cut or bool(re.search(IS_OVER, name))


def about_the_remark(state: CampaignState, event: Event) -> Iterator[Misreading]:
    if not event.reason:
        return
    first, *later = [piece for piece, _ in clauses(event.reason)]
    opening, _, rest = first.partition(" ")
    is_person = state.roster.knows(words(rest))
    if event.verb is harm.heal and re.fullmatch(_OWNED_POTION, first):
        yield Misreading("This uses up no potion. If no other line does, add one.", False)
    if event.verb.name in ("use", "cast"):
        figure = re.fullmatch(r"for \d+ ?([a-z]+)", first, re.I)
        if figure and is_number_name(figure[1].lower(), state.system):
            yield Misreading(only_a_remark(first), is_mended=False)
    if _is_misplaced(event, figured := in_digits(first)):
        yield Misreading(f'"{shorten(first)}" is taken as a remark, and changes nothing.')
    if is_person and opening == "for" and event.verb in (harm.heal, harm.damage, loot.xp):
        line = f"{rest}: {event.said.partition(' for ')[0].rstrip(', ')}"
        message = (
            f'"{first}" is only a remark, so {rest} gets none of this. For that, type `{line}`.'
        )
        yield Misreading(message, False, partial(_is_about, rest), (line,))
    if event.verb is careers.retires and re.match(r"(?i)for the (?:night|evening|day)", first):
        yield Misreading(
            "`retires` takes them out of play for good. For a night, type `rest`.", False
        )
    if event.verb is resting.rest and PUT_TO_SLEEP.search(first):
        yield Misreading(
            "This is a night's rest. For a magical sleep, type `condition Asleep`.", False
        )
    yield from _about_the_meaning(event, first)
    if opening == "from" and (COINS in event or ITEMS in event):
        yield from _about_the_source(state, event, is_person)
    if opening == "for" and (COINS in event or ITEMS in event):
        yield from _about_the_purpose(event, first, is_person)
    if first.lower() == "for good" and POINTS in event:
        yield Misreading('"for good" is taken as a remark. Type `permanent`.')
    elif event.verb not in (harm.dies, careers.retires) and (doubt := doubt_about(figured)):
        yield Misreading(doubt, is_mended=False)
    bought = re.fullmatch(r"for (?:an?|\d+) ([\w -]+)", first) if event.verb is loot.spend else None
    if bought and is_thing(bought[1], state.system) and not TREAT.search(bought[1]):
        yield Misreading(
            f'"{first}" is only a remark, so nothing is added to the gear.', is_mended=False
        )
    for piece in (*later, *first.split(" and ")[1:]):
        is_deed = state.roster.knows(words(piece)[:1]) and not spellings(EFFECTFUL).isdisjoint(
            words(piece)[1:2]
        )
        is_loot = (
            event.verb is loot.gain
            and piece.startswith(("a ", "an "))
            and head_of(piece) in nouns.THINGS
        )
        if (
            not re.match(_PHRASE, piece)
            and (is_deed or is_loot or _tells_an_effect(piece))
            and not event.caution
        ):
            yield Misreading(
                f'"{shorten(piece)}" counts as part of the remark. Move it ahead of "{opening}", '
                "or put the remark in quotes.",
                is_mended=False,
            )


def _about_the_meaning(event: Event, remark: str) -> Iterator[Misreading]:
    """Remarks that suggest another effect than the verb's."""
    message = ""
    if event.verb is resting.rest and _A_PAUSE.match(remark):
        message = "This is a whole night's rest. If it is only a pause, make the line a comment."
    elif event.verb is loot.spend and FOR_A_JOB.match(event.said):
        message = "This is taken as coins that they paid. For a reward, type `gain`."
    elif event.verb is loot.gain and POINTS in event and _A_PAUSE.match(remark):
        message = "This does not end by itself. For that, type `condition`, with `lasts`."
    elif event.verb.name == "cast" and re.match(r"for \d+ (?:on|to) ", remark):
        message = only_a_remark(remark)
    if message:
        yield Misreading(message, is_mended=False)


def _about_the_purpose(event: Event, remark: str, is_person: bool) -> Iterator[Misreading]:
    rest, opening = remark[len("for ") :], f'"{shorten(remark)}" is only a remark'
    is_for_another = is_person or re.fullmatch(rf"{_STASH}|(?:the )?party", rest)
    if re.fullmatch(r"\d+(?: ?[pegsc]p)?", rest) and ITEMS in event:
        yield Misreading(f"{opening}, and changes nothing.")
    elif is_for_another and event.verb in (trade.buy, loot.gain, trade.take):
        message = f"{opening}, so it does not go there. Add a `give` line."
        yield Misreading(message, False, partial(_is_about, rest) if is_person else _is_common)
    elif event.verb in (loot.gain, trade.give):
        message = f"{opening}, so that stays where it is. For a sale, type `sell`."
        for phrase in phrases_in(remark):
            if own := re.fullmatch(r"for (?:his|her) (.+)", phrase):
                yield Misreading(message, False, partial(_is_nobodys, own[1]))


def _is_common(state: CampaignState, subjects: Subjects) -> bool:
    return subjects.is_party or subjects.is_stash


def _is_nobodys(name: str, state: CampaignState, subjects: Subjects) -> bool:
    gear = (item for who in state.roster.in_play() for item in who.belongings())
    return all(words(item.name) != words(name) for item in gear)


def _is_misplaced(event: Event, remark: str) -> bool:
    """A price or a span that the verb's own clause did not take."""
    if event.verb in (trade.buy, trade.sell):
        is_priced = trade.PRICE in event or COINS in event
        return not is_priced and bool(re.search(r"(?i)\d ?(?:[pegsc]p|gold|silver|copper)", remark))
    span = r"(?i)for (?:\d+|an?|a couple of) (?:\w+ )?(?:day|night|week|fortnight)"
    takes_one = event.verb in (resting.rest, resting.no_rest, afflictions.condition)
    return takes_one and bool(re.match(span, remark))


def _about_the_source(state: CampaignState, event: Event, is_person: bool) -> Iterator[Misreading]:
    is_stash = bool(re.fullmatch(_STASH, event.source))
    message = f'"from {event.source}" is only a remark, so nothing is taken from there.'
    if (is_person or is_stash) and event.verb in (loot.gain, loot.spend, trade.buy):
        is_mended = is_stash and ", from " not in event.said
        yield Misreading(message, is_mended, lambda state, subjects: is_stash and subjects.is_party)
    if is_stash and event.verb in (loot.use, loot.lose, trade.sell):
        yield Misreading(message, False, _is_common)
    if is_person and event.verb is loot.use:
        yield Misreading(message, False, partial(_is_about, event.source))
    has_name = state.roster.is_named_in(event.source)
    is_somebodys = has_name or "'" in event.source
    if event.verb is trade.take and is_somebodys and not (is_stash or is_person):
        message = f"This is taken from the stash, and not from {event.source}."
        yield Misreading(message, is_mended=has_name)
    is_known = is_stash or event.source.lower() == "party" or has_name
    if event.verb is trade.take and not (is_known or is_person):
        message = "This is taken from the stash. If it is new, type `gain` for `take`."
        yield Misreading(message, is_mended=False)


def _tells_an_effect(piece: str) -> bool:
    if not (said := words(piece)):
        return False
    return (
        has_figure(re.sub(r"(?<=\d)(?=[a-z]{2})", " ", in_digits(piece)).replace("dmg", "damage"))
        or (said[0] in spellings(EFFECTFUL) and not said[0].endswith("ing"))
        or said[-1] in CONDITIONS
        or bool(re.search(r"^-\d|^(?:is|was) \w+ for \d|^(?:read|spellburn|injury)s? ", piece))
        or bool(_A_FURTHER_PART.match(piece))
        or (said[0].isdigit() and head_of(piece) in nouns.THINGS)
    )


def _is_about(name: str, state: CampaignState, subjects: Subjects) -> bool:
    try:
        return state.roster.subjects(name).people == subjects.people
    except Mistake:
        return True
