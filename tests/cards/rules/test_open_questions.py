import pytest

from cards.engine.rules import PROVISIONAL
from cards.library import current_library
from cards.models import GameOptions, Rule, Ruling
from cards.rules.book import current_book
from cards.rulings.replay import replay

PAGE = "/rules/open-questions/"


def listed(client, part="open"):
    return [question.rule.id for question in client.get(PAGE).context[part]]


def post(client, action, word_id):
    return client.post(f"{PAGE}{Rule.objects.get(word_id=word_id).pk}/{action}/")


def test_the_rules_that_most_rulings_rest_on_come_first(as_designer, samples):
    ids = listed(as_designer)
    counts = [Ruling.objects.citing(rule_id).count() for rule_id in ids]
    assert set(ids) == PROVISIONAL
    assert counts == sorted(counts, reverse=True) and counts[0] > counts[-1]


def test_confirming_removes_the_mark_everywhere_until_it_is_reopened(as_designer, samples):
    ruling = Ruling.objects.get(key="move-too-far")
    post(as_designer, "confirm", "move.once")
    assert "move.once" not in listed(as_designer)
    assert listed(as_designer, "settled") == ["move.once"]
    assert "4.1*" not in as_designer.get("/rules/").text
    assert replay(ruling, current_library()).provisional == []
    post(as_designer, "reopen", "move.once")
    assert "4.1*" in as_designer.get("/rules/").text
    assert replay(ruling, current_library()).provisional == ["move.once"]


def test_the_fine_points_of_an_established_rule_are_a_question_too(as_designer):
    assert "term.target" in listed(as_designer, "fine_points")
    post(as_designer, "confirm", "term.target")
    target = current_book().rules["term.target"]
    assert target.status == "established" and not target.fine_points_provisional


def test_an_option_is_previewed_before_it_is_put_in_force(as_designer, samples):
    address, chosen = "/rules/options/engaged_may_move/", {"value": "true"}
    preview = as_designer.get(address, chosen)
    foretold = {change.ruling for change in preview.context["changes"]}
    assert Ruling.objects.get(key="engaged-stays-put") in foretold
    assert "An engaged unit may take its move" in preview.text
    assert not GameOptions.current().engaged_may_move and not Ruling.objects.changed()
    as_designer.post(address, chosen)
    assert GameOptions.current().engaged_may_move
    assert set(Ruling.objects.changed()) == foretold


@pytest.mark.parametrize("value", ["d", "0d6", "9" * 5000 + "d6", "\0"], ids=range(4))
def test_impossible_dice_are_refused(as_designer, value):
    response = as_designer.post("/rules/options/attack_dice/", {"value": value})
    assert response.status_code == 400 and response.context["fault"]
    assert GameOptions.current().attack_dice == "1d20"


def test_a_playtester_reads_but_settles_nothing(as_playtester):
    assert "<button>Confirm" not in as_playtester.get(PAGE).text
    assert post(as_playtester, "confirm", "move.once").status_code == 403
    assert as_playtester.post("/rules/options/attack_dice/", {"value": "2d6"}).status_code == 403
