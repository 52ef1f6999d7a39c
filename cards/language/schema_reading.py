"""Fields and roles as people write them in a file or a form."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from cards.errors import BadInput, did_you_mean, quoted
from cards.language.lines import KEYWORD_WORDS
from cards.language.parsing.tokens import tokenize
from cards.language.record import CARD_ROLES, RECORD_KEYS
from cards.language.record_reading import read_choice, read_line, read_text
from cards.language.schema import (
    BUILT_IN_SCHEMA,
    FIELD_TYPES,
    Field,
    Role,
    Schema,
    letters_of,
)
from cards.language.stat_names import BUILT_IN_STATS
from cards.language.vocabulary import is_game_noun
from cards.names import name_key

FIELD_KEYS = ("name", "type", "choices", "renames", "hidden")
ROLE_KEYS = ("name", "fields", "free_text")
MAX_FIELDS = 60
MAX_ROLES = 60
MAX_CHOICES = 200
MAX_LABEL = 40

# The keys of a record, and the words that stand in a key's place in an import or a search.
_TAKEN = {*map(letters_of, RECORD_KEYS), "abilities", "spells", "stats", "skip", "new"}
_TAKEN |= {"is", "has", "does", "type", "kind", "spell", "ability", "sort", "q", "view", "page"}
_TAKEN |= {"picture", "noart", "changed"}
# A scenario's result has these beside a unit's stats, and card text says "attack" for ATK.
_TAKEN_FOR_STATS = {"player", "at", "engaged", "uses", "counters", "attack", "x", "n"}
_NAME = re.compile(r'[^\W\d_][^"\\,;]*')
_YES, _NO = ("true", "yes", "y", "x", "1"), ("false", "no", "n", "0")


def read_schema(document: Mapping[str, object], base: Schema = BUILT_IN_SCHEMA) -> Schema:
    """`base`, with what is listed under `fields` and `roles`. Other keys are passed over."""
    schema = base
    for key, add in (("fields", with_field), ("roles", with_role)):
        rows = document.get(key)
        if rows is not None and not isinstance(rows, list | tuple):
            raise BadInput(f'"{key}" must be a list, not {quoted(rows)}.')
        seen = set()
        for number, row in enumerate(rows or (), 1):
            with _opening(f"{key}, item {number}:"):
                added, schema = add(row, schema)
                if added.key in seen:
                    raise BadInput(f"{added.name} is listed twice.")
                seen.add(added.key)
    return schema


def with_field(row: object, schema: Schema) -> tuple[Field, Schema]:
    field = read_field(row, schema)
    return field, schema.including([field])


def with_role(row: object, schema: Schema) -> tuple[Role, Schema]:
    role = read_role(row, schema)
    return role, schema.including(roles=[role])


def read_field(row: object, schema: Schema = BUILT_IN_SCHEMA) -> Field:
    """A field that can join the schema, or replace the one there that has its key."""
    values = _values(row, "field", FIELD_KEYS)
    name = _name(values, "field")
    renames = _read(values, "renames", lambda v: read_choice(v, tuple(BUILT_IN_STATS), ""))
    namesake = schema.find(name)
    renames = renames or (namesake.renames if namesake else "")
    choices = _read(values, "choices", _listed)
    implied = "stat" if renames else "choice" if choices else namesake.type if namesake else ""
    sort = _read(values, "type", lambda value: read_choice(value, FIELD_TYPES, implied))
    field = Field(name, sort, choices, renames, _read(values, "hidden", _yes))
    if not sort:
        raise BadInput(f"{name} needs a type: stat, number, text or choice.")
    if renames and sort != "stat":
        raise BadInput(f"{name} is the built-in stat {renames}, so its type can't be {sort}.")
    if bool(choices) != (sort == "choice"):
        cause = f"has choices, but its type is {sort}" if choices else "needs a list of choices"
        raise BadInput(f"{name} {cause}.")
    if namesake and namesake.key != field.key:
        raise BadInput(f"There is already a field called {namesake.name}.")
    if not namesake and not renames and len(schema.added) >= MAX_FIELDS:
        raise BadInput(f"A game can have up to {MAX_FIELDS} fields of its own.")
    _check_word(field)
    return field


def _check_word(field: Field) -> None:
    letters = letters_of(field.name)
    if letters == field.renames or (letters, field.renames) == ("attack", "atk"):
        return
    if letters in _TAKEN:
        raise BadInput(f"The word {quoted(field.name)} is taken, so a field needs another name.")
    if field.type == "stat" and not re.fullmatch(KEYWORD_WORDS, field.name):
        raise BadInput(f"A stat's name is one to four words, not {quoted(field.name)}.")
    # Card text reads "Health" as Life, so that word can be no other stat's name.
    read_as = " ".join(token.word for token in tokenize(field.name))
    is_another = read_as in BUILT_IN_STATS and read_as != field.renames
    if field.type == "stat" and is_another:
        raise BadInput(
            f"Card text reads {quoted(field.name)} as the stat {read_as}. Rename that one."
        )
    if field.type == "stat" and (letters in _TAKEN_FOR_STATS or is_game_noun(field.name)):
        raise BadInput(f"The rules use the word {quoted(field.name)}, so a stat needs another.")


def read_role(row: object, schema: Schema = BUILT_IN_SCHEMA) -> Role:
    """A role that can join the schema. A built-in one may be given too, to list its fields."""
    values = _values({"name": row} if isinstance(row, str) else row, "role", ROLE_KEYS)
    name, keys = _name(values, "role"), None
    if values.get("fields") not in (None, ""):
        keys = tuple(_field_key(each, schema) for each in _read(values, "fields", _listed))
    free_text = _read(values, "free_text", lambda value: _yes(value, default=True))
    role = Role(name, keys and tuple(key for key in schema.by_key if key in keys), free_text)
    for other in schema.all_roles.values():
        if other.key != role.key and letters_of(other.key) == letters_of(name):
            raise BadInput(f"There is already a role called {other.name}.")
    if role.key not in schema.all_roles and len(schema.roles) >= MAX_ROLES:
        raise BadInput(f"A game can have up to {MAX_ROLES} roles of its own.")
    if role.key == "none" or (role.key.removesuffix("s") in CARD_ROLES and not role.is_unit):
        raise BadInput(f"The word {quoted(name)} is taken, so a role needs another name.")
    return Role(role.key, role.fields) if role.is_unit else role


def _field_key(word: str, schema: Schema) -> str:
    if field := schema.find(word):
        return field.key
    hint = did_you_mean(word, (field.name for field in schema.by_key.values()))
    raise BadInput(f"There is no stat or field called {quoted(word)}.{hint}")


def _values(row: object, noun: str, keys: tuple[str, ...]) -> Mapping[str, object]:
    if not isinstance(row, Mapping):
        raise BadInput(f"A {noun} is keys and values, with a name, not {quoted(row)}.")
    for key in row:
        if key not in keys:
            hint = did_you_mean(str(key), keys) or f" Its keys are {', '.join(keys)}."
            raise BadInput(f"A {noun} has no key {quoted(key)}.{hint}")
    return row


def _name(values: Mapping[str, object], noun: str) -> str:
    name: str = _read(values, "name", read_line)
    if not name:
        raise BadInput(f"A {noun} needs a name.")
    if len(name.lower()) > MAX_LABEL or not _NAME.fullmatch(name) or not name.isprintable():
        raise BadInput(
            f"A {noun}'s name starts with a letter and has up to {MAX_LABEL} characters, with no "
            f"comma, semicolon, quotation mark or backslash. {quoted(name)} can't be one."
        )
    return name


def _read(values: Mapping[str, object], key: str, reader: Callable[[object], Any]) -> Any:
    with _opening(f'"{key}"'):
        return reader(values.get(key))


@contextmanager
def _opening(words: str) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise BadInput(f"{words} {fault}") from None


def _listed(value: object) -> tuple[str, ...]:
    """A list, or text with an item on each line, or one line with commas. "none" lists nothing."""
    if not isinstance(value, list | tuple):
        text = read_text(value)
        value = (
            [] if text.casefold() == "none" else re.split("\n" if "\n" in text else "[,;]", text)
        )
    if len(value) > MAX_CHOICES:
        raise BadInput(f"lists {len(value):,} items, and the limit is {MAX_CHOICES}.")
    found: dict[str, str] = {}
    for item in filter(None, map(read_line, value)):
        found.setdefault(name_key(item), item)
    return tuple(found.values())


def _yes(value: object, default: bool = False) -> bool:
    word = "" if value is None else str(value).strip().casefold()
    if word and word not in (*_YES, *_NO):
        raise BadInput(f"must be yes or no, not {quoted(value)}.")
    return word in _YES if word else default
