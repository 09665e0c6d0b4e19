"""The markup of Obsidian and of site generators, as the plain Markdown that it stands for."""

import re
from collections.abc import Iterator
from functools import partial

from sheetgen._model.words import capital
from sheetgen._parse.blocks import blocks_of

_MARKS = (
    "{",
    "^",
    "::",
    "!!!",
    "???",
    "///",
    "<",
    "![",
    "[!",
    "ad-",
    "[[_",
    "[[toc",
    "[TOC]",
    "import ",
    "===",
)
_CODE = re.compile(r"(`+[^`\n]*`+)")
_SHORTCODE = re.compile(
    r"\{\{[<%]-?\s*+(/?)\s*+([\w./-]++)((?:[^{}]){0,2000}?)/?[>%]\}\}"
    r"|\{%-?\s*+(end_?)?([\w-]++)([^{}]{0,2000}?)-?%\}"
)
_ARGUMENT = re.compile(r"""(?:([\w-]++) ?[=:] ?)?(?:"([^"]*)"|'([^']*)'|`([^`]*)`|([^\s,]++))""")
_LINK_CODES = {"ref", "relref", "link", "post_url", "url"}
_PICTURE_CODES = {"figure", "img", "image", "picture", "asset_img", "responsive_image"}
_SILENT_CODES = {
    *("if", "elsif", "elif", "else", "unless", "for", "assign", "set", "capture", "raw", "toc"),
    *("highlight", "youtube", "vimeo", "tweet", "x", "gist", "instagram", "param", "import"),
    *("extends", "block", "layout", "seo", "include_relative"),
}
_TEXT_KEYS = ("title", "summary", "label", "caption", "text", "content", "body", "message", "quote")
_PICTURE_NAME = re.compile(r"(?i).*\.(?:png|jpe?g|gif|webp|svg|avif)")
_VARIABLE = re.compile(
    r"""\{\{-? *(?:["']([^"'{}]*)["'] *\|[^{}]*|(?:site|page|\.Site|\.Page)\.[^{}]*)-?\}\}"""
)
_ATTRIBUTES = re.compile(
    r" ?\{:[^{}\n]{0,200}\}|(?:(?<=[)\]])| (?=\{[^{}\n]*\}[ \t]*$))"
    r"\{ ?(?:[.#][^\W\d]|(?:width|height)=)[^{}\n]{0,200}\}",
    re.M,
)
_CLASSED_SPAN = re.compile(r"(?<![!\]])\[([^\[\]\n]*)\]\{ ?[.#][^\W\d][^{}\n]*\}")
_BLOCK_ID = re.compile(r"(?:^[ \t>]*+|[ \t]|(?<=\]\]))\^[A-Za-z0-9][A-Za-z0-9-]+[ \t]*$", re.M)
_EMBED_OPTIONS = re.compile(
    r"(?i)(?:\d++(?:x\d++)?(?:px|%)?|left|right|cent(?:er|re)|inline|banner|cover|wide|full|"
    r"[wh](?:micro|tiny|small|med|medium|tall|full)|p\+\w+|locl|locr| )*"
)
_EMBED = re.compile(r"!\[\[([^\[\]|\\]*)((?:\\?\|[^\[\]|\\]*)*)\]\]")
_SIZED = re.compile(r"!\[([^\[\]]*)\]\(([^()]*?)(?: =\d*x\d*)?\)")
_CALLOUT = re.compile(r"^([ \t>*+-]*>[ \t]*\[!)([^\]|]{1,40})\|[^\]]*\]", re.M)
_FIELD = re.compile(
    r"^([-*> ]*[\w* -]{1,40}):: |\[([\w -]{1,40}):: ?((?:[^\[\]]|\[\[.*?\]\])*)\]", re.M
)
_HIDDEN_KEY_FIELD = re.compile(r"\([\w -]{1,40}:: ?([^()]*)\)")
#: A text with a script in a tag has its tags shown as typed.
_SCRIPTED = re.compile(r"<\w[^<>]{0,500}\son[a-z]+ ?=")
#: Tags that only lay a page out.
_LAYOUT_TAG = re.compile(
    r"</?(?:(div|section|article|aside|details|figure|figcaption|center|Tabs|Steps|CardGrid)"
    r"|span|font|ClientOnly)(?:\s[^<>]*)?/?>"
)
_COMPONENT = re.compile(
    r"<(/?)(Aside|Admonition|Callout|Card|TabItem|Figure|Image|Picture)(\s[^<>]*?)?/?>"
)
_TITLE_TAG = re.compile(r"<(summary|h[1-6])(?:\s[^<>]*)?>(.{0,400}?)</\1>", re.I | re.S)
_NOT_TEXT = re.compile(
    r"""(?m)^(?:import .* from ["'].*["'];?|\[TOC\]|\[\[_?(?i:toc)_?\]\])[ \t]*$"""
)
_FENCED = re.compile(r"( *)(:{3,}|/{3,})[ \t]*(.*)")
_INDENTED = re.compile(r"""( *)(?:!!!|\?\?\?\+?) ([\w-]+)[\w -]*(?: "(.*)")? *|( *)=== "(.*)" *""")
_INFO = re.compile(r"\{? ?\.?([\w-]*)(.*)")
_DEEPEST = 10
_KINDS = {"note", "tip", "info", "warning", "danger", "caution", "important", "details", "quote"}


def plain_markdown(text: str) -> str:
    """Code blocks, and so events, stay as they are."""
    if not any(mark in text for mark in _MARKS):
        return text
    lines, done, at = text.split("\n"), list[tuple[str, bool]](), 0
    has_fences = "```" in text or "~~~" in text
    for fence in blocks_of(lines) if has_fences else ():
        if fence.kind == "fence":
            done += _prose_lines(lines[at : fence.start], text)
            done += _fence_lines(lines[fence.start : fence.end], fence.info, fence.text)
            at = fence.end
    done += _prose_lines(lines[at:], text)
    return re.sub(r"(?m)(?<!^> \n)(?:^> \n)++(?=\n)", "", "\n".join(_containers(done)))


def _prose_lines(lines: list[str], whole: str) -> list[tuple[str, bool]]:
    """Each line, and that it is no code."""
    if not lines:
        return []
    pieces = _CODE.split("\n".join(lines))
    pieces[::2] = [_inline(piece, whole) for piece in pieces[::2]]
    return [(line, False) for line in "".join(pieces).split("\n")]


def _fence_lines(lines: list[str], info: str, inside: str) -> list[tuple[str, bool]]:
    """The Admonition plugin writes a callout as a fence."""
    if not info.startswith("ad-") or "```" in inside or "~~~" in inside:
        return [(line, True) for line in lines]
    options = re.match(r"(?:(?:title|collapse|icon|color): *.*\n)*", inside)
    head = options[0] if options else ""
    title = "".join(re.findall(r"(?m)^title: *(.*)", head)[:1])
    margin = re.split("```|~~~", lines[0])[0]
    body = _inline(inside[len(head) :], inside).rstrip("\n").split("\n")
    box = [f"[!{info[3:].strip()}] {title}", *body]
    return [*((f"{margin}> {line}", False) for line in box), (margin.rstrip(), False)]


def _inline(text: str, whole: str) -> str:
    if "{" in text:
        text = _SHORTCODE.sub(partial(_shortcode, whole), text)
        text = _VARIABLE.sub(lambda found: found[1] or "", text)
        text = _ATTRIBUTES.sub(_attributes, _CLASSED_SPAN.sub(r"\1", text))
    if "<" in text:
        text = _COMPONENT.sub(_component, _TITLE_TAG.sub(_title, text))
        text = text if _SCRIPTED.search(text) else _LAYOUT_TAG.sub(_layout_tag, text)
    if "::" in text:
        text = _FIELD.sub(lambda f: f"{f[1]}: " if f[1] else f"{f[2]}: {f[3]}", text)
        text = _HIDDEN_KEY_FIELD.sub(r"\1", text)
    if "![" in text:
        text = _SIZED.sub(
            lambda f: f"![{_caption(f[1].split('|'))}]({f[2]})", _EMBED.sub(_embed, text)
        )
    return _NOT_TEXT.sub("", _CALLOUT.sub(r"\1\2]", _BLOCK_ID.sub("", text)))


def _attributes(found: re.Match[str]) -> str:
    """A container's are read later, for its kind and title."""
    before = found.string[max(0, found.start() - 100) : found.start()].rpartition("\n")[2]
    return found[0] if before.lstrip().startswith(":::") else ""


def _layout_tag(tag: re.Match[str]) -> str:
    """A block's tag in the middle of a line parts the words on either side."""
    return "\n" if tag[1] and tag.string[tag.start() - 1 : tag.start()].strip() else ""


def _caption(options: list[str]) -> str:
    texts = (each.strip("\\ ") for each in options)
    return " ".join(each for each in texts if not _EMBED_OPTIONS.fullmatch(each[:200]))


def _embed(found: re.Match[str]) -> str:
    name, caption = found[1], _caption(found[2].split("|"))
    if _PICTURE_NAME.fullmatch(name.partition("#")[0]):
        name = name.partition("#")[0]
    bar = "\\|" if "\\|" in found[2] else "|"
    return f"![[{name}{bar}{caption}]]" if caption else f"![[{name}]]"


def _arguments(text: str) -> tuple[dict[str, str], list[str], list[str]]:
    """Those with names, all those without, and those of them in quotes."""
    named, bare, quoted = {}, [], []
    for found in _ARGUMENT.finditer(text):
        value = found[2] or found[3] or found[4] or found[5] or ""
        if found[1]:
            named[found[1].lower()] = value
        else:
            bare.append(value)
            quoted += [value] if found[5] is None else []
    return named, bare, quoted


def _shortcode(whole: str, found: re.Match[str]) -> str:
    is_closer, name, rest = found.group(1, 2, 3) if found[2] else found.group(4, 5, 6)
    if is_closer or name in _SILENT_CODES:
        return ""
    if not (found[2] or rest.strip() or f"end{name}" in whole):
        return found[0]  # Nothing shows that it is a shortcode.
    named, bare, quoted = _arguments(rest)
    if name in _LINK_CODES:
        return "".join([*bare, *named.values()][:1]).replace(" ", "%20")
    return _shown(name, named, bare, quoted)


def _shown(name: str, named: dict[str, str], bare: list[str], quoted: list[str]) -> str:
    """The picture and the words that a shortcode or a component would show."""
    texts = [named[key] for key in _TEXT_KEYS if named.get(key)]
    texts += [
        each
        for each in quoted
        if not re.fullmatch(r"[\w/-]+\.\w{2,5}", each) and each not in _KINDS
    ]
    source = next((each for each in (*named.values(), *bare) if _PICTURE_NAME.fullmatch(each)), "")
    text = " ".join(texts)
    if source and (name.lower() in _PICTURE_CODES or name == "include"):
        picture = f"![{named.get('alt', '')}](<{source}>)"
        return f"{picture} *{text}*" if text else picture
    return f"{text} " if text else ""


def _component(found: re.Match[str]) -> str:
    return "" if found[1] else _shown(found[2], *_arguments(found[3] or ""))


def _title(found: re.Match[str]) -> str:
    text = " ".join(found[2].split())
    if found[1].lower() == "summary":
        return f"<b>{text}</b><br>"
    return f"\n\n{'#' * int(found[1][1])} {text}\n\n"


def _containers(lines: list[tuple[str, bool]]) -> Iterator[str]:
    """`::: tip` and `!!! note` become callouts. A container with no title leaves only its text."""
    #: For each open one: its margin, and the indent that its lines have, if that is what ends it.
    opened: list[tuple[str, int | None]] = []
    for line, is_code in lines:
        while opened and (indent := opened[-1][1]) and not is_code and line[:indent].strip():
            opened.pop()
            yield "".join(margin for margin, _ in opened).rstrip()
        margins = "".join(margin for margin, _ in opened)
        fenced = None if is_code else _FENCED.fullmatch(line)
        if fenced and not fenced[3].strip(":") and opened:
            opened.pop()
            yield "".join(margin for margin, _ in opened).rstrip()
        elif fenced and len(opened) < _DEEPEST and (info := _INFO.fullmatch(fenced[3])) and info[1]:
            kind, rest = info[1].removeprefix("callout-"), info[2]
            is_braced = fenced[3].startswith("{")
            title = (
                _arguments(rest.rstrip("}"))[0].get("title", "")
                if is_braced
                else rest.strip(" |[]:")
            )
            is_box = title or kind in _KINDS
            opened.append(("> " if is_box else "", None))
            yield f"{margins}\n{margins}> [!{kind}] {title or capital(kind)}" if is_box else margins
        elif not is_code and len(opened) < _DEEPEST and (found := _INDENTED.fullmatch(line)):
            opened.append(("> ", len(found[1] or found[4] or "") + 1))
            yield f"{margins}\n{margins}> [!{found[2] or 'note'}] {found[3] or found[5] or ''}"
        else:
            indent = max((each or 0 for _, each in opened), default=0)
            yield margins + (re.sub(rf"^ {{0,{indent + 3}}}", "", line) if indent else line)
