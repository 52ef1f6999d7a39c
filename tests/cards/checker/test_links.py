import base64
import hashlib
import random
import tracemalloc
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from cards.scenarios.links import MAX_LINK_LENGTH, pack, unpack

CONTENT = {"scenario": {"title": "Żółw ½ <b>", "units": [{"id": "a", "at": [0, -1]}]}}
LINK = pack(CONTENT)


def with_checksum(raw, version="1"):
    body = f"{version}.{base64.urlsafe_b64encode(raw).decode().rstrip('=')}"
    return f"{body}.{hashlib.sha256(body.encode()).hexdigest()[:8]}"


def deflated(raw):
    return zlib.compress(raw, 9, -15)


def test_a_link_gives_back_what_went_in():
    assert unpack(LINK) == CONTENT


def test_a_link_cut_anywhere_is_refused():
    for length in range(len(LINK)):
        with pytest.raises(BadInput, match="damaged"):
            unpack(LINK[:length])


def test_a_link_with_any_one_character_changed_is_refused():
    for index, old in enumerate(LINK):
        for new in set("aA0-_. ") - {old}:
            with pytest.raises(BadInput):
                unpack(LINK[:index] + new + LINK[index + 1 :])


def test_a_link_from_a_later_version_says_so():
    with pytest.raises(BadInput, match="newer version"):
        unpack(with_checksum(deflated(b"{}"), version="2"))


def test_a_link_that_unpacks_to_a_huge_size_is_refused_in_little_memory():
    link = with_checksum(deflated(b" " * 40_000_000))
    assert len(link) < MAX_LINK_LENGTH
    tracemalloc.start()
    with pytest.raises(BadInput):
        unpack(link)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


@pytest.mark.parametrize(
    "raw", [b"[]", b"[" * 100_000, b"\xff", b'{"a":' + b"9" * 9000 + b"}"], ids=len
)
def test_a_sound_link_that_holds_no_object_is_refused(raw):
    with pytest.raises(BadInput):
        unpack(with_checksum(deflated(raw)))


def test_a_game_of_500_steps_fits_in_the_8_kb_that_proxies_allow():
    dice, names = random.Random(1), ["tyralith", "clinger", "archer", "bear", "gob", "dancer"]
    moves = [
        {"move": dice.choice(names), "to": [dice.randint(-4, 4), dice.randint(-4, 4)]}
        for _ in range(250)
    ]
    attacks = [
        {"attack": dice.choice(names), "by": dice.choice(names), "roll": dice.randint(1, 20)}
        for _ in range(250)
    ]
    assert len(pack({"steps": dice.sample(moves + attacks, 500)})) < 4000


def test_what_no_link_can_hold_is_refused_when_packing():
    with pytest.raises(BadInput, match="Download it"):
        pack({"title": random.Random(1).randbytes(100_000).hex()})


@given(st.text() | st.binary().map(with_checksum) | st.binary().map(deflated).map(with_checksum))
def test_any_text_is_an_object_or_a_clear_refusal(text):
    try:
        assert isinstance(unpack(text), dict)
    except BadInput as fault:
        assert "link" in str(fault)
