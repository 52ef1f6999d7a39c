import pytest

from tests.cards.fields.game import imported


@pytest.fixture
def game(db, tmp_path):
    imported(tmp_path)
