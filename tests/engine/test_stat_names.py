"""The engine takes its stats, and the words for them, from the game that it is given."""

from dataclasses import dataclass

from cards.engine.actions import Cast, ChangeStat, Remove
from cards.engine.cards import read_card
from cards.engine.caveats import caveats
from cards.engine.explaining import explain
from cards.engine.game import apply, new_game
from cards.engine.hexes import CENTRE, Board
from cards.engine.options import Options
from cards.engine.state import Unit
from cards.engine.stats import stat
from cards.language.record import CardRecord
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.vocabulary import Vocabulary

VOCABULARY = Vocabulary(stats=StatNames({**BUILT_IN_STATS, "armor": "Hide", "will": "Will"}))


@dataclass(frozen=True)
class RecordWithWill(CardRecord):
    def stat(self, key):
        return 3 if key == "will" else super().stat(key)


def start(text=""):
    card = read_card(RecordWithWill("Seer", life=4, text=text), VOCABULARY)
    return new_game(Board(), {"a": Unit("a", card, 1, CENTRE, 4)}, Options(), 1, VOCABULARY)


def test_a_stat_of_the_games_own_is_changed_explained_and_remembered():
    changed = apply(start(), ChangeStat("a", "will", 2))
    assert changed.events[0].text == "By hand, the referee gives Seer +2 Will."
    assert stat(changed.state, "a", "will") == 5
    told = explain(changed.state, "a", "will")
    assert told.text == "Will 5: printed 3; +2 Will from the referee."
    assert apply(changed.state, Remove("a")).state.units["a"].last_stats["will"] == 5


def test_a_stat_is_called_by_the_games_word():
    assert explain(start(), "a", "armor").text.startswith("Hide 0")
    assert "DMG, Hide and Reach are blank" in caveats(start())[0].text


def test_a_refusal_uses_the_games_word():
    state = start("Spells:\n1 Use -Zap; Range 1: Deal 1 DMG to target unit with 2 or more Hide.")
    (refusal,) = apply(state, Cast("a", "Zap", ("a",))).refusals
    assert "Hide" in refusal.text
    assert "Armor" not in refusal.text
