import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.history.merging import merge_lines


def text(lines):
    return lines.replace("|", "\n")


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged", "clashed"),
    [
        ("a|b", "a2|b", "a1|b1", "a2|b1", True),
        ("a|b", "a2|b", "a|b1", "a2|b1", False),
        ("a", "a|y", "a|x", "a|x|y", False),
        ("a", "a|x|y", "a|x", "a|x|y", False),
        ("", "y", "x", "x|y", False),
        ("a|b|c", "a|c", "a|b|c1", "a|c1", False),
        ("a|b", "a|b2", "a", "a|b2", True),
        # A new line above a reworded one is not taken for the rewording.
        ("Deal 1 DMG", "Deal 2 DMG", "Fly|Deal 3 DMG", "Fly|Deal 2 DMG", True),
        ("Deal 1 DMG|b", "Deal 1 DMG|b2", "Fly|Deal 3 DMG|b", "Fly|Deal 3 DMG|b2", False),
        # Each added line stays under its own heading.
        ("A:|a", "A:|a|b", "A:|a|S:|s", "A:|a|b|S:|s", False),
        ("A:|a", "A:|a|S:|t", "A:|a|S:|s", "A:|a|S:|s|t", False),
        ("A:|a|S:|s", "A:|a|S:|s|t", "A:|a", "A:|a|S:|t", False),
    ],
)
def test_texts_merge_line_by_line(base, ours, theirs, merged, clashed):
    assert merge_lines(text(base), text(ours), text(theirs)) == (text(merged), clashed)


texts = st.lists(st.sampled_from(["A:", "S:", "a b", "a c", "d", "e", ""]), max_size=6).map(
    "\n".join
)


@given(texts, texts)
def test_one_edit_alone_or_made_twice_is_the_result(base, edit):
    for ours, theirs in ((edit, base), (base, edit), (edit, edit)):
        assert merge_lines(base, ours, theirs) == (edit, False)


@given(texts, texts, texts)
def test_a_new_line_is_never_lost_in_silence(base, ours, theirs):
    merged, clashed = merge_lines(base, ours, theirs)
    typed = {*ours.splitlines(), *([] if clashed else theirs.splitlines())}
    assert typed - {"", *base.splitlines()} <= set(merged.splitlines())
