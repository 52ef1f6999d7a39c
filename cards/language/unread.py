"""Says, in a designer's words, which words of an effect were not understood."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rapidfuzz import fuzz, process

from cards.errors import nearest
from cards.language import tree as t
from cards.language.flaws import Flaw
from cards.language.lacking import lack_in
from cards.language.mechanics import GRAMMAR
from cards.language.numbers import read_number
from cards.language.parsing.parser import Parser
from cards.language.parsing.tokens import Token
from cards.language.problems import quoted_words
from cards.language.statuses import is_like_a_state, undefined_status
from cards.language.suggesting.loose_words import WORDS
from cards.language.terminals import Guess, parser_for
from cards.language.vocabulary import Vocabulary, plural
from cards.language.wording.english import listed, word_set

MAX_LOST_WORDS = 4
MAX_LOST = 120

_BEFORE_TERRAIN = re.compile(r"\b(?:hex(?:es)? (?:becomes?|into|to)|in|on|enters?) (?:an? |the )?$")
_NOT_SO_JOINED = "The words are all known, but not put together in this way."
# An effect that ends with one of these is unfinished.
_LEADING_ON = word_set(
    ", : ; + - 's a an the to of for in on from with by and or then if when whenever while "
    "until target each this its your deal deals get gets gain gains loses regains can't may is "
    "up"
)
# Plain English that the grammar may lack. None of it is a slip of the pen, or a creature type.
_PLAIN_WORDS = word_set(
    "none never neither nor else everyone everything everybody anyone anything someone "
    "something nobody nothing whoever whatever"
)
_NOT_RULED = "It prints as typed, but the checker can't rule on it."


def why_unread(parser: Parser, vocabulary: Vocabulary) -> tuple[tuple[Flaw, ...], Any]:
    """Why a line has no parse. If unknown names are all that is wrong, it reports those.

    In that case it also returns the draft, so that the line's other errors can be shown at once.
    """
    stopped = _stopped_at(parser, vocabulary)
    if stopped.code == "unknown-status":
        return (stopped,), None
    drafts = parser_for(parser.text, vocabulary, guess_names=True).meanings("TEXT")
    draft = min(drafts, key=lambda each: _amount_guessed(_guesses(each)), default=None)
    guesses = _guesses(draft)
    named = [_unknown_name(guess, parser.text, vocabulary) for guess in guesses]
    # "Target enemey" is a slip of the pen, not a new creature type.
    if not named or (not named[0][0].fix and (stopped.fix or not _like_a_name(guesses[0], parser))):
        return (stopped,), None
    return (*(warning for warning, _ in named), named[0][1]), draft


def _like_a_name(guess: Guess, parser: Parser) -> bool:
    """A stray verb can fit where a creature type does, but has no capital and no noun after it."""
    following = parser.text[guess.span[1] :].lstrip().casefold()
    if guess.casefold() in _PLAIN_WORDS or guess.casefold() in WORDS:
        return False
    if guess.category == "TERRAIN":
        preceding = parser.text[: guess.span[0]].casefold()
        return following.startswith(("hex", "terrain")) or bool(_BEFORE_TERRAIN.search(preceding))
    before_noun = following.startswith(("unit", "all", "enem", "explorer", "assistant"))
    return before_noun or parser.text[guess.span[0]].isupper()


def _guesses(draft: object) -> list[Guess]:
    names: list[object] = []
    for node in t.walk(draft):
        names += [*getattr(node, "names", ()), getattr(node, "terrain", None)]
    found = {name.span: name for name in names if isinstance(name, Guess)}
    return [guess for _, guess in sorted(found.items())]


def _amount_guessed(guesses: list[Guess]) -> tuple[int, int]:
    return len(guesses), sum(end - start for start, end in (guess.span for guess in guesses))


def _stopped_at(parser: Parser, vocabulary: Vocabulary) -> Flaw:
    tokens, text = parser.tokens, parser.text
    stops = parser.furthest >= len(tokens) or tokens[parser.furthest].word == "."
    # What came before the lost sentence was understood, so the engine lacks nothing for it.
    reached = tokens[min(parser.furthest, len(tokens) - 1)].start if tokens else 0
    lack = lack_in(text[text.rfind(".", 0, reached) + 1 :])
    if stops and (not tokens or parser.furthest):
        last = tokens[parser.furthest - 1] if tokens else Token("", "", 0, len(text))
        message = f"The effect stops short after {quoted_words(text[last.start : last.end])}."
        if tokens and last.word not in _LEADING_ON and read_number(last.word) is None:
            lost = text[_lost_part(parser, parser.furthest - 1) : last.end].rstrip(".")
            message = f"{quoted_words(lost, MAX_LOST)} isn't understood."
            message += "" if lack else f" {_NOT_SO_JOINED}"
        return _flaw(f"{message} {lack}".rstrip(), last.start, last.end)
    token = tokens[parser.furthest]
    typed = text[token.start : token.end]
    status = None if lack else undefined_status(parser, vocabulary)
    if meant := _misspelt(token, parser, vocabulary, wholly=bool(status)):
        meant = meant.capitalize() if typed[0].isupper() else meant
        message = f"{quoted_words(typed)} isn't understood. Did you mean {quoted_words(meant)}?"
        return _flaw(message, token.start, token.end, meant)
    if status:
        return replace(_flaw(status.message, *status.at), code="unknown-status")
    end = _sentence_end(tokens, parser.furthest)
    # A word that is unknown is where the trouble starts. A known one may be far past it.
    is_known = token.word in GRAMMAR.words or bool(parser.given[parser.furthest])
    lost = text[_lost_part(parser, parser.furthest) if is_known else token.start : end]
    said = [f"{quoted_words(lost.lstrip(',:; '), MAX_LOST)} isn't understood."]
    unknown = [each for each in unknown_words(parser) if each in lost][:MAX_LOST_WORDS]
    if lack:
        said.append(lack)
    elif typed in unknown and parser.words[parser.furthest + 1] in ("hex", "hexes"):
        said.append(f"There is no terrain {quoted_words(typed)}.")
    elif unknown:
        said.append(f"The checker doesn't know {listed(map(quoted_words, unknown), 'or')}.")
    else:
        said.append(_NOT_SO_JOINED)
    return _flaw(" ".join(said), token.start, end)


def _lost_part(parser: Parser, stop: int) -> int:
    """Where the phrase that was lost begins: after the last whole thought, or else its comma."""
    tokens = parser.tokens
    wholes = [end for end, _ in parser.known[0].get("TEXT", ()) if end <= stop]
    marks = [index + 1 for index in range(stop) if tokens[index].word in (".", ",", ":", ";")]
    return tokens[max([0, *wholes, *marks])].start


def unknown_words(parser: Parser) -> list[str]:
    """The words, as typed, that are in no phrase and are no number or name."""
    named = {
        index
        for start, found in enumerate(parser.given)
        for matches in found.values()
        for end, _ in matches
        for index in range(start, end)
    }
    words = (
        parser.text[token.start : token.end]
        for index, token in enumerate(parser.tokens)
        if token.word not in GRAMMAR.words and index not in named and token.word[0].isalpha()
    )
    return list(dict.fromkeys(words))


def _flaw(message: str, start: int, end: int, fix: str | None = None) -> Flaw:
    return Flaw("unread", "unknown-words", f"{message} {_NOT_RULED}", (start, end), fix)


def _sentence_end(tokens: Sequence[Token], start: int) -> int:
    stop = next((i for i in range(start + 1, len(tokens)) if tokens[i].word == "."), len(tokens))
    return tokens[stop - 1].end


def _misspelt(token: Token, parser: Parser, vocabulary: Vocabulary, wholly: bool) -> str | None:
    """A similar word that would let the parse go on, or `wholly` mend it. Spelling isn't enough."""
    is_a_word = token.word in GRAMMAR.words or token.word in _PLAIN_WORDS or token.word in WORDS
    if is_a_word or not token.word.isalpha() or len(token.word) > 20:
        return None
    words = set[str]()
    for state in parser.stuck:
        words.update(
            state.next_parts.words, *(GRAMMAR.openers(s.category) for s in state.next_parts.slots)
        )
    known = sorted(word for word in words if word.islower())
    known += ["damage"] if "dmg" in words else []
    # A slip seldom changes the first letter, unless it drops it or swaps it with the second.
    known = [each for each in known if token.word[0] in each[:2]]
    for word, _, _ in process.extract(
        token.word, known, scorer=fuzz.ratio, limit=2, score_cutoff=70
    ):
        retry = parser_for(parser.text[: token.start] + word + parser.text[token.end :], vocabulary)
        if retry.meanings("TEXT") or (not wholly and retry.furthest > parser.furthest + 3):
            return word
    return None


def _unknown_name(guess: Guess, text: str, vocabulary: Vocabulary) -> tuple[Flaw, Flaw]:
    """A warning about the name, and the reason that the line is unread."""
    typed = text[slice(*guess.span)]
    is_terrain = guess.category == "TERRAIN"
    names = vocabulary.terrains if is_terrain else vocabulary.tribes
    if not is_terrain and typed.endswith("s"):
        names = (*names, *map(plural, names))
    noun, code = ("terrain", "unknown-terrain") if is_terrain else (_TRIBE, "unknown-type")
    meant = nearest(typed, names)
    advice = f"Did you mean {meant}?" if meant else "Add it to the catalogue, or reword the line."
    if not meant and not is_terrain and is_like_a_state(typed):
        advice = "If it is a status, it works once your team has defined it as a keyword."
    warning = Flaw(
        "warning", code, f"There is no {noun} {quoted_words(typed)}. {advice}", guess.span, meant
    )
    message = f"The line depends on {quoted_words(typed)}, which isn't known. {_NOT_RULED}"
    return warning, Flaw("unread", "unknown-name", message, guess.span)


_TRIBE = "faction or creature type"
