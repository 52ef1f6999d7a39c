import pytest

from cards.catalogue.store import store
from tests.cards.lab_runs.runs import CARDS


@pytest.fixture
def cards(db):
    store(CARDS)
