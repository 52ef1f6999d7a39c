"""The sample set has the shape of the real game, and every line of it runs."""

from collections import Counter

from cards.catalogue.samples import sample_edition, sample_records
from cards.language.template import read_template
from cards.language.understanding import read_card
from cards.language.validation import validate

CARDS = {card.name: card for card in sample_records()}
VOCABULARY = sample_edition().vocabulary

DESIGNERS_SPELLS = [
    '3 Uses -Defensive Attunement; Range 2: Target ally gains "If this unit has a local or '
    'adjacent Kaalik ally, it gains +2 Armor" for 5 turns.',
    "2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit",
    "1 Use -Force of the Swarm; Range 2: Deal X DMG to target unit, where X is ½ the number of "
    "Kaalik units in play, rounded up",
]


def test_twelve_explorers_and_fifty_three_assistants():
    roles = Counter(card.role for card in CARDS.values())
    assert roles == {"explorer": 12, "assistant": 53, "token": 1}


def test_ten_to_fifteen_attach_in_all_three_ways():
    kinds = [
        card.attach_kind
        for card in CARDS.values()
        if any(reading.attaches for reading in read_card(card.text, VOCABULARY))
    ]
    assert 10 <= len(kinds) <= 15
    assert set(kinds) == {"parasitic", "symbiotic", "piggyback"}


def test_the_designers_own_names_and_spells_are_there():
    assert {"Kaalik", "Magiloth"} <= set(VOCABULARY.factions) and "Horror" in VOCABULARY.types
    assert CARDS["Clinger"].attach_kind == "parasitic"
    tyralith = read_template(CARDS["Tyralith, Magiloth Ancient"].text)
    assert "Psychic Tunneling" in [spell.name for spell in tyralith.spells]
    lines = {line for card in CARDS.values() for line in card.text.splitlines()}
    assert set(DESIGNERS_SPELLS) <= lines


def test_no_card_has_a_problem():
    assert {
        name: found for name, card in CARDS.items() if (found := validate(card, VOCABULARY))
    } == {}
