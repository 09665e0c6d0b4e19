"""Words that mark a line as the judge's: `**GM note:**`, `gm-notes::`, `#secret`, `{.secret}`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sheetgen._model.lazy import lazy_regex
from sheetgen._parse.secrets.attributes import of_attributes
from sheetgen._parse.secrets.hints import has_hint
from sheetgen._parse.secrets.spans import MARGIN
from sheetgen._parse.secrets.wording import (
    CERTAIN,
    DOUBTFUL,
    PUBLIC,
    Secrecy,
    is_judges_title,
    is_role,
    of_label,
    of_name,
    of_phrase,
    of_tag,
)

_LEAD = lazy_regex(rf"{MARGIN}(?:\[[ xX]\] +|\[\^[^\]]+\]: *)?")
_LABEL = lazy_regex(
    r"(?P<style>(?:<[^<>]{1,60}>|[^\w\"“‘'<|])*+_*+)"
    r"(?P<words>(?:[^\W_]|[ '’&;,/]|[-_.](?=\w)|(?<=\b\w)\.|\([\w ]{1,30}\)){2,70}+)"
    r"(?P<close>(?:</[^<>]{1,20}>|[*_=\])}`~!])*+) *+"
    r"(?P<mark>::?(?!/)|[-–—=]++>?(?= |$)|[–—]|\.(?=[*_]|$))?"
    r"(?:</[^<>]{1,20}>|[*_=\])](?!\w)|\s)*+"
)
#: Where a label may start in the middle of a line.
_STARTS = lazy_regex(
    r"(?<=[.!?;…])[\"”’)]? +|(?<= )(?=\*|__|==|//)|(?=<(?:p|b|strong|em|i|li|td)\b)|<br ?/?>"
    r"|\| *| [-–—] |—|(?<=[ ,])(?=(?:GM|DM|CK)\b|Judge['’]?s? (?:[Nn]otes?|[Oo]nly))"
)
#: With no colon, as in `GM note he lies` and `**DM** he lies`.
_BARE_LABEL = lazy_regex(
    r"(?:\*\*(?=[GD]M\*\* ))?((?:[GD]M|Judge)(?:['’][sS])? (?i:note|only|notes(?! that))"
    r"|(?<=\*\*)[GD]M)(?:\*\*)?[,.]? +(?=\w)"
)
_PLEA = lazy_regex(
    r"(?i)\b(?:do not|don['’]?t|mustn['’]?t) (?:tell|show|let|reveal\b.{0,12}|share\b.{0,12}) "
    r"(?:the |my )?(?:players|PCs)\b|\b(?:players|PCs) (?:do not|don['’]?t) know (?:this|yet|that)"
    r"|\bkeep (?:this|it|that) (?:secret |hidden )?from (?:the )?(?:players|PCs)\b"
    r"|\b(?:unknown|unbeknownst) to the (?:players|party|PCs),"
    # A whisper in Roll20 or Foundry, and a padlock or a hushing face that opens a line.
    r"|(?<!\S)/w(?:hisper)? [\"\[]?[gd]m\b|\(to [gd]m\)|^[\s>#*_-]*[🔒🔐🤫]"
)
_TAG = lazy_regex(r"(?<![^\s(])#([^\W\d][\w/-]*)")
_BRACES = lazy_regex(r"(?<![\]{])\{:?( ?[.#][^{}\n]{1,200}|[^{}\n]{0,100}=[^{}\n]{1,100})\}")
_REMARK = lazy_regex(r"(?<!\[)[(\[][*_]*([^()\[\]:]{4,50})[)\]](?![(\]])")


class Label(NamedTuple):
    #: The columns of the label, with its marks.
    start: int
    end: int
    words: str
    secrecy: Secrecy
    opens_line: bool
    has_colon: bool
    #: Dataview's `key:: value`.
    is_field: bool


def text_start(line: str) -> int:
    """The column after any quote marks and bullet."""
    found = _LEAD.match(line)
    return found.end() if found else 0


def labels_in(line: str, opens_paragraph: bool = True) -> Iterator[Label]:
    lead = text_start(line)
    for at in dict.fromkeys((lead, *(found.end() for found in _STARTS.finditer(line, lead)))):
        found = _LABEL.match(line, at, at + 300)
        if not found or not has_hint(found["words"]):
            continue
        mark, is_alone = found["mark"] or "", found.end() >= len(line.rstrip())
        secrecy = _secrecy(found, at == lead, is_alone, opens_paragraph)
        is_in_sentence = at != lead and not found["style"] and line[:at].rstrip()[-1:].isalpha()
        if is_in_sentence or (not found["style"].strip() and _is_sentence(found["words"])):
            secrecy = min(secrecy, DOUBTFUL)
        if not secrecy and not mark.startswith(":") and (bare := _BARE_LABEL.match(line, at)):
            yield Label(at, bare.end(), bare[1], DOUBTFUL, at == lead, False, False)
        elif secrecy:
            has_colon = mark.startswith(":")
            yield Label(
                at, found.end(), found["words"], secrecy, at == lead, has_colon, mark == "::"
            )


def _is_sentence(text: str) -> bool:
    return len(text.split()) > 5


def _secrecy(
    found: re.Match[str], opens_line: bool, is_alone: bool, opens_paragraph: bool
) -> Secrecy:
    words, mark, style = found["words"].strip(), found["mark"] or "", found["style"].strip()
    secrecy = of_label(words)
    if mark == "::":
        return max(secrecy, DOUBTFUL if is_role(words) else of_name(words, may_have_more=True))
    if not opens_line:
        is_bracketed = style[-1:] in tuple("([{")
        is_clear = mark == ":" or (secrecy == CERTAIN and style and (mark or found["close"]))
        return secrecy if is_clear and not is_bracketed else PUBLIC
    if style[-1:] in tuple("([{") and not found["close"]:
        return PUBLIC  # An aside, which ends with its bracket.
    if not (style or opens_paragraph or secrecy == CERTAIN or words[0].isupper()):
        return PUBLIC  # A sentence that was wrapped here.
    if mark == ":":
        return secrecy
    if not style:
        if "(" in words:
            return min(secrecy, of_label(words.partition("(")[0]))
        if mark.strip("."):
            return secrecy
        # With nothing to set it off, "DM rolled badly" is a jotting.
        is_about_notes = _is_sentence(words) and not words.isupper() and is_judges_title(words)
        if is_about_notes or _PLEA.search(words):
            return PUBLIC  # "The GM notes that we are late." A plea is about its own paragraph.
        is_title = (
            secrecy == CERTAIN or (len(words.split()) == 1 and mark != ".") or words.isupper()
        )
        return secrecy if is_alone and is_title else PUBLIC
    is_tag = style.endswith(("[", "(")) and found["close"]
    is_set_off = is_alone or mark or is_tag or (secrecy == CERTAIN and found["close"])
    return secrecy if is_set_off else PUBLIC


def is_only_tags(line: str) -> bool:
    rest = _TAG.sub("", line[text_start(line) :])
    return "#" in line and not re.sub(r"(?i)^[*_]*tags?[*_:]+", "", rest).strip(" ,")


def is_only_attributes(line: str) -> bool:
    return bool(_BRACES.fullmatch(line[text_start(line) :].strip()))


def of_line(line: str) -> tuple[Secrecy, str]:
    """How secret its tags, attributes or a remark such as "(GM only)" make a line, and which."""
    found = [(of_tag(tag), "a tag") for tag in _TAG.findall(line)]
    found += [(of_attributes(each), "a class") for each in _BRACES.findall(line)]
    for remark in _REMARK.finditer(line):
        ends_line = not line[remark.end() : remark.end() + 20].strip(" .*_")
        is_word = remark[1].lower().strip("*_!") in ("secret", "private", "spoiler")
        is_phrase = of_phrase(remark[1]) == CERTAIN and not is_role(remark[1])
        if is_phrase or (is_word and ends_line):
            found.append((DOUBTFUL, "a remark"))
    if _PLEA.search(line):
        found.append((DOUBTFUL, "a remark"))
    return max(found, default=(PUBLIC, ""))
