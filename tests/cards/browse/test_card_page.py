import pytest

from cards.catalogue.store import store
from cards.models import Comment
from tests.cards.search.cast import CAST, delete, edit, unit
from tests.conftest import signed_in


@pytest.fixture(autouse=True)
def _cast(db):
    store(CAST)


def page_of(client, name):
    return client.get(unit(name).get_absolute_url()).text


def comment(client, name, text):
    return client.post(f"/cards/{unit(name).pk}/comments/", {"text": text})


def test_it_shows_the_text_the_history_and_the_way_to_the_checker(as_designer):
    edit("Seer", flavor="Knows best")
    page = page_of(as_designer, "Seer")
    assert "; Range 2: Target ally gains +1 Armor for 2 turns." in page
    assert "No problems" in page
    assert '<a href="/cards/" aria-current="page">Cards</a>' in page
    assert "<ins>Knows best</ins>" in page
    assert f'href="/checker/?card={unit("Seer").pk}"' in page


def test_it_shows_problems_and_lines_that_fit_no_template(as_designer):
    edit("oddity", text=unit("oddity").text + "\n\nA loose thought about the moons.")
    page = page_of(as_designer, "oddity")
    assert "<p>A loose thought about the moons.</p>" in page
    for level in ("error", "warning", "unread"):
        assert f'<span class="badge {level}">' in page


def test_it_lists_the_rulings_on_the_card(as_playtester, samples):
    tyralith = unit("Tyralith, Magiloth Ancient")
    ruling = tyralith.rulings.first()
    assert ruling.get_absolute_url() in page_of(as_playtester, tyralith.name)


def test_a_comment_survives_a_rename_a_deletion_and_its_author(
    as_designer, designer, as_playtester
):
    comment(as_designer, "Seer", "Too <b>strong</b>?")
    edit("Seer", name="Sage")
    store([delete("Sage")])
    designer.delete()
    page = page_of(as_playtester, "Sage")
    assert "Too &lt;b&gt;strong&lt;/b&gt;?" in page
    assert "<strong>designer</strong>" in page


@pytest.mark.parametrize("text", [" ", "a\0b", "x" * 10_001], ids=["blank", "NUL", "long"])
def test_a_bad_comment_is_refused_on_the_page(as_designer, text):
    assert "errorlist" in comment(as_designer, "Seer", text).text
    assert not Comment.objects.exists()


def test_only_its_author_deletes_a_comment(as_designer, django_user_model):
    comment(as_designer, "Seer", "Hm.")
    address = f"/cards/comments/{Comment.objects.get().pk}/delete/"
    other = signed_in(django_user_model.objects.create_superuser("other"))
    assert other.post(address).status_code == 403
    as_designer.post(address)
    assert not Comment.objects.exists()


def test_a_playtester_comments_but_changes_nothing(as_playtester):
    assert page_of(as_playtester, "Seer").count('method="post"') == 1
    comment(as_playtester, "Seer", "Hm.")
    assert Comment.objects.get().inbox == "new"


def test_a_link_to_a_deleted_card_says_what_became_of_it(as_designer):
    address = unit("Mole").get_absolute_url()
    delete("Mole")
    response = as_designer.get(address)
    assert response.status_code == 404
    assert "Mole was deleted" in response.text
    assert as_designer.get(f"/cards/{10**30}/").status_code == 404
