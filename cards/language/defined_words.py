"""Where a line uses the team's keywords, counters and tokens, for the grammar to match them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from cards.language.numbers import read_number
from cards.language.parsing.tokens import Token
from cards.language.vocabulary import Vocabulary, plurals
from cards.names import name_key

Found = tuple[str, int, Any]
"""A category, the index of the token after the match, and its meaning."""

COUNTER_NOUNS = ("counter", "counters", "marker", "markers")
_TOKEN_NOUNS = ("token", "tokens")
_ARTICLES = ("a", "an", "one", "another")
_BEFORE_A_KEYWORD = ("gain", "gains", "has", "have", "with", "get", "gets")
_STAND_FOR_COUNTERS = ("one", "none", "them", "those")
_BEFORE_A_PRONOUN = ("remove", "has", "have")
_MAKING = ("create", "summon", "spawn", "conjure")
_PUTTING = ("put", "place", "add", "give", "gains", "gets", "move")

# Any other word can name a counter. These say how many or which, or are the verb before "counter".
_NOT_NAMES = (
    "a an all any another additional extra more fewer less many much no each every the that "
    "this those these its their of x and or then may to with without has have had carries "
    "carrying remove removed gain gains get gets lose loses receive receives put place add "
    "can't not you same other different such both some several enough last first next new "
    "negative positive harmful helpful random chosen enemy allied friendly your per are is "
    "given "
)
NAME_NO_COUNTER = frozenset(_NOT_NAMES.split())


def participle(counter: str) -> str:
    """Such as "poisoned", for a unit that carries a poison counter."""
    return f"{counter.removesuffix('e')}ed"


def defined_forms(vocabulary: Vocabulary) -> Iterator[tuple[str, str, str]]:
    """Each spelling of a defined name, with its category and its meaning."""
    for keyword in vocabulary.definitions.of("keyword"):
        sort = "NUMBERED" if keyword.letter else "PLAIN"
        yield keyword.word, f"{sort}_KEYWORD", keyword.word
        for verb in (keyword.verb, plurals(keyword.verb)[0]) if keyword.verb else ():
            yield verb, f"{sort}_VERB", keyword.word
    for counter in vocabulary.definitions.of("counter"):
        key = name_key(counter.name)
        yield counter.name, "DEFINED_COUNTER", key
        if not vocabulary.definitions.find("keyword", participle(key)):
            yield participle(key), "WITH_COUNTER", key
        yield from ((f"{counter.name} {noun}", "NAMED_COUNTER", key) for noun in COUNTER_NOUNS)
    for token in vocabulary.tokens:
        forms = [(token.name, "TOKEN_NOUN"), *((p, "TOKENS_NOUN") for p in plurals(token.name))]
        # Where a token's name is its own faction and type, those words already find it.
        tribes = {name_key(name) for name in (token.faction, *token.types)}
        is_tribes = set(name_key(token.name).split()) <= tribes or name_key(token.name) in tribes
        for form, noun in forms:
            yield form, "TOKEN_NAME", token.name
            if not is_tribes:
                yield form, noun, token.name


def by_position(
    text: str, tokens: Sequence[Token], index: int, categories: Collection[str], known: bool
) -> Iterator[Found]:
    """Words that are names because of where they stand.

    `categories` are those already found to start here, and `known` is for a word of the grammar.
    """
    token, before = tokens[index], tokens[index - 1].word if index else ""
    after = tokens[index + 1].word if index + 1 < len(tokens) else ""
    is_word = token.key.replace("'", "").isalpha() and read_number(token.word) is None
    if not is_word:
        return
    if token.word in _STAND_FOR_COUNTERS and before in _BEFORE_A_PRONOUN:
        yield from _counter_named_earlier(tokens, index)
    if after in COUNTER_NOUNS and token.key not in NAME_NO_COUNTER:
        yield "NAMED_COUNTER", index + 2, token.key
    if before in _BEFORE_A_KEYWORD and text[token.start].isupper() and not (known or categories):
        end = _end_of_name(text, tokens, index)
        yield "UNKNOWN_KEYWORD", end, text[token.start : tokens[end - 1].end]
    if "TOKEN_NAME" not in categories:
        is_made = index > 1 and tokens[index - 2].word in _MAKING and not (known or categories)
        yield from _new_token_name(text, tokens, index, is_made)


def carried_counters(
    tokens: Sequence[Token], index: int, found: Iterable[Found]
) -> Iterator[Found]:
    """In "with a poison counter on it", the last two words go with the counter and name no hex."""
    named = [(end, name) for category, end, name in found if category == "NAMED_COUNTER"]
    for end, name in named + [(index + 1, "")] * (tokens[index].word in COUNTER_NOUNS[:2]):
        following = [token.word for token in tokens[end : end + 2]]
        yield "CARRIED_COUNTER", end + 2 * (following in (["on", "it"], ["on", "them"])), name


def _counter_named_earlier(tokens: Sequence[Token], index: int) -> Iterator[Found]:
    """The "them" of "if it has 3 or more charge counters, remove them", if one kind is named."""
    pairs = pairwise(token.key for token in tokens[:index])
    names = {name for name, noun in pairs if noun in COUNTER_NOUNS}
    # After "put 2 counters on it", "them" could be those two or all that it has.
    word = tokens[index].word
    puts = word not in ("one", "none") and any(t.word in _PUTTING for t in tokens[:index])
    if len(names) == 1 and not puts and names.isdisjoint(NAME_NO_COUNTER):
        yield (
            f"{word.upper() if word in ('one', 'none') else 'ALL'}_OF_THEM",
            index + 1,
            names.pop(),
        )


def _new_token_name(
    text: str, tokens: Sequence[Token], index: int, is_made: bool
) -> Iterator[Found]:
    """A name after a number, where the verb, "token" or the stats show that it is a token's."""
    before = tokens[index - 1].word if index else ""
    if before not in (*_ARTICLES, "x", "many") and read_number(before) is None:
        return
    if tokens[index].word in _TOKEN_NOUNS:
        return
    end = _end_of_name(text, tokens, index)
    after = tokens[end].word if end < len(tokens) else ""
    is_shown = is_made or after in ("<", "into")
    if after in _TOKEN_NOUNS or (text[tokens[index].start].isupper() and is_shown):
        yield "NEW_NAME", end, text[tokens[index].start : tokens[end - 1].end]


def _end_of_name(text: str, tokens: Sequence[Token], index: int) -> int:
    end = index + 1
    while end < min(len(tokens), index + 4) and text[tokens[end].start].isupper():
        if tokens[end].word in (*_TOKEN_NOUNS, "x"):
            break
        end += 1
    return end
