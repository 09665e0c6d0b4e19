"""Warnings for a line that has been read, where a part of it could be meant in another way."""

import re

from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.lots import MONEY, TREAT
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.sentence import SUFFERED, Sentence
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import word_set

_NAMED = lazy_regex(MARK)
#: A foe does these as readily as its victim does.
_DONE_BY_EITHER = word_set("take grab steal pocket get gain heal regain regenerate drink eat use")
_ON_TOP = lazy_regex(r"(?i)\b(?:more|another|extra|additional|further|also|then|from|by|to)\b|\(")
_EACH_OF_THEM = lazy_regex(
    rf"(?i)\b(?:pa(?:ys?|id)|tip\w*|brib\w+|g[ia]ves?) (?:(?:the|our|\d+) )+\w+[^s\W]s {MONEY} each"
    r"|\beach (?:from|on|off|to) (?:the )?\d+ [a-z]"
)


def about_a_segment(s: Sentence, last: Act, act: Act) -> None:
    """`act` is the first that the segment gave, and `last` the one ahead of it."""
    if _NAMED.match(s.segment.text):
        if _may_be_an_exception(s, last, act):
            s.guesses.append(
                Unclear(f"{act.who.typed} is read as taking both. To be sure, add `more`.")
            )
    elif act.who == last.who and (_may_describe(s, last, act) or _may_be_the_foes(s, last, act)):
        said = s.text.restored(s.segment.text)
        s.guesses.append(
            Unclear(f'"{said}" is read as said of {act.who.typed}. To be sure, give it a line.')
        )


def _may_be_an_exception(s: Sentence, last: Act, act: Act) -> bool:
    """`Everyone takes 3, Odo takes 1`."""
    is_one_of_all = last.who.label == "party" and last.verb == act.verb == "damage"
    return is_one_of_all and s.segment.joint == "," and not _ON_TOP.search(s.segment.text)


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
    words = s.text.words
    is_of_all = " each" in words and any(act.lots and act.who.is_common for act in s.acts)
    if is_of_all and _EACH_OF_THEM.search(words) and not (s.subject and s.subject.is_each):
        s.guesses.append(Unclear('"each" is read as each character. If it is not, give the total.'))
    if s.acts[-1].verb == "prepare" and re.search(r"(?i)\b(?:also|too|as well)\b", words):
        s.guesses.append(Unclear("This replaces the prepared list. Name every spell on it."))
