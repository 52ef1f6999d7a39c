import pytest

from cards.models import Team, Unit
from tests.checking import TYRALITH, Table

pytestmark = pytest.mark.usefixtures("samples")


@pytest.fixture
def table(as_playtester):
    table = Table(as_playtester)
    table.edit("add", card=TYRALITH, player=1, at=[0, 0])
    table.edit("add", card="Clinger", player=2, host="tyralith")
    return table


def test_a_rider_goes_where_its_host_is_put(table):
    table.edit("place", unit="tyralith", at=[1, 0])
    assert (table.token("clinger")["place"], table.token("clinger")["host"]) == ("E6", "tyralith")


def test_removing_a_host_leaves_its_rider_in_the_hex(table):
    table.edit("remove", unit="tyralith")
    assert (table.token("clinger")["place"], table.token("clinger")["host"]) == ("E5", None)


def test_a_second_copy_of_a_card_is_a_unit_of_its_own(table):
    table.edit("add", card="Clinger", player=2, at=[1, 1])
    table.edit("life", unit="clinger-2", value=1)
    assert [table.token(each)["life"] for each in ("clinger", "clinger-2")] == [3, 1]


def test_painting_with_grass_rubs_terrain_out(table):
    def painted():
        return {h["label"]: h["terrain"] for h in table.view["board"]["hexes"] if not h["plain"]}

    table.edit("paint", at=[2, 0], terrain="dirt")
    assert painted() == {"E7": "dirt"}
    table.edit("paint", at=[2, 0], terrain="grass")
    assert painted() == {}


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        ({"do": "attach", "unit": "tyralith", "host": "clinger"}, "attach"),
        ({"do": "life", "unit": "clinger", "value": 4}, "Life"),
        ({"do": "place", "unit": "tyralith", "at": [9, 0]}, "board"),
        ({"do": "add", "card": "Klinger", "player": 1, "at": [0, 0]}, "Clinger"),
        ({"do": "option", "name": "attack_dice", "value": "lots"}, "1d20"),
    ],
)
def test_a_position_that_cannot_exist_says_why(table, edit, why):
    assert why in table.send(edit=edit)["error"]


def test_two_teams_deploy_on_opposite_edges(as_playtester):
    team = Team(name="Diggers")
    team.save_with([Unit.objects.get(name=name) for name in [TYRALITH, *["Clinger"] * 3]])
    page = as_playtester.get(f"/checker/?team1={team.pk}&team2=random", follow=True)
    tokens = page.context["start"]["view"]["board"]["tokens"]
    assert sorted((t["player"], t["place"][0]) for t in tokens) == [(1, "I")] * 4 + [(2, "A")] * 4
    assert len({token["place"] for token in tokens}) == 8
    assert sorted(token["player"] for token in tokens if token["explorer"]) == [1, 2]


def test_a_card_s_page_can_put_it_on_the_board(as_playtester):
    clinger = Unit.objects.get(name="Clinger")
    page = as_playtester.get(f"/checker/?card={clinger.pk}", follow=True)
    assert [t["card"] for t in page.context["start"]["view"]["board"]["tokens"]] == ["Clinger"]


def test_a_card_of_that_name_is_found_before_others(as_playtester):
    found = as_playtester.get("/checker/cards/?q=magiloth").json()["cards"]
    assert "Magiloth" in found[0]["name"]
