"""The engine takes its stats, and the words for them, from the game that it is given."""

from dataclasses import dataclass

from cards.engine.actions import Attack, Cast, ChangeStat, EndTurn, Remove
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


def duel(own, other=""):
    seer, foe = (
        read_card(RecordWithWill(name, life=20, defense=10, text=text), VOCABULARY)
        for name, text in (("Seer", own), ("Foe", other))
    )
    units = {"a": Unit("a", seer, 1, CENTRE, 20), "b": Unit("b", foe, 2, CENTRE, 20)}
    return new_game(Board(), units, Options(), 1, VOCABULARY)


def test_a_stat_of_the_games_own_can_count_only_in_an_attack():
    state = duel(
        "Abilities:\n-Nerve: This unit gets +2 Will when attacking.\n"
        "-Stare: Whenever this unit hits, the defender loses Life equal to this unit's Will.\n"
        "-Brood: At the end of your turn, this unit loses Life equal to its Will.",
        "Abilities:\n-Poise: This unit gets +1 Will when attacking.",
    )
    declared = apply(state, Attack("a", "b", 15)).state
    assert [stat(each, "a", "will") for each in (state, declared)] == [3, 5]
    assert stat(declared, "b", "will") == 3
    after = apply(declared, EndTurn()).state
    assert (after.units["a"].life, after.units["b"].life) == (17, 15)


def test_a_passive_reads_a_stat_as_it_stands():
    state = duel(
        "Abilities:\n-Edge: This unit gets +1 DMG for each point of Hide it has.\n"
        "-Shell: While this unit has 4 or more Will, it gets +2 Hide."
    )
    raised = apply(state, ChangeStat("a", "will", 1)).state
    assert [stat(each, "a", "dmg") for each in (state, raised)] == [0, 2]


def test_passives_that_read_each_other_come_to_an_end():
    state = duel(
        "Abilities:\n-Out: This unit gets +1 DMG for each point of Will it has.\n"
        "-Back: This unit gets +1 Will for each point of DMG it has."
    )
    assert [stat(state, "a", key) for key in ("dmg", "will", "dmg")] == [3, 6, 3]
