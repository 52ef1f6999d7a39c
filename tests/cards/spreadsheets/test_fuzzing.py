"""Whatever a file holds, nothing but cards or a clear refusal comes out."""

import io
import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.art import check_art
from cards.errors import BadInput
from cards.language.record import RECORD_KEYS, CardRecord
from cards.spreadsheets.card_file import read_card_file
from cards.spreadsheets.formats.writing import WRITERS
from tests.cards.spreadsheets.files import MIND_BLAST, picture, run, save, unzipped, zipped

CARDS = [CardRecord("Seer", types=("Elf",), life=4, text=MIND_BLAST), CardRecord("Imp", atk=-1)]
SPLINTERS = [
    *(bytes([byte]) for byte in b"\"',;\t\r\n\0\xff{}[]:&*<>-=\\"),
    *(
        b"9" * 5000,
        b"1e999",
        b"nan",
        b"\\ud800",
        b"_xD800_",
        b"\xef\xbb\xbf",
        b' t="s"',
        b' s="-9"',
    ),
]


def mutated(content, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(content) + 1)
        splinter = chance.choice([*SPLINTERS, chance.randbytes(2), b""])
        content = content[:at] + splinter + content[at + chance.choice([0, 1, len(splinter), 9]) :]
    return content


def is_read(path):
    try:
        cards = read_card_file(path)
    except BadInput as refusal:
        assert 10 < len(str(refusal).encode("utf-8")) < 10_000
        return False
    json.dumps([card.as_dict() for card in cards], ensure_ascii=False).encode("utf-8")
    return True


@pytest.mark.parametrize("kind", [*WRITERS, "zip", "inside xlsx"])
def test_damaged_files(tmp_path, kind):
    ending, file, chance = kind.split()[-1], io.BytesIO(), random.Random(kind)
    WRITERS.get(ending, WRITERS["csv"])(CARDS, file)
    sound = zipped({"cards.csv": file.getvalue()}) if kind == "zip" else file.getvalue()
    verdicts = set()
    for _ in range(200):
        if kind == "inside xlsx":
            parts = unzipped(sound)
            part = chance.choice([name for name in parts if name.startswith("xl/")])
            content = zipped(parts | {part: mutated(parts[part], chance)})
        else:
            content = mutated(sound, chance)
        verdicts.add(is_read(save(tmp_path, f"cards.{ending}", content)))
    assert verdicts == {True, False}


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_damaged_pictures(kind):
    chance, accepted = random.Random(kind), 0
    for _ in range(200):
        with suppress(BadInput):
            accepted += check_art(mutated(picture(kind=kind), chance)).startswith("art/")
    assert accepted < 200


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)
keys = st.sampled_from([*RECORD_KEYS, "spells", "abilities", "HP", "id", "\ud800"])
records = st.dictionaries(keys, anything, max_size=3).map(lambda values: {"name": "A"} | values)


@pytest.mark.django_db
@given(st.lists(records, max_size=2) | anything)
def test_any_json_is_imported_or_refused(tmp_path, document):
    result = run("import_cards", save(tmp_path, "cards.json", json.dumps(document)))
    assert (result.status == 0) == (result.error == "")
    assert (result.out + result.error).encode("utf-8")
