"""The sample set, which shows a new team what the studio does."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import yaml
from django.db.models import QuerySet

from cards.catalogue.definitions import save_counter, save_keyword
from cards.catalogue.kinds import KINDS, state_of
from cards.catalogue.recording import Author, recording
from cards.catalogue.spells import spells_in, wording
from cards.catalogue.store import Edit, store
from cards.catalogue.uses import definitions_naming, delete_unused, units_naming
from cards.edition import Edition
from cards.language.definition_reading import read_definitions
from cards.language.definition_uses import uses_definition
from cards.language.definitions import Definition, Definitions
from cards.language.record import TOKEN, CardRecord
from cards.language.record_reading import read_record
from cards.language.renaming import as_card_text
from cards.language.vocabulary import Vocabulary
from cards.library import current_edition, defining_rows
from cards.models import Change, Counter, Faction, Keyword, RowChange, Spell, Unit
from cards.names import name_key
from cards.shipped import FIXTURES
from cards.signals import samples_loaded, samples_removing

#: What a card's text can call for: a definition, or a token.
Part = Definition | CardRecord

REMOVED = "Removed the samples"
FACTION_COLOURS = {
    "Kaalik": "#9a6a10",
    "Magiloth": "#5b3a8c",
    "Scrapjack": "#a83c22",
    "Thornwold": "#2f6b3a",
    "Undertow": "#14606b",
    "Wayguard": "#2c4f8f",
    "Wildkin": "#6e4b32",
}


def _shipped() -> tuple[list[CardRecord], Definitions]:
    document = yaml.safe_load((FIXTURES / "cards.yaml").read_text(encoding="utf-8"))
    return [read_record(record) for record in document["cards"]], read_definitions(document)


def sample_records() -> list[CardRecord]:
    return _shipped()[0]


def sample_edition() -> Edition:
    """The sample cards with their definitions, apart from any database."""
    records, definitions = _shipped()
    return Edition().with_definitions(definitions).with_records(records)


@recording(note="Loaded the samples")
def load_samples() -> int:
    """Add the samples that are missing, and say how many. The team's own cards never change.

    A sample is left out if the team means something else by a spell, keyword, counter or token
    that it has. A definition or a token comes only with a card that needs it.
    """
    shipped, definitions = _shipped()
    words = Vocabulary(definitions=definitions).including(shipped)
    taken = {name_key(name) for name in Unit.objects.values_list("name", flat=True)}
    in_use = {spell.key: wording(spell) for spell in Spell.objects.exclude(unit_spells=None)}
    stored = current_edition().definitions
    parts: list[Part] = [*definitions, *words.tokens]
    teams_own = {part for part in parts if _means_something_else(part, words)}
    records, needed = [], set[Part]()
    for record in shipped:
        spells = spells_in(record.text).items()
        is_missing = record.role != TOKEN and name_key(record.name) not in taken
        if is_missing and all(in_use.get(key, wording(s)) == wording(s) for key, s in spells):
            needs = _needs(record, parts, words)
            if not needs & teams_own:
                records.append(record)
                needed |= needs
    records += [
        each for each in words.tokens if each in needed and name_key(each.name) not in taken
    ]
    with surroundings():
        for each in definitions:
            if each in needed and not stored.find(each.sort, each.word):
                (save_keyword if each.sort == "keyword" else save_counter)(each)
        store(records, sample=True)
    return len(records)


def _names(text: str, part: Part, words: Vocabulary) -> bool:
    if isinstance(part, Definition):
        return uses_definition(text, part, words)
    return name_key(part.name) in name_key(text)


def _needs(record: CardRecord, parts: list[Part], words: Vocabulary) -> set[Part]:
    """The definitions and tokens that its text names, and those that the tokens' texts name."""
    named = {part for part in parts if part != record and _names(record.text, part, words)}
    tokens = (part for part in named if isinstance(part, CardRecord))
    return named.union(*(_needs(token, parts, words) for token in tokens))


def _is_named(part: Part, words: Vocabulary, but: Collection[int] = ()) -> bool:
    """Whether a stored definition names it, or a card whose id is not in `but`."""
    texts = [as_card_text(row.definition.text) for row in defining_rows()]
    texts += [text for pk, text in Unit.objects.values_list("pk", "text") if pk not in but]
    return any(_names(text, part, words) for text in texts)


def _means_something_else(part: Part, words: Vocabulary) -> bool:
    """The team has its own of this name, or its cards use the name and would gain a meaning."""
    edition = current_edition()
    if isinstance(part, Definition):
        if stored := edition.definitions.find(part.sort, part.word):
            return (stored.name, stored.text, stored.verb) != (part.name, part.text, part.verb)
    elif card := edition.cards.find(part.name):
        return card.role != TOKEN
    return _is_named(part, words)


@contextmanager
def surroundings() -> Iterator[None]:
    """Around the storing of sample cards: gives them their colours, teams and rulings."""
    own_factions = list(Faction.objects.values_list("pk", flat=True))
    yield
    for name, colour in FACTION_COLOURS.items():
        Faction.objects.exclude(pk__in=own_factions).filter(name=name).update(colour=colour)
    samples_loaded.send(Unit)


def edited_samples() -> QuerySet[Unit]:
    """The cards that came as samples, and that the team has since made its own."""
    loaded = Change.objects.filter(batch__of_samples=True).values("uid")
    return Unit.objects.filter(uid__in=loaded, is_sample=False)


def has_samples() -> bool:
    """A token doesn't count, since it stays for as long as a card of the team's makes it."""
    return Unit.objects.filter(is_sample=True).exclude(role=TOKEN).exists()


def removable_samples(edited_too: Collection[int] = ()) -> QuerySet[Unit]:
    """The sample cards, but for a token that something which stays has a use for."""
    units = Unit.objects.filter(is_sample=True) | edited_samples().filter(pk__in=edited_too)
    going, words = set(units.values_list("pk", flat=True)), current_edition().vocabulary
    tokens = units.filter(role=TOKEN, is_sample=True)
    return units.exclude(pk__in=[t.pk for t in tokens if _is_named(t.record, words, but=going)])


def remove_samples(author: Author = None, edited_too: Collection[int] = ()) -> list[Change]:
    """Delete the samples, what rests on them, and the names and spells that came with them.

    An edited sample goes only if its id is in `edited_too`.
    """
    with recording(author, REMOVED):
        samples_removing.send(Unit)
        uids = removable_samples(edited_too).values_list("uid", flat=True)
        changes = store(Edit(None, uid) for uid in uids)
        _remove_definitions()
        brought = RowChange.objects.filter(batch__of_samples=True, implied=True)
        delete_unused(list(brought.values_list("model", "key")))
    return changes


def _remove_definitions() -> None:
    """One that the team has edited is its own, and stays, as does one that anything names."""
    for model in (Keyword, Counter):
        kind = KINDS[model._meta.label_lower]
        brought = RowChange.objects.filter(batch__of_samples=True, model=kind.label)
        as_loaded = dict(brought.values_list("key", "after"))
        for row in model.objects.filter(pk__in=list(as_loaded)):
            is_unedited = state_of(row) == as_loaded[str(row.pk)]
            if is_unedited and not units_naming(row) and not definitions_naming(row):
                row.delete()
