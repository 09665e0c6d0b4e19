"""Each limit is refused with the file's name. tests/benchmarks times the refusals."""

import pytest
from oversized import OVERSIZED, oversized

import sheetgen


@pytest.mark.parametrize("name", OVERSIZED)
def test_limit(name, root):
    file, message = oversized(root, name)
    (problem,) = sheetgen.check(root)
    assert (problem.severity, problem.file) == ("error", file)
    assert message in problem.message
