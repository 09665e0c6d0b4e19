"""What is known so far about the line that is being read."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from sheetgen._engine import belongings
from sheetgen._engine.item_types import supply_of
from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.antecedents import as_told_before
from sheetgen._engine.jotting.inert import doubt_about, is_inert
from sheetgen._engine.jotting.lots import Lot, read_lot
from sheetgen._engine.jotting.people import MARK, PARTY, Who
from sheetgen._engine.jotting.strangers import is_tending, tells_of_a_stranger
from sheetgen._engine.jotting.text import Segment, Text
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs.amounts import read_item
from sheetgen._model.character import Character
from sheetgen._model.holder import Holder
from sheetgen._model.items import Item
from sheetgen._model.problems import Mistake
from sheetgen._model.words import known_key, nearest, whole_number
from sheetgen._parse.grammar import Grammar

T = TypeVar("T")
Found = re.Match[str]
SUFFERED = ("damage", "condition", "injury", "dies")


class Carried(NamedTuple):
    """All that a reading needs to know of an item."""

    name: str
    has_charges: bool
    is_supply: bool


class Unread(Mistake):
    """Words that no form accounts for."""

    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.words = words
        #: What was understood ahead of them.
        self.acts: list[Act] = []
        #: Whether the line opened with a heading, which is then no unknown name.
        self.has_heading = False


class Sentence:
    def __init__(self, text: Text, state: CampaignState, grammar: Grammar) -> None:
        self.state, self.system, self.grammar = state, state.system, grammar
        self.text = text
        #: The segments that are yet to be read.
        self.ahead = list(self.text.segments)
        self.segment = Segment("", "", 0)
        self.acts: list[Act] = []
        self.subject: Who | None = None
        #: Whether the subject has just been named, and has done nothing yet.
        self.is_named = False
        #: Whom the subject last acted on.
        self.patient: Who | None = None
        #: What a bare figure is: `harm` or `heal`, `dealt` to a foe, or `either`.
        self.aim = ""
        #: The verb being read, in the present tense.
        self.verb = ""
        #: Whether somebody outside the party is the one who acts.
        self.is_outsider_acting = False
        #: Whether one has acted anywhere on the line, which naming a character does not undo.
        self._has_met_an_outsider = False
        #: Words for the next act's remark, such as `from the ghoul`.
        self.cause = ""
        #: The line opened with words that may have been a misspelt name.
        self.has_stray_opening = False
        #: The line opened with words that were passed over, and may have said what a figure is.
        self.has_unread_opening = False
        #: What a heading such as `Loot:` or `XP:` says the bare figures are.
        self.heading = ""
        #: A heading such as `Spellburn:` or `Torches:`, which is read after each name.
        self.topic = ""
        #: Whether the verb being read has `is` or `gets` ahead of it.
        self.is_passive = False
        #: Whether a figure of healing is someone else's, as it is after a healing spell.
        self.needs_patient = False
        #: The refusal, and the warning, if the line ends before it says what came of an act.
        self.owed: Unclear | None = None
        self.wanted: Unclear | None = None
        self._owed_to: Who | None = None
        #: Warnings about choices that the reading had to make.
        self.guesses: list[Unclear] = []
        self._answers: list[tuple[Callable[[], object], object]] = []

    @property
    def last(self) -> Act | None:
        """The act that a phrase or a further item would belong to."""
        return self.acts[-1] if self.acts and not self.is_named else None

    @property
    def aside(self) -> str:
        return ", ".join(self.acts[-1].asides)

    @property
    def latest_effect(self) -> Act | None:
        return next((act for act in reversed(self.acts) if act.verb), None)

    @property
    def who(self) -> Who:
        if not self.subject:
            raise Unread("")
        return self.subject

    @property
    def who_or_party(self) -> Who:
        if not self.subject and self.has_stray_opening:
            raise Unread(self.text.restored(self.text.segments[0].text))
        return self.subject or PARTY

    @property
    def affected(self) -> Who:
        """Whom a figure or a state is about: `heals Odo, 4 hp`."""
        if self.is_named:
            return self.who
        if self.aim in ("dealt", "either") and not self.patient:
            raise Unread(self.text.restored(self.segment.text))
        if self.is_owed_a_patient:
            raise Unclear("Say who is healed, as in `Odo: heal 4`.")
        return self.patient or self.who

    @property
    def healed(self) -> Who:
        """A feature that is used on nobody else heals its owner."""
        is_own = self.last and self.last.verb == "use" and self.aim == "either" and not self.patient
        return self.who if is_own else self.affected

    @property
    def follows_a_stranger(self) -> bool:
        """Whether an earlier segment tells of somebody outside the party."""
        before = self.text.words[: self.segment.start]
        return self._has_met_an_outsider or tells_of_a_stranger(before)

    @property
    def is_owed_a_patient(self) -> bool:
        return self.needs_patient and not (self.patient or self.is_named)

    @property
    def is_owed_a_figure(self) -> bool:
        return bool(self.owed or (self.aim == "heal" and self.patient and not self.acts[-1].unit))

    def owe_figure(self, who: Who, verb: str) -> None:
        self.owed = Unclear("Say how many hit points.", Line(who.label, f"{verb} 1"))
        self._owed_to = who

    def meet(self, outsider: str) -> None:
        """Refuses the name of an outsider that is more likely a character's, misspelt."""
        if outsider[:1].isupper() and outsider.replace(" ", "").isalpha():
            names = [who.name.partition(" ")[0] for who in self.state.roster.characters]
            if nearest(outsider, names, 0.7):
                self.state.roster.subjects(outsider)

    def meet_the_doer(self) -> None:
        self.meet(self.cause.removeprefix("from "))

    def outsider_acts_on(self, who: Who) -> None:
        """What follows on the line is about them, though they are not the one who acts."""
        self.subject, self.is_outsider_acting = who, True
        self._has_met_an_outsider = True

    def add(self, act: Act) -> bool:
        if act.unit or act.verb in ("dies", "cure", "condition", "injury", "level down"):
            if self.owed and self._owed_to not in (None, act.who) and self.is_named:
                raise self.owed
            self.owed = self.wanted = self._owed_to = None
        if self.cause and act.verb:
            act.remarks.append(self.cause)
            self.cause = ""
        act.jotted = act.jotted or self.verb
        self.acts.append(act)
        self.is_named = False
        return True

    def remark(self, words: str) -> bool:
        """Keeps the words for the recap. A plain line's remark opens with one of three words."""
        act, words = self.last, self.text.restored(words)
        if self.latest_effect and (doubt := doubt_about(words)):
            self.guesses.append(Unclear(doubt))
        if not act or not act.verb:
            return True
        (opening, _, rest), kept = words.partition(" "), len(act.remarks)
        if act.remarks or opening.lower() in ("from", "for", "because"):
            act.remarks.append(words)
        elif opening.lower() in ("by", "to") and act.verb in ("damage", "dies", "lose", "heal"):
            if opening.lower() == "by" or act.unit or act.verb == "dies":
                act.remarks.append(f"from {rest}")
        elif opening.lower() == "on" and act.verb == "spend":
            act.remarks.append(f"for {rest}")
        elif act.verb in ("damage", "dies") and re.fullmatch(r"[\w' -]+", words):
            is_cause = opening.lower() in ("a", "an", "the") or len(words.split()) < 3
            if is_cause and not re.search(r"\d|^(?:in|on|at|while|ouch)\b", words):
                act.remarks.append(f"from {words}")
        if len(act.remarks) == kept and not words.isdigit():
            act.asides.append(words)
        return True

    def rest_of_line(self, length: int) -> str:
        """So many letters from the segment's end, and all after it, which is read no further."""
        start = self.segment.start + len(self.segment.text) - length
        self.ahead = []
        return self.text.restored(self.text.words[start:]).lstrip(" :,-(")

    def person(self, found: Found, group: str = "who") -> Who:
        if found[group].lower().endswith(("self", "selves")):
            return self.who
        if found[group].isalpha():
            return self.pronoun(found[group], is_object=True)
        return self.text.names[found[group]]

    def pronoun(self, word: str, is_object: bool = False) -> Who:
        """It is understood only where the line leaves one person that it could be."""
        named = self._named_so_far()
        if not named and word.lower() in ("they", "them"):
            if self.follows_a_stranger:
                self._doubt_pronoun(word, PARTY, is_object)
            return PARTY
        if self.patient and (is_object or self.aim == "heal"):
            return self.patient
        if is_object and not self.is_outsider_acting:
            named = [who for who in named if who != self.subject]
        elif self.aim == "dealt":
            named = []
        if len(named) != 1 or (" and " in named[0].label and word.lower() not in ("they", "them")):
            raise Unread(word)
        if not self.is_outsider_acting and self.follows_a_stranger:
            self._doubt_pronoun(word, named[0], is_object)
        return named[0]

    def _named_so_far(self) -> list[Who]:
        marks = re.findall(MARK, self.text.words[: self.segment.start])
        return list(dict.fromkeys(self.text.names[mark] for mark in marks))

    def each_of_them(self, word: str) -> Who | None:
        """In `Odo takes 4, Pip 2, both poisoned`, it is all whom the line has told of."""
        told = self._named_so_far()
        if self.is_named or not self.acts or (len(told) < 2 and not self.who_or_party.is_one):
            return self.who_or_party._replace(is_each=True)
        # Said of fewer than three, `all` is more likely the party.
        is_all = len(told) > 2 and set(told) == {act.who for act in self.acts}
        is_both = len(told) == 2 and word.lower() == "both"
        if not (all(who.is_one for who in told) and (is_both or (is_all and word != "both"))):
            return None
        names = " and ".join(who.label for who in told)
        return told[0]._replace(label=names, typed=names, is_each=True)

    def _doubt_pronoun(self, word: str, who: Who, is_object: bool) -> None:
        """In `Pip pays the guard, he takes the rope`, it may be the guard who does."""
        is_hurt = any(act.who == who and act.verb in SUFFERED for act in self.acts)
        name = "the party" if who.label == "party" else who.typed
        if is_object and not (is_hurt and is_tending(self.verb, self.segment.text)):
            raise Unclear(f'"{word}" could be {name} or somebody else. Type a name for it.')
        if not is_hurt:
            self.guesses.append(Unclear(f'"{word}" is read as {name}. To be sure, type that.'))

    def number(self, found: Found, group: str = "n") -> int:
        return whole_number(found[group])

    def unit(self, found: Found) -> str:
        """As a plain line names it."""
        typed = found["stat"].lower()
        if typed.startswith("max"):
            return "max hp"
        return self.system.find_ability(typed) or known_key(typed).replace("_", " ")

    def lot(self, typed: str) -> Lot | None:
        if typed.lower() in ("it", "them", "one", "1"):
            earlier = [lot for act in self.acts for lot in act.lots]
            # `them` would be all of a list, which one lot cannot hold.
            is_of_several = any(len(act.lots) > 1 for act in self.acts) and typed.lower() == "them"
            is_of_several |= len(earlier) > 1 and bool(self.subject and self.subject.is_each)
            if not earlier or is_of_several:
                return None
            if not earlier[-1].is_item:
                return Lot(coins=earlier[-1].coins) if earlier[-1].coins and typed == "it" else None
            count = 1 if typed.lower() in ("one", "1") else earlier[-1].count
            return Lot(earlier[-1].name, count, is_definite=True)
        lot = read_lot(typed, self.text, self.system)
        return lot and as_told_before(self.acts, lot)

    def people(self, who: Who) -> list[Character]:
        """A reading that looks at their sheets is good only for this once."""
        self._answers.append((object, None))
        return self.state.roster.subjects(who.label).people

    def ask(self, question: Callable[[], T]) -> T:
        """Looks at the state. The reading holds for as long as the answer stays the same."""
        self._answers.append((question, answer := question()))
        return answer

    def still_holds(self) -> bool:
        return not self._answers or all(ask() == answer for ask, answer in self._answers)

    def carried(self, who: Who, name: str) -> Carried | None:
        def first() -> Carried | None:
            for item in carried_by(self.state, who, name):
                return Carried(item.name, item.charges is not None, bool(supply_of(item)))
            return None

        return self.ask(first)

    def is_inert(self, words: str, is_phrase: bool = False) -> bool:
        return is_inert(words, self.system, is_phrase)


def holders_of(state: CampaignState, who: Who) -> list[Holder]:
    return [state.stash] if who.is_common else list(state.roster.subjects(who.label).people)


_wanted = lru_cache(maxsize=1024)(read_item)


def carried_by(state: CampaignState, who: Who, name: str) -> list[Item]:
    """The stacks that a name means, among the gear of the first of them who has any."""
    try:
        wanted = _wanted(name, state.system)
    except Mistake:
        return []
    stacks = (belongings.matching(state, holder, wanted) for holder in holders_of(state, who))
    return next(filter(None, stacks), [])
