import pytest

from cards.catalogue.store import store
from tests.cards.search.cast import CAST, card
from tests.cards.teams.games import build


@pytest.fixture
def teams(as_designer):
    store([*CAST, card("King", role="explorer")])
    return (
        build(as_designer, "Hive", "Queen Seer Seer Clinger"),
        build(as_designer, "Court", "King Żółw Żółw Clinger"),
    )
