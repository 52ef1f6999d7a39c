from cards.engine.actions import Cast, Move
from cards.engine.choices import choices
from cards.engine.game import check
from cards.engine.hexes import Hex
from tests.engine.games import piece, ruling


def allowed(refusals):
    return {each for each, why in refusals.items() if not why}


def test_each_choice_comes_with_the_refusals_that_its_step_would_get():
    cast = {"a": piece(1, move=1, spell="Deal 1 DMG to target enemy."), "b": piece(2, [1, 0])}
    state = ruling(c=piece(2, [4, 0]), **cast).state
    listed = choices(state, "a")
    assert allowed(listed.moves) == {Hex(0, 0), *Hex(0, 0).neighbours()}
    assert allowed(listed.attacks) == {"b"}
    assert all(why == check(state, Move("a", to)) for to, why in listed.moves.items())
    (slot,) = listed.spells[0].slots
    assert (slot.words, allowed(slot.candidates)) == ("target enemy", {"b"})
    assert all(why == check(state, Cast("a", "Zap", (t,))) for t, why in slot.candidates.items())


def test_a_later_target_is_judged_with_the_earlier_one():
    cast = {"a": piece(1, spell="Deal 1 DMG to target unit in target hex."), "b": piece(2, [1, 0])}
    spell = choices(ruling(**cast).state, "a", {"Zap": ["b"]}).spells[0]
    assert [allowed(slot.candidates) for slot in spell.slots] == [{"a", "b"}, {Hex(1, 0)}]


def test_moves_are_listed_as_they_will_be_once_the_stack_has_resolved():
    hasty = piece(1, ability="-Dash: This unit gains +2 Move until end of turn.")
    assert Hex(4, 0) in allowed(choices(ruling("{play: Dash, by: a}", a=hasty).state, "a").moves)


def test_an_unread_spell_is_listed_as_such_and_never_as_legal():
    spell = choices(ruling(a=piece(1, spell="Rewrite geometry.")).state, "a").spells[0]
    assert spell.unread and "unread" in spell.refusals[0].text
    assert list(spell.actions()) == []
