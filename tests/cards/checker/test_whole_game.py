import random

from cards.checker.addresses import open_link
from cards.engine.hexes import Hex
from cards.library import current_library
from cards.models import Team
from cards.scenarios.runner import check
from tests.checking import Table

MOST_TURNS = 60


def answer_everything(table, dice, do, unit="", name=""):
    answers = []
    while prompt := table.do(do, unit, name, *answers)["prompt"]:
        offered = [*prompt["hexes"], *prompt["units"], *prompt["buttons"]]
        legal = [each["answer"] for each in offered if each["legal"]]
        answers.append(prompt["number"]["high"] if prompt["number"] else dice.choice(legal))


def take_turn(table, dice):
    """Everyone closes on the other explorer, then attacks or uses something that is offered."""
    side = table.view["turn"]["active"]
    tokens = table.view["board"]["tokens"]
    [prey] = [Hex(*each["at"]) for each in tokens if each["explorer"] and each["player"] != side]
    mine = [each["id"] for each in tokens if each["player"] == side]
    for unit in mine:
        if moves := table.click(unit=unit)["sheet"]["moves"]:
            table.do("move", unit, "", min(moves, key=lambda at: prey.distance(Hex(*at))))
    for unit in mine:
        sheet = table.click(unit=unit)["sheet"]
        offered = [("attack", "")] * 2 * bool(sheet["attacks"])
        offered += [(each["answer"], each["label"]) for each in sheet["powers"] if each["legal"]]
        if offered:
            do, name = dice.choice(offered)
            answer_everything(table, dice, do, unit, name)
    if not table.view["turn"]["winner"]:
        answer_everything(table, dice, "end_turn")


def test_two_teams_play_to_a_win_on_what_the_page_offers(as_playtester, samples):
    table, dice = Table(as_playtester), random.Random(1)
    table.edit("resize", radius=2)
    table.edit("deploy", teams=[str(team.pk) for team in Team.objects.all()[:2]])
    while not table.view["turn"]["winner"]:
        assert table.view["turn"]["number"] < MOST_TURNS
        take_turn(table, dice)
        assert table.verdict == "legal"
    from_the_file = check(open_link(table.view["link"]).scenario, current_library())
    assert from_the_file["winner"] == table.view["turn"]["winner"]
