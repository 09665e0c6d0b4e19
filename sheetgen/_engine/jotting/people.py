"""Finding the names in a line. Each is swapped for one mark, so that a form can match it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sheetgen._engine.jotting.lexicon import DETERMINERS, EFFECTFUL, spellings
from sheetgen._engine.jotting.nouns import NOT_THINGS, THINGS
from sheetgen._engine.roster import TITLES, Roster
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import singular, word_set, words

#: Private-use characters, which `text` keeps out of what was typed.
_FIRST_MARK, MARK = 0xE000, "(?-i:[\ue000-\ue1ff])"
_WORD = lazy_regex(r"[^\W_]+(?:['-](?!s\b)[^\W_]+)*")
_LONGEST_NAME = 6
_COUNTED = lazy_regex(rf"(?:\b(?:{DETERMINERS}|of)|\d) $", re.I)
_MEMBERS = r"(?:pcs?|characters?|players?|survivors?|(?:party )?members?|heroes|adventurers?)"
_FUNDS = r"funds?|treasury|pool|pot|purse|loot|supplies|stores|treasure|gold|money|coffers?|chest"
#: A group's name has at least one of these.
_GROUP_WORDS = word_set("""
    party partys group common shared communal stash kitty everyone everybody each every all we us
    pc pcs character characters player players survivor survivors member members heroes adventurer
    adventurers others rest those
""")
_GROUPS = lazy_regex(
    rf"""\b(?:
      (?P<stash>(?:(?:the|our)\ )?(?:(?:party|group|common|shared|communal)(?:'s)?
        \ (?:{_FUNDS}|stash|kitty|inventory|gear|stock)|(?<=\bthe\ )funds?
        |(?<=\bthe\ )stash|stash(?!\ \d+\ ?[a-z])|kitty))
    | (?P<every>everyone|everybody
        | (?:(?:each|every|all)(?:\ of)?(?:\ the)?(?:\ surviving)?|the)\ {_MEMBERS}
        | (?:each|all)\ of\ (?:them|us)|(?:they|them|we|us)\ (?:all|each)|^(?:pcs|survivors)
        | (?<=:\ )all(?=\ (?:take|took|get|got|lose|lost|gain|heal)\b)
        | (?:all\ )?those\ (?:(?:still|left)\ alive|who\ survived)
        | (?:^|(?<=[,;:]\ ))(?:all|each)(?=\ (?:but|except)\ {MARK})
        | ^(?:all|each)(?!\ but\ (?:one|two|three|\d))
          (?=:|\ (?:but|except|[a-z]+\ (?:an?\ |\+?\d)|rests?\b|[-+]\d))
        | (?:(?<=\bto\ )|(?<=\bfor\ ))(?:all|each)(?=$|[,;]|\ (?:but|except|for|from|\())
      )(?:\ (?:present|(?:in|of)\ the\ party))?(?P<others>\ else)?
    | (?P<rest>(?:all\ )?the\ others|the\ rest(?:\ of\ the\ party|(?=\ (?:get|got|take|took|\d))))
    | (?P<party>(?:the\ )?(?:whole\ |entire\ )?party(?!\ of\b)|(?:the\ |^)group(?!\ of\b)|we|us)
    )\b""",
    re.I | re.X,
)
_OWN = lazy_regex(
    rf"(?:all (?:of )?|both (?:of )?)?({MARK})'s? (?:{_MEMBERS}|guys|lot|crew|peasants|zeroes)\b",
    re.I,
)
_JOINER = r"(?:,? and |, ?| ?/ ?| \+ )"
_LIST = lazy_regex(rf"(?:[Bb]oth )?{MARK}(?:{_JOINER}{MARK})+")
_BUT = lazy_regex(
    rf"({MARK}),? (\()?(?:but(?: not)?|except(?: for)?|other than|apart from|bar) ({MARK})(?(2)\))",
    re.I,
)
_OPENS_CLAUSE = lazy_regex(r"(?:^|[,;:(.] ?|\b(?:and|then|but) |- )$")
#: What can follow several people who are acted on, and cannot open a clause about the last.
_AFTER_OBJECTS = lazy_regex(
    rf"(?i)$|[,;.)]| (?:\(|(?:for|from|with|in|on|and|then|{DETERMINERS}|one|two)\b"
    r"|each(?! [a-z]+ \d)|(?:back )?to (?:full|max))| (\d)"
)


class Who(NamedTuple):
    #: As a plain line names them.
    label: str
    #: As it was typed.
    typed: str
    #: `everyone gets 5 gp` is 5 gp each, and `the party gets 5 gp` is not.
    is_each: bool = False
    #: Several characters are filed under the name, as they are under their player's.
    is_shared: bool = False

    @property
    def is_one(self) -> bool:
        """Whether it is a single name, and no group or list."""
        is_group = self.label == "stash" or self.label.startswith("party") or " and " in self.label
        return not (is_group or self.is_shared)

    @property
    def is_common(self) -> bool:
        """Whether its goods are the stash's."""
        return self.label in ("party", "stash") and not self.is_each


PARTY, STASH = Who("party", "the party"), Who("stash", "the stash")


class Names:
    """The people of one line, in the order of their marks."""

    def __init__(self, roster: Roster, people: Iterable[Who] = ()) -> None:
        self._roster, self.people = roster, list(people)

    def __getitem__(self, mark: str) -> Who:
        return self.people[ord(mark) - _FIRST_MARK]

    def marked(self, text: str) -> str:
        firsts = list(map(_first_word, _WORD.findall(text)))
        text = self._characters(text, firsts)
        if not _GROUP_WORDS.isdisjoint(firsts):
            text = _GROUPS.sub(self._group, text)
        if "'" in text and self.people:
            text = _OWN.sub(self._own, text)
        if len(self.people) > 1:
            text = _BUT.sub(self._but, _LIST.sub(self._list, text))
        return text

    def restored(self, text: str) -> str:
        for at, who in enumerate(self.people, _FIRST_MARK):
            text = text.replace(chr(at), who.typed)
        return text

    def _mark(self, who: Who) -> str:
        self.people.append(who)
        return chr(_FIRST_MARK + len(self.people) - 1)

    def _characters(self, text: str, firsts: list[str]) -> str:
        known = [at for at, first in enumerate(firsts) if first in self._roster.name_words]
        if not known:
            return text
        found = list(islice(_WORD.finditer(text), known[-1] + 1))
        parts, done = [], 0
        for at in known:
            word, end = found[at], at + 1
            if (start := word.start()) < done:
                continue
            while end in known and end < at + _LONGEST_NAME:
                end += 1
            for last in reversed(found[at:end]):
                name = text[start : last.end()]
                if self._is_name(name, text[max(0, start - 8) : start]):
                    before = found[at - 1] if at else word
                    if before.end() + 1 == start and self._is_title(before[0], name):
                        start = max(done, before.start())
                    is_shared = self._roster.is_shared(words(name))
                    who = Who(name, text[start : last.end()], is_shared=is_shared)
                    parts += [text[done:start], self._mark(who)]
                    done = last.end()
                    break
        return "".join(parts) + text[done:]

    def _is_title(self, word: str, name: str) -> bool:
        """Ahead of a surname alone, a title may well be a relative's."""
        is_title = word.lower() in TITLES and word.lower() != "of"
        return (
            is_title and (not word.islower() or word == "the") and self._roster.opens(words(name))
        )

    def _is_name(self, name: str, before: str) -> bool:
        said, roster = words(name), self._roster
        if not roster.knows(said):
            return False
        if len(said) > 1:
            is_cut = bool(re.search(r"[:;(+]|, ", name)) or said[-1] in ("the", "of")
            return not is_cut or roster.is_whole(said)
        if said[0] in TITLES and not roster.is_whole(said):
            return False
        if not roster.opens(said):
            return not _is_ordinary(said[0]) and (not name.islower() or not before)
        if name.islower() and before.lower() == "the ":
            return roster.is_whole(said)
        if name.islower():
            return not before or not (_COUNTED.search(before) or _is_ordinary(said[0]))
        return not (before.endswith((" a ", " an ")) and _is_ordinary(said[0]))

    def _group(self, found: re.Match[str]) -> str:
        label = "stash" if found["stash"] else "party"
        if found["others"] or found["rest"]:
            named = [self[mark].label for mark in re.findall(MARK, found.string[: found.start()])]
            if not named:
                return found[0]
            label = f"party but {' and '.join(named)}"
        return self._mark(
            Who(label, self.restored(found[0]), bool(found["every"] or found["rest"]))
        )

    def _own(self, found: re.Match[str]) -> str:
        """`Ana's character` is only one, however many she has."""
        is_one = found[0].lower().endswith((" character", " pc"))
        return self._mark(self[found[1]]._replace(is_each=not is_one))

    def _list(self, found: re.Match[str]) -> str:
        """In `heals Odo, Pip takes 2`, the second name opens a clause of its own."""
        text, listed = found.string, found[0]
        if _OPENS_CLAUSE.search(text[: found.start()]):
            return self._joined(listed)
        follower = _AFTER_OBJECTS.match(text, found.end())
        is_stash_among = any(self[mark].label == "stash" for mark in re.findall(MARK, listed))
        is_left_out = re.search(r"(?i)\b(?:but|except|bar)(?: for)? $", text[: found.start()])
        if is_left_out or (
            follower and not is_stash_among and not (follower[1] and "," in listed[-3:])
        ):
            return self._joined(listed)
        cut = listed.index(",") if "," in listed else len(listed) - len(" and x")
        return self._joined(listed[:cut]) + _LIST.sub(self._all, listed[cut:])

    def _all(self, found: re.Match[str]) -> str:
        return self._joined(found[0])

    def _joined(self, listed: str) -> str:
        marks = re.findall(MARK, listed)
        if len(marks) < 2:
            return listed
        label = " and ".join(self[mark].label for mark in marks)
        return self._mark(Who(label, self.restored(listed), listed.lower().startswith("both")))

    def _but(self, found: re.Match[str]) -> str:
        if self[found[1]].label != "party":
            return found[0]
        label = f"party but {self[found[3]].label}"
        return self._mark(Who(label, self.restored(found[0]), self[found[1]].is_each))


@lru_cache(maxsize=4096)
def _first_word(word: str) -> str:
    return next(iter(words(word)), "")


@lru_cache(maxsize=1024)
def _is_ordinary(word: str) -> bool:
    noun = singular(word)
    return noun in THINGS or noun in NOT_THINGS or word in spellings(EFFECTFUL)
