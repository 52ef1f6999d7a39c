"""Renaming a faction, type, terrain, set, field or role, on every card that has or names it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial, reduce

from cards.catalogue.icons import follow_rename
from cards.catalogue.maps import follow_terrain
from cards.catalogue.recording import Author, recording
from cards.catalogue.statuses import refuse_errors_beyond_draft
from cards.catalogue.store import Difference, Edit, store, write
from cards.catalogue.uses import (
    definitions_naming,
    is_word_of_text,
    namesakes,
    spare_spells_naming,
    units_naming,
    units_of,
)
from cards.edition import Edition
from cards.language.definition_uses import may_use, rename_definition, with_new_reminder
from cards.language.definitions import Definition, Sort
from cards.language.record import TOKEN, CardRecord, as_extra
from cards.language.renaming import rename_word, rewritten_definition
from cards.language.stat_renaming import rename_stat
from cards.language.template import read_template
from cards.library import current_edition
from cards.models import Change, Counter, CreatureType, Keyword, Rename, Rule, Terrain, Unit
from cards.models.vocabulary import Named
from cards.names import name_key
from cards.signals import row_renamed


def renamed(record: CardRecord, *renames: Rename, edition: Edition | None = None) -> CardRecord:
    """The record as these renames, made together, leave it."""
    if not renames:
        return record
    names = {(rename.model_name, name_key(rename.old)): rename.new for rename in renames}

    def new(model_name: str, name: str) -> str:
        return names.get((model_name, name_key(name)), name)

    return replace(
        record,
        faction=new("faction", record.faction),
        types=tuple(new("creaturetype", name) for name in record.types),
        card_set=new("cardset", record.card_set),
        role=new("cardrole", record.role).lower(),
        extra=as_extra({new("cardfield", key).lower(): value for key, value in record.extra}),
        text=reduce(
            partial(_rewritten, edition=edition or current_edition()), renames, record.text
        ),
    )


def rename_differences(row: Named, name: str, in_texts: bool) -> list[Difference]:
    """What `rename_row` would change. Writes nothing."""
    rename = _unsaved(row, name, in_texts)
    edition = current_edition()
    units = {unit.pk: unit for unit in [*units_of(row), *(units_naming(row) if in_texts else [])]}
    found = [
        Difference(
            unit.uid,
            unit,
            unit.record,
            renamed(unit.record, rename, edition=edition),
            False,
            unit.is_sample,
        )
        for unit in units.values()
    ]
    return [each for each in found if each.before != each.after]


def rename_row(row: Named, name: str, *, in_texts: bool, author: Author = None) -> list[Change]:
    """Give a stored row a new name, as one batch of history."""
    with recording(author) as recorder:
        row.refresh_from_db(fields=["name"])
        rename = _unsaved(row, name, in_texts)
        recorder.note = recorder.note or f"Renamed the {row._meta.verbose_name} {rename}"
        found = rename_differences(row, name, in_texts)
        _rewrite_beside_cards(row, partial(_rewritten, rename=rename, edition=current_edition()))
        row.name = name
        row.clean()
        row.save(update_fields=["name"])
        refuse_errors_beyond_draft(found)
        rename.batch = recorder.batch()
        rename.save()
        follow_rename(rename)
        if isinstance(row, Terrain):
            follow_terrain(rename.old, row.name)
        row_renamed.send(type(row), old=rename.old, new=name)
        return write(found, rename.batch)


def change_verb(row: Keyword, verb: str) -> list[Change]:
    """Write a stored keyword's new verb in place of the old. The caller then saves the row."""
    stored, vocabulary = Keyword.objects.get(pk=row.pk), current_edition().vocabulary
    old = stored.definition

    def rewrite(text: str) -> str:
        return rename_definition(text, old, replace(old, verb=verb), vocabulary)

    with recording() as recorder:
        found = _with_texts_rewritten(units_naming(stored), rewrite)
        _rewrite_beside_cards(stored, rewrite)
        row.text = rewritten_definition(row.text, rewrite)
        stored.verb = verb
        stored.save()
        if not found:
            return []
        recorder.note = recorder.note or f"Changed the verb of {stored} to {verb}"
        return write(found, recorder.batch())


def follow_reminder(old: Definition, row: Keyword) -> list[Change]:
    """A stored keyword has new words: cards that repeat the old ones in brackets take them."""
    rewrite = partial(with_new_reminder, old=old, new=row.definition)
    with recording() as recorder:
        if not (found := _with_texts_rewritten(units_naming(row), rewrite)):
            return []
        recorder.note = recorder.note or f"Edited the keyword “{row}”"
        return write(found, recorder.batch())


def store_following_tokens(edits: Iterable[Edit], author: Author, note: str) -> list[Change]:
    """`store`, for what a designer has typed: texts that name a renamed token follow it."""
    with recording(author, note):
        changes = store(edits)
        names = {name_key(each.name) for each in changes if each.after}
        for each in list(changes):
            before, after = each.before or {}, each.after or {}
            is_token = before.get("role") == after.get("role") == TOKEN
            # If a card still has the old name, or has just taken it, that is what a text means.
            if is_token and name_key(before["name"]) not in names:
                changes += follow_token(before["name"], after["name"])
        return changes


def follow_token(old: str, new: str) -> list[Change]:
    """A token card has a new name: write it in each text that has the old one.

    A faction, type or terrain of the old name might be what a text means, so then none changes.
    """
    # Card text names a token as it names a type, so an unsaved one stands in for it.
    word = CreatureType(name=old)
    if namesakes(word, old):
        return []
    rewrite = partial(rename_word, old=old, new=new, keeping=_token_names(current_edition()))
    with recording() as recorder:
        found = _with_texts_rewritten(units_naming(word), rewrite)
        _rewrite_beside_cards(word, rewrite)
        return write(found, recorder.batch()) if found else []


def _with_texts_rewritten(units: list[Unit], rewrite: Callable[[str], str]) -> list[Difference]:
    return [
        Difference(
            unit.uid, unit, unit.record, replace(unit.record, text=text), False, unit.is_sample
        )
        for unit in units
        if (text := rewrite(unit.text)) != unit.text
    ]


def _rewrite_beside_cards(row: Named, rewrite: Callable[[str], str]) -> None:
    """Rewrite the spells that are on no card, and the definitions, the row's own included."""
    spells, definitions = spare_spells_naming(row), definitions_naming(row)
    # All are worked out before any is saved, since a saved one changes how the others read.
    effects = [read_template(rewrite(spell.text)).spells[0].effect for spell in spells]
    own = [row] if isinstance(row, Keyword | Counter | Terrain) else []
    rows = [*definitions, *own]
    texts = [rewritten_definition(each.definition.text, rewrite) for each in rows]
    for spell, effect in zip(spells, effects, strict=True):
        spell.effect = effect
        spell.save()
    for each, text in zip(rows, texts, strict=True):
        if text != each.definition.text:
            field = "card_text" if isinstance(each, Rule) else "text"
            setattr(each, field, text)
            each.save(update_fields=[field])


def _unsaved(row: Named, name: str, in_texts: bool) -> Rename:
    model_name = str(row._meta.model_name)
    in_texts = in_texts and is_word_of_text(row)
    return Rename(model_name=model_name, row_id=row.pk, old=row.name, new=name, in_texts=in_texts)


def _rewritten(text: str, rename: Rename, edition: Edition) -> str:
    if rename.in_texts and rename.model_name in ("keyword", "counter"):
        return _with_new_word(text, rename, edition)
    if not rename.in_texts:
        return text
    if rename.model_name == "cardfield":
        return rename_stat(text, rename.old, rename.new)
    return rename_word(text, rename.old, rename.new, _token_names(edition))


def _token_names(edition: Edition) -> list[str]:
    return [token.name for token in edition.vocabulary.tokens]


def _with_new_word(text: str, rename: Rename, edition: Edition) -> str:
    sort: Sort = "keyword" if rename.model_name == "keyword" else "counter"
    old, new = Definition(sort, rename.old), Definition(sort, rename.new)
    if not may_use(text, old):
        return text
    return rename_definition(text, old, new, edition.vocabulary)
