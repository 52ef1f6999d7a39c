"""The text of the team's definitions, read into spells and abilities when a game first needs it."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from cards.engine.cards import Power
from cards.engine.hexes import PLAIN_TERRAIN, Board
from cards.errors import BadInput
from cards.language.definition_texts import EXAMPLE_NUMBER, read_definition_text, self_inclusion
from cards.language.definitions import Definition, Sort
from cards.language.vocabulary import Vocabulary
from cards.names import name_key

#: The rule by which a unit has the text of each sort of definition.
DEFINITION_RULES: dict[Sort, str] = {
    "keyword": "keyword.has",
    "counter": "counter.keep",
    "terrain": "terrain.text",
    "house rule": "game.house-rule",
}
_MOST_REMEMBERED = 10_000

Powers = tuple[Power, ...]


def rules_of(definition: Definition) -> tuple[str, ...]:
    ids = (DEFINITION_RULES[definition.sort], definition.rule)
    return tuple(filter(None, ids))


class DefinedTexts:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.has_terrain = any(each.text for each in vocabulary.definitions.of("terrain"))
        self.rules = {rule for each in vocabulary.definitions for rule in rules_of(each)}
        self._known: dict[tuple[Sort, str, int | None], Powers] = {}

    def powers(self, sort: Sort, word: str, number: int | None = None) -> Powers:
        """What a unit has by this definition. A name that has no definition gives nothing."""
        known = self._known.get((sort, word, number))
        if known is None:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            definition = self.vocabulary.definitions.find(sort, word)
            known = self._read(definition, number) if definition else ()
            self._known[sort, word, number] = known
        return known

    @cached_property
    def house_rules(self) -> Powers:
        rules = self.vocabulary.definitions.of("house rule")
        return tuple(power for rule in rules for power in self.powers("house rule", rule.word))

    def is_on(self, board: Board) -> bool:
        """Whether a hex of the board may have a terrain with text."""
        terrains = {PLAIN_TERRAIN, *board.terrain.values()} if self.has_terrain else ()
        return any(self.powers("terrain", name) for name in terrains)

    def every_power(self) -> Iterator[Power]:
        """Of every definition, whoever has it. This reads them all."""
        for each in self.vocabulary.definitions:
            yield from self.powers(each.sort, each.word, EXAMPLE_NUMBER if each.letter else None)

    def named(self, name: str, noun: str) -> Power | None:
        """The "spell" or "ability" of that name in any definition."""
        return power_named(self.every_power(), name, noun)

    def _read(self, definition: Definition, number: int | None) -> Powers:
        if message := self_inclusion(definition, self.vocabulary):
            raise BadInput(message)
        rules = rules_of(definition)
        return tuple(
            Power(each.entry, each.program, each.might_act_by_itself, definition, rules)
            for each in read_definition_text(definition, self.vocabulary, number)
        )


def power_named(powers: Iterable[Power], name: str, noun: str) -> Power | None:
    key = name_key(name)
    fitting = (power for power in powers if power.entry.noun in noun)
    return next((power for power in fitting if name_key(power.name) == key), None)


@lru_cache(maxsize=16)
def defined_texts(vocabulary: Vocabulary) -> DefinedTexts | None:
    """None if the game has no definitions, so that it pays nothing for them."""
    return DefinedTexts(vocabulary) if vocabulary.definitions else None
