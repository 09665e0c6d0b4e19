"""The Markdown that judges write."""

import pytest

from sheetgen._model.pages import Recap
from sheetgen._render.chat import markdown
from sheetgen._render.prose import Prose


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("[[People/Old Tom#Past|Tom]]", "<Old Tom>Tom</>"),
        ("[[Inn|the inn of [[Tom]]]]", "<Inn>the inn of Tom</><Tom></>"),
        ("| a | b |\n|-|-|\n| [[Bob|B]] last | c |", "<td><Bob>B</> last</td>"),
        ("![[map.png|300]]", '<img src="found" alt="">'),
        ("![[lost.png]]", "[lost.png]"),
        (
            "> [!warning] Mind the *gap*\n> Text",
            '<p class="callout-title">Mind the <em>gap</em></p>',
        ),
        ("a ==bright **idea**== b", "<mark>bright <strong>idea</strong></mark>"),
        ("Fact[^a]\n\n[^a]: Source", '<li id="text-note-1"><p>Source</p>'),
        ("- [x] done\n- [ ] not", '<span class="tick">×</span> done'),
        ("Ana\nBen\nCy", "Ana<br>\nBen<br>\nCy"),
        ("word " * 15 + "wrapped\nhere", "wrapped\nhere"),
        (
            '<table class=x>\n<tr><td colspan="2" style=y>a</td></tr>\n</table>',
            '<td colspan="2">a</td>',
        ),
        ("<table><tr><td>open\n\nAfter.", "<p>After.</p>"),
        ("<b>open\n\nAfter.", "After.</p>\n</b>"),
        ("{{ a }} {% b %}", "{{ a }} {% b %}"),
        ("<div onclick=x>hi</div>", "&lt;div onclick=x&gt;hi&lt;/div&gt;"),
        ("[a](../secret.md) [b](https://example.org)", 'a <a href="https://example.org"'),
        ("# Big", "<h2>Big</h2>"),
    ],
)
def test_markup(text, html):
    prose = Prose({"map.png": "found"}.get, lambda name, shown: f"<{name}>{shown}</>")
    assert html in prose.html(text)


def test_a_recap_to_paste():
    prose = (
        "We met [[People/Tom|Tom]] ==here==.\n\n```events\nNell: xp 1 # aside\n```\n\n> "
        "[!tip]\n> Run."
    )
    recap = Recap("2", "Mud", ["1 May 2026"], "2-mud", prose, [["Nell earned 1 XP."]], "2.md")
    assert markdown(recap) == (
        "# Session 2: Mud\n\n*1 May 2026*\n\nWe met Tom **here**.\n\n> *Nell earned 1 XP.*\n\n"
        "> **Tip**\n> Run.\n"
    )
