"""All that the editor says about a card that is being typed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from cards.catalogue.lint import lint
from cards.edition import Edition
from cards.errors import nearest
from cards.language.problems import Problem
from cards.language.reading import Reading
from cards.language.record import MAX_TEXT, CardRecord
from cards.language.suggestions import awaiting_suggestions, with_suggestions
from cards.language.template import read_template
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary, plurals
from cards.library import current_edition
from cards.names import name_key
from cards.pages.editor.lines import lines_context
from cards.pages.editor.marks import Pointer, pointers, underlined
from cards.pages.editor.rows import MAX_ROWS, Row
from cards.pages.editor.sharing import shared_spells

#: Where on the page each field's problems are shown. Any other field's are shown with the stats.
_PLACE_OF = {
    **dict.fromkeys(("name", "role", "faction", "types", "attach_kind"), "identity"),
    **dict.fromkeys(("text", "status", "__all__"), "text"),
    **dict.fromkeys(("flavor", "art", "set", "copies", "notes"), "printing"),
}


@dataclass(frozen=True)
class NewName:
    field: str
    kind: str
    name: str
    meant: str
    """The stored name that it is likely a slip for, if any."""
    corrected: str
    """What the box would hold with that name in its place."""


def place_of(key: str) -> str:
    return _PLACE_OF.get(key, "stats")


def review(record: CardRecord, uid: UUID | None, paused_at: str | None = None) -> dict[str, Any]:
    """The context for the parts of the unit's page that follow the typing.

    `paused_at` is the text as it stood when the typing last paused. A line that has changed since
    then waits for its suggestions, which cost more than all the rest of its check.
    """
    stored = current_edition()
    edition = stored.with_records([record])
    untouched = record == CardRecord("")
    problems = [] if untouched else lint(record, edition)
    unread, waiting = _unread_lines(record.text, problems, paused_at, edition.vocabulary)
    problems = with_suggestions(problems, unread, edition.vocabulary)
    found = pointers(record.text, problems, edition.stats)
    places: dict[str, list[Pointer]] = defaultdict(list)
    for pointer in found:
        places[place_of(pointer.problem.field)].append(pointer)
    shared = shared_spells(record.text, uid)
    is_free = stored.schema.has_free_text(record)
    lines = lines_context(replace(record, text="") if is_free else record, edition, places["text"])
    for line in lines["read_backs"]:
        line.shared = line.entry.is_spell and shared.get(name_key(line.entry.name))
    new_names: dict[str, list[NewName]] = defaultdict(list)
    for new in _new_names(record, stored):
        new_names[place_of(new.field)].append(new)
    return {
        "record": record,
        "untouched": untouched,
        "suggestions_wait": waiting,
        "is_free_text": is_free,
        "levels": dict(Counter(problem.level for problem in problems)),
        "places": dict(places),
        "runs": underlined(record.text, found),
        **lines,
        "rewordings": [spell for spell in shared.values() if spell.reworded],
        "new_names": dict(new_names),
    }


def _unread_lines(
    text: str, problems: list[Problem], paused_at: str | None, vocabulary: Vocabulary
) -> tuple[list[Reading], bool]:
    """The lines that get their suggestions, and whether any other is left waiting for them."""
    if all(problem.level != "unread" for problem in problems):
        return [], False
    unread = [each for each in read_card(text, vocabulary) if awaiting_suggestions(each)]
    if paused_at is None:
        return unread, False
    settled = read_template(paused_at[:MAX_TEXT]).entries
    ready = [each for each in unread if each.entry in settled]
    return ready, len(ready) < len(unread)


def rows_of(text: str) -> dict[str, Any]:
    template = read_template(text)
    return {
        "rows_from": text,
        "too_many_rows": len(template.entries) > MAX_ROWS,
        "ability_rows": [Row(entry) for entry in template.abilities],
        "spell_rows": [Row(entry) for entry in template.spells],
    }


def _new_names(record: CardRecord, stored: Edition) -> list[NewName]:
    """The factions, types and sets that saving would create. Each could be a typo."""
    boxes = [
        ("faction", "faction", [record.faction], stored.vocabulary.factions),
        ("types", "creature type", list(record.types), stored.vocabulary.types),
        ("set", "set", [record.card_set], tuple(stored.set_codes)),
    ]
    found = []
    for field, kind, names, known in boxes:
        keys = set(map(name_key, known))
        for name in (name for name in names if name and name_key(name) not in keys):
            meant = _meant(name, known)
            corrected = ", ".join(meant if each == name else each for each in names)
            found.append(NewName(field, kind, name, meant, corrected))
    return found


def _meant(name: str, known: tuple[str, ...]) -> str:
    singular = (each for each in known if name_key(name) in map(name_key, plurals(each)))
    return next(singular, None) or nearest(name, known) or ""
