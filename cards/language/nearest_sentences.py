"""The phrase guide's sentences that are most like some words, refilled with their particulars."""

import math
import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from cards.language.guide import GUIDE_VOCABULARY, PHRASE_GUIDE
from cards.language.numbers import NUMBER_PATTERN, read_number
from cards.language.parsing.tokens import tokenize
from cards.language.vocabulary import Vocabulary, plural

#: Below this likeness, out of 100, a sentence shares little but "target" and "this unit".
LEAST_LIKENESS = 40
#: How far behind the likest a sentence may be and still be worth offering.
MAX_BEHIND = 14
MAX_REFILLED = 8

# The guide's examples each show something more than these, which are often all that is meant.
_PLAIN = (
    "Deal 2 DMG to target enemy.",
    "Target enemy loses 2 Life.",
    "Target ally regains 2 Life.",
    "Target ally gets +1 ATK for 2 turns.",
    "Target enemy can't move for 2 turns.",
    "Each adjacent ally gets +1 ATK.",
    "This unit gets +1 ATK.",
    "Move target ally to target hex.",
    "Detach target attached unit.",
)

_NUMBER = rf"(?:{NUMBER_PATTERN})"
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_TRIGGER = re.compile(r"(?:when(?:ever)?|at|after)\b[^,.]*, ", re.IGNORECASE)
# Words that designers use for what the guide calls something else.
_SAME_IDEA = {
    **dict.fromkeys(("heal", "restore", "recover"), "regain"),
    **dict.fromkeys(("gain", "give", "increase", "has", "have"), "get"),
    **dict.fromkeys(("teleport", "jump", "leap", "fly", "throw"), "move"),
    **dict.fromkeys(("knock", "knocked", "shove"), "push"),
    **dict.fromkeys(("inflict", "suffer", "strike"), "deal"),
    **dict.fromkeys(("all", "every", "everyone"), "each"),
    **dict.fromkeys(("unattach", "dislodge"), "detach"),
    **dict.fromkeys(("kill", "slay"), "destroy"),
    **dict.fromkeys(("zap", "burn", "blast", "smite"), "deal"),
    "allie": "ally",
    "enemie": "enemy",
    "nearby": "adjacent",
    "whenever": "when",
}


class _Sentence(NamedTuple):
    text: str
    words: frozenset[str]
    outline: str


def _outline(text: str, vocabulary: Vocabulary) -> list[str]:
    """Its words, with the numbers and names made alike and the endings dropped."""
    text = _names(vocabulary.tribes).sub("tribe", _names(vocabulary.terrains).sub("terrain", text))
    words = (token.word for token in tokenize(text) if token.word[0].isalnum())
    words = (word for word in words if word not in ("a", "an", "the", "to", "for", "on", "of"))
    stems = (
        "0" if read_number(word) is not None else word[:-1] if word[3:].endswith("s") else word
        for word in words
    )
    return [_SAME_IDEA.get(stem, stem) for stem in stems]


def _sentence(text: str, vocabulary: Vocabulary) -> _Sentence:
    words = _outline(text, vocabulary)
    return _Sentence(text, frozenset(words), " ".join(words))


@cache
def _guide(openings: bool) -> tuple[list[_Sentence], dict[str, float]]:
    """The examples and their parts, or only their triggers; and how rare each word is in them."""
    lines = (example.line for topic in PHRASE_GUIDE for example in topic.examples)
    effects = [effect for line in lines if (effect := line.partition(": ")[2])]
    parts = [part for effect in effects for part in _SENTENCE_END.split(effect)]
    triggered = [match for part in parts if (match := _TRIGGER.match(part))]
    texts = [*_PLAIN, *effects, *parts, *(each.string[each.end() :] for each in triggered)]
    wanted = dict.fromkeys([each[0] for each in triggered] if openings else texts)
    sentences = [_sentence(text, GUIDE_VOCABULARY) for text in wanted]
    counts = Counter(word for each in sentences for word in each.words)
    rarity = {word: math.log(len(sentences) / count) for word, count in counts.items()}
    # A name fits nearly any sentence, so having one says little about which is meant.
    return sentences, rarity | {"tribe": 0.5}


def _weight(words: frozenset[str], rarity: dict[str, float]) -> float:
    return math.fsum([rarity.get(word, 1) for word in words])


@cache
def _weights(openings: bool) -> dict[str, float]:
    sentences, rarity = _guide(openings)
    return {each.text: _weight(each.words, rarity) for each in sentences}


def nearest_sentences(text: str, vocabulary: Vocabulary, openings: bool = False) -> list[str]:
    """The likest first. Sharing rare words counts for most, and their order for the rest."""
    sentences, rarity = _guide(openings)
    weights = _weights(openings)
    _, own, outline = _sentence(text, vocabulary)

    def weight(some: frozenset[str]) -> float:
        return _weight(some, rarity)

    def likeness(sentence: _Sentence) -> float:
        whole = weights.get(sentence.text) or weight(sentence.words)
        shared = 2 * weight(own & sentence.words) / (own_weight + whole)
        return 70 * shared + 0.3 * fuzz.ratio(outline, sentence.outline)

    own_weight = weight(own)
    ranked = sorted(((likeness(each), each.text) for each in sentences), reverse=True)
    least = max(LEAST_LIKENESS, ranked[0][0] - MAX_BEHIND)
    near = (each for score, each in ranked[:MAX_REFILLED] if score >= least)
    refilled = dict.fromkeys(_refilled(each, text, vocabulary) for each in near)
    # Refilling brings some nearer than others, so they are ranked again.
    return sorted(refilled, key=lambda each: -likeness(_sentence(each, vocabulary)))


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
