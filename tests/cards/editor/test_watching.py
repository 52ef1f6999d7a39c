import pytest

from cards.language.record import CardRecord
from cards.language.template import Entry
from cards.models import Unit
from cards.pages.editor.lines import watch_url
from ruin_site.warming import warm_up
from tests.conftest import signed_in


def test_the_address_of_a_line_is_a_page_that_keeps_its_words_as_text(designer):
    entry = Entry("spells", "<b>Nip", 1, range=1, effect="Deal 2 DMG to target enemy.")
    page = signed_in(designer).get(watch_url(CardRecord(""), entry)).text
    assert "Life 8 in place of 10" in page and "&lt;b&gt;Nip" in page and "<b>Nip" not in page


@pytest.mark.parametrize(
    "card, said",
    [("{", "address is damaged"), ('{"name": "Imp", "text": "Juggle"}', "understand this line")],
)
def test_what_cannot_be_played_is_said(designer, card, said):
    assert said in signed_in(designer).get("/editor/watch/", {"card": card}).text


def test_warming_up_stores_nothing(transactional_db):
    warm_up()
    assert not Unit.objects.exists()
