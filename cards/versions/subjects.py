"""All that an edition holds but its cards and rulings, as named things that can be compared."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cards.edition import Edition
from cards.edition.storing import part_as_json, part_names
from cards.language.definitions import Definition
from cards.rules.book import ChapterText, RuleText, Wording, book_of
from cards.versions.freezing import row_names
from cards.wording.options import LABELS, described

#: The parts that `rule_subjects`, and the lists of cards and rulings, account for.
_TOLD_ELSEWHERE = {"cards", "rulings", "vocabulary", "options", "chapters", "confirmed", "reworded"}
_KINDS_OF_ROW = {
    **{
        f"cards.{kind}": [kind]
        for kind in ("keyword", "counter", "terrain", "faction", "icon", "map")
    },
    "cards.cardfield": ["stat", "field"],
    "cards.cardrole": ["role"],
    "cards.cardset": ["set"],
    "cards.teamlayout": ["layout"],
}


@dataclass(frozen=True)
class Value:
    text: str = field(compare=False)
    #: What is compared. A rule's text also changes when a rule that it refers to is renumbered.
    source: object


@dataclass(frozen=True)
class Subject:
    kind: str
    id: str
    name: str
    values: Mapping[str, Value]


def rule_subjects(edition: Edition) -> Iterator[Subject]:
    """The options, the rulebook, the definitions, and the fields and roles."""
    for name, value in edition.options.as_dict().items():
        yield Subject("option", name, LABELS[name], {"value": Value(described(name, value), value)})
    for chapter in book_of(edition).all_chapters:
        yield from (_rule(rule, rule.id in edition.reworded) for rule in chapter.rules)
        yield _chapter(chapter)
    # A house rule is in the book.
    yield from (_definition(each) for each in edition.definitions if each.sort != "house rule")
    for each in edition.schema.shown:
        values = _plain(name=each.name, type=each.type, choices=", ".join(each.choices))
        yield Subject("stat" if each.type == "stat" else "field", each.key, each.name, values)
    for role in edition.schema.all_roles.values():
        fields = ", ".join(map(edition.schema.label, role.fields or ()))
        yield Subject("role", role.key, role.label, _plain(name=role.label, fields=fields))


def look_subjects(edition: Edition) -> Iterator[Subject]:
    """Every other part, such as colours and layouts. Words can only say that one has changed."""
    for part in part_names():
        if part not in _TOLD_ELSEWHERE:
            for key, items in _lists(part, part_as_json(edition, part)).items():
                for name, item in items.items():
                    kind = (key if key.endswith("s") else part).replace("_", " ").removesuffix("s")
                    if isinstance(item, dict):
                        item = {key: value for key, value in item.items() if key != "name"}
                    yield Subject(kind, name, name, {"": Value("", item)})


def renamed_subjects(before: Edition, after: Edition) -> list[tuple[str, str, str]]:
    """The first word of a kind of subject, an earlier name and a later one, for each rename."""
    found = []
    for label, kinds in _KINDS_OF_ROW.items():
        old, new = row_names(before, label), row_names(after, label)
        pairs = [(old[pk], name) for pk, name in new.items() if old.get(pk, name) != name]
        found += [(kind, *pair) for kind in kinds for pair in pairs]
    return found


def _lists(part: str, stored: Any) -> dict[str, dict[str, Any]]:
    """A part's lists of things by name, each under its key in the stored form."""
    if isinstance(stored, list):
        return {part: {"": stored}} if stored else {}
    if not all(isinstance(items, list) for items in stored.values()):
        return {part: {name: value for name, value in stored.items() if value}}
    return {
        key: {item["name"]: item for item in items} if _are_named(items) else {"": items}
        for key, items in stored.items()
        if items
    }


def _are_named(items: list[Any]) -> bool:
    names = [item.get("name") if isinstance(item, dict) else None for item in items]
    return all(names) and len(set(names)) == len(names)


def _rule(rule: RuleText, reworded: bool) -> Subject:
    values = {
        **_plain(title=rule.title),
        "wording": _worded(rule.wording),
        "fine_points": _worded(rule.fine_points),
        **_plain(card_text=rule.source.card_text, status=rule.status),
        **_plain(checker="Plays the original wording" * reworded),
    }
    return Subject("house rule" if rule.source.card_text else "rule", rule.id, rule.title, values)


def _chapter(chapter: ChapterText) -> Subject:
    values = {**_plain(title=chapter.title), "text": _worded(chapter.teaching)}
    return Subject("chapter", chapter.anchor, chapter.title, values)


def _definition(each: Definition) -> Subject:
    reminder = each.reminder if each.print_reminder else "Not printed"
    values = _plain(name=each.name, text=each.text, verb=each.verb, reminder=reminder)
    return Subject(each.sort, each.key[1], each.name, values)


def _worded(wording: Wording) -> Value:
    return Value(wording.text, wording.source.replace("\r\n", "\n").strip())


def _plain(**texts: str) -> dict[str, Value]:
    return {key: Value(text, text.replace("\r\n", "\n")) for key, text in texts.items()}
