"""The stretches of an unread line that could be left out, so that the rest of it might run."""

import re
from collections.abc import Iterator

from cards.language.mechanics import GRAMMAR
from cards.language.parsing.parser import Parser
from cards.language.parsing.tokens import Span
from cards.language.wording.english import word_set

#: What is kept must be at least this share of the line.
LEAST_KEPT = 0.3

_JOINTS = (";", "<", "and", "then", "but")
_NOUNS = word_set("unit units ally allies enemy enemies assistant assistants explorer")
# Such a sentence only prepares for the next.
_LEADS_ON = re.compile(
    r"(?:^|[.,] )(?:pick|choose|select|roll|flip|(?:you may )?(?:pay|sacrifice))\b[^.]*\.?$",
    re.IGNORECASE,
)
_BRINGS_IN = re.compile(r"\b(?:target|each|all|an?|host)\b", re.IGNORECASE)
_LOOKS_BACK = re.compile(
    r"\b(?:its?|they|them|their|that|those|instead|otherwise|if you do|the target)\b", re.IGNORECASE
)


def idle_word(parser: Parser, sentence: Span) -> Span | None:
    """The word where the reading stops, if it is an unknown adverb such as "gleefully"."""
    if parser.furthest not in _inside(parser, sentence):
        return None
    before, token = parser.tokens[parser.furthest - 1 : parser.furthest + 1]
    is_idle = token.word.endswith(("ly", "wards")) and token.word not in GRAMMAR.words
    return (before.end, token.end) if is_idle else None


def clauses(parser: Parser, sentence: Span) -> Iterator[Span]:
    """The sentence's last clauses, all of it, and all from there on. The least comes first.

    A condition or a qualifier is never cut, since the line would then do more than it says.
    """
    tokens, text, inside = parser.tokens, parser.text, _inside(parser, sentence)
    joints = [i for i in inside if i <= parser.furthest and tokens[i].word in _JOINTS]
    # In "each enemy and ally in target hex", what follows is no clause.
    joints = [i for i in joints if parser.words[i + 1] not in _NOUNS][:-3:-1]
    starts = (first - 1 - (tokens[first - 1].word == ",") for first in joints)
    found = [(tokens[max(start, 0)].end, tokens[inside[-1]].end) for start in starts]
    found += [sentence, (sentence[0], len(text))]
    return (each for each in dict.fromkeys(found) if _leaves_a_whole(text, each))


def _inside(parser: Parser, sentence: Span) -> list[int]:
    """Its tokens, but for the first and the full stop."""
    tokens = enumerate(parser.tokens)
    return [i for i, each in tokens if sentence[0] < each.start < sentence[1] and each.word != "."]


def without(text: str, cut: Span) -> str:
    before, after = text[: cut[0]], text[cut[1] :]
    return (before + (after.lstrip() if before.endswith(" ") else after)).strip()


def _leaves_a_whole(text: str, cut: Span) -> bool:
    """What is left must be worth having, and its pronouns must still mean what they did."""
    kept, after = without(text, cut), text[cut[1] :]
    if len(kept) < LEAST_KEPT * len(text) or _LEADS_ON.search(kept):
        return False
    return not (_BRINGS_IN.search(text, *cut) and _LOOKS_BACK.search(after))
