"""Quick tests that spare most text the slower search for secrets."""

import re

#: Every secret title, label and tag has one of these in it.
_ANY_WORD = (
    "secret|spoil|privat|hidden|hide|confid|judge|keeper|master|player|publi|self|prep|screen|"
    "scenes|curtain|storyteller|t know|known|really|actually|reveal|eyes|share|redact|t read|pcs|"
    "ref|gm|g.m|d.m|c.k|g. m|d. m|🔒|🔐|🤫"
)
_WORDS = _ANY_WORD.split("|")
#: These initials are also in words that logs are full of, such as `back` and `dmg`.
_INITIALS = (re.compile("ck(?<![a-z]ck)"), re.compile("dm(?!g(?![a-z]))"))
_ANY = re.compile("|".join((*map(re.escape, _WORDS), *(each.pattern for each in _INITIALS))))
#: Every other form has one of these.
_MARKS = ("<", "{", "%%", "::", "||", ">!", "#+", "]: ", "[/", "[!")
#: Past this length, looking for each word in turn is the quicker way.
_SHORT = 100


def has_hint(text: str) -> bool:
    text = text.lower()
    if len(text) < _SHORT:
        return bool(_ANY.search(text))
    return any(word in text for word in _WORDS) or any(each.search(text) for each in _INITIALS)


def may_hold_secrets(text: str) -> bool:
    # A single letter is found far faster than a pair, and most pages lack these.
    return any(mark[-1] in text and mark in text for mark in _MARKS) or has_hint(text)


def lines_with_hints(text: str) -> list[int]:
    text = text.lower()
    offsets = [found.start() for each in _INITIALS for found in each.finditer(text)]
    for word in _WORDS:
        at = -1
        while (at := text.find(word, at + 1)) >= 0:
            offsets.append(at)
    lines, line, done = list[int](), 0, 0
    for offset in sorted(offsets):
        line, done = line + text.count("\n", done, offset), offset
        lines.append(line)
    return list(dict.fromkeys(lines))
