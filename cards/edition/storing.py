"""An edition as plain JSON, and back.

Every later release must open what this one wrote. So a part or a key may be added, with a default
for editions that lack it. Any other change takes a new format number, and a step from the old one.
"""

from collections.abc import Callable, Mapping
from dataclasses import asdict, fields, replace
from datetime import date, datetime
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from cards.edition.cards import Cards, CardsInMemory, ListedCard
from cards.edition.edition import Edition
from cards.edition.lazy import Lazy
from cards.edition.rules import ChapterSource, RuleSource
from cards.edition.rulings import RulingSource
from cards.engine.options import Options
from cards.errors import BadInput
from cards.language.definitions import Definition, Definitions
from cards.language.record import CardRecord
from cards.language.schema import Schema
from cards.language.stat_names import StatNames
from cards.language.vocabulary import Vocabulary

FORMAT = 1

Json = dict[str, Any]


class Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def as_json(edition: Edition) -> Json:
    """Every part. Pictures and fonts are given by the names that they are stored under."""
    parts = {name: part_as_json(edition, name) for name in part_names()}
    return {"format": FORMAT, **parts}


def part_as_json(edition: Edition, name: str) -> Any:
    return _codec(name).write(getattr(edition, name))


def from_json(stored: Mapping[str, Any]) -> Edition:
    if stored["format"] > FORMAT:
        raise BadInput("This version was frozen by a newer release of Ruin. Upgrade to open it.")
    names = (name for name in part_names() if name in stored)
    return Edition().with_parts(
        **{name: Lazy(partial(_codec(name).read, stored[name])) for name in names}
    )


def part_names() -> list[str]:
    """The version's name is left out, so that two versions of the same game are stored once."""
    return [part.name for part in fields(Edition) if part.name != "version"]


def _codec(name: str) -> Codec:
    """A part that `_CODECS` doesn't list has `as_dict` and `from_dict` of its own."""
    if name in _CODECS:
        return _CODECS[name]
    kind = type(getattr(Edition(), name))
    return Codec(kind.as_dict, kind.from_dict)


def _write_cards(cards: Cards) -> list[Json]:
    return [
        card._asdict() | {"record": card.record.as_dict(), "uid": card.uid and card.uid.hex}
        for card in sorted(cards.listed(), key=lambda card: card.record.name)
    ]


def _read_cards(listed: list[Json]) -> Cards:
    return CardsInMemory(
        ListedCard(
            CardRecord.from_dict(card["record"]),
            UUID(card["uid"]) if card["uid"] else None,
            card["pk"],
            card["number"],
            card["revision"],
        )
        for card in listed
    )


def _write_vocabulary(words: Vocabulary) -> Json:
    return {
        "factions": list(words.factions),
        "types": list(words.types),
        "terrains": list(words.terrains),
        "stats": dict(words.stats),
        "definitions": [asdict(each) for each in words.definitions],
        "tokens": [token.as_dict() for token in words.tokens],
        "schema": words.schema.as_dict(),
    }


def _read_vocabulary(words: Json) -> Vocabulary:
    return Vocabulary(
        words["factions"],
        words["types"],
        words["terrains"],
        stats=StatNames(words["stats"].items()),
        definitions=Definitions(Definition(**each) for each in words["definitions"]),
        tokens=map(CardRecord.from_dict, words["tokens"]),
        schema=Schema.from_dict(words["schema"]),
    )


def _write_chapters(chapters: tuple[ChapterSource, ...]) -> list[Json]:
    """A stored chapter or rule can't be edited, so it has no row."""
    return [
        vars(chapter) | {"pk": None, "rules": [_write_rule(rule) for rule in chapter.rules]}
        for chapter in chapters
    ]


def _write_rule(rule: RuleSource) -> Json:
    when = rule.confirmed_at and rule.confirmed_at.isoformat()
    return vars(rule) | {"pk": None, "confirmed_at": when, "example_keys": list(rule.example_keys)}


def _read_chapters(chapters: list[Json]) -> tuple[ChapterSource, ...]:
    return tuple(
        replace(ChapterSource(**chapter), rules=tuple(map(_read_rule, chapter["rules"])))
        for chapter in chapters
    )


def _read_rule(rule: Json) -> RuleSource:
    when = rule["confirmed_at"] and datetime.fromisoformat(rule["confirmed_at"])
    return replace(RuleSource(**rule), confirmed_at=when, example_keys=tuple(rule["example_keys"]))


def _write_rulings(rulings: tuple[RulingSource, ...]) -> list[Json]:
    return [vars(ruling) | {"date": ruling.date.isoformat()} for ruling in rulings]


def _read_rulings(rulings: list[Json]) -> tuple[RulingSource, ...]:
    return tuple(
        replace(RulingSource(**ruling), date=date.fromisoformat(ruling["date"]))
        for ruling in rulings
    )


_IDS = Codec(sorted, frozenset)
_BY_NAME = Codec(dict, dict)
_CODECS = {
    "cards": Codec(_write_cards, _read_cards),
    "vocabulary": Codec(_write_vocabulary, _read_vocabulary),
    "options": Codec(Options.as_dict, lambda values: Options(**values)),
    "chapters": Codec(_write_chapters, _read_chapters),
    "rulings": Codec(_write_rulings, _read_rulings),
    "confirmed": _IDS,
    "reworded": _IDS,
    "faction_colours": _BY_NAME,
    "terrain_colours": _BY_NAME,
    "set_codes": _BY_NAME,
    "fonts": Codec(list, tuple),
}
