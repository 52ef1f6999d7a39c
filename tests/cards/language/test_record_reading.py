import pytest

from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.language.record_reading import read_record


def test_only_the_name_is_required_and_no_stat_is_guessed():
    assert read_record({"name": " Grunt ", "life": "", "atk": "-"}) == CardRecord("Grunt")


def test_values_are_read_as_people_type_them():
    typed = {"name": 7, "role": "Explorer", "types": "Elf; elf, Horror", "def": 3.0, "atk": "−1"}
    assert read_record(typed) == CardRecord(
        "7", "explorer", types=("Elf", "Horror"), defense=3, atk=-1
    )


def test_every_fault_is_named_at_once():
    with pytest.raises(BadInput) as refusal:
        read_record({"name": "Imp", "lif": 1, "armor": -1, "status": "finale", "notes": {"a": 1}})
    for words in (
        "Imp:",
        "mean life?",
        "Armor must be from 0",
        "mean final?",
        "Notes must be text",
    ):
        assert words in str(refusal.value)
