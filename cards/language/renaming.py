"""Finds and rewrites a name of the team's, such as a faction or a keyword, in card text."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from cards.language.parsing.tokens import Token, tokenize
from cards.language.problems import offset_of
from cards.language.template import Entry, read_definition_template, read_template
from cards.language.vocabulary import is_game_noun, plural, plurals

Edit = tuple[int, int, str]


def names_word(text: str, name: str) -> bool:
    """Whether an effect uses the name or its plural. The name of a spell doesn't count."""
    entries = read_template(text).entries
    return any(next(_uses(tokenize(entry.effect), name), None) for entry in entries)


def rename_word(text: str, old: str, new: str, keeping: Sequence[str] = ()) -> str:
    """With the new name, or its plural, for each use of the old. "A" and "an" follow suit.

    A longer name in `keeping` stays whole: "Kaalik Grub" is no use of "Kaalik" or of "Grub".
    """
    entries = read_template(text).entries
    return with_edits(
        text, [edit for entry in entries for edit in _edits(text, entry, old, new, keeping)]
    )


def as_card_text(text: str) -> str:
    """A definition's text as a card would hold it, under a heading and with a name for its line."""
    entries = read_definition_template(text, "").entries
    return ("Abilities:\n-Text: " if entries and not entries[0].name else "Abilities:\n") + text


def rewritten_definition(text: str, rewrite: Callable[[str], str]) -> str:
    """A definition's text, after a rewrite that is meant for a card's."""
    on_a_card = as_card_text(text)
    return rewrite(on_a_card)[len(on_a_card) - len(text) :]


def with_edits(text: str, edits: Iterable[Edit]) -> str:
    for start, end, words in sorted(edits, reverse=True):
        text = text[:start] + words + text[end:]
    return text


def _uses(tokens: list[Token], name: str) -> Iterator[tuple[int, int, bool]]:
    """The first and last token of each use, and whether it is plural."""
    if is_game_noun(name):
        return
    keys = [token.key for token in tokens]
    forms = [[token.key for token in tokenize(form)] for form in (name, *plurals(name))]
    index = 0
    while forms[0] and index < len(keys):
        form = next((form for form in forms if keys[index : index + len(form)] == form), None)
        if form is not None:
            yield index, index + len(form) - 1, form != forms[0]
        index += len(form or " ")


def _edits(text: str, entry: Entry, old: str, new: str, keeping: Sequence[str]) -> Iterator[Edit]:
    tokens = tokenize(entry.effect)
    for first, last, is_plural in _uses(tokens, old):
        kept = (use for name in keeping for use in _uses(tokens, name))
        if not any(a <= first and last <= b and b - a > last - first for a, b, _ in kept):
            words = plural(new) if is_plural else new
            yield from replacing(text, entry, tokens, first, last, words)


def replacing(
    text: str, entry: Entry, tokens: Sequence[Token], first: int, last: int, words: str
) -> Iterator[Edit]:
    """The edits that put `words` in place of some tokens of an entry's effect."""

    def span(first: Token, last: Token) -> tuple[int, int]:
        start, end = (
            offset_of(text, *entry.locate(at, at)[:2]) for at in (first.start, last.end - 1)
        )
        return start, end + 1

    opens_sentence = first == 0 or tokens[first - 1].word in '."'
    if opens_sentence and entry.effect[tokens[first].start].isupper():
        words = words[:1].upper() + words[1:]
    yield *span(tokens[first], tokens[last]), words
    if first and (article := tokens[first - 1]).key in ("a", "an"):
        ending = "n" if words[:1].casefold() in "aeiou" else ""
        yield *span(article, article), entry.effect[article.start] + ending
