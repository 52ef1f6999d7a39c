"""Which counters, status markers and tokens a game with some cards can call for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cards.engine.mechanics.tokens import token_card
from cards.language import tree as t
from cards.language.defined_words import by_position
from cards.language.definition_texts import EXAMPLE_NUMBER, read_definition_text
from cards.language.definition_uses import uses_definition
from cards.language.definitions import Definition
from cards.language.mechanics.counters import PutCounters, StartsWith
from cards.language.mechanics.keywords import Keyword
from cards.language.mechanics.tokens import CreateTokens, TokenCard
from cards.language.parsing.tokens import tokenize
from cards.language.reading import Reading
from cards.language.record import TOKEN, CardRecord
from cards.language.renaming import as_card_text, names_word
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary
from cards.names import name_key

#: How many standees of a token each player gets, unless one line makes more at once.
_USUAL_TOKENS, _MOST_TOKENS = 4, 12


@dataclass
class Needs:
    vocabulary: Vocabulary
    counters: set[str] = field(default_factory=set)
    statuses: set[str] = field(default_factory=set)
    """The keywords that are given in play, each with its number. A printed one needs no marker."""
    tokens: dict[CardRecord, int] = field(default_factory=dict)
    _followed: set[tuple[Definition, int]] = field(default_factory=set)

    def add_card(self, record: CardRecord, at_once: int = 1) -> None:
        is_new = record not in self.tokens
        if record.role == TOKEN:
            wanted = max(self.tokens.get(record, _USUAL_TOKENS), at_once)
            self.tokens[record] = min(wanted, _MOST_TOKENS)
        if is_new and not self.vocabulary.schema.has_free_text(record):
            self._add_lines(read_card(record.text, self.vocabulary))

    def follow(self, definition: Definition | None, number: int = EXAMPLE_NUMBER) -> None:
        if definition and (definition, number) not in self._followed:
            self._followed.add((definition, number))
            self._add_lines(read_definition_text(definition, self.vocabulary, number))

    def _add_lines(self, readings: Iterable[Reading]) -> None:
        for reading in readings:
            if reading.program:
                self._add_program(reading.program)
            else:
                self._add_unread(reading.entry.effect)

    def _add_program(self, program: t.Program) -> None:
        for node in t.walk(program):
            match node:
                case PutCounters() | StartsWith():
                    self._add_counter(node.name)
                case Keyword(name, number):
                    keyword = self.vocabulary.definitions.find("keyword", name)
                    self.follow(keyword, number if isinstance(number, int) else EXAMPLE_NUMBER)
                case CreateTokens(card, amount):
                    record = token_card(card, self.vocabulary).record
                    self.add_card(record, amount if isinstance(amount, int) else 1)
                case t.Program():
                    self.statuses.update(_given_in_play(node))

    def _add_unread(self, effect: str) -> None:
        """Players can use a line that the checker can't, so go by the names in it."""
        words, vocabulary = tokenize(effect), self.vocabulary
        for index in range(len(words)):
            for category, _, name in by_position(effect, words, index, (), True):
                if category == "NAMED_COUNTER":
                    self._add_counter(name)
        text = as_card_text(effect)
        for keyword in vocabulary.definitions.of("keyword"):
            if uses_definition(text, keyword, vocabulary):
                self.statuses.add(keyword.word)
                self.follow(keyword)
        for token in vocabulary.tokens:
            if names_word(text, token.name):
                self.add_card(token)

    def _add_counter(self, name: str) -> None:
        if name:
            self.counters.add(name_key(name))
            self.follow(self.vocabulary.definitions.find("counter", name))


def needs_of(records: Iterable[CardRecord], vocabulary: Vocabulary) -> Needs:
    """It follows keywords, counters and tokens into their own texts.

    House rules and terrains are in every game, so they count whenever any card is chosen.
    """
    needs, chosen = Needs(vocabulary), dict.fromkeys(records)
    for record in chosen:
        needs.add_card(record)
    for definition in vocabulary.definitions if chosen else ():
        if definition.sort in ("house rule", "terrain"):
            needs.follow(definition)
    return needs


def _given_in_play(program: t.Program) -> Iterator[str]:
    """A passive ability's keywords can be read off the table, and a token's off its card."""
    if program.timing == "passive":
        return
    printed = [id(trait) for token in t.find(program, TokenCard) for trait in token.traits]
    for keyword in t.find(program, Keyword, into_quotes=False):
        if id(keyword) not in printed:
            number = keyword.number
            yield f"{keyword.name} {number}" if isinstance(number, int) else keyword.name
