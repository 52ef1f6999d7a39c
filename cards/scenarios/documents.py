"""YAML and JSON from other people, loaded within bounds on size, nesting and aliases.

YAML's guesses are left out: `007`, `no`, `1:30` and `2024-01-01` stay the text that was typed.
Only plain whole numbers, `true`, `false` and `null` become anything else.
"""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from cards.errors import BadInput, quoted
from cards.scenarios.links import MAX_DEPTH
from cards.scenarios.syntax_hints import json_cause, yaml_cause
from cards.text_encoding import decode

MAX_BYTES = 5_000_000
MAX_VALUES = 1_000_000
MAX_DIGITS = 18

_WHOLE_NUMBER = re.compile(rf"0|-?[1-9][0-9]{{0,{MAX_DIGITS - 1}}}")
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TRUTHS = {word: word[0] in "tT" for word in ("true", "True", "TRUE", "false", "False", "FALSE")}
_TAG = "tag:yaml.org,2002:"
_TAGS: dict[type[yaml.Node], str] = {
    yaml.ScalarNode: f"{_TAG}str",
    yaml.SequenceNode: f"{_TAG}seq",
    yaml.MappingNode: f"{_TAG}map",
}
_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_documents(path: Path, *, max_bytes: int = MAX_BYTES, as_text: bool = False) -> list[Any]:
    """The documents in a YAML or JSON file. BadInput names the file, the line and the cause."""
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except (OSError, ValueError) as fault:
        cause = getattr(fault, "strerror", None) or fault
        raise BadInput(f"{path} can't be read: {cause}.") from None
    return load_documents(content, str(path), max_bytes=max_bytes, as_text=as_text)


def load_documents(
    content: bytes | str, name: str, *, max_bytes: int = MAX_BYTES, as_text: bool = False
) -> list[Any]:
    """The documents in YAML or JSON, empty ones left out. `name` is the file's, for messages.

    With `as_text`, YAML's numbers, `true` and `false` stay text too.
    """
    if len(content) > max_bytes:
        raise BadInput(f"{name} is larger than the limit of {max_bytes:,} bytes.")
    try:
        text = decode(content).text if isinstance(content, bytes) else content
    except BadInput as fault:
        raise BadInput(f"{name}: {fault}") from None
    if name.lower().endswith(".json") or text.lstrip().startswith(("{", "[")):
        try:
            return [_json(text, name)]
        except json.JSONDecodeError as fault:
            # YAML may open with a bracket as well.
            if name.lower().endswith(".json"):
                place = f"{name}, line {fault.lineno}, column {fault.colno}"
                raise BadInput(f"{place}: this is not valid JSON. {json_cause(fault)}") from None
    return _yaml(text, name, as_text)


def dump_yaml(document: object) -> str:
    """A document as YAML that people can edit and `load_documents` reads back the same."""
    plain = json.loads(json.dumps(document))
    return yaml.safe_dump(
        plain, allow_unicode=True, sort_keys=False, default_flow_style=None, width=100
    )


def _json(text: str, name: str) -> Any:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value in pairs:
            if key in values:
                raise BadInput(f"{name}: the key {quoted(key)} is given twice.")
            values[key] = value
        return values

    def number(digits: str) -> int | str:
        return int(digits) if len(digits) <= MAX_DIGITS else digits

    too_deep = BadInput(f"{name} is nested more than {MAX_DEPTH} deep, which is the limit.")
    try:
        document = json.loads(text, object_pairs_hook=mapping, parse_int=number, parse_constant=str)
    except RecursionError:
        raise too_deep from None
    level = [document]
    for _ in range(MAX_DEPTH + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if level:
        raise too_deep
    return document


def _yaml(text: str, name: str, as_text: bool) -> list[Any]:
    try:
        _check_size(text)
        documents = yaml.load_all(text, _TextLoader if as_text else _Loader)
        return [document for document in documents if document is not None]
    except _Refused as fault:
        raise BadInput(f"{name}, {fault}") from None
    except yaml.MarkedYAMLError as fault:
        mark = fault.problem_mark or fault.context_mark
        place = f"{name}, line {mark.line + 1}, column {mark.column + 1}" if mark else name
        raise BadInput(f"{place}: this is not valid YAML. {yaml_cause(fault, text)}") from None
    except (yaml.YAMLError, ValueError):
        raise BadInput(f"{name} holds a character that YAML can't: is it a text file?") from None


class _Refused(Exception):
    def __init__(self, at: Any, cause: str) -> None:
        super().__init__(f"line {at.start_mark.line + 1}: {cause}.")


def _check_size(text: str) -> None:
    """Refuse a document before it is built, counting an alias at the size that it stands for."""
    # For each anchor: its values, its characters and how deep it is nested.
    anchors: dict[str | None, tuple[int, int, int]] = {}
    # For each open list or mapping: its anchor, and the counts from before it.
    opened: list[tuple[str | None, int, int]] = []
    heights = [0]
    values = characters = aliased = 0
    for event in yaml.parse(text, _SafeLoader):
        height = 0
        if isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            if event.anchor is None and values <= MAX_VALUES:
                continue
            anchors[event.anchor] = (1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            heights.append(0)
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, values_before, characters_before), height = opened.pop(), heights.pop() + 1
            anchors[anchor] = (values - values_before, characters - characters_before, height)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise _Refused(event, f"the alias {quoted(event.anchor)} names no earlier value")
            more, length, height = anchors[event.anchor]
            values, characters, aliased = values + more, characters + length, aliased + length
        heights[-1] = max(heights[-1], height)
        if len(opened) + height > MAX_DEPTH:
            raise _Refused(event, f"this is nested more than {MAX_DEPTH} deep, the limit")
        if values > MAX_VALUES:
            limit = f"more than {MAX_VALUES:,} values, aliases written out, which is the limit"
            raise _Refused(event, f"the file has {limit}")
        if aliased > MAX_BYTES:
            limit = f"more than {MAX_BYTES:,} characters, which is the limit"
            raise _Refused(event, f"the aliases stand for {limit}")


def _unquoted(loader: Any, node: yaml.Node) -> Any:
    text = loader.construct_scalar(node)
    if text in _NULLS:
        return None
    if isinstance(loader, _TextLoader):
        return text
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else _TRUTHS.get(text, text)


def _mapping(loader: Any, node: yaml.Node) -> dict[str, Any]:
    """Keys stay the text that was typed, and a second one never replaces the first in silence."""
    if not isinstance(node, yaml.MappingNode):
        _unwanted(loader, node)
    seen = set()
    for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
        if key.value in seen:
            raise _Refused(key, f"the key {quoted(key.value)} is given twice")
        seen.add(key.value)
    loader.flatten_mapping(node)
    for key, _ in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _Refused(key, "a key must be a word, not a list or more keys")
    return {key.value: loader.construct_object(value) for key, value in node.value}


def _unwanted(loader: Any, node: yaml.Node) -> None:
    raise _Refused(node, f"the tag {quoted(node.tag)} has no use here")


class _Loader(_SafeLoader):  # type: ignore[misc]
    yaml_constructors: dict[str | None, Any] = {
        "!unquoted": _unquoted,
        f"{_TAG}str": _SafeLoader.construct_scalar,
        f"{_TAG}seq": _SafeLoader.construct_sequence,
        f"{_TAG}map": _mapping,
        None: _unwanted,
    } | dict.fromkeys((_TAG + tag for tag in ("int", "float", "bool", "null", "merge")), _unquoted)

    def resolve(self, kind: type[yaml.Node], value: str, implicit: Any) -> str:
        if kind is yaml.ScalarNode and implicit[0]:
            return f"{_TAG}merge" if value == "<<" else "!unquoted"
        return _TAGS[kind]


class _TextLoader(_Loader):
    """Numbers, `true` and `false` stay text too."""
