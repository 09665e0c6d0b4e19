"""The chronicle and the site: their text, their page numbers and their links."""

import json
import re
import subprocess
import sys

import campaigns
import pikepdf
import pytest
from kit import CNC_EXAMPLE, DCC_EXAMPLE, campaign, log, pages_of, snapshot, write

from sheetgen._output import chronicle
from sheetgen._output.archive import chronicle_html, site_files
from sheetgen._render.page_text import text_of


def bookmarks(pdf):
    with pikepdf.open(pdf) as document:
        items = document.open_outline().root
        return {item.title: pikepdf.Page(item.destination[0]).index for item in items}


@pytest.mark.parametrize(
    ("example", "paper", "hero"),
    [(DCC_EXAMPLE, "letter", "Brand Oakum"), (CNC_EXAMPLE, "a4", "Nix Underbarrow")],
    ids=["dcc", "cnc"],
)
def test_the_chronicles(example, paper, hero, archived, out):
    assert archived(example, paper=paper).problems == ()
    pages, marks = pages_of(out / "chronicle.pdf"), bookmarks(out / "chronicle.pdf")
    assert {"Lives", "Treasure", "The ledger", "House rules", "Index"} < set(marks)
    for title, page in list(marks.items())[1:]:
        name = re.escape(title.partition(": ")[2] or title)
        assert re.search(rf"{name}( \d+ \w+ 2026)? {page - 1}\b", pages[1])
    assert all(re.search(rf"\b{number}$", page) for number, page in enumerate(pages[2:], 1))
    assert all(len(page) > 400 for page in pages[2:-1])
    text = " ".join(pages)
    assert text.count("BEFORE AND") == 1
    assert "Wealth over time" in text
    assert "Experience over time" in text
    assert "Each night's rest uses one ration" in " ".join(pages[marks["House rules"] :])
    assert f"{hero} 1–" in pages[marks["Index"]]


def test_one_more_session_lays_out_only_the_end(root, archived, out, pdf_pool, monkeypatch):
    monkeypatch.setattr(chronicle, "_PART_LENGTH", 9000)
    monkeypatch.setattr(chronicle, "_MOST_ROWS", 9)
    last = campaigns.write(root, 10, 10, 600) / "sessions/10.md"
    waiting = last.rename(root.parent / last.name)
    archived(root)
    (early,) = out.glob("site/session-3-*.html")
    as_it_was = early.read_bytes()
    waiting.rename(last)
    jobs, submit = [], pdf_pool._submit
    monkeypatch.setattr(pdf_pool, "_submit", lambda job: jobs.append(job) or submit(job))
    archived(root)
    assert early.read_bytes() == as_it_was
    assert sum(job.html.count("<article") for job in jobs) == 2
    pages, marks = pages_of(out / "chronicle.pdf"), bookmarks(out / "chronicle.pdf")
    assert list(marks).count("The ledger") == " ".join(pages).count("Wealth over time") == 1
    assert f"Index {marks['Index'] - 2}" in pages[2]
    assert all(page.endswith(f" {number}") for number, page in enumerate(pages[3:], 1))
    entries = re.findall(r"(Place \d+) (\d+)\b", " ".join(pages[marks["Index"] :]))
    assert len(entries) > 40
    assert all(name.lower() in pages[2 + int(page)].lower() for name, page in entries)
    kept = snapshot(out)
    (out / ".sheetgen-chronicle.zip").unlink()
    archived(root)
    assert snapshot(out) == kept


def test_a_campaign_of_prose_alone(root, archived, out):
    write(root, {"campaign.yaml": "system: cnc", "sessions/5-27-26.md": "We met [[Bob]]."})
    assert archived(root).problems == ()
    assert list(bookmarks(out / "chronicle.pdf")) == ["Contents", "Session 1", "Index"]


def test_no_word_is_split_in_a_narrow_column(root, archived, out):
    table = f"| Who | What |\n|---|---|\n| Bartholomew | {'a long account of it ' * 30} |"
    write(root, {"campaign.yaml": "system: dcc", "sessions/1.md": table})
    assert archived(root).problems == ()
    assert "Bartholomew" in pages_of(out / "chronicle.pdf")[2]


@pytest.fixture(scope="module")
def site():
    return {name: data.decode(errors="ignore") for name, data in site_files(DCC_EXAMPLE).items()}


def test_the_graveyard_gives_causes(site):
    assert "The Millwife's teeth" in text_of(site["graveyard.html"])


def test_the_sites_rules_are_whole(site):
    text = text_of(site["rules.html"])
    assert all(each in text for each in ("Each night's rest", "The eulogy", "Luck reset is now"))


def test_the_stash_leads_to_its_treasure(site):
    assert 'href="item-silver-chalice.html"' in site["stash.html"]
    assert "Worth 80 gp. In the stash." in text_of(site["item-silver-chalice.html"])


def test_every_link_leads_to_a_page_and_only_search_has_a_script(site):
    pages = {name: html for name, html in site.items() if name.endswith(".html")}
    links = {link for html in pages.values() for link in re.findall(r'href="([^"#]+)"', html)}
    assert links - set(site) == set()
    assert [name for name, html in pages.items() if "<script" in html] == ["search.html"]


def test_a_names_page_has_every_mention(root):
    logs = {
        "sessions/1.md": "We met [[the Heron King]].",
        "sessions/2.md": "Nobody spoke of Heron King at all.",
        "sessions/3.md": "---\ntitle: The Heron King's Price\n---\nRain.",
        "sessions/4.md": log("Nell: damage 1, from the Heron King"),
        "sessions/5.md": "[[Heron King|His Majesty]] slept. See [[2]].",
        "sessions/6.md": "A heron, and a king. %%The Heron King did it.%%",
    }
    files = site_files(write(campaign(root, "Nell"), logs))
    page = text_of(files["name-the-heron-king.html"].decode())
    assert re.findall(r"Session (\d)", page) == list("12345")
    assert "Nobody spoke of Heron King at all." in page
    assert [name for name in files if name.startswith("name-")] == ["name-the-heron-king.html"]
    assert b'href="name-the-heron-king.html">Heron King</a>' in files["session-2.html"]
    assert b'<a class="name" href="session-2.html">2</a>' in files["session-5.html"]


def test_no_secret_reaches_the_site_or_its_index(root):
    lines = "stash: gain HUSH seal (worth 5 gp) | Nell: dies, from HUSH poison"
    secrets = {
        "sessions/1.md": f"Open words. %%HUSH%%\n\n::: secret\n[[HUSH]]\n{log(lines)}:::\n",
        "sessions/2 HUSH.md": "---\nsecret: true\ntitle: HUSH\n---\nHUSH\n"
        + log("Ivo: xp 1, for HUSH"),
        "house-rules.md": "Open rule. %%HUSH%%",
    }
    write(campaign(root, "Nell, Ivo"), secrets)
    files = site_files(root) | {"chronicle.html": chronicle_html(root).partition(b"</style>")[2]}
    pages = {name: f"{name} {data.decode()}" for name, data in files.items() if ".html" in name}
    assert [name for name, text in pages.items() if "hush" in text.lower()] == []
    index = json.loads(re.search(r'id="pages">(.*?)</script>', pages["search.html"])[1])
    assert {"Open words.", "Open rule."} <= {line for row in index for line in row[3].split("\n")}
    assert b"HUSH" in site_files(root, for_judge=True)["rules.html"]


def test_the_browsers_chronicle_and_the_site_need_no_pdf_library():
    script = (
        "import sys, pathlib; sys.modules.update(weasyprint=None, pikepdf=None, PIL=None);"
        "from sheetgen._output.archive import chronicle_html, site_files;"
        "root = pathlib.Path(sys.argv[1]); site_files(root);"
        "sys.stdout.buffer.write(chronicle_html(root))"
    )
    done = subprocess.run([sys.executable, "-c", script, CNC_EXAMPLE], capture_output=True)
    html = done.stdout.decode()
    text = text_of(html.partition("</style>")[2])
    for each in ("The chronicle of", "Nix waved.", "The ledger", "Mother Issop 1, 3"):
        assert each in text, done.stderr
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))
