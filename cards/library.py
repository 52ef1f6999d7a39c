"""Builds the edition from the database. No other module turns rows into the game's values."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from functools import cached_property
from typing import Any

from django.db.models import QuerySet, prefetch_related_objects

from cards.edition import Edition, Lazy
from cards.edition.cards import ListedCard
from cards.edition.icons import Icons
from cards.edition.looks import Looks
from cards.edition.maps import Maps
from cards.edition.rules import ChapterSource, RuleSource
from cards.edition.rulings import RulingSource
from cards.language.definitions import Definitions
from cards.language.record import TOKEN, CardRecord, as_extra
from cards.language.schema import Schema
from cards.language.vocabulary import Vocabulary
from cards.models import (
    ArtCrop,
    CardField,
    CardRole,
    CardSet,
    Chapter,
    ChosenLook,
    Counter,
    CreatureType,
    Example,
    Faction,
    GameOptions,
    Icon,
    Keyword,
    Map,
    Rule,
    Ruling,
    TeamLayout,
    Terrain,
    Unit,
)
from cards.models.fixed_queries import rows_of
from cards.models.units import PLAIN_FIELDS
from cards.names import ByName
from cards.scenarios.library import Library

DefiningRow = Keyword | Counter | Terrain | Rule

#: How to read each part whose rows belong to `printing`, which this package can't import.
PRINTING_PARTS: dict[str, Callable[[], Any]] = {}

_HOUSE_RULES = Rule.objects.house_rules()


def current_edition() -> Edition:
    """The game as the team has it now. Making one runs no query.

    A part is read when it is first used and then kept, so take a new edition after any write.
    """
    return Edition(
        **{name: Lazy(load) for name, load in PRINTING_PARTS.items()},
        cards=StoredCards(),
        vocabulary=Lazy(_vocabulary),
        options=Lazy(GameOptions.current),
        chapters=Lazy(_chapters),
        rulings=Lazy(_rulings),
        confirmed=Lazy(lambda: frozenset(Rule.objects.confirmed().ids())),
        reworded=Lazy(lambda: frozenset(Rule.objects.with_another_meaning())),
        faction_colours=Lazy(lambda: {row.name: row.colour for row in rows_of(Faction.objects)}),
        terrain_colours=Lazy(lambda: {row.name: row.colour for row in rows_of(Terrain.objects)}),
        icons=Lazy(_icons),
        set_codes=Lazy(lambda: {row.name: row.code for row in rows_of(CardSet.objects)}),
        looks=Lazy(_looks),
        maps=Lazy(lambda: Maps(tuple(row.value for row in rows_of(Map.objects)))),
    )


def current_schema() -> Schema:
    """The team's fields and roles, for code that needs no other part of the edition."""
    roles = rows_of(CardRole.objects)
    prefetch_related_objects([role for role in roles if role.lists_fields], "fields")
    return Schema().including(
        (row.value for row in rows_of(CardField.objects)), (role.value for role in roles)
    )


def current_library(records: Iterable[CardRecord] = ()) -> Library:
    """What a scenario needs of the current edition, with `records` ahead of the stored cards."""
    edition = current_edition()
    return Library(
        records,
        edition.vocabulary,
        edition.options,
        shelf=edition.cards,
        confirmed=edition.confirmed,
    ).with_parts(reworded=edition.reworded)


class StoredCards:
    """The catalogue's cards, each fetched when it is first asked for."""

    def __init__(self) -> None:
        self._fetched: dict[str, CardRecord | None] = {}

    def find(self, name: str) -> CardRecord | None:
        if name not in self._fetched:
            self._fetched[name] = self._fetch(name) or self._fetch(self._spellings.get(name))
        return self._fetched[name]

    def names(self) -> Iterable[str]:
        return self._spellings.values()

    def listed(self) -> Iterable[ListedCard]:
        return self._all

    def _fetch(self, name: str | None) -> CardRecord | None:
        unit = Unit.objects.whole().filter(name=name).first() if name else None
        return unit.record if unit else None

    @cached_property
    def _spellings(self) -> ByName[str]:
        return ByName((name, name) for name in Unit.objects.values_list("name", flat=True))

    @cached_property
    def _all(self) -> tuple[ListedCard, ...]:
        return tuple(listed_cards(Unit.objects.all()))


def listed_card(unit: Unit) -> ListedCard:
    return ListedCard(unit.record, unit.uid, unit.pk, unit.number, unit.revision)


def listed_cards(units: QuerySet[Unit]) -> Iterator[ListedCard]:
    """Like `listed_card` for each, but reads plain columns, which is faster for many cards."""
    related = ("faction__name", "type_names", "card_set__name", "art", "extra")
    for row in units.values_list("uid", "pk", "number", "revision", *related, *PLAIN_FIELDS):
        uid, pk, number, revision, faction, types, card_set, art, extra, *plain = row
        record = CardRecord(
            **dict(zip(PLAIN_FIELDS, plain, strict=True)),
            faction=faction or "",
            types=tuple(types),
            card_set=card_set or "",
            art=art,
            extra=as_extra(extra),
        )
        yield ListedCard(record, uid, pk, number, revision)


def defining_rows() -> list[DefiningRow]:
    """The rows that hold the team's definitions. A terrain or a rule with no card text is none."""
    return [
        *rows_of(Keyword.objects),
        *rows_of(Counter.objects),
        *(terrain for terrain in rows_of(Terrain.objects) if terrain.text),
        *rows_of(_HOUSE_RULES),
    ]


def _vocabulary() -> Vocabulary:
    return Vocabulary(
        [row.name for row in rows_of(Faction.objects)],
        [row.name for row in rows_of(CreatureType.objects)],
        [row.name for row in rows_of(Terrain.objects)],
        definitions=Definitions(row.definition for row in defining_rows()),
        schema=current_schema(),
        tokens=(card.record for card in listed_cards(Unit.objects.filter(role=TOKEN))),
    )


def _icons() -> Icons:
    return Icons(tuple((row.name, row.picture) for row in rows_of(Icon.objects)))


def _rulings() -> tuple[RulingSource, ...]:
    names = [field.name for field in fields(RulingSource)]
    rows = Ruling.objects.filter(published=True).values_list(*names)
    return tuple(RulingSource(*row) for row in rows)


def _looks() -> Looks:
    return Looks(
        tuple(row.value for row in rows_of(TeamLayout.objects)),
        tuple(row.value for row in rows_of(ChosenLook.objects)),
        tuple((row.art, row.value) for row in rows_of(ArtCrop.objects)),
    )


def _chapters() -> tuple[ChapterSource, ...]:
    examples = defaultdict(list)
    for rule_pk, key in Example.objects.values_list("rule_id", "ruling_key"):
        examples[rule_pk].append(key)
    return tuple(
        ChapterSource(
            title=chapter.title,
            anchor=chapter.anchor,
            kind=chapter.kind,
            teaching=chapter.teaching,
            rules=tuple(_rule(rule, examples[rule.pk]) for rule in chapter.rules.all()),
            pk=chapter.pk,
        )
        for chapter in Chapter.objects.prefetch_related("rules")
    )


def _rule(rule: Rule, example_keys: list[str]) -> RuleSource:
    return RuleSource(
        id=rule.word_id,
        title=rule.title,
        wording=rule.wording,
        fine_points=rule.fine_points,
        established=rule.established,
        confirmed_at=rule.confirmed_at,
        confirmed_by=rule.confirmed_by,
        example_keys=tuple(example_keys),
        pk=rule.pk,
        card_text=rule.card_text,
    )
