"""JSON and YAML: records that bring their own keys."""

from typing import Any

from cards.errors import BadInput, quoted
from cards.scenarios.documents import load_documents
from cards.spreadsheets.headings import key_of
from cards.spreadsheets.limits import MAX_CELLS, MAX_COLUMNS, MAX_SHEETS, MAX_TABLE_BYTES
from cards.spreadsheets.sheet import DEFINITION_SORTS, Row, Sheet, Tally, legible

_SHAPE = "A card file is a list of cards, each with a name."


def read_keyed(text: str, name: str, tally: Tally) -> list[Sheet]:
    """One sheet for a list of records, or one for each list under a key such as `cards`."""
    # A JSON parser builds every value before any can be counted.
    if sum(map(text.count, ",[{")) > 3 * MAX_CELLS:
        raise BadInput(f"It has more than {MAX_CELLS:,} values, which is the limit.")
    documents = load_documents(text, name, max_bytes=MAX_TABLE_BYTES, as_text=True)
    if not documents:
        raise BadInput(f"It holds no cards. {_SHAPE}")
    if len(documents) == 1 and (lists := _named_lists(documents[0])):
        return [
            _sheet(legible(key), records, tally, is_tab=len(lists) > 1)
            for key, records in lists.items()
        ]
    records: list[Any] = []
    for document in documents:
        if not isinstance(document, list | dict):
            raise BadInput(f"It holds {quoted(document)}. {_SHAPE}")
        records += document if isinstance(document, list) else _records_in(document)
    return [_sheet(name, records, tally)]


def _records_in(document: dict[str, Any]) -> list[Any]:
    """One card, or cards under their names, at the top or under `cards`."""
    by_name = document.get("cards", document)
    if not isinstance(by_name, dict) or not all(isinstance(v, dict) for v in by_name.values()):
        return [document]
    return [
        card if any(key_of(key) == "name" for key in card) else {"name": name, **card}
        for name, card in by_name.items()
    ] or [document]


def _named_lists(document: object) -> dict[str, list[Any]]:
    if not isinstance(document, dict):
        return {}
    is_card = any(key_of(key) == "name" for key in document)
    if not is_card and (beside := _definitions_in(document)):
        has_named_cards = isinstance(document.get("cards"), dict)
        cards = {"cards": _records_in({"cards": document["cards"]})} if has_named_cards else {}
        document = document | beside | cards
    lists = {
        key: value
        for key, value in document.items()
        if isinstance(value, list)
        and (key.casefold() == "cards" or (value and isinstance(value[0], dict)))
        and key_of(key) is None
    }
    if len(lists) > MAX_SHEETS:
        raise BadInput(f"It has more than {MAX_SHEETS} lists of cards, which is the limit.")
    return {} if is_card and "cards" not in map(str.casefold, lists) else lists


def _definitions_in(document: dict[str, Any]) -> dict[str, list[Any]]:
    """An item may be a bare name, as in `roles: [item]`."""
    found = {}
    for key in DEFINITION_SORTS:
        items = document.get(key)
        if items and not isinstance(items, list):
            raise BadInput(f'"{key}" must be a list, not {quoted(items)}.')
        if items:
            found[key] = [each if isinstance(each, dict) else {"name": each} for each in items]
    return found


def _sheet(name: str, records: list[Any], tally: Tally, *, is_tab: bool = False) -> Sheet:
    columns: dict[str, int] = {}
    rows = []
    for number, record in enumerate(records, 1):
        if record is None:
            continue
        if not isinstance(record, dict):
            raise BadInput(f"Card {number} is {quoted(record)}, not keys and values. {_SHAPE}")
        flat = _with_stats(record)
        tally.add(rows=1, cells=len(flat))
        cells = {columns.setdefault(key, len(columns)): value for key, value in flat.items()}
        rows.append(Row(number, cells))
        if len(columns) > MAX_COLUMNS:
            raise BadInput(f"Its cards have more than {MAX_COLUMNS} keys, which is the limit.")
    return Sheet(name, rows, keys=list(columns), is_tab=is_tab)


def _with_stats(record: dict[str, Any]) -> dict[str, Any]:
    """Stats that are gathered under `stats` count as the card's own keys."""
    stats = record.get("stats")
    if not isinstance(stats, dict) or stats.keys() & record.keys():
        return record
    return {key: value for key, value in record.items() if key != "stats"} | stats
