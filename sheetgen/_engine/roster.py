"""Who is in play, and whom a name in a log means."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile
from shlex import quote

from sheetgen._engine.phases import StateConflict
from sheetgen._model.character import DEAD, GONE, OK, Character
from sheetgen._model.problems import Mistake
from sheetgen._model.words import clauses, key, listing, nearest, shorten, word_set, words

Name = tuple[str, ...]
_PARTY = (("party",), ("the", "party"))
_EVERYONE = (("everyone",), ("everybody",), ("all",))
_STASH = (("stash",), ("the", "stash"), ("party", "stash"))
TITLES = word_set("""
    sir ser dame lady lord brother sister father mother friar master mistress captain squire
    goodman goodwife old young big little mad doctor dr mr mrs miss saint st uncle aunt granny
    prince princess baron abbot the of
""")
_BUT = re.compile(r"(?i)(party|every(?:one|body)|all),? (?:but|except(?: for)?) (.+)")
_OWN = re.compile(r"(?i)'s? (?:characters|pcs)$")
_GROUPS = frozenset((*_PARTY, *_STASH))


@dataclass(slots=True)
class Subjects:
    """Whom a line is about."""

    people: list[Character] = field(default_factory=list)
    #: `party` or `everyone`, whose coins and gear go through the stash.
    is_party: bool = False
    is_stash: bool = False
    is_everyone: bool = False

    def joined_with(self, other: "Subjects") -> "Subjects":
        """For a line of several effects. It is the party's only if all of them are."""
        people = list(dict.fromkeys([*self.people, *other.people]))
        return Subjects(people, self.is_party and other.is_party, self.is_stash or other.is_stash)


class UnknownName(Mistake):
    """Its hint is worked out only if it is read, since `Loot:` raises one on its way to a form."""

    def __init__(self, typed: str, characters: list[Character]) -> None:
        super().__init__(typed, characters)
        self.typed, self._characters = typed, characters

    @cached_property
    def guess(self) -> str | None:
        names = [
            each
            for who in self._characters
            for each in (who.name.partition(" ")[0], who.name, who.handle, who.player)
            if each
        ]
        # "Marty" is close to "party", and taking that hint would strike everyone.
        names += [each for each in ("party", "everyone") if each[0] == self.typed[:1].lower()]
        return nearest(self.typed, names)

    def __str__(self) -> str:
        name = shorten(self.typed)
        hint = f'Did you mean "{self.guess}"?' if self.guess else "Check the spelling."
        command = f"sheetgen new character --name {quote(name)}"
        return f'Nobody is called "{name}". {hint} If they are new, add them: `{command}`.'

    def respelt(self, line: str) -> tuple[str, ...]:
        return (line.replace(self.typed, self.guess, 1),) if self.guess and self.typed else ()


class AmbiguousName(Mistake):
    def __init__(self, typed: str, meanings: list[str]) -> None:
        super().__init__(
            f'"{typed}" could be {listing(meanings, "or")}. Type more of the name, or a handle.'
        )


class Roster:
    """Its values are replaced and never changed in place, so a shallow copy is a snapshot."""

    def __init__(self, characters: list[Character]) -> None:
        self.characters = characters
        self.joined: frozenset[Character] = frozenset()
        self.absent: frozenset[Character] = frozenset()
        #: Those whose files were refused.
        self.unfit: frozenset[Character] = frozenset()
        self._index: dict[Name, list[Character]] = {}
        #: The same for any later run of words in a name, such as a surname.
        self._parts: dict[Name, list[Character]] = {}
        self.reindex()

    def reindex(self) -> None:
        """Files everyone under each opening of their name, and under their handle and player."""
        self._index, self._parts = {}, {}
        #: Names as they were typed, each of which only one character has.
        self._sole: dict[str, Character] = {}
        for who in self.characters:
            for part in _parts_of(who):
                self._parts.setdefault(part, []).append(who)
            names = {words(who.handle)} | {
                said[:length]
                for said in (words(who.name), words(who.player))
                for length in range(1, min(len(said), 12) + 1)
            }
            for name in names | {words(who.name)}:
                self._index.setdefault(name, []).append(who)
        #: Every word of every name. It is a new set whenever a name has changed.
        self.name_words = frozenset(word for name in self._index for word in name)

    def knows(self, said: Name) -> bool:
        return bool(said) and (said in self._index or said in self._parts)

    def opens(self, said: Name) -> bool:
        """Whether a name starts so, as it does with a first name, with or without its title."""
        return said in self._index or any(
            _untitled(words(who.name))[: len(said)] == said for who in self._parts.get(said, ())
        )

    def is_shared(self, said: Name) -> bool:
        return len(self._index.get(said, ())) > 1

    def is_whole(self, said: Name) -> bool:
        filed = self._index.get(said, ())
        return any(said in (words(who.name), words(who.handle), words(who.player)) for who in filed)

    def is_named_in(self, text: str) -> bool:
        """Whether the words hold a first name or a handle."""
        said = set(words(text.replace("'s", "")))
        named = said & self.name_words - TITLES
        return any(
            self.opens((word,)) and (word.title() in text or len(said) == 1) for word in named
        )

    def in_play(self) -> list[Character]:
        fit = self.joined - self.unfit if self.unfit else self.joined
        return [who for who in self.characters if who in fit and who.status not in GONE]

    def at_the_table(self) -> list[Character]:
        here = self.joined - self.unfit - self.absent if self.unfit or self.absent else self.joined
        return [
            who
            for who in self.characters
            if who in here and who.status not in GONE and not who.is_hired
        ]

    def subjects(self, typed: str, any_time: bool = False) -> Subjects:
        if (who := self._sole.get(typed)) and who.status == OK and who in self.joined:
            return Subjects([who])
        if typed == "party":
            return Subjects(self.at_the_table(), is_party=True)
        if typed == "stash":
            return Subjects(is_stash=True)
        if "," not in typed and (said := words(typed)) in self._index and said not in _GROUPS:
            people = self.find(typed, any_time)
            if (
                self._index[said] == people
                and len(people) == 1
                and said == words(people[0].name)[: len(said)]
            ):
                self._sole[typed] = people[0]
            return Subjects(people)
        if (found := _BUT.fullmatch(typed)) and not self.knows(words(typed)):
            left_out = self.subjects(found[2], any_time=True).people
            return Subjects([who for who in self.subjects(found[1]).people if who not in left_out])
        subjects = Subjects()
        for name in self._names(typed):
            said = words(name)
            if said in _PARTY:
                subjects.people += self.at_the_table()
                subjects.is_party = True
            elif said in _EVERYONE and said not in self._index:
                subjects.people += [who for who in self.in_play() if not who.is_hired]
                subjects.is_party = subjects.is_everyone = True
            elif said in _STASH:
                subjects.is_stash = True
            else:
                subjects.people += self.find(name, any_time)
        subjects.people = list(dict.fromkeys(subjects.people))
        return subjects

    def _names(self, typed: str) -> list[str]:
        if words(typed) in self._index and ("," not in typed or self._is_whole_name(typed)):
            return [typed]
        names: list[str] = []
        for piece, _ in clauses(typed):
            is_known = words(piece) in self._index
            names += [piece] if is_known else re.split(r"(?:^| )(?:and|&) ", piece)
        return [name for name in names if name] or [typed]

    def _is_whole_name(self, typed: str) -> bool:
        return any(words(who.name) == words(typed) for who in self._index[words(typed)])

    def typed_name(self, who: Character) -> str:
        """The shortest way to name them, and nobody else, in a line."""
        first = who.name.partition(" ")[0].rstrip(",")
        for name in (who.name if key(first) in TITLES else first, who.name, who.handle):
            with suppress(Mistake):
                if name and "," not in name and self.find(name, any_time=True) == [who]:
                    return name
        return who.handle or who.name

    def one(self, name: str) -> Character:
        found = self.find(name)
        if len(found) > 1:
            names = listing((who.called for who in found), "or")
            raise Mistake(f"{name} plays several characters. Name one: {names}.")
        return found[0]

    def find(self, name: str, any_time: bool = False) -> list[Character]:
        """One character, or all of a player's. `any_time` also looks at those yet to join."""
        said = words(name)
        if len(said) == 1 and said[0] not in self.name_words and "'" not in name:
            raise UnknownName(name, self.characters)
        known = self._index.get(said, []) if said else []
        if not known and (by_part := self._by_part(name, any_time)):
            return by_part
        if (
            len(known) == 1
            and known[0] in self.joined
            and known[0].status == OK
            and not known[0].is_hired
        ):
            return list(known)
        filed = [who for who in known if any_time or who in self.joined]
        exact = [who for who in filed if said in (words(who.name), words(who.handle))]
        named = exact or [who for who in filed if words(who.name)[: len(said)] == said]
        living = [who for who in named if who.status not in GONE]
        played = [who for who in filed if words(who.player)[: len(said)] == said]
        played = [who for who in played if words(who.player) == said] or played
        playing = [who for who in played if who.status not in GONE and not who.is_hired]
        players = list({words(who.player): who.player for who in playing}.values())
        if playing and playing != living and (living or len(players) > 1):
            both = [*map(_described, living), *(f"the player {player}" for player in players)]
            raise AmbiguousName(name, both)
        matches = living or playing or [who for who in named if who.status != DEAD] or named
        if len(matches) > 1 and not playing:
            both = [_described(who) for who in matches]
            raise AmbiguousName(name, both)
        if matches:
            return matches
        if played:
            raise StateConflict(f"{played[0].player} has no character in play. Name the character.")
        if known:
            raise StateConflict(
                f"{known[0].called} has not joined yet. Lower `joined:` in their file, or put a "
                "`joins` line above this one."
            )
        raise UnknownName(name, self.characters)

    def _by_part(self, name: str, any_time: bool) -> list[Character]:
        """By a surname, with a title that the file lacks, or as `Ana's characters`."""
        said = words(_OWN.sub("", name))
        for each in (said, _untitled(said)):
            if each in self._index and each:
                return self.find(" ".join(each), any_time)
            filed = [who for who in self._parts.get(each, ()) if any_time or who in self.joined]
            found = [who for who in filed if who.status not in GONE] or filed
            if len(found) > 1:
                raise AmbiguousName(name, [_described(who) for who in found])
            if found and (each == said or self.opens(each)):
                return found
        return []


def _untitled(name: Name) -> Name:
    return tuple(dropwhile(TITLES.__contains__, name))


def _parts_of(who: Character) -> set[Name]:
    said = words(who.name)[:12]
    return {
        said[start:end]
        for start in range(1, len(said))
        for end in range(start + 1, len(said) + 1)
        if said[end - 1] not in TITLES and not said[start].isdigit()
    }


def _described(who: Character) -> str:
    return f"{who.name} ({who.handle})" if who.name and who.handle else who.called
