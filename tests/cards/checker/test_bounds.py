import gc
import tracemalloc

import pytest

from cards.catalogue.store import store
from cards.checker import game
from cards.checker.recent_games import RecentGames
from cards.edition import Edition
from cards.models import Unit
from cards.scenarios.links import pack
from tests.cards.language.lines import spell
from tests.cards.language.test_budget import RIDING
from tests.cards.search.cast import card
from tests.checking import link_for, unit


def test_the_remembered_games_stay_within_their_memory(monkeypatch):
    room = 1_000_000
    monkeypatch.setattr(game, "_recent", RecentGames(room))
    units = [{"id": f"u{n}", "card": "Post", "player": 1, "at": [0, 0]} for n in range(200)]
    steps = [{"referee": "set_life", "unit": "u0", "life": 1 + n % 2} for n in range(100)]
    scenario = {"cards": [{"name": "Post", "life": 3}], "units": units, "steps": steps}
    game.Game(scenario, Edition())
    tracemalloc.start()
    for title in "abcd":
        assert len(game.Game(scenario | {"title": title}, Edition()).steps) == len(steps)
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 0 < game._recent.size <= room
    assert held < room


@pytest.mark.parametrize("path", ["/checker/", "/checker/download/", "/rulings/new/"])
def test_a_deeply_nested_link_is_refused_as_a_file_is(as_designer, path):
    steps = []
    for _ in range(400):
        steps = [steps]
    page = as_designer.get(path, {"s": pack({"scenario": {"units": [], "steps": steps}})})
    assert (page.status_code, "nested more than 30 deep" in page.text) == (400, True)


def test_a_saved_line_with_ever_more_parses_holds_up_no_page(as_designer):
    text = spell(RIDING + " attached to another unit" * 40, 0)
    store([card("Knot", text=text)])
    knot = Unit.objects.get()
    checker = f"/checker/?s={link_for(unit('k', 'Knot', 1, [0, 0]))}"
    for address in ("/", "/cards/", checker, f"/admin/cards/unit/{knot.pk}/change/"):
        page = as_designer.get(address)
        assert page.status_code == 200, address
    assert "involved" in page.text
