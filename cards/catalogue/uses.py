"""Which cards need a faction, type, terrain or set, and clearing away what none needs."""

import re
from collections.abc import Callable, Iterable

from django.db.models import Model

from cards.catalogue.kinds import KINDS, User
from cards.catalogue.recording import about_to_change
from cards.folding import fold
from cards.language.renaming import as_card_text, names_word
from cards.language.vocabulary import plurals
from cards.library import DefiningRow, current_edition, defining_rows
from cards.models import (
    CardField,
    CardRole,
    CardSet,
    Counter,
    CreatureType,
    Faction,
    Keyword,
    Spell,
    Terrain,
    Unit,
)
from cards.models.definitions import Defined
from cards.models.vocabulary import Named
from cards.names import name_key

DELETED_AT_ONCE = 500


def is_word_of_text(row: Named) -> bool:
    """Whether card text can use its name."""
    return (
        row.type == "stat" if isinstance(row, CardField) else type(row) not in (CardSet, CardRole)
    )


def units_of(row: Named) -> list[Unit]:
    """The units that are of this faction or type, or in this set, or have this role or field."""
    if isinstance(row, CardRole):
        return [] if row.value.is_unit else list(Unit.objects.whole().filter(role=row.name.lower()))
    if isinstance(row, CardField):
        return [] if row.renames else list(Unit.objects.whole().having(row.value.key))
    if isinstance(row, Faction | CreatureType | CardSet):
        return list(row.units.select_related("faction", "card_set"))
    return []


def units_naming(row: Named) -> list[Unit]:
    """The units whose text names it, in the singular or the plural."""
    return units_where(_naming(row)) if is_word_of_text(row) else []


def units_where(test: Callable[[str], bool]) -> list[Unit]:
    """The units whose text passes the test, by name."""
    texts = Unit.objects.exclude(text="").values_list("pk", "text")
    passing = [pk for pk, text in texts if test(text)]
    return sorted(Unit.objects.whole().in_bulk(passing).values(), key=lambda unit: unit.name)


def spare_spells_naming(row: Named) -> list[Spell]:
    """The spells on no unit whose effect names it."""
    if not is_word_of_text(row):
        return []
    names = _naming(row)
    return [spell for spell in Spell.objects.filter(unit_spells=None) if names(spell.text)]


def definitions_naming(row: Named) -> list[DefiningRow]:
    """The other keywords, counters, terrains and house rules whose text names it."""
    if not is_word_of_text(row):
        return []
    names, others = _naming(row), (other for other in defining_rows() if other != row)
    return [other for other in others if names(as_card_text(other.definition.text))]


def _naming(row: Named) -> Callable[[str], bool]:
    """A test of whether a card's text names it."""
    if isinstance(row, Defined):
        # Imported late: history registers this at start-up, which must not load the grammar.
        from cards.language.definition_uses import uses_definition

        definition, vocabulary = row.definition, current_edition().vocabulary
        return lambda text: uses_definition(text, definition, vocabulary)
    # Reading a text properly is slow, so only those that hold a word of the name are read.
    forms = [re.findall(r"[^\W_]*", fold(form)) for form in (row.name, *plurals(row.name))]
    likely = re.compile("|".join(max(words, key=len) for words in forms))
    return lambda text: bool(likely.search(fold(text))) and names_word(text, row.name)


def rows_named(name: str) -> list[Named]:
    """The factions, types, terrains, keywords, counters and stats that go by this name."""
    models = (Faction, CreatureType, Terrain, Keyword, Counter, CardField)
    rows = (row for model in models for row in model.objects.all() if is_word_of_text(row))
    return [
        row
        for row in rows
        if name_key(row.definition.word if isinstance(row, Defined) else row.name) == name_key(name)
    ]


def namesakes(row: Named, name: str) -> list[Named]:
    """The other factions, types and terrains that card text couldn't tell from one of this name."""

    def forms(word: str) -> set[str]:
        return {name_key(form) for form in (word, *plurals(word))}

    models = (
        () if isinstance(row, CardSet | CardField | CardRole) else (Faction, CreatureType, Terrain)
    )
    others = (other for model in models for other in model.objects.all() if other != row)
    return [other for other in others if forms(other.name) & forms(name)]


def delete_unused(keys: list[tuple[str, str]]) -> None:
    """Delete those of the rows, each a model's label and a key, that nothing else needs."""
    # A model is registered after those that it refers to, so its rows go before theirs.
    for label, kind in reversed(KINDS.items()):
        going = set(kind.rows(key for model, key in keys if model == label).values())
        # A row that stays keeps those that it needs, so this goes round until no more stay.
        users = {row: _users_among(kind.users_of(row), going) for row in going}
        while staying := {row for row in going if not users[row] <= going}:
            going -= staying
        about_to_change(going)
        ids = [row.pk for row in going]
        for start in range(0, len(ids), DELETED_AT_ONCE):
            kind.model._base_manager.filter(pk__in=ids[start : start + DELETED_AT_ONCE]).delete()


def _users_among(users: Iterable[User], rows: set[Model]) -> set[User]:
    """The users up to the first that is not among these rows, since finding them all is slow."""
    found = set()
    for user in users:
        found.add(user)
        if user not in rows:
            break
    return found
