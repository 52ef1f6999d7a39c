from hypothesis import given
from hypothesis import strategies as st

from cards.history.diffs import word_diff
from cards.history.merging import merge
from cards.language.record import CardRecord

texts = st.text("ab \n.é", max_size=30)


def test_only_the_changed_words_are_marked():
    pieces = word_diff("Deal 1 DMG to target unit.", "Deal 2 DMG to target enemy.")
    changed = [(piece.kind, piece.text.strip()) for piece in pieces if piece.kind != "same"]
    assert changed == [("removed", "1"), ("added", "2"), ("removed", "unit"), ("added", "enemy")]


@given(texts, texts)
def test_a_diff_holds_both_texts_whole(old, new):
    pieces = word_diff(old, new)
    assert "".join(piece.text for piece in pieces if piece.kind != "added") == old
    assert "".join(piece.text for piece in pieces if piece.kind != "removed") == new


@given(texts, texts, texts)
def test_a_merge_keeps_every_new_line_of_both_or_reports_a_clash(base, ours, theirs):
    merged, clashes = merge(*(CardRecord("Seer", text=text) for text in (base, ours, theirs)))
    kept = ours if clashes else f"{ours}\n{theirs}"
    assert {*kept.split("\n")} - {"", *base.split("\n")} <= {*merged.text.split("\n")}
