"""The workers, as a user's script meets them."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from kit import campaign, text_of, write

import sheetgen

NAMES = ["Nell", "Rafe", "Ivo"]


def python(folder, *words, **environment):
    return subprocess.run(
        [sys.executable, *words],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_threads_that_share_a_pool_get_their_own_pages(tmp_path, built):
    def build(name):
        built(campaign(tmp_path / name, name), tmp_path / f"{name}-out")
        return text_of(tmp_path / f"{name}-out/print-pack.pdf")

    with ThreadPoolExecutor(len(NAMES)) as threads:
        texts = list(threads.map(build, NAMES))
    assert [[name for name in NAMES if name in text] for text in texts] == [[n] for n in NAMES]


def test_a_script_with_no_main_guard_can_call_the_api_from_several_threads(tmp_path):
    for name in NAMES:
        campaign(tmp_path / name, name, f"{name}: damage 1")
    script = (
        "import sheetgen\n"
        "from concurrent.futures import ThreadPoolExecutor\n"
        "print('started')\n"
        "def work(name):\n"
        "    assert sheetgen.check(name) == []\n"
        "    return sheetgen.build(name, name + '-out').files[0]\n"
        f"list(ThreadPoolExecutor(3).map(work, {NAMES}))\n"
    )
    # A stranger's folder may hold a module that a worker would import.
    write(tmp_path, {"bin/script.py": script, "weasyprint.py": "raise SystemExit(9)"})
    done = python(tmp_path, "bin/script.py")
    assert (done.returncode, done.stdout, done.stderr) == (0, "started\n", "")
    for name in NAMES:
        text = text_of(tmp_path / f"{name}-out/print-pack.pdf")
        assert [each for each in NAMES if each in text] == [name]
        assert sheetgen.state(tmp_path / name)["after_session"] == 1


@pytest.mark.parametrize(
    ("failure", "message", "commands"),
    [
        (
            "print('banner'); raise OSError('no pango')",
            "needs the Pango library",
            ["build campaign", "archive campaign", "funnel"],
        ),
        ("import missing_part", "No module named 'missing_part'", ["funnel"]),
    ],
)
def test_a_failed_import_is_named(failure, message, commands, root, tmp_path):
    write(tmp_path, {"broken/weasyprint.py": failure})
    campaign(root, "Nell", "")
    broken = {"PYTHONPATH": str(tmp_path / "broken")}
    for words in commands:
        done = python(tmp_path, "-m", "sheetgen", *words.split(), **broken)
        assert (done.returncode, done.stdout) == (1, "")
        assert message in done.stderr
        assert "--format html" in done.stderr
        assert "memory" not in done.stderr
        html = python(tmp_path, "-m", "sheetgen", *words.split(), "--format", "html", **broken)
        assert html.returncode == 0


def test_only_our_own_templates_are_kept_compiled(root, tmp_path):
    own = '{% extends "builtin/party.html" %}{% block title %}Mooncalf{% endblock %}'
    write(campaign(root, "Nell"), {"templates/party.html": own})
    (temporary := tmp_path / "temporary").mkdir()
    words = ["-m", "sheetgen", "build", "campaign", "--format", "html", "--out"]
    assert python(tmp_path, *words, "first", TMPDIR=str(temporary)).returncode == 0
    kept = list(temporary.rglob("*.cache"))
    assert kept
    assert not any(b"Mooncalf" in path.read_bytes() for path in kept)
    for path in kept:
        path.write_bytes(path.read_bytes()[:30])
    assert python(tmp_path, *words, "second", TMPDIR=str(temporary)).returncode == 0
    first, second = (tmp_path / each / "print-pack.html" for each in ("first", "second"))
    assert first.read_bytes() == second.read_bytes()
