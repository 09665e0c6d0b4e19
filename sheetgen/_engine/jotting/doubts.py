"""Warnings for a line that has been read, where a part of it could be meant in another way."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.goods_doubts import about_goods
from sheetgen._engine.jotting.lexicon import PUT_TO_SLEEP
from sheetgen._engine.jotting.lots import TREAT
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.sentence import SUFFERED, Sentence
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import singular, word_set

_NAMED = lazy_regex(MARK)
#: A foe does these as readily as its victim does.
_DONE_BY_EITHER = word_set("take grab steal pocket get gain heal regain regenerate drink eat use")
_ON_TOP = lazy_regex(r"(?i)\b(?:more|another|extra|additional|further|also|then|from|by|to)\b|\(")
_BONUS = lazy_regex(r"(?i)\b(?:for|bonus)\b|\+\d")
_FOR_SOME = lazy_regex(
    rf"(?i)xp (?:(?:to|for) the (\w+)$|for {MARK}'s? (?:idea|role|rp|plan|recap))"
)
_THE_REMAINDER = lazy_regex(rf"(?i)\brest (?:(?:to|into|in|for) {MARK}|to the )")
_SLEEP_SPELL = lazy_regex(r"\([Ss]leep\)|, Sleep$")
_A_ROLL = lazy_regex(r"(?i)[(,] ?(?:rolled |rolls )?\d+[),]")
_A_CHECK = lazy_regex(r"\(\d\d\)$")
_A_BREATHER = lazy_regex(r"(?i)\brest\w* (?:against|while) ")
_IN_BEDS = lazy_regex(r"(?i)\bin (?:\w+ ){0,2}beds?\b")
_BRIEFLY = lazy_regex(
    r"(?i)(?:for |\()(?:\d+|an?|the) (?:round|turn|minute|hour|day|fight|battle)s?\b|\buntil\b"
)


def about_a_segment(s: Sentence, last: Act, act: Act) -> None:
    """`act` is the first that the segment gave, and `last` the one ahead of it."""
    if _may_heal_another(s, last, act):
        s.guesses.append(Unclear(f"{act.who.typed} is read as the one healed. If not, say who is."))
    elif _NAMED.match(s.segment.text):
        if _may_be_an_exception(s, last, act):
            s.guesses.append(
                Unclear(f"{act.who.typed} is read as taking both. To be sure, add `more`.")
            )
        elif _may_be_a_share(last, act):
            s.guesses.append(
                Unclear(f"{act.lots[0]} is read as further coins. For a share, type `takes`.")
            )
    elif act.who == last.who and (_may_describe(s, last, act) or _may_be_the_foes(s, last, act)):
        said = s.text.restored(s.segment.text)
        s.guesses.append(
            Unclear(f'"{said}" is read as said of {act.who.typed}. To be sure, give it a line.')
        )


def _may_heal_another(s: Sentence, last: Act, act: Act) -> bool:
    """`Odo takes 4, Bertha heals 3`."""
    if not (act.verb == act.jotted == "heal" and act.who == s.subject) or s.is_passive:
        return False
    is_of_another = len(set(_NAMED.findall(s.text.words[: s.segment.start]))) > 1
    is_needed = last.verb in ("damage", "set", "cure") and last.who != act.who
    return not s.is_outsider_acting and (is_needed or (is_of_another and not last.verb))


def _may_be_a_share(last: Act, act: Act) -> bool:
    """`Found 100 gp, Odo keeps 20 gp`."""
    is_pooled = last.verb == "gain" and last.who.is_common and any(lot.coins for lot in last.lots)
    is_new = act.verb != "gain" or act.jotted in ("find", "loot", "win", "earn") or act.source
    is_drawn = act.jotted == "take" and not act.has_outsider
    is_kept = not (is_new or is_drawn) and any(lot.coins and not lot.owner for lot in act.lots)
    return is_pooled and is_kept and not last.share


def _may_be_an_exception(s: Sentence, last: Act, act: Act) -> bool:
    """`Everyone takes 3, Odo takes 1`."""
    is_each = last.verb in ("damage", "heal", "xp") or last.who.is_each or last.share == "each"
    is_alike = last.verb == act.verb and (last.unit or (act.lots and act.lots[0].coins))
    is_one_of_all = last.who.label == "party" and is_each and bool(is_alike)
    if act.verb != "damage" and _BONUS.search(s.segment.text):
        return False
    return is_one_of_all and s.segment.joint in (",", "(") and not _ON_TOP.search(s.segment.text)


def _may_describe(s: Sentence, last: Act, act: Act) -> bool:
    """`finds a potion, +5 hp` may describe it, and `pays the guard, dead` the guard."""
    if not last.lots or s.segment.joint not in (",", "(", "-"):
        return False
    is_of_the_body = act.verb in SUFFERED or act.unit in ("hp", *s.system.abilities)
    if not is_of_the_body or act.jotted not in ("", "heal") or s.is_passive:
        return False
    if last.verb in ("gain", "buy"):
        return last.lots[-1].is_item and not TREAT.search(last.lots[-1].name)
    # Healing is what coins are paid for.
    is_bought = act.verb == "heal" and not last.lots[-1].is_item
    return last.verb != "use" and not is_bought and s.follows_a_stranger


def _may_be_the_foes(s: Sentence, last: Act, act: Act) -> bool:
    """`The troll claws Odo for 4, regenerates 3`."""
    is_foes_turn = s.is_outsider_acting and last.verb == "damage" and not s.is_passive
    return is_foes_turn and act.jotted in _DONE_BY_EITHER


def about_the_line(s: Sentence) -> None:
    for act in s.acts:
        is_shared_out = act.to or any(lot.to for lot in act.lots)
        if act.share == "split" and act.lots and act.who.is_one and not is_shared_out:
            raise Unclear("Say who shares it.")
    verbs = [act.verb for act in s.acts]
    if "rest" in verbs and "no rest" in verbs and _is_sleeping_and_not(s):
        raise Unclear("Leave out whoever stays awake, as in `everyone but Odo rests`.")
    if "rest" in verbs[1:] and _SLEEP_SPELL.search(s.text.words):
        raise Unclear("For the spell, type `casts Sleep`. For a night, give `rest` a line.")
    if "rest" in verbs and _THE_REMAINDER.search(s.text.words):
        raise Unclear("Say how much the rest is, as in `10 gp to the stash`.")
    is_rolled_for = ("cast" in verbs or "lay on hands" in verbs) and _A_ROLL.search(s.text.words)
    if is_rolled_for and verbs.count("heal") > 1:
        raise Unclear("One of these figures may be a roll. Give only the hit points healed.")
    s.guesses += map(Unclear, _doubts(s))


def _is_sleeping_and_not(s: Sentence) -> bool:
    asleep, awake = (
        {who for act in s.acts if act.verb == verb for who in s.people(act.who)}
        for verb in ("rest", "no rest")
    )
    return not asleep.isdisjoint(awake) and " then " not in s.text.words


def _doubts(s: Sentence) -> Iterator[str]:
    words, last = s.text.words, s.acts[-1]
    if any(act.lots for act in s.acts):
        yield from about_goods(s)
    if last.verb == "rest":
        yield from _about_a_rest(s)
    if len(s.acts) == 1 and last.verb == last.jotted == "heal" and _heals_nobody(s, last):
        yield f"{last.who.typed} is at full HP, so this changes nothing. Say who is healed."
    if last.verb == "heal" and s.acts[0].verb == "lay on hands" and _A_CHECK.search(words):
        yield f"{last.amount} is read as the hit points healed. To be sure of that, add `hp`."
    is_charged = last.verb == "cast" and any(each.startswith("using ") for each in last.clauses)
    if is_charged and any(act.verb == "use" and not act.lots for act in s.acts):
        yield "The casting takes a charge by itself, so this uses a further one."
    if last.verb == "xp" and not (s.subject or last.to or last.share) and _is_for_some(s):
        yield "This is read as the whole party's. For fewer, name them, as in `1 xp to Odo`."
    if last.verb == "prepare" and re.search(r"(?i)\b(?:also|too|as well)\b", words):
        yield "This replaces the prepared list. Name every spell on it."
    if last.unit in s.system.abilities and last.verb != "burn":
        yield from _about_abilities(s)
    if last.verb == "condition" and last.clauses:
        conditions = [act for act in s.acts if act.verb == "condition" and act.who == last.who]
        if not all(act.clauses for act in conditions):
            yield f"Only {last.details} is read as ending then. Give each a line."


def _is_for_some(s: Sentence) -> bool:
    """`1 xp for the cleric`, but not `1 xp for the ogre`."""
    if not (found := _FOR_SOME.search(s.text.words)):
        return False
    callings = map(singular, (*s.system.choices().get("class", ()), "peasant", "survivor"))
    return not found[1] or "xp to" in found[0].lower() or singular(found[1].lower()) in callings


def _heals_nobody(s: Sentence, act: Act) -> bool:
    """`Bertha heals 5`, where she has no need of it."""
    if s.is_passive or s.patient or act.to or act.remarks or not act.who.is_one:
        return False
    return s.ask(lambda: all(who.hp.current >= who.hp.max for who in act.people(s.state)))


def _about_a_rest(s: Sentence) -> Iterator[str]:
    if PUT_TO_SLEEP.search(s.text.words):
        yield "This is read as a night's rest. For a magical sleep, type `falls asleep`."
    if _A_BREATHER.search(s.text.words):
        yield "This is read as a night's rest. If it is only a pause, make the line a comment."
    if "in bed" not in s.acts[-1].clauses and _IN_BEDS.search(s.text.words):
        yield "This is read as an ordinary night. For days spent in bed, type `bed rest`."


def _about_abilities(s: Sentence) -> Iterator[str]:
    words, last = s.text.words, s.acts[-1]
    if _BRIEFLY.search(words) or (last.verb != "lose" and re.search(r"(?i)\btemp", words)):
        yield "This does not end by itself. For that, type `condition`, with `lasts`."
    changes = [act for act in s.acts if act.unit in s.system.abilities and act.who == last.who]
    is_mixed = len({act.is_permanent for act in changes}) > 1
    if is_mixed and not re.search(r"(?i)\btemp|\d permanent|\bof (?:it|them|which)", words):
        yield "Only one of these is read as permanent. Give each a line."
