import io

import pytest
from django.utils.html import escape
from PIL import Image

from cards.engine.rules import RULE_IDS
from cards.models import Ruling
from cards.wording.figures import FIGURES
from tests.books import add_rule
from tests.checking import TYRALITH, change_card


def found(client, query):
    return [entry.rule.id for entry in client.get("/rules/", {"q": query}).context["found"]]


def test_every_rule_has_an_anchor_and_a_playtester_has_no_edit_links(as_playtester):
    page = as_playtester.get("/rules/").text
    assert [rule for rule in RULE_IDS if page.count(f'id="{rule}"') != 1] == []
    assert "/admin/" not in page


def test_search_finds_by_word_id_and_number(as_playtester):
    add_rule(wording="The Żółw can't be hurried.")
    assert found(as_playtester, "FRIENDLY fire")[0] == "attach.friendly-fire"
    assert found(as_playtester, "attach.no-loop") == ["attach.no-loop"]
    assert found(as_playtester, "1.1") == ["game.players"]
    assert found(as_playtester, "zolw can't") == ["house.mulligan"]


def test_search_finds_teaching_too(as_playtester):
    assert "only along for a short ride" in as_playtester.get("/rules/", {"q": "piggyback"}).text


@pytest.mark.parametrize("query", ["<script>zebra", "z" * 5000], ids=["tag", "long"])
def test_a_search_that_finds_nothing_says_so(as_playtester, query):
    page = as_playtester.get("/rules/", {"q": query}).text
    assert "Nothing in the rules" in page and "<script>zebra" not in page


def test_a_rule_has_its_rulings_and_its_example_opens_in_the_checker(as_playtester, samples):
    page = as_playtester.get("/rules/", {"q": "attach.drag"}).text
    example, other = (Ruling.objects.get(key=key) for key in ("tunnelling", "rider-drags-host"))
    assert f'href="{escape(example.checker_url)}">Open in the checker' in page
    assert escape(example.answer) in page
    assert f'href="{other.get_absolute_url()}"' in page


def test_a_changed_example_withholds_its_answer(as_playtester, samples):
    change_card(TYRALITH, reword=("Tunneling; Range 3", "Tunneling; Range 1"))
    page = as_playtester.get("/rules/", {"q": "attach.drag"}).text
    assert escape(Ruling.objects.get(key="tunnelling").answer) not in page
    assert "the answer is withheld" in page and "After: not allowed" in page


def test_each_figure_is_a_picture(as_playtester):
    for name in FIGURES:
        picture = Image.open(io.BytesIO(as_playtester.get(f"/rules/figures/{name}.png").content))
        assert picture.convert("L").getextrema()[0] < 100
    assert as_playtester.get("/rules/figures/dragon.png").status_code == 404


def test_the_book_downloads(as_playtester):
    response = as_playtester.get("/rules/rulebook.pdf", {"paper": "a4", "booklet": "1"})
    assert response.filename == "ruin-rulebook-a4-booklet.pdf"
    assert response.getvalue().startswith(b"%PDF")
    assert as_playtester.get("/rules/rulebook.pdf", {"paper": "papyrus"}).status_code == 400
