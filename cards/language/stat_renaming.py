"""Rewrites a stat's name in card text. The same word may be a verb there, as "move" often is."""

from collections.abc import Iterator, Sequence

from cards.language.parsing.tokens import Token, tokenize
from cards.language.renaming import Edit, replacing, with_edits
from cards.language.template import read_template

_BEFORE_A_STAT = {"x", "n", "its", "their", "'s", "whose", "current", "remaining", "no", "of"}
_BEFORE_A_STAT |= {"most", "least", "lowest", "highest", "more", "less", "fewer", "much"}
_AFTER_A_STAT = {".", "until", "for", "while", "by", "equal"}
_VERBS = {"move", "attack", "damage"}


def rename_stat(text: str, old: str, new: str) -> str:
    edits: list[Edit] = []
    for entry in read_template(text).entries:
        tokens = tokenize(entry.effect)
        for first, last in _uses(entry.effect, tokens, old):
            edits += replacing(text, entry, tokens, first, last, new)
    return with_edits(text, edits)


def _uses(effect: str, tokens: Sequence[Token], name: str) -> Iterator[tuple[int, int]]:
    wanted, keys = [token.key for token in tokenize(name)], [token.key for token in tokens]
    for first in range(len(keys)):
        end = first + len(wanted)
        if keys[first:end] != wanted:
            continue
        before, after = keys[first - 1] if first else ".", keys[end] if end < len(keys) else "."
        # After "target", "move" is as likely a verb as a noun, so only its capital tells.
        is_capital = effect[tokens[first].start].isupper()
        opens_order = before in '.":' and keys[first] in _VERBS
        is_counted = before[-1].isdigit() and keys[max(first - 2, 0)] != "player"
        ends_list = before in ("and", ",") and after in _AFTER_A_STAT
        is_stat = (is_capital and not opens_order) or is_counted or before in _BEFORE_A_STAT
        if (is_stat or (ends_list and keys[first] not in _VERBS)) and not after.startswith(
            "counter"
        ):
            yield first, end - 1
