"""Whether a title, a label or a name in markup says that something is for the judge alone."""

import re
from enum import IntEnum
from functools import lru_cache
from html import unescape

from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import without_links, words
from sheetgen._parse.secrets.hints import has_hint


class Secrecy(IntEnum):
    PUBLIC = 0
    DOUBTFUL = 1
    CERTAIN = 2


PUBLIC, DOUBTFUL, CERTAIN = Secrecy

#: Nobody in a story is called this, as someone may be called the judge or the keeper.
_TABLE_ROLE = r"(?:g ?m|d ?m|c ?k|referee|castle ?keeper|(?:game|dungeon) ?master)"
_ROLE = rf"(?:{_TABLE_ROLE}|judge|ref|keeper)(?: ?s)?"
_TOPIC = (
    r"(?:notes?|only|eyes(?: only)?|secrets|prep|info|stuff|section|corner|comments|thoughts|text)"
)
_KIND_OF = (
    r"(?:(?:private|secret|own|session|post|pre|campaign|game|prep|personal|hidden|extra|\d+) )*"
)
#: These match the words of one part of a title, as it stands between colons, dashes and brackets.
_JUDGES_NOTES = lazy_regex(
    rf"\b{_ROLE} ?{_KIND_OF}notes?\b|^(?:for )?(?:the )?{_KIND_OF}{_ROLE} {_KIND_OF}{_TOPIC}\b"
    rf"|\b(?:notes?|secrets) (?:(?:for|to|from|by|of) (?:the )?)?{_ROLE}(?: only)?$"
    rf"|^(?:for (?:the )?)?{_ROLE}$|^(?:my )?(?:private|secret) notes$|^behind the screen$"
)
_PLAYERS = r"(?:the |my )?(?:players?|pcs)"
_KEEP_OUT = lazy_regex(
    rf"\b{_ROLE} (?:eyes )?only(?: (?:{_TOPIC}|below|beyond|from|past|content|do|dont)\b|$)"
    rf"|^only for (?:the )?{_ROLE}$|^(?:for )?my eyes only$"
    rf"|\bnot (?:for|(?:visible|shown|known) to) {_PLAYERS}\b|^(?:not for publication|no players)$"
    rf"|\b(?:hide|hidden|keep|kept|secret|withheld) (?:this )?from {_PLAYERS}\b"
    rf"|\b(?:do not|dont|never) (?:share|show|tell|reveal|read)(?: this)?(?: with| to)? {_PLAYERS}"
    rf"|^{_PLAYERS} (?:keep out|stay out|stop|look away"
    r"|(?:do not|dont|(?:should|must) not) (?:read|look))"
    r"(?: reading)?(?: (?:this|here|now|on|further|below.*|past this.*|beyond this.*))?$"
    rf"|^(?:do not|dont) (?:publish|share)(?: this)?$|^behind the {_ROLE} screen$"
)
_MAYBE = lazy_regex(
    r"(?:(?:my|top|the real|plot|campaign|session|major|unrevealed|undiscovered|remaining|\d+) )*"
    r"(?:secrets?|spoilers?|private|hidden|confidential)"
    r"(?: (?:notes?|info|information|stuff|section|text|details|plots?|truths?|lore|"
    r"thoughts|comments?|ahead|below|follow|alert|warning|(?:and )?(?:clues|spoilers|secrets)))*"
    r"|(?:clues|plots|twists|notes) (?:and )?secrets|notes? to (?:my)?self"
    r"|behind the (?:scenes|curtain)|storytellers? (?:notes|only)"
    r"|(?:(?:my|next|session|game|week|time|\d+) )*prep(?: notes)?(?: for .*)?|off ?screen"
    r"|what (?:really|actually) happened|what(?:s| is) (?:really|actually) (?:going on|happening)"
    rf"|(?:(?:what|things) )?{_PLAYERS} (?:do not|dont|must not|mustnt|didnt) know.*"
    r"|what (?:they|the party) (?:do not|dont|does not|doesnt) know.*|(?:do not|dont) read.*"
    rf"|(?:unknown|unbeknownst) to {_PLAYERS}|(?:not yet revealed|unrevealed)"
    rf"|(?:for )?(?:the |my )?{_TABLE_ROLE}(?: ?s)? "
    r"(?!(?:rulings?|rules|rolls|discretion|fiat|pcs?|is|was)\b)\w+(?: \w+)?"
    rf"|{_ROLE} (?:secret|comment|aside|plans?|reminders?|screen|background|commentary|to ?do)"
    rf"|(?:\w+ ){{1,2}}(?:for|to) (?:the )?{_TABLE_ROLE}|\w+ for the (?:judge|keeper)"
)
_BARE_ROLE = lazy_regex(rf"(?:the )?{_ROLE}")
_HAS_TABLE_ROLE = lazy_regex(rf"\b{_TABLE_ROLE}s?(?:\b|notes?)")
_IN_STORY = lazy_regex(rf"(?:the|(?!notes?\b|secrets\b|for\b|{_KIND_OF}{_ROLE})\w+) ")
_PARTS = lazy_regex(r"([:()\[\]–—|]| - )")
_TAG = lazy_regex(r"<[^<>]*>")

_SECRET_WORD = (
    rf"(?:{_TABLE_ROLE}|judge|keeper)s?|secrets?|private|hidden|hide|confidential|redact(?:ed)?"
    r"|(?:no|not|non|dont|do not) ?(?:for )?(?:publish(?:ed)?|public|players?|share|export)"
)
_DOUBTFUL_WORD = r"spoilers?|prep|unpublished|unrevealed|internal|restricted|exclude|censored"
_PLAIN_WORD = (
    r"notes?|only|eyes|info|stuff|section|comments?|text|block|box|content|callout|aside|ad|admon"
    r"|is|for|my|from|to|players?|visible|data|inline|page|view|area|facing|session|s|\d+"
)
_SECRET_NAME = lazy_regex(rf"\b(?:{_SECRET_WORD})(?:only|notes?|secrets?|info|eyes)?\b")
_DOUBTFUL_NAME = lazy_regex(rf"\b(?:{_DOUBTFUL_WORD})\b")
_PLAIN_NAME = lazy_regex(rf"\b(?:{_PLAIN_WORD})\b")
_LAYOUT_NAME = lazy_regex(r"overflow|visually|aria|\b(?:xs|sm|md|lg|xl|sans|serif|mobile)\b")
_JUDGES_KIND = lazy_regex(rf"(?:ad )?(?:{_ROLE}(?: ?{_TOPIC})?|secrets?|private|hidden)")

_NAME = (
    r"(?:@\S+|[^\W\d_a-z][\w.'’#-]*|me|myself|none|tbd|d[aeiu]|de[lr]|la|al|bin|van|von"
    r"|\w+[\d_]\w*|\?+|-)"
)
_NAMES = lazy_regex(rf"{_NAME}(?: {_NAME}){{0,3}}")
_ROSTER_LABEL = lazy_regex(
    r"(?i)\b(?:players?|date|present|attend\w+|party|absent|characters?|pcs|system|location|"
    r"venue|scribe|cast|session|played|host|time)[*_ ]*:"
)


def _said(text: str) -> str:
    return " ".join(words(text))


def _parts(title: str) -> list[str]:
    """Each part of a title, with the marks between them at the odd places."""
    return _PARTS.split(unescape(_TAG.sub("", title[:400])))


def is_judges_title(title: str) -> bool:
    """The titles under which an events block is an error, and not a matter of doubt."""
    parts = _parts(title)
    return any(_JUDGES_NOTES.search(_said(part)) for part in ("".join(parts), *parts[::2]))


def is_judges_kind(kind: str) -> bool:
    """The same for the kind of a callout or a fence."""
    return bool(_JUDGES_KIND.fullmatch(_said(kind.partition("|")[0])))


def is_role(text: str) -> bool:
    return bool(_BARE_ROLE.fullmatch(_said(text)))


def of_phrase(text: str) -> Secrecy:
    said = _said(text)
    if _KEEP_OUT.search(said):
        return CERTAIN
    if _JUDGES_NOTES.search(said):
        is_sure = _HAS_TABLE_ROLE.search(said) or not (_IN_STORY.match(said) or is_role(said))
        return CERTAIN if is_sure else DOUBTFUL
    return DOUBTFUL if _MAYBE.fullmatch(said) else PUBLIC


def of_title(title: str) -> Secrecy:
    """For a heading, or the title of a callout or a fold."""
    if not has_hint(title):
        return PUBLIC
    parts = _parts(title)
    found = [of_phrase("".join(parts))] if ":" not in parts[1::2] else []
    for at in range(0, len(parts), 2):
        part, before = parts[at], parts[at - 1] if at else ""
        if is_role(part) and parts[at + 1 : at + 2] == [":"]:
            is_roster = at > 0 and is_in_roster(parts[at + 2], "")
            found.append(PUBLIC if is_roster else min(DOUBTFUL, of_phrase(part)))
        elif at and before not in "([" and _said(part) in ("secrets", "hidden"):
            continue  # "Session 3: Secrets" is the name of a story.
        else:
            found.append(of_phrase(part))
    return max(found, default=PUBLIC)


def of_label(label: str) -> Secrecy:
    """For the words that open a line. A role alone is doubtful, since it may open a roster."""
    said = _said(label)
    if is_role(said):
        # Ref is a saving throw.
        return PUBLIC if said.startswith(("ref ", "the ")) or said == "ref" else DOUBTFUL
    name, _, remark = label.partition("(")
    if is_role(remark) and names_someone(name) and not of_phrase(name):
        return PUBLIC  # "Ana (Judge)"
    secrecy = max(of_phrase(label), of_title(label) if "(" in label else PUBLIC)
    if secrecy == DOUBTFUL and _JUDGES_NOTES.search(said) and len(said.split()) > 3:
        return PUBLIC  # "We found the keeper's notes:"
    return secrecy


@lru_cache(maxsize=1024)
def of_name(name: str, may_have_more: bool = False) -> Secrecy:
    """For a class, a tag, a key or a shortcode, as `gm-only` or `dmNotes`.

    With `may_have_more`, other words beside the telling one leave it doubtful, and not public.
    """
    said = _said(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name[:100]))
    rest, secret_words = _SECRET_NAME.subn("", said)
    rest, doubtful_words = _DOUBTFUL_NAME.subn("", rest)
    if not (secret_words or doubtful_words):
        return PUBLIC
    if not _PLAIN_NAME.sub("", rest).strip():
        return CERTAIN if secret_words else DOUBTFUL
    is_telling = secret_words or "spoiler" in said
    return DOUBTFUL if may_have_more and is_telling and not _LAYOUT_NAME.search(said) else PUBLIC


def of_tag(tag: str) -> Secrecy:
    """`#gm-only`, or any level of `#campaign/secret`."""
    return max(of_name(level) for level in tag.split("/"))


def names_someone(text: str) -> bool:
    """Whether what follows `Judge:` is a name or two, as in a roster, and not a sentence."""
    text = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", without_links(_TAG.sub(" ", text[:300])))
    if label := _ROSTER_LABEL.search(text):
        text = text[: label.start()]
    text = re.sub(r"\([^()]*\)|[*_]", " ", text)
    names = re.split(r"[,;/&+|·•–—\\]| - | and | with ", text)
    return all(_NAMES.fullmatch(name) for each in names if (name := " ".join(each.split())))


def is_in_roster(text: str, neighbours: str) -> bool:
    """Beside `Players:` and its like, a name may be in lower case or have a remark after it."""
    is_shouted = text.isupper() and len(text.strip(" *_.")) > 3
    if names_someone(text) and not is_shouted:
        return True
    first = re.split(r"[,(|·–—]| - ", text.strip(" *_"))[0].strip()
    is_name = len(first.split()) == 1 or names_someone(first)
    return is_name and len(text.split()) <= 14 and bool(_ROSTER_LABEL.search(neighbours))
