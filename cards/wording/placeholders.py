"""Wording that follows the options in force.

`{attack_dice}` stands for an option's value, and `{if stray_hits is one}…{else}…{end}` picks
between two wordings. `{if attack_dice is by_atk}` holds for any ATKdM.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cards.engine.options import BY_ATK
from cards.errors import did_you_mean, nearest
from cards.wording.figures import FIGURES
from cards.wording.options import CHOICES, OPTION_NAMES, dice_in_words, word_for

FIGURE = re.compile(r"\{figure\s+(\w{1,40})\}")
DICE_IN_WORDS = "attack_dice in words"

_PLACEHOLDER = re.compile(r"\{([^{}]{1,100})\}")
_CONDITION = re.compile(r"if (\w+) is (\w+)")


class Piece(NamedTuple):
    """A stretch of wording as it is stored, and as it reads under some options."""

    source: str
    shown: str
    block: int = 0
    """The number of the outermost `{if}` that it is part of, from 1."""
    depth: int = 0
    """How many `{if}`s are open after it."""


def filled(source: str, options: Mapping[str, object]) -> str:
    """The wording under these options. Braces that mean nothing here stay as typed."""
    return "".join(piece.shown for piece in pieces(source, options))


def pieces(source: str, options: Mapping[str, object]) -> Iterator[Piece]:
    values = {name: word_for(value) for name, value in options.items()}
    values[DICE_IN_WORDS] = dice_in_words(values["attack_dice"])
    branches: list[bool] = []
    blocks = 0
    for position, piece in enumerate(_PLACEHOLDER.split(source)):
        words, shown, was_open = " ".join(piece.split()), "", bool(branches)
        typed = f"{{{piece}}}" if position % 2 else piece
        if position % 2 == 0:
            shown = piece * all(branches)
        elif condition := _CONDITION.fullmatch(words):
            blocks += not branches
            branches.append(_holds(condition[1], condition[2], values))
        elif words == "else" and branches:
            branches[-1] = not branches[-1]
        elif words == "end" and branches:
            branches.pop()
        elif all(branches):
            shown = values.get(words, typed)
        if typed:
            yield Piece(typed, shown, blocks if was_open or branches else 0, len(branches))


def _holds(name: str, wanted: str, values: Mapping[str, str]) -> bool:
    if (name, wanted) == ("attack_dice", "by_atk"):
        return values[name].startswith(BY_ATK)
    return values.get(name) == wanted


def placeholder_faults(source: str) -> Iterator[str]:
    """What is wrong with the braces in some wording, for its author."""
    open_conditions = 0
    for found in _PLACEHOLDER.finditer(source):
        words = " ".join(found[1].split())
        if words.startswith("if "):
            open_conditions += 1
            yield from _condition_faults(words)
        elif words in ("else", "end") and not open_conditions:
            yield f"{{{words}}} has no {{if …}} before it."
        elif words == "end":
            open_conditions -= 1
        elif words.startswith("figure "):
            yield from _figure_faults(found[0], source)
        elif words not in (*OPTION_NAMES, DICE_IN_WORDS) and nearest(words, OPTION_NAMES):
            yield f"There is no option {{{words}}}.{did_you_mean(words, OPTION_NAMES)}"
    if open_conditions:
        yield "An {if …} has no {end}."


def _condition_faults(words: str) -> Iterator[str]:
    condition = _CONDITION.fullmatch(words)
    if not condition:
        yield f"{{{words}}} should read like {{if armor_stops is all}}."
        return
    name, value = condition.groups()
    if name not in OPTION_NAMES:
        yield f"There is no option {name}.{did_you_mean(name, OPTION_NAMES)}"
    elif name in CHOICES and value not in CHOICES[name]:
        yield f"The option {name} is {' or '.join(CHOICES[name])}, never {value}."


def _figure_faults(placeholder: str, source: str) -> Iterator[str]:
    figure = FIGURE.fullmatch(placeholder)
    if not figure or figure[1] not in FIGURES:
        yield f"There is no {placeholder}. The figures are {', '.join(FIGURES)}."
    elif placeholder not in (part.strip() for part in re.split(r"\n\s*\n", source)):
        yield f"{placeholder} needs a paragraph to itself, with a blank line above and below."
