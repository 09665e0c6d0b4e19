"""Reading a jotted line segment by segment. Words that no form accounts for refuse the line."""

import re

from sheetgen._engine.jotting import doubts, openings
from sheetgen._engine.jotting.acts import Unclear
from sheetgen._engine.jotting.forms import FORMS
from sheetgen._engine.jotting.forms.further import further_lot, passing_remark, plain_verb
from sheetgen._engine.jotting.forms.resting import feed_the_sleepers
from sheetgen._engine.jotting.inert import is_number_name
from sheetgen._engine.jotting.nouns import NOT_THINGS
from sheetgen._engine.jotting.patterns import Form, FormIndex, Kind
from sheetgen._engine.jotting.people import MARK, Who
from sheetgen._engine.jotting.repeats import put_costs_last, settle_repeat
from sheetgen._engine.jotting.sentence import Sentence, Unread
from sheetgen._engine.jotting.text import Segment, Text
from sheetgen._engine.state import CampaignState
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import listing, singular, word_set
from sheetgen._parse.grammar import Grammar

#: More than any judge jots, and few enough that no line is slow to read.
_LONGEST = 500
_SUBJECT = lazy_regex(
    rf"(?:(?:also|now|so|later|meanwhile) )?({MARK}|s?he\b|they\b)('s?)?(?: |$)", re.I
)
_LEAD = lazy_regex(
    r"(?:(?P<each>each|both|all(?! (?:of|the|his|her|their|healed|better|out)\b))"
    r"|(?P<lasting>permanently)|(?P<be>is|are|was|were|been|being)"
    r"|(?P<helper>has|have|had|gets?|got)"
    r"|also|then|now|just|finally|later|again|still|immediately|promptly|successfully|quickly"
    r"|accidentally|secretly|temporarily|automatically|quietly|grudgingly|reluctantly|carefully"
    r"|happily|gladly|generously|kindly|wisely|foolishly|bravely|sadly|badly|eventually|duly|hastily"
    r"|manages? to|managed to) (?=(?P<next>\S+))",
    re.I,
)
#: It reads the same without a comma ahead of it.
_FIGURE = lazy_regex(r"(?i)[-+]?\d+(?:$| hp| damage| [a-z]{3}(?:$| \d))|-\d")
_BY_A_CHARACTER = lazy_regex(rf"(?<!healed)(?<!cured) by {MARK}")
_BLOWS = word_set("swing blow shot fumble misfire backlash sword axe mace club spear blade")
_NAMING = word_set("injury condition corruption")
_OUTSIDER = lazy_regex(r"(?:\d+ )?(?:[^\W\d][\w'-]* ){1,5}")


class Reader:
    def __init__(self, state: CampaignState, grammar: Grammar) -> None:
        self._state, self._grammar = state, grammar
        added = [each for each in grammar.phrasings if isinstance(each, Form)]
        have = {"", *(verb.name for verb in grammar.verbs)}
        self.index = FormIndex(
            (each for each in (*added, *FORMS) if each.needs in have), state.system
        )

    def read(self, line: str) -> Sentence:
        return self.sentence_of(self.text_of(line), self._state)

    def text_of(self, line: str) -> Text:
        if len(line) > _LONGEST:
            raise Unread("")
        return Text(line, self._state.roster)

    def sentence_of(self, text: Text, state: CampaignState) -> Sentence:
        """It changes nothing. The acts that it finds are yet to be written and applied."""
        sentence = Sentence(text, state, self._grammar)
        try:
            self._read(sentence)
        except Unread as unread:
            unread.has_heading = bool(sentence.topic or sentence.heading)
            raise
        return sentence

    def _read(self, sentence: Sentence) -> None:
        while sentence.ahead:
            sentence.segment = sentence.ahead.pop(0)
            count = len(sentence.acts)
            try:
                self._segment(sentence)
            except Unread as unread:
                unread.acts = [] if sentence.ahead or sentence.is_named else sentence.acts
                raise
            if count and len(sentence.acts) == count + 1:
                settle_repeat(sentence)
            if 0 < count < len(sentence.acts):
                doubts.about_a_segment(sentence, *sentence.acts[count - 1 : count + 1])
        if not sentence.acts or sentence.is_named:
            raise Unread(sentence.subject.typed if sentence.acts and sentence.subject else "")
        _refuse_unsaid_hit_points(sentence)
        doubts.about_the_line(sentence)
        feed_the_sleepers(sentence.acts)
        put_costs_last(sentence)
        if sentence.owed:
            raise sentence.owed
        if sentence.wanted and not any(
            each.startswith("fail") for act in sentence.acts for each in act.clauses
        ):
            sentence.guesses.append(sentence.wanted)

    def _segment(self, s: Sentence) -> None:
        words = s.segment.text
        if not s.is_named and s.acts and self._adds_to_act(s, words):
            return
        if s.is_named and openings.is_an_aside(s, words):
            return
        if topic := openings.topic_of(s, words):
            s.topic = topic
            return
        if (s.is_named or not (s.subject or s.acts)) and s.segment.joint == "but":
            raise Unread(s.text.restored(s.text.words))
        if words[0].isascii() and (" they " in words or not words.isascii()):
            words = openings.from_the_name(s, words)
        if found := _SUBJECT.match(words):
            who = s.pronoun(found[1]) if found[1].isalpha() else s.text.names[found[1]]
            if s.is_named:
                raise Unread(s.who.typed)
            _warn_of_a_player(s, who)
            if who != s.subject and not (found[1].isalpha() or who == s.patient):
                s.aim = s.aim if s.aim in ("harm", "heal") else ""
            s.subject, s.patient, s.is_named, s.is_outsider_acting = who, None, True, False
            words = words[found.end() :]
            if not found[2] and words.startswith("the "):
                words = openings.without_trade(s, words, self.index.verbs())
            if (s.topic and self._under_topic(s, words)) or not words:
                return
            if found[2] and self._try(s, "owned", words):
                return
        if not (
            self._predicate(s, words)
            or (not found and further_lot(s, words, self._finish))
            or (not found and self._outsider(s, words))
            or (found and found[2] and self._by_their_doing(s, words))
            or (not found and bool(s.last) and self._try(s, "remark", words))
            or (not found and passing_remark(s, words))
        ):
            joints = (":", "-", ",") if s.is_named and words.lower() in _NAMING else (":",)
            if not (s.ahead and s.ahead[0].joint in joints):
                raise Unread(s.text.restored(words))
            # In `memorizes: Sleep`, the colon parts nothing.
            following = s.ahead[0]
            text, start = f"{words} {following.text}", following.start - len(words) - 1
            s.ahead[0] = Segment(s.segment.joint, text, start)

    def _under_topic(self, s: Sentence, words: str) -> bool:
        # In a longer heading, the figure would pass for part of a remark.
        if s.topic.count(" ") > 2:
            return False
        if openings.is_verb(s.topic) and words.partition(" ")[0].lower() in self.index.verbs():
            return False
        if not words and s.ahead and not re.match(MARK, s.ahead[0].text):
            segment, s.segment = s.segment, s.ahead.pop(0)
            if self._predicate(s, f"{s.topic} {s.segment.text}"):
                return True
            s.ahead.insert(0, s.segment)
            s.segment = segment
        return self._predicate(s, f"{s.topic} {words}".strip())

    def _predicate(self, s: Sentence, words: str) -> bool:
        is_passive = is_lasting = False
        while lead := _LEAD.match(words):
            is_past = self.index.is_past(lead["next"]) or lead["next"].lower() == "been"
            if lead["helper"] and not is_past:
                break
            if lead[0].lower() == "now " and re.match(r"-?\d", lead["next"]):
                break
            if lead["each"]:
                if not (everyone := s.each_of_them(lead["each"])):
                    return False
                s.subject = everyone
            is_passive |= bool(lead["be"]) or lead[0].lower().startswith(("get", "got"))
            is_passive &= not lead["next"].endswith("ing")
            is_lasting |= bool(lead["lasting"])
            words = words[lead.end() :]
        s.is_passive = is_passive
        if is_lasting:
            words += " permanently"
        # In `the goblin hits Odo and dies`, it is the goblin who dies.
        is_foes = s.is_outsider_acting and s.segment.joint in ("and", "then", "but")
        if s.is_outsider_acting and not is_passive and self._try(s, "outsider", words):
            return True
        if is_foes or (s.is_outsider_acting and _BY_A_CHARACTER.search(words)):
            return False
        return (
            self._try(s, "passive", words)
            or (not is_passive and self._try(s, "active", words))
            or self._try(s, "bare", words)
            or (bool(s.subject) and self._try(s, "owned", words))
            or plain_verb(s, words, self._finish)
        )

    def _outsider(self, s: Sentence, words: str) -> bool:
        opening = found[0] if (found := _OUTSIDER.match(words)) else ""
        for gap in re.finditer(" ", opening):
            doer, rest = words[: gap.start()], words[gap.end() :]
            if self.index.fits("outsider", rest) and _may_be_a_doer(s, doer):
                cause, s.cause = s.cause, f"from {_with_article(doer, not s.segment.start)}"
                if self._try(s, "outsider", rest):
                    return True
                s.cause = cause
        return False

    def _by_their_doing(self, s: Sentence, words: str) -> bool:
        """`Odo's wild swing hits Pip for 4`."""
        said = words.split()
        is_blow = said[0] in _BLOWS or (said[1:] and said[1] in _BLOWS)
        return bool(is_blow) and self._outsider(s, words)

    def _try(self, s: Sentence, kind: Kind, words: str) -> bool:
        for form, found, verb in self.index.fits(kind, words):
            s.verb = verb
            if form.read(s, found):
                self._finish(s, found.string[found.end() + 1 :])
                return True
        return False

    def _as_clause(self, s: Sentence, words: str) -> bool:
        """A plain verb's own clauses serve in a jotting too: `casts Sleep, burn 2 strength`."""
        act, piece = s.acts[-1], s.text.restored(words)
        if (
            act.lots
            or (act.unit and act.verb != "damage")
            or act.verb in ("level up", "use", "set")
        ):
            return False
        verb = self._grammar.named.get(act.verb)
        if act.verb == "condition" and s.system.find_ability(piece.rpartition(" ")[2]):
            s.guesses.append(Unclear(f"{piece} is read as a loss that outlasts the condition."))
            return False
        if not (verb and self._grammar.is_clause(verb, piece)):
            return False
        act.clauses.append(piece)
        return True

    def _adds_to_act(self, s: Sentence, words: str) -> bool:
        return self._try(s, "phrase", words) or self._as_clause(s, words)

    def _finish(self, s: Sentence, rest: str) -> None:
        if not rest or (s.acts and (self._adds_to_act(s, rest) or self._try(s, "remark", rest))):
            return
        if not _FIGURE.match(rest):
            raise Unread(s.text.restored(rest))
        start = s.segment.start + len(s.segment.text) - len(rest)
        s.ahead.insert(0, Segment(",", rest, start))


def _may_be_a_doer(s: Sentence, words: str) -> bool:
    """`Luck burned: Odo 3` and `Damage dealt: Odo 3` have none."""
    is_heading = words.lower() == "damage" or is_number_name(words.lower(), s.system)
    return not (is_heading or words.endswith(" the")) and s.is_inert(f"by {words}", is_phrase=True)


def _refuse_unsaid_hit_points(s: Sentence) -> None:
    """Under `Luck:` or `Rations:`, a bare figure is not of hit points."""
    if not s.topic or re.search(r"(?i)\b(?:hp|damage)\b", s.text.words):
        return
    if any(act.unit == "hp" and not openings.is_of_hit_points(s, act.who) for act in s.acts):
        raise Unread(s.text.restored(s.text.words))


def _warn_of_a_player(s: Sentence, who: Who) -> None:
    """`Ana takes 3` is more likely about one of her characters than about all of them."""
    is_shared = who.is_shared and not who.is_each
    if is_shared and "xp" not in s.text.words.lower() and len(people := s.people(who)) > 1:
        s.guesses.append(Unclear(f"This is read as {listing(each.called for each in people)}."))


def _with_article(doer: str, opens_line: bool) -> str:
    """`Ghoul` has its capital only because it opens the line."""
    lower = doer[0].lower() + doer[1:]
    if doer.partition(" ")[0].lower() in ("the", "a", "an", "another") or doer[0].isdigit():
        return lower
    is_common = singular(lower) in NOT_THINGS or (
        " " in lower and lower.islower() and "'" not in lower
    )
    return f"the {lower}" if doer.islower() or (opens_line and is_common) else doer
