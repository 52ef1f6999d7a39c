"""Which of a card's lines the bots can't read, and which have done something in a game."""

from typing import NamedTuple

from cards.engine.cards import Card, Power
from cards.engine.defined import defined_texts
from cards.engine.lasting import Effect
from cards.engine.passives import ability_index, given_by
from cards.engine.state import State
from cards.language.vocabulary import Vocabulary


class Line(NamedTuple):
    name: str
    powers: tuple[Power, ...]
    """The line itself, or all that a printed keyword stands for."""

    @property
    def is_unread(self) -> bool:
        return any(power.program is None for power in self.powers)


def lines_of(card: Card, vocabulary: Vocabulary) -> list[Line]:
    lines = [Line(power.name or f"line {power.entry.line}", (power,)) for power in card.powers]
    if defined := defined_texts(vocabulary):
        given = ((each.name, defined.powers("keyword", *each[:2])) for each in card.keywords)
        # A keyword with no text is only a label for other cards to look for.
        lines += [Line(name, powers) for name, powers in given if powers]
    return lines


def note_passives(state: State, worked: set[tuple[str, str]]) -> None:
    """Add each passive ability that is giving a unit something, by its holder and its name."""
    for topic, abilities in ability_index(state).by_topic.items():
        for ability in abilities:
            key = (ability.holder, ability.power.name)
            if key not in worked and any(_gives(e) for _, e in given_by(state, ability, topic)):
                worked.add(key)


def _gives(effect: Effect) -> bool:
    """A bonus for each ally is +0 to a unit that has none."""
    return getattr(effect.trait, "amount", None) != 0
