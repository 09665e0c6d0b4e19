"""A jotted line, put in standard words and cut into segments."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from sheetgen._engine.jotting.lexicon import NUMBERS, ORDINALS, PREPOSITIONS
from sheetgen._engine.jotting.people import MARK, Names
from sheetgen._engine.jotting.shapes import shape_of
from sheetgen._engine.roster import Roster
from sheetgen._model.lazy import lazy_regex

_FIRST_QUOTE, QUOTE = 0xE800, "(?-i:[\ue800-\ue8ff])"
#: Stands for a space inside a name that would otherwise be cut there.
_GLUE = "\uf000"
_RESERVED = lazy_regex("[\ue000-\uf000]")
_METALS = "platinum|electrum|gold|silver|copper"
_COLORS = f"{_METALS}|black|white|red|green|blue|yellow|purple|gr[ae]y|ivory|iron|bronze|brass"
_PAIRS = (
    "flint and (?:steel|tinder)|mortar and pestle|(?:pad)?lock and key|bit and bridle"
    "|room and board"
    "|bed and breakfast|food and (?:drink|lodging|board)|needle and thread|block and tackle"
    "|ball and chain|armou?r and weapon oil|(?:quill|pen) and ink|(?:hide|move) and (?:seek|sneak)"
)
#: Names that have a joining word inside them.
WHOLE_NAMES = lazy_regex(
    rf"\b(?:{_PAIRS}|(?:{_COLORS}) and (?:{_COLORS})(?= [a-z])|protection from|speak with"
    r"|(?:(?<=\ba )|(?<=\ban )|^)(?:\w+ )?"
    r"(?:letter|note|message|map|key|deed|invitation|gift|ticket)"
    r" (?:from|to|for))"
    rf"(?: (?![\d]|{MARK})|\b(?! ))",
    re.I,
)
_SMALL_WORD = "|".join(word for word, value in NUMBERS.items() if value < 10)
_NUMBER_WORD = "|".join(sorted(NUMBERS, key=len, reverse=True))
_SPELT = lazy_regex(
    rf"(?<![\w-])({_NUMBER_WORD})(?:(?<=ty)[- ]({_SMALL_WORD}))?(?![\w-]| handed| another)", re.I
)
_DICE = r"\b\d*d\d+(?: ?[-+] ?\d+)?"
_SHORT = {
    "frm": "from",
    "btwn": "between",
    "outta": "out of",
    "chg": "charges",
    "chgs": "charges",
    "disapp": "disapproval",
    "thru": "through",
    "recieves": "receives",
    "recieved": "received",
    "r&r": "rest",
}
#: An `Amulet of Health` and a `health potion` keep their names, and `4 points of health` are HP.
_NO_NAME = "(?:(?<! of )|(?<=points of )|(?<=point of )|(?<=pts of ))"
_DRINK = "potion|elixir|tonic|draught"
_LETTERS = lazy_regex("[a-z]+")
_SCALES = {"dozen": 12, "score": 20, "hundred": 100, "thousand": 1000, "k": 1000}
_AFTER_COINS = (
    rf"$|[,;:.()]| (?:{PREPOSITIONS}|and|each|ea|apiece|total|left|split|back|he|she|they|worth"
    rf"|then|toll|fee|reward|playing|gambling|dicing|betting|busking|begging|[-+@\d])(?![a-z])|/"
)


def _as_rolled(found: re.Match[str]) -> str:
    return (found[2] or found[3]) + (found[1] or "")


Replacement = str | Callable[[re.Match[str]], str]
#: Each is tried only if the line has one of its words, since most lines need few of them.
_STANDARD_WORDS: tuple[tuple[str, str, Replacement], ...] = (
    (r"d\d", rf"{_DICE}( [pegschx]p| damage| dmg)? ?(?:(?:=|-*>) ?(\d+)|\((\d+)\))", _as_rolled),
    (">|→", r" ?(?:-*>|=>|→) ?", " to "),
    ("@", r" ?@ ?", " at "),
    ("w/| w ", r"\bw/ ?|(?<= )w (?=\S)", "with "),
    ("|".join(_SHORT), rf"\b(?:{'|'.join(_SHORT)})\b", lambda found: _SHORT[found[0].lower()]),
    (r"\.\dk", r"\b(\d{1,3})\.(\d)k\b", r"\g<1>\g<2>00"),
    (r"\dg", r"(?<=\d)g\b", " gp"),
    (r"\.\d", r"\b(\d+)\.50? ?gp\b", r"\1 gp 5 sp"),
    ("minus", rf"(?:(?<={MARK} )|(?<={MARK}: ))minus (?=\d)", "-"),
    (r"l\d", r"(?<![\w'])L(?=\d\d?\b)", "level "),
    ("×", "×", "x"),
    ("exactly", r"\bexactly (?=-?\d)", ""),
    ("id'd", r"\bID'd\b", "identified"),
    ("mes? up|show", r"\b(die|d\d+) (?:c[ao]mes? up|show(?:s|ed))(?: an?)?(?= \d)", r"\1 rolled"),
    ("dozen", r"\bhalf a dozen\b", "6"),
    ("couple|pair|single", r"\ba couple(?: of)?\b|\ba pair of(?= \w+(?:ers|ions|ies)\b)", "2"),
    ("single", r"\ba single\b", "1"),
    (
        r"dozen|hundred|thousand|\dk",
        r"\b(\d{1,4}|an?) ?(dozen|hundred|thousand|(?<=\d)k)\b(?: and (\d\d?)\b)?",
        lambda found: str(
            (int(found[1]) if found[1].isdigit() else 1) * _SCALES[found[2].lower()]
            + int(found[3] or 0)
        ),
    ),
    (r"\d,\d", r"(?<=\d),(?=\d{3}(?!\d))", ""),
    (r"\d[a-z]", r"(?<=\d)(?!(?:st|nd|rd|th|x|s)\b|d\d|x\d)(?=[a-z])", " "),
    (r"[a-z][-+\d]", r"\b(hp|xp|lvl|level)(?=[-+]?\d)", r"\1 "),
    (r"[-+]\d", rf"({MARK})(?=[-+]\d)", r"\1 "),
    (r"\+ ", rf"(?:(?<={MARK} )|(?<={MARK}: ))\+ (?=\d)", "+"),
    (
        r"\d ?\+",
        r"(?<![\dd+])(?<!\+ )\d{1,9}(?: ?\+ ?\d{1,9}){1,5}(?= dam| dmg| hp| from| \(|,|$)",
        lambda found: str(sum(map(int, found[0].split("+")))),
    ),
    (r" \+ |plus", r" (?:\+|plus) ", " and "),
    ("hit|health|hps", rf"\b(?:hit ?points?|hit pts|hps|{_NO_NAME}health(?! {_DRINK}))\b", "hp"),
    ("exp|xp", rf"\b(?:{_NO_NAME}experience(?: points?)?|exp|xps|xp points?)\b", "xp"),
    ("dm|dam", r"\b(?:dmg|dam|dmge)\b", "damage"),
    ("pt", r"\bpts?\b", "points"),
    ("lv", r"\blvl?\b\.?", "level"),
    (
        "point|[hx]p",
        r"\b(?:an?|another) (?=points?\b)|\banother (?=hp\b)|\ban extra (?=xp\b)",
        "1 ",
    ),
    (
        "point",
        r"(?<=\d) ((?:more |permanent )?)points? (?:of )?(?!from|to|for|by|each)(?=[a-z])",
        r" \1",
    ),
    ("ea", r"(?:\b|(?<=p)/)ea\b\.?|/each\b", " each"),
    ("piece|pop|head", r"\ba (?:piece|pop)\b(?! of)|(?:(?<=[xgsc]p )|(?<=p, ))a head\b", "each"),
    (
        f"{_METALS}|ps",
        rf"(?<=\d) (?:({_METALS})(?: (?:pieces?|coins?)\b|s?(?={_AFTER_COINS}))|([pegsc])ps\b)",
        lambda found: f" {(found[1] or found[2])[0].lower()}p",
    ),
    (
        "piece|coin",
        rf"\ban? ({_METALS}) (?:piece|coin)(?={_AFTER_COINS})",
        lambda found: f"1 {found[1][0]}p",
    ),
    (
        "p and",
        r"(worth \d+ [pegsc]p and )|(?<=\d [pegsc]p) and (?=\d+ [pegsc]p\b)",
        lambda found: found[1] or " ",
    ),
    (
        "level",
        rf"\b(?:(\d+)(?:st|nd|rd|th)|({ORDINALS.replace(' ', '|')}))[ -]level\b(?! spell)",
        lambda found: f"level {found[1] or ORDINALS.split().index(found[2].lower()) + 1}",
    ),
    ("  ", "  +", " "),
)
_CUT = lazy_regex(
    r"( ?[,;:()\[\]] ?|(?<!\bSt)(?<!\bft)[.!]+ | -+ |(?<=[a-z])--+|(?:^| )(?:and|then|but)(?= ))",
    re.I,
)
_LEADING_JOINT = lazy_regex("(?i)(and|then|but) ")
_JOINTS = {"[": "(", ")": ",", "]": ",", ".": ";", "!": ";"}


class Segment(NamedTuple):
    #: What stands ahead of it: nothing, `,`, `;`, `:`, `(`, `-`, `and`, `then` or `but`.
    joint: str
    text: str
    #: Where it starts in the line's standard words.
    start: int


class Text:
    def __init__(self, line: str, roster: Roster) -> None:
        self.names = Names(roster)
        self.quotes: tuple[str, ...] = ()
        if not line.isascii():
            line = _RESERVED.sub("\ufffd", line)
        if '"' in line:
            line = re.sub('"[^"]*"', self._hold, line)
        if "*" in line or "`" in line or "_" in line:
            line = re.sub(r"[*`]|(?<!\w)_+|_+(?!\w)", "", line)
        line = line.replace(" & ", " and ").replace(" n ", " and ").rstrip("!. ")
        self.words, self.segments = _cut(self.names.marked(line))

    def _hold(self, found: re.Match[str]) -> str:
        self.quotes += (found[0],)
        return chr(_FIRST_QUOTE + len(self.quotes) - 1)

    def restored(self, text: str) -> str:
        """With the names and quotations that its marks stand for."""
        if text.isascii():
            return text
        text = self.names.restored(text).replace(_GLUE, " ")
        for at, quote in enumerate(self.quotes, _FIRST_QUOTE):
            text = text.replace(chr(at), quote)
        return text


@lru_cache(maxsize=1)
def _replacements() -> list[tuple[re.Pattern[str], re.Pattern[str], Replacement]]:
    return [(re.compile(sign), lazy_regex(old, re.I), new) for sign, old, new in _STANDARD_WORDS]


@lru_cache(maxsize=1024)
def _next_step(done: int, shape: str) -> int | None:
    """The next replacement whose sign the line has."""
    steps, shape = _replacements(), shape.lower()
    return next((at for at in range(done + 1, len(steps)) if steps[at][0].search(shape)), None)


def in_digits(words: str) -> str:
    is_spelt = not NUMBERS.keys().isdisjoint(_LETTERS.findall(words.lower()))
    return _SPELT.sub(_digits, words) if is_spelt else words


def _digits(found: re.Match[str]) -> str:
    """`Two Toes` is a name, unless it opens the clause."""
    before = found.string[: found.start()]
    if not found[0].islower() and before and not before.endswith((": ", ". ")):
        return found[0]
    return str(NUMBERS[found[1].lower()] + NUMBERS.get((found[2] or "").lower(), 0))


@lru_cache(maxsize=4096)
def _cut(line: str) -> tuple[str, tuple[Segment, ...]]:
    line, done = in_digits(line), -1
    shape = shape_of(line)
    while (step := _next_step(done, shape)) is not None:
        _, pattern, new = _replacements()[step]
        line, done = pattern.sub(new, line), step
        shape = shape_of(line)
    if _has_whole_name(shape):
        line = WHOLE_NAMES.sub(lambda found: found[0].replace(" ", _GLUE), line)
        shape = shape_of(line)
    cuts = _segments(shape)
    return line, tuple([Segment(joint, line[at : at + len(text)], at) for joint, text, at in cuts])


@lru_cache(maxsize=1024)
def _has_whole_name(shape: str) -> bool:
    return bool(WHOLE_NAMES.search(shape))


@lru_cache(maxsize=1024)
def _segments(shape: str) -> list[Segment]:
    segments, joint, start = [], "", 0
    for at, part in enumerate(_CUT.split(shape)):
        if at % 2:
            mark = part.strip().lower()
            mark = mark if mark.isalpha() else _JOINTS.get(mark[0], mark[0])
            joint = joint if mark == "," and joint else mark
        elif words := part.strip():
            # In `Odo, and then`, the comma took the space that the word is known by.
            while lead := _LEADING_JOINT.match(words):
                joint, words = lead[1].lower(), words[lead.end() :]
            segments.append(Segment(joint, words, start + part.rindex(words)))
            joint = ""
        start += len(part)
    return segments
