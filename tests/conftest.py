import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from sheetgen._cli import main
from sheetgen._pipeline.archive import archive
from sheetgen._pipeline.build import Wanted, build
from sheetgen._render.pdf.press import Press

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "fuzz",
    deadline=None,
    database=None,
    max_examples=30_000,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class StrictPress(Press):
    """Anything that WeasyPrint logs fails the test, but for refused files and missing glyphs."""

    def run(self, *args, **kwargs):
        proofs = super().run(*args, **kwargs)
        logged = [each for proof in proofs if not proof.refused for each in proof.complaints]
        assert not [each for each in logged if ".notdef" not in each]
        return proofs


@pytest.fixture(scope="session")
def press():
    with StrictPress() as press:
        yield press


@pytest.fixture
def root(tmp_path):
    return tmp_path / "campaign"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def built(press, out):
    return lambda root, to=out, **wanted: build({root: to}, Wanted(**wanted), press)[0]


@pytest.fixture
def archived(press, out):
    return lambda root, **how: archive({root: out}, press, **how)[0]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in the test's folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *words, **how: CliRunner().invoke(
        main, list(map(str, words)), catch_exceptions=False, **how
    )
