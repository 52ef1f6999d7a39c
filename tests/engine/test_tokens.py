"""Tokens, and units that return to play."""

from cards.engine.choices import choices
from tests.engine.games import piece
from tests.engine.test_definitions import ruled, units

ZAP = "{cast: Zap, by: me}, end_turn"


def test_a_token_with_no_card_has_its_stats_keywords_and_quoted_ability():
    spell = (
        'Create a Kaalik Mite token with 1 Life, Plated 2 and "When this unit dies, each local '
        'ally loses 1 Life".'
    )
    lord = piece(1, spell=spell, ability="-Lord: Other Kaalik units get +1 ATK.")
    mite = units(ZAP, me=lord)["kaalik-mite-1"]
    assert (mite["life"], mite["armor"], mite["atk"], mite["at"]) == (1, 2, 1, [0, 0])
    assert (
        units(f"{ZAP}, {{referee: remove, unit: kaalik-mite-1}}, resolve", me=lord)["me"]["life"]
        == 8
    )


def test_a_pronoun_means_the_new_tokens_and_not_the_old():
    me = piece(1, spell="Create 2 Kaalik Grubs. They get +1 DMG for 9 turns.")
    found = units(f"{ZAP}, end_turn, {ZAP}", me=me)
    assert [found[f"kaalik-grub-{number}"]["dmg"] for number in (1, 2, 3, 4)] == [2, 2, 2, 2]


def test_a_token_can_enter_attached():
    me = piece(1, spell="Create a Kaalik Grub token attached to target enemy.")
    grub = units("{cast: Zap, by: me, target: foe}, end_turn", me=me, foe=piece(2, (2, 0)))
    assert (grub["kaalik-grub-1"]["attached_to"], grub["kaalik-grub-1"]["at"]) == ("foe", [2, 0])


def test_a_token_that_arrives_in_the_enemys_turn_acts_in_its_own():
    steps = "{referee: remove, unit: me}, end_turn, {move: kaalik-grub-1, to: [1, 0]}"
    me = piece(2, ability="-Egg: When this unit dies, create a Kaalik Grub.")
    assert units(steps, me=me)["kaalik-grub-1"]["at"] == [1, 0]


def test_a_loop_of_tokens_stops_with_its_cause():
    text = "-Swarm: Whenever a token enters play, create 2 Kaalik Grubs."
    ruling = ruled(ZAP, me=piece(1, spell="Create a Kaalik Grub.", ability=text))
    assert (ruling.verdict, ruling.step) == ("unknown", 2)
    assert "Swarm keeps making Kaalik Grub tokens" in ruling.refusals[0].text


def test_a_fallen_target_needs_no_range_and_a_living_one_is_refused():
    pieces = {"me": piece(1, spell="Revive target ally."), "pal": piece(1, (4, 0), now=1)}
    cast = "{cast: Zap, by: me, target: pal}"
    assert ruled(cast, **pieces).verdict == "illegal"
    fallen = ruled("{referee: remove, unit: pal}", **pieces).state
    assert [each.targets for each in choices(fallen, "me").spells[0].actions()] == [("pal",)]
    pal = units(f"{{referee: remove, unit: pal}}, {cast}, end_turn", **pieces)["pal"]
    assert (pal["life"], pal["at"]) == (9, [4, 0])


def test_a_unit_can_return_at_the_end_of_the_turn_and_be_acted_on():
    text = (
        "1 Use -Undying: When this unit dies, return it to play with 1 Life at the end of the turn."
    )
    steps = "{referee: remove, unit: me}, resolve"
    assert not units(steps, me=piece(1, ability=text))["me"]["in_play"]
    me = units(f"{steps}, end_turn", me=piece(1, ability=text))["me"]
    assert (me["life"], me["uses"]) == (1, {"Undying": 0})
    text = "-Cling: When an ally dies, return it to play with 2 Life. It gets -1 Move permanently."
    pal = units("{referee: remove, unit: pal}, resolve", me=piece(1, ability=text), pal=piece(1))
    assert (pal["pal"]["life"], pal["pal"]["move"], pal["me"]["move"]) == (2, 1, 2)
