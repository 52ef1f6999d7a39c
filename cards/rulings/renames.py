"""Notices when a card, a spell or an ability has been renamed, and keeps the former name."""

from collections.abc import Callable, Iterable
from difflib import SequenceMatcher

from cards.language.entries import Entry
from cards.language.template import read_template
from cards.models import CardRename, Change
from cards.names import name_key

# A line that was renamed and reworded in one save is still the same line if this much is left.
_ALIKE = 0.75


def record_renames(changes: Iterable[Change]) -> None:
    CardRename.objects.bulk_create(filter(None, map(rename_in, changes)))


def rename_in(change: Change) -> CardRename | None:
    if change.before and change.after:
        entries = renamed_entries(change.before["text"], change.after["text"])
        if entries or change.before["name"] != change.after["name"]:
            return CardRename(uid=change.uid, former_name=change.before["name"], entries=entries)
    return None


def renamed_entries(old_text: str, new_text: str) -> dict[str, str]:
    """The key of each name that has gone, with the name of the line that took its place."""
    if old_text == new_text:
        return {}
    old = {name_key(entry.name): entry for entry in read_template(old_text).entries}
    new = {name_key(entry.name): entry for entry in read_template(new_text).entries}
    arrived = [entry for key, entry in new.items() if key not in old]
    found: dict[str, str] = {}
    tests: tuple[Callable[[Entry, Entry], bool], ...] = (_same_effect, _alike)
    for matches in tests:
        for key in [key for key in old if key not in new and key not in found]:
            heirs = (each for each in arrived if each.section == old[key].section)
            if heir := next((each for each in heirs if matches(old[key], each)), None):
                arrived.remove(heir)
                found[key] = heir.name
    return found


def _same_effect(old: Entry, new: Entry) -> bool:
    return name_key(old.effect) == name_key(new.effect)


def _alike(old: Entry, new: Entry) -> bool:
    # Cut short, since the comparison is quadratic.
    pairs = ((old.name, new.name), (old.effect[:300], new.effect[:300]))
    return any(SequenceMatcher(None, *pair).ratio() >= _ALIKE for pair in pairs)
