"""Recognises a status that the team hasn't defined: "Stun target enemy", "becomes poisoned"."""

import re
from typing import NamedTuple

from cards.language.defined_words import participle
from cards.language.definitions import Definition
from cards.language.mechanics import GRAMMAR
from cards.language.parsing.parser import Parser
from cards.language.parsing.tokens import Span
from cards.language.problems import quoted_words
from cards.language.suggesting.loose_words import WORDS
from cards.language.vocabulary import Vocabulary

_COPULAS = ("is", "are", "be", "become", "becomes", "fall", "falls", "now", "longer", "'s")
_OBJECTS = ("target", "each", "all", "every", "it", "them", "that", "the", "an", "a", "this", "up")
_LIKE_A_STATE = re.compile(r"\w+(?:ed|ing|en|ible)|asleep|ablaze|afraid|blind|prone")
_IRREGULAR = {"freeze": "frozen", "hide": "hidden", "bind": "bound", "burn": "burning"}
_A_DISTANCE = re.compile(r"[^.]*(?<!within) (?:[0-9]+|one|two|three) hex")
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][bdgmnpt]")


class Status(NamedTuple):
    at: Span
    message: str


def undefined_status(parser: Parser, vocabulary: Vocabulary) -> Status | None:
    """The word where the reading stops, if its sentence would be read with that as a keyword."""
    tokens = parser.tokens
    # The grammar may know the word in another sense, and then stops just after it.
    for index in (parser.furthest, parser.furthest - 1):
        category = _category(parser, index) if index >= 0 else None
        if category and _reads_with(parser, index, category):
            at = tokens[index].start, tokens[index].end
            return Status(at, _advice(parser.text, at, vocabulary))
    return None


def is_like_a_state(typed: str) -> bool:
    """The "dazed" of "each dazed unit" stands where a creature type could."""
    return bool(_LIKE_A_STATE.fullmatch(typed))


def keyword_for(text: str, at: Span) -> Definition:
    """The definition that would make these words run."""
    word = text[slice(*at)].casefold()
    if not _is_a_verb(text, at):
        return Definition("keyword", word.capitalize())
    doubled = word + word[-1] * bool(_DOUBLES.fullmatch(word))
    name = _IRREGULAR.get(word) or participle(re.sub(r"(?<=[^aeiou])y$", "i", doubled))
    return Definition("keyword", name.capitalize(), verb=word)


def _is_a_verb(text: str, at: Span) -> bool:
    opens = re.search(r"(?:^|[.,:;\"“]|\b(?:and|then|may))\s*$", text[: at[0]], re.IGNORECASE)
    following = text[at[1] :].casefold().split()
    return bool(opens and following and following[0].rstrip(".,") in _OBJECTS)


def _category(parser: Parser, index: int) -> str | None:
    token, words = parser.tokens[index], parser.words
    if token.word in WORDS or not token.word.isalpha() or "PLAIN_KEYWORD" in parser.given[index]:
        return None
    if _is_a_verb(parser.text, (token.start, token.end)):
        is_other = token.word in GRAMMAR.openers("TEXT") or re.search("[^s]s$", token.word)
        is_other = is_other or _A_DISTANCE.match(parser.text, token.end)
        return None if is_other else "PLAIN_VERB"
    is_said_of = index > 0 and words[index - 1] in _COPULAS
    is_said_of |= index > 1 and words[index - 2 : index] == ["immune", "to"]
    is_unknown = token.word not in GRAMMAR.words
    if is_said_of and is_unknown and not parser.text[token.start].isupper():
        return "PLAIN_KEYWORD"
    if is_said_of and _LIKE_A_STATE.fullmatch(token.word):
        return "PLAIN_KEYWORD" if is_unknown or "WITH_COUNTER" in parser.given[index] else None
    return None


def _reads_with(parser: Parser, index: int, category: str) -> bool:
    given = [dict(each) for each in parser.given]
    given[index][category] = [(index + 1, "Status")]
    retry = Parser(GRAMMAR, parser.text, parser.tokens, given)
    retry.meanings("TEXT")
    ends = (end for end, _ in retry.known[0]["TEXT"] if end > index)
    return any(retry.words[end] in (".", "") for end in ends)


def _advice(text: str, at: Span, vocabulary: Vocabulary) -> str:
    typed, keyword = text[slice(*at)], keyword_for(text, at)
    for counter in vocabulary.definitions.of("counter"):
        if participle(counter.name.casefold()) == keyword.name.casefold():
            return (
                f"A unit is {keyword.name.casefold()} while it has a {counter.name} counter. "
                f"Write “put a {counter.name} counter on” it, or define {keyword.name} as a "
                "keyword."
            )
    if keyword.verb and vocabulary.definitions.find("keyword", keyword.name):
        return f"To write {quoted_words(typed)}, give the keyword {keyword.name} that verb."
    sort = "gives a status" if keyword.verb else "is a status"
    return (
        f"The checker doesn't know {quoted_words(typed)}. If it {sort}, it works once your team "
        "has defined it as a keyword. For one that builds up, put counters on the unit, and "
        "define the counter."
    )
