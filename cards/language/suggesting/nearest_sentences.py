"""The phrase guide's sentences that are most like some words, refilled with their particulars."""

import math
import re
from collections import Counter
from functools import cache, lru_cache
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from cards.language.guide import GUIDE_VOCABULARY, PHRASE_GUIDE
from cards.language.numbers import NUMBER_PATTERN
from cards.language.suggesting.gist import ideas
from cards.language.vocabulary import Vocabulary, plural

#: Below this likeness, a sentence is about something else.
LEAST_LIKENESS = 0.5
MAX_REFILLED = 6

_LEANINGS = frozenset({"not", "up", "down"})
_NUMBER = rf"(?:{NUMBER_PATTERN})"
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_TRIGGER = re.compile(r"(?:when(?:ever)?|at|after)\b[^,.]*, ", re.IGNORECASE)


class Near(NamedTuple):
    text: str
    topic: str
    likeness: float
    """From 0 to 1."""


class _Sentence(NamedTuple):
    text: str
    topic: str
    ideas: frozenset[str]


def _outline(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """Its ideas, with the numbers and names made alike."""
    text = _names(vocabulary.tribes).sub("tribe", _names(vocabulary.terrains).sub("terrain", text))
    return frozenset("0" if each.name.isdigit() else each.name for each in ideas(text, vocabulary))


@cache
def _guide(openings: bool) -> tuple[list[_Sentence], dict[str, float]]:
    """The examples' sentences, or only their triggers; and how rare each idea is in them."""
    topics: dict[str, str] = {}
    for topic in PHRASE_GUIDE:
        effects = filter(None, (example.line.partition(": ")[2] for example in topic.examples))
        for part in (part for effect in effects for part in _SENTENCE_END.split(effect)):
            trigger = _TRIGGER.match(part)
            if trigger or not openings:
                topics.setdefault(trigger[0] if trigger and openings else part, topic.title)
    sentences = [_Sentence(*each, _outline(each[0], GUIDE_VOCABULARY)) for each in topics.items()]
    counts = Counter(idea for each in sentences for idea in each.ideas)
    rarity = {idea: math.log(len(sentences) / count) for idea, count in counts.items()}
    # A name fits nearly any sentence, so having one says little about which is meant.
    return sentences, rarity | {"tribe": 0.5}


@lru_cache(maxsize=64)
def _ranked(text: str, vocabulary: Vocabulary, openings: bool) -> list[Near]:
    """The likest first. Rare ideas count for most."""
    sentences, rarity = _guide(openings)
    own = _outline(text, vocabulary)

    def weight(some: frozenset[str]) -> float:
        return math.fsum([rarity.get(idea, 1) for idea in some])

    scored = (
        (weight(own & each.ideas) / weight(own | each.ideas), each)
        for each in sentences
        if len(own & each.ideas) > 1
    )
    return [
        Near(_refilled(each.text, text, vocabulary), each.topic, likeness)
        for likeness, each in nlargest(MAX_REFILLED, scored, key=itemgetter(0))
    ]


def nearest_sentences(text: str, vocabulary: Vocabulary, openings: bool = False) -> list[str]:
    return [each.text for each in _ranked(text, vocabulary, openings)]


def nearest_example(text: str, vocabulary: Vocabulary) -> Near | None:
    """One that is on the same subject, names no other stat and doesn't go the other way."""
    own = _outline(text, vocabulary)
    for each in _ranked(text, vocabulary, False):
        theirs = _outline(each.text, vocabulary)
        agrees = _LEANINGS.isdisjoint(own ^ theirs) and (theirs - own).isdisjoint(vocabulary.stats)
        if agrees and each.likeness >= LEAST_LIKENESS:
            return each._replace(text=each.text[0].upper() + each.text[1:])
    return None


@lru_cache(maxsize=32)
def _names(names: tuple[str, ...]) -> re.Pattern[str]:
    forms = sorted({*names, *map(plural, names)}, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, forms)) or '(?!)'})\b", re.IGNORECASE)


@lru_cache(maxsize=16)
def _particulars(vocabulary: Vocabulary) -> list[re.Pattern[str]]:
    """What can be carried from one sentence to another, each in the group of its pattern."""
    stats = "|".join(re.escape(label) for key, label in vocabulary.stats.items() if key != "life")
    tribe = _names(vocabulary.tribes).pattern
    kind = rf"(?:(?:local|adjacent|attached|engaged|wounded|{tribe}) )*"
    patterns = (
        rf"\b({_NUMBER}) (?:DMG|damage|Life|health)\b",
        rf"\bfor ({_NUMBER} turns?)\b",
        rf"\b({_NUMBER} hex(?:es)?)\b",
        rf"([+-][0-9]+ (?:{stats}))\b",
        r"\b(?!an? |the |that |all )([a-z]+) counters?\b",
        rf"\b({_NUMBER} [a-z]+ counters?|an? [a-z]+ counter)\b",
        rf"\b(target {kind}(?:unit|ally|enemy|explorer|assistant|{tribe}))\b",
        rf"\b(each {kind}(?:unit|ally|enemy))\b",
    )
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]


def _refilled(example: str, text: str, vocabulary: Vocabulary) -> str:
    """The example with the numbers, names and targets of `text` in place of its own."""
    for theirs, ours in (
        (GUIDE_VOCABULARY.tribes, vocabulary.tribes),
        (GUIDE_VOCABULARY.terrains, vocabulary.terrains),
    ):
        if typed := _names(ours).search(text):
            example = _renamed(example, theirs, _singular(typed[0], ours))
    patterns = _particulars(vocabulary)
    for pattern in patterns:
        example = _carried_over(example, pattern, pattern.findall(text))
    # A number that counts something unknown, as in "2 scorch marks", stands for the amount.
    unplaced = text
    for pattern in patterns:
        unplaced = pattern.sub("", unplaced) if pattern.search(example) else unplaced
    if not patterns[0].search(text):
        example = _carried_over(example, patterns[0], re.findall(r"(?<![+-])\b[0-9]+\b", unplaced))
    return re.sub(r"\ba (?=[AEIO])", "an ", example)


def _singular(typed: str, names: tuple[str, ...]) -> str:
    forms = {form.lower(): name for name in names for form in (plural(name), name)}
    return forms.get(typed.lower(), typed)


def _renamed(example: str, names: tuple[str, ...], name: str) -> str:
    return _names(names).sub(lambda old: name if old[0] in names else plural(name), example)


def _carried_over(example: str, pattern: re.Pattern[str], values: list[str]) -> str:
    def swap(match: re.Match[str]) -> str:
        if not values:
            return match[0]
        value = values.pop(0)
        start, end = (place - match.start() for place in match.span(1))
        return match[0][:start] + value[0].lower() + value[1:] + match[0][end:]

    return pattern.sub(swap, example)
