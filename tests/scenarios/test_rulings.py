from pathlib import Path

import pytest

from cards.scenarios.documents import read_documents
from cards.scenarios.runner import check
from tests.engine.games import LIBRARY

FILES = sorted((Path(__file__).parent / "rulings").glob("*.yaml"))
SCENARIOS = [scenario for path in FILES for scenario in read_documents(path)]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["title"])
def test_a_ruling_comes_out_as_expected(scenario):
    assert scenario["expect"]
    assert check(scenario, LIBRARY)["mismatches"] == []
