import gc
import tracemalloc

import pytest

from cards.checker import game
from cards.checker.recent_games import RecentGames
from cards.edition import Edition
from cards.scenarios.links import pack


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
