"""Words that mean others only beside certain words: "this one", "an opponent", "Fireball deals"."""

from itertools import pairwise, product

from cards.language.ellipses import with_counters_named
from cards.language.parsing.tokens import Token, tokenize

_AFTER = {
    **{("this", noun): "unit" for noun in ("one", "creature", "explorer", "assistant", "card")},
    **{
        (",", f"{verb.removesuffix('e')}ing"): verb
        for verb in (
            *("push", "pull", "knock", "give", "grant", "reduce", "lower", "increase", "raise"),
            *("remove", "destroy", "detach", "cause", "make", "force"),
        )
    },
    (",", "putting"): "put",
}
_BEFORE = {("an", "opponent"): "your"}

_VERBS = ("deal", "heal", "restore", "drain", "give", "grant", "move", "pull", "destroy")
_ORDERS = {f"{verb}s": verb for verb in _VERBS} | {"pushes": "push", "does": "deal"}
_CLAUSE_ENDS = (".", ",", ";", ":", "then", "and", "or", "instead", "otherwise")


def plainly(tokens: list[Token], own_name: str) -> list[Token]:
    """The tokens with the words that the grammar spells. `own_name` is that of the line."""
    words = [token.word for token in tokens]
    for at, pair in enumerate(pairwise(words)):
        if pair in _AFTER:
            tokens[at + 1] = Token(_AFTER[pair], _AFTER[pair], *tokens[at + 1][2:])
        elif pair in _BEFORE:
            tokens[at] = tokens[at]._replace(word=_BEFORE[pair])
        elif pair == ("it", "'s") and _opens_a_passive(words, at):
            tokens[at + 1] = tokens[at + 1]._replace(word="is")
    if "counter" in words or "counters" in words:
        tokens = with_counters_named(tokens)
    return _with_the_line_as_orders(tokens, own_name)


def _opens_a_passive(words: list[str], at: int) -> bool:
    """Whether it is like "It's stunned". After "if", "it's moved" may be "it has moved"."""
    verb = next((word for word in words[at + 2 :] if word not in ("also", "then", "now")), "")
    is_asked = at > 0 and words[at - 1] == "and" and not {"if", "while"}.isdisjoint(words[:at])
    return at > 0 and words[at - 1] in _CLAUSE_ENDS and verb.endswith("ed") and not is_asked


def _with_the_line_as_orders(tokens: list[Token], own_name: str) -> list[Token]:
    """A clause that opens "This spell deals" or "Fireball deals" is the order "Deal"."""
    verbs = [at for at, token in enumerate(tokens) if token.word in _ORDERS]
    subjects = [["this", "spell"], ["this", "ability"]]
    subjects += [[token.key for token in tokenize(own_name)]] if own_name and verbs else []
    for at, keys in product(reversed(verbs), subjects):
        start = at - len(keys)
        if start < 0 or at >= len(tokens) or [each.key for each in tokens[start:at]] != keys:
            continue
        if tokens[at].word in _ORDERS and (not start or tokens[start - 1].word in _CLAUSE_ENDS):
            order = _ORDERS[tokens[at].word]
            tokens[start : at + 1] = [Token(order, order, tokens[start].start, tokens[at].end)]
    return tokens
