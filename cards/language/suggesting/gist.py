"""What some words are about, as a list of ideas, so that a suggestion can be held against a line.

The line isn't understood, so this can't prove that the two agree. It refuses a suggestion that adds
an idea, or drops a number, side, stat, deed or "not", and finds the lesser words that one drops.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.language.numbers import read_number
from cards.language.parsing.tokens import Token, tokenize
from cards.language.vocabulary import Vocabulary, plural
from cards.language.wording.english import word_set

#: A suggestion that leaves out more of the lesser words than these is about something else.
MAX_LEFT_OUT = 3

_FILLER = word_set(
    "a an the to of on onto in into at by for from with and or is are be been being it its 's "
    "that this those them they their then also now will unit target choose pick select choice "
    "you your get has have give make does do take dealt suffer receive deal inflict hex turn "
    "next there become allowed any point worth apiece back"
)
_SAME_IDEA = {
    word: idea
    for idea, words in {
        "up": "add increase raise boost bonus more extra additional regain heal restore recover",
        "down": "lose lower reduce decrease subtract less fewer penalty",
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
_PARTIES = ("self", "ally", "enemy", "host", "explorer", "assistant", "opponent")
_ESSENTIAL = frozenset(_PARTIES) | word_set(
    "up down not non unless except if each dealer instead must half twice double x start end "
    "push pull attach detach attack cast spell destroy swap control counter roll reroll prevent "
    "ignore create kill die hit miss until again may through between toward lost "
    "first last once per"
)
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
    essential: bool


def left_out_of(line: str, suggestion: str, vocabulary: Vocabulary) -> list[str] | None:
    """The line's lesser words that the suggestion lacks. None if it says something else."""
    ours, theirs = ideas(line, vocabulary), ideas(suggestion, vocabulary)
    lacking, targets = _only_in(ours, theirs), len(_TARGET.findall(suggestion))
    agrees = (
        not _only_in(theirs, ours)
        and not any(each.essential for each in lacking)
        and len(lacking) <= min(MAX_LEFT_OUT, len(ours) - 2)
        and _parties(ours) == _parties(theirs)
        and len(_TARGET.findall(line)) <= targets <= len(_CHOOSES.findall(line))
    )
    return [each.typed for each in lacking] if agrees else None


def _only_in(these: tuple[Idea, ...], those: tuple[Idea, ...]) -> list[Idea]:
    """A number or a "not" counts each time that it is said."""
    ours, theirs = (Counter(each.name for each in some) for some in (these, those))
    return [
        each
        for each in {each.name: each for each in these}.values()
        if not theirs[each.name]
        or (theirs[each.name] < ours[each.name] and (each.name.isdigit() or each.name == "not"))
    ]


def _parties(found: tuple[Idea, ...]) -> list[str]:
    """In order, since two units that change places turn a sentence round."""
    return list(dict.fromkeys(each.name for each in found if each.name in _PARTIES))


@lru_cache(maxsize=2048)
def ideas(text: str, vocabulary: Vocabulary) -> tuple[Idea, ...]:
    text = _SELF_AS_DEALER.sub("deal", text)
    tokens, named = tokenize(text), _names(vocabulary)
    found = []
    for index, token in enumerate(tokens):
        for name in _meant_by(tokens, index):
            name = named.get(token.key, name)
            essential = name in _ESSENTIAL or name.isdigit() or name in named.values()
            found.append(Idea(name, text[token.start : token.end], essential))
    return tuple(found)


def _meant_by(tokens: list[Token], index: int) -> Iterator[str]:
    word = tokens[index].word
    before = tokens[index - 1].word if index else ""
    after = tokens[index + 1].word if index + 1 < len(tokens) else ""
    counts = read_number(after) is not None
    stem = word[:-1] if word[3:].endswith("s") and not word.endswith("ss") else word
    if word in ("+", "-"):
        yield from ["up" if word == "+" else "down"] * counts
    elif word in ("caster", "itself") or (word == "this" and after in ("unit", "one", "hex")):
        yield "self"
    elif word == "one" and (before == "this" or _SAME_IDEA.get(after, after) in _PARTIES):
        return
    elif (number := read_number(word)) is not None:
        yield str(number)
    elif stem == "gain" or (word == "back" and "life" in (each.word for each in tokens)):
        yield from ["up"] * (counts or word == "back")
    elif word in ("may", "can") and after == "not":
        return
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
