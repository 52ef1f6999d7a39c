"""What some words are about, as a list of ideas, so that a suggestion can be held against a line.

The line isn't understood, so this can't prove that the two agree. It refuses a suggestion that adds
an idea, or drops one that the grammar has a word for.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.language.mechanics import GRAMMAR
from cards.language.numbers import read_number
from cards.language.parsing.tokens import Token, tokenize
from cards.language.vocabulary import Vocabulary, plural
from cards.language.wording.english import word_set

#: How many unknown words one verb may stand for.
MAX_LEFT_OUT = 2

_FILLER = word_set(
    "a an the to of on onto in into at by for from with and or is are be been being it its 's "
    "that this those them they their then also now will unit target choose pick select choice "
    "you your get has have give make does do take dealt suffer receive deal inflict become "
    "allowed any point worth apiece back"
)
_SAME_IDEA = {
    word: idea
    for idea, words in {
        "up": "add increased increase raise boost bonus more extra additional regain heal "
        "restore recover",
        "down": "lose reduced lower reduce decrease subtract less fewer penalty",
        "not": "can't never isn't aren't doesn't don't didn't won't neither nor unable",
        "no": "none without",
        "may": "can",
        "other": "another else",
        "if": "when whenever while after",
        "each": "all every everyone everything everybody",
        "ally": "allies allied friendly friend",
        "enemy": "enemies opposing foe hostile",
        "adjacent": "nearby neighboring neighbouring beside",
        "move": "teleport jump leap place moving",
        "push": "pushed knock knocked shove",
        "pull": "pulled drag",
        "attach": "climb latch cling",
        "detach": "unattach dislodge",
        "destroy": "slay obliterate annihilate",
        "counter": "marker",
        "hurt": "damaged wounded injured",
    }.items()
    for word in words.split()
}
_KNOWN = frozenset(_SAME_IDEA.values())
# Two of these that change places turn a sentence round.
_IN_ORDER = ("self", "ally", "enemy", "host", "explorer", "assistant", "opponent", "not")
_VERB = re.compile(r"\b(?:deal|get|gain|regain|lose|take|move|push|pull)s?\b", re.IGNORECASE)
_CHOOSES = re.compile(r"\b(?:target|an?|one|any|choose|pick|select)\b", re.IGNORECASE)
_TARGET = re.compile(r"\btarget\b", re.IGNORECASE)
# Harm that a card's own unit does is the same as an order to deal it.
_SELF_AS_DEALER = re.compile(
    r"\b(?:this unit|the caster|it) (?!takes|gets|gains|has|loses|suffers|receives)\w+s"
    r"(?= \w+ (?:dmg|damage) \w+ (?!itself))",
    re.IGNORECASE,
)


class Idea(NamedTuple):
    name: str
    typed: str
    known: bool
    """It is a word of the grammar, a number or a name, so it has a meaning that must be kept."""


def left_out_of(line: str, suggestion: str, vocabulary: Vocabulary) -> list[str] | None:
    """The unknown words that the suggestion's verb stands for. None if it says something else."""
    ours, theirs = ideas(line, vocabulary), ideas(suggestion, vocabulary)
    lacking, targets = _only_in(ours, theirs), len(_TARGET.findall(suggestion))
    agrees = (
        len(theirs) > 1
        and not _only_in(theirs, ours)
        and not any(each.known for each in lacking)
        and len(lacking) <= (0 if _VERB.search(line) else MAX_LEFT_OUT)
        and _order(ours) == _order(theirs)
        and len(_TARGET.findall(line)) <= targets <= len(_CHOOSES.findall(line))
    )
    return [each.typed for each in lacking] if agrees else None


def _only_in(these: tuple[Idea, ...], those: tuple[Idea, ...]) -> list[Idea]:
    """An idea counts each time that it is said, but for "up" and "down": "gains 2 more"."""
    ours, theirs = (Counter(each.name for each in some) for some in (these, those))
    return [
        each
        for each in {each.name: each for each in these}.values()
        if theirs[each.name] < (1 if each.name in ("up", "down") else ours[each.name])
    ]


def _order(found: tuple[Idea, ...]) -> list[str]:
    return [each.name for each in found if each.name in _IN_ORDER]


@lru_cache(maxsize=2048)
def ideas(text: str, vocabulary: Vocabulary) -> tuple[Idea, ...]:
    text = _SELF_AS_DEALER.sub("deal", text)
    tokens, named = tokenize(text), _names(vocabulary)
    found = []
    for index, token in enumerate(tokens):
        for name in _meant_by(tokens, index):
            name = named.get(token.key, name)
            known = token.word in GRAMMAR.words or name in _KNOWN or token.key in named
            found.append(Idea(name, text[token.start : token.end], known or name.isdigit()))
    return tuple(found)


def _meant_by(tokens: list[Token], index: int) -> Iterator[str]:
    word = tokens[index].word
    before = tokens[index - 1].word if index else ""
    after = tokens[index + 1].word if index + 1 < len(tokens) else ""
    counts = read_number(after) is not None
    stem = re.sub(r"(?<=hex)es$|(?<=\w{2}[^s])s$", "", word)
    if word in ("+", "-"):
        yield from ["up" if word == "+" else "down"] * counts
    elif word in ("caster", "itself") or (word, after) == ("you", "and"):
        yield "self"
    elif word == "this":
        yield from ["self"] * (after not in ("turn", "spell", "ability"))
    elif word == "one" and (before == "this" or _SAME_IDEA.get(after, after) in _IN_ORDER):
        return
    elif (number := read_number(word)) is not None:
        yield str(number)
    elif stem == "gain" or (word == "back" and "life" in (each.word for each in tokens)):
        yield from ["up"] * (counts or word == "back")
    elif word in ("may", "can") and after == "not":
        return
    elif word == "next":
        yield from ["adjacent"] if after == "to" else ["next"] * (before != "the")
    elif word == "away" and before in ("take", "takes"):
        yield "down"
    elif word == "up":
        yield "up to" if after == "to" else "up"
    elif stem == "deal" and before.isalpha() and before not in ("and", "then", "may", "to"):
        yield "dealer"
    elif word[0].isalpha() and word not in _FILLER and stem not in _FILLER:
        yield _SAME_IDEA.get(word) or _SAME_IDEA.get(stem, stem)


@lru_cache(maxsize=16)
def _names(vocabulary: Vocabulary) -> dict[str, str]:
    """Each word of a stat's or the team's names, with the idea that it stands for."""
    words = [each.word for each in vocabulary.definitions if each.sort != "house rule"]
    names = (*vocabulary.tribes, *vocabulary.terrains, *words)
    found = {
        form.casefold().split()[-1]: name.casefold()
        for name in names
        for form in (name, plural(name))
    }
    stats = {label.casefold().split()[-1]: key for key, label in vocabulary.stats.items()}
    return found | stats
