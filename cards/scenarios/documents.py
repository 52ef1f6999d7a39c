"""YAML and JSON from other people, loaded within bounds on size, nesting and aliases.

YAML's guesses are left out: `007`, `no`, `1:30` and `2024-01-01` stay the text that was typed.
Only plain whole numbers, `true`, `false` and `null` become anything else.
"""

import codecs
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from cards.errors import BadInput, quoted

MAX_BYTES = 5_000_000
MAX_DEPTH = 30
MAX_VALUES = 1_000_000
MAX_DIGITS = 18

_WHOLE_NUMBER = re.compile(rf"0|-?[1-9][0-9]{{0,{MAX_DIGITS - 1}}}")
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TRUTHS = {word: word[0] in "tT" for word in ("true", "True", "TRUE", "false", "False", "FALSE")}
_PLAIN_TAGS = frozenset(
    f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "null", "seq", "map")
)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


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
    text = _decoded(content, name) if isinstance(content, bytes) else content
    if name.lower().endswith(".json") or text.lstrip().startswith(("{", "[")):
        try:
            return [_json(text, name)]
        except json.JSONDecodeError as fault:
            # YAML may open with a bracket as well.
            if name.lower().endswith(".json"):
                place = f"{name}, line {fault.lineno}, column {fault.colno}"
                raise BadInput(f"{place}: this is not valid JSON ({fault.msg}).") from None
    return _yaml(text, name, as_text)


def dump_yaml(document: object) -> str:
    """A document as YAML that people can edit and `load_documents` reads back the same."""
    plain = json.loads(json.dumps(document))
    return yaml.safe_dump(
        plain, allow_unicode=True, sort_keys=False, default_flow_style=None, width=100
    )


def _decoded(content: bytes, name: str) -> str:
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as fault:
        line = content.count(b"\n", 0, fault.start) + 1
        raise BadInput(f"{name}, line {line}: this is not UTF-8 text. Save it as UTF-8.") from None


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
        return _Builder(yaml.parse(text, Loader=_LOADER), name, as_text).documents()
    except yaml.MarkedYAMLError as fault:
        mark = fault.problem_mark or fault.context_mark
        place = f"{name}, line {mark.line + 1}, column {mark.column + 1}" if mark else name
        cause = " ".join(filter(None, [fault.context and f"{fault.context},", fault.problem]))
        raise BadInput(f"{place}: this is not valid YAML ({cause}).") from None
    except (yaml.YAMLError, ValueError) as fault:
        if isinstance(fault, BadInput):
            raise
        raise BadInput(f"{name} holds a character that YAML can't: is it a text file?") from None


@dataclass(slots=True)
class _Anchored:
    value: Any
    values: int
    characters: int
    height: int


class _Builder:
    """Builds values from the parser's events, counting an alias at the size it stands for."""

    def __init__(self, events: Iterator[Any], name: str, as_text: bool) -> None:
        self.events, self.name, self.as_text = events, name, as_text
        self.anchors: dict[str, _Anchored] = {}
        self.values = self.aliased_characters = self.characters = self.deepest = 0

    def documents(self) -> list[Any]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        built = [self.build(next(self.events), 0) for _ in starts]
        return [document for document in built if document is not None]

    def fault(self, event: Any, cause: str) -> BadInput:
        return BadInput(f"{self.name}, line {event.start_mark.line + 1}: {cause}.")

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.fault(event, f"this is nested more than {MAX_DEPTH} deep, the limit")
        if self.values > MAX_VALUES:
            limit = f"more than {MAX_VALUES:,} values, aliases written out, which is the limit"
            raise self.fault(event, f"the file has {limit}")

    def build(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if event.anchor is None:
            return self.value(event, depth)
        values, characters, deepest, self.deepest = self.values, self.characters, self.deepest, 0
        value = self.value(event, depth)
        self.anchors[event.anchor] = _Anchored(
            value, self.values - values, self.characters - characters, self.deepest - depth
        )
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            raise self.fault(event, f"the alias {quoted(event.anchor)} names no earlier value")
        self.count(event, anchored.values, depth + anchored.height)
        self.characters += anchored.characters
        self.aliased_characters += anchored.characters
        if self.aliased_characters > MAX_BYTES:
            limit = f"more than {MAX_BYTES:,} characters, which is the limit"
            raise self.fault(event, f"the aliases stand for {limit}")
        return anchored.value

    def value(self, event: Any, depth: int) -> Any:
        self.count(event, 1, depth)
        if event.tag not in (None, "!") and event.tag not in _PLAIN_TAGS:
            raise self.fault(event, f"the tag {quoted(event.tag)} has no use here")
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self.build(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
        return self.mapping(depth)

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def scalar(self, event: Any) -> Any:
        text = event.value
        self.characters += len(text)
        if event.style or (event.tag or "").endswith(":str"):
            return text
        if text in _NULLS:
            return None
        if self.as_text:
            return text
        return int(text) if _WHOLE_NUMBER.fullmatch(text) else _TRUTHS.get(text, text)

    def mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self.until(yaml.MappingEndEvent):
            key = self.build(event, depth + 1)
            if isinstance(key, dict | list):
                raise self.fault(event, "a key must be a word, not a list or more keys")
            key = event.value if isinstance(event, yaml.ScalarEvent) else str(key)
            if key in own:
                raise self.fault(event, f"the key {quoted(key)} is given twice")
            own[key] = self.build(next(self.events), depth + 1)
            if key == "<<" and not all(isinstance(each, dict) for each in _listed(own[key])):
                raise self.fault(event, "<< merges keys and values, and nothing else")
        for merged in _listed(own.pop("<<", [])):
            own = merged | own
        return own


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
