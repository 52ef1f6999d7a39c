import pytest

from cards.models import GameOptions, Ruling
from cards.rulings.happenings import gist
from cards.rulings.review import accept_outcomes, recheck
from tests.checking import change_card, unit

pytestmark = pytest.mark.usefixtures("samples")


def results(ruling):
    return [gist(each) for each in ruling.outcome["happenings"] if each["target"]]


def offers(client):
    changes = client.get("/rulings/changed/").context["changes"]
    return {each["ruling"].key: each for each in changes if each["offer"]}


def use(client, *shown):
    seen = {f"seen-{each['ruling'].pk}": each["seen"] for each in shown}
    keys = " ".join(str(each["ruling"].pk) for each in shown)
    return client.post("/rulings/like-rolls/", seen | {"ruling": keys}, follow=True).text


def shots(*rolls):
    """Archers shoot at a Bear that carries their Clinger, all in one turn."""
    change_card("Thornwold Archer", atk=3, dmg=1)
    change_card("Cairn Bear", defense=14)
    change_card("Clinger", defense=9)
    units = [unit("bear", "Cairn Bear", 2, [1, 0]), unit("c", "Clinger", 1, attached_to="bear")]
    units += [unit(f"a{roll}", "Thornwold Archer", 1, [-1, 0]) for roll in rolls]
    steps = [{"attack": "bear", "by": f"a{roll}", "roll": roll} for roll in rolls]
    Ruling.objects.all().delete()
    scenario = {"units": units, "steps": [*steps, "end_turn"]}
    accept_outcomes([Ruling(key="shots", question="Who?", answer="All.", scenario=scenario)])
    return Ruling.objects.get()


@pytest.mark.parametrize("dice", ["2d6", "3d6", "ATKd6"])
def test_new_rolls_give_the_same_hit_stray_hit_and_miss(as_designer, dice):
    before = results(shots(19, 7, 1))
    assert before == [("hit", "bear", []), ("miss", "bear", ["c"]), ("miss", "bear", [])]
    GameOptions.choose("attack_dice", dice)
    use(as_designer, offers(as_designer)["shots"])
    assert (results(Ruling.objects.get()), recheck()) == (before, [])


def test_a_result_that_the_dice_cannot_give_is_named_and_left_for_review(as_designer):
    shots(19)
    GameOptions.choose("attack_dice", "1d6")
    assert "No roll of 1d6 gives a hit on Cairn Bear" in as_designer.get("/rulings/changed/").text
    assert "had another outcome" in use(as_designer, offers(as_designer)["shots"])
    ruling = Ruling.objects.changed().get()
    assert (ruling.latest_outcome["verdict"], results(ruling)[0][0]) == ("legal", "hit")
    assert offers(as_designer) == {}


def test_rolls_offered_for_other_dice_are_not_used(as_designer):
    steps = shots(19).scenario["steps"]
    GameOptions.choose("attack_dice", "2d6")
    shown = offers(as_designer)["shots"]
    GameOptions.choose("attack_dice", "2d8")
    assert "changed again" in use(as_designer, shown)
    assert Ruling.objects.get().scenario["steps"] == steps


def test_no_sample_ruling_is_stranded(as_designer):
    GameOptions.choose("attack_dice", "2d6")
    assert Ruling.objects.filter(new_outcome__verdict="broken").exists()
    use(as_designer, *offers(as_designer).values())
    assert not Ruling.objects.filter(new_outcome__verdict="broken").exists()
