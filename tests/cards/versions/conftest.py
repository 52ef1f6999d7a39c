import pytest

from cards.versions.freezing import freeze
from printing.fonts.uploads import fonts_changed
from tests.cards.versions.games import SECRET, design


@pytest.fixture
def first(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    design()
    yield freeze("0.1", note=SECRET)
    fonts_changed()
