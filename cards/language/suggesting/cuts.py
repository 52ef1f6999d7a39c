"""The stretches of an unread line that could be left out, so that the rest of it might run."""

import re
from collections.abc import Iterator

from cards.language.parsing.parser import Parser
from cards.language.parsing.tokens import Span
from cards.language.suggesting.gist import ideas
from cards.language.vocabulary import Vocabulary
from cards.language.wording.english import word_set

#: The most words that a qualifier is taken to have.
MAX_INSIDE = 8
#: What is kept must be at least this share of the line.
LEAST_KEPT = 0.3

_JOINTS = (";", "<", "and", "then", "but")
_QUALIFIERS = word_set("with in from by that who which")
_AFTER_A_QUALIFIER = word_set(
    ". , for until get gets gain gains lose loses regain regains take takes can't"
)
_NOUNS = word_set("unit units ally allies enemy enemies assistant assistants explorer")
_NEVER_IDLE = word_set("can may up or and to from there it its no only other another")
# Such a sentence only prepares for the next.
_LEADS_ON = re.compile(
    r"(?:^|[.,] )(?:pick|choose|select|roll|flip|(?:you may )?(?:pay|sacrifice))\b[^.]*\.?$",
    re.IGNORECASE,
)
_BRINGS_IN = re.compile(r"\b(?:target|each|all|an?|host)\b", re.IGNORECASE)
_LOOKS_BACK = re.compile(
    r"\b(?:its?|they|them|their|that|those|instead|otherwise|if you do|the target)\b", re.IGNORECASE
)


def idle_words(parser: Parser, sentence: Span, vocabulary: Vocabulary) -> Iterator[Span]:
    """A word or two where the reading stops, which have nothing essential in them."""
    tokens, text, stop = parser.tokens, parser.text, parser.furthest
    for first, last in ((stop, stop), (stop, stop + 1), (stop - 1, stop), (stop - 1, stop - 1)):
        if 0 < first <= last < len(tokens) and tokens[first].start > sentence[0]:
            words = text[tokens[first].start : tokens[last].end]
            is_plain = words.replace(" ", "").isalpha() and not _BRINGS_IN.search(words)
            is_plain &= _NEVER_IDLE.isdisjoint(each.word for each in tokens[first : last + 1])
            if is_plain and not any(each.essential for each in ideas(words, vocabulary)):
                yield tokens[first - 1].end, tokens[last].end


def qualifiers(parser: Parser, sentence: Span) -> Iterator[Span]:
    """The last phrase to narrow something before the reading stops, as in "with no local allies".

    A condition is never cut, since a line is seldom worth having without it.
    """
    tokens, stop, inside = parser.tokens, parser.furthest, _inside(parser, sentence)
    firsts = [i for i in inside if i <= stop and tokens[i].word in _QUALIFIERS]
    for first in [i for i in firsts if tokens[i - 1].word not in (",", *_JOINTS)][-1:]:
        lasts = (i for i in inside if max(stop - 1, first + 1) <= i < first + MAX_INSIDE)
        whole = (i for i in lasts if (parser.words[i + 1] or ".") in _AFTER_A_QUALIFIER)
        cuts = ((tokens[first - 1].end, tokens[last].end) for last in whole)
        yield from (each for each in cuts if _leaves_a_whole(parser.text, each))


def clauses(parser: Parser, sentence: Span) -> Iterator[Span]:
    """The sentence's last clauses, all of it, and all from there on. The least comes first."""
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
