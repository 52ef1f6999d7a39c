"""A unit's spells and abilities as rows of boxes: another way to type the same text."""

from dataclasses import dataclass

from django.http import QueryDict

from cards.language.record import MAX_TEXT
from cards.language.template import Entry, read_template, replace_entry, write_template

#: A card with more lines than this is edited as text only.
MAX_ROWS = 40

UNLIMITED = "unlimited"
_OFFERED_USES = range(1, 10)
_BOXES = ("section", "name", "uses", "instant", "range", "effect")


@dataclass(frozen=True)
class Row:
    entry: Entry

    @property
    def uses(self) -> str:
        if self.entry.uses is None:
            return "" if self.entry.uses_missing else UNLIMITED
        return str(self.entry.uses)

    @property
    def uses_offered(self) -> list[str]:
        usual = [UNLIMITED, *map(str, _OFFERED_USES)]
        return usual if self.uses in usual else [self.uses, *usual]


def posted_entries(data: QueryDict) -> list[Entry]:
    """One entry for each row, in the page's order, the empty rows too."""
    columns = (data.getlist(f"row_{box}") for box in _BOXES)
    return [
        Entry(
            "spells" if section == "spells" else "abilities",
            " ".join(name.split()),
            _number(uses),
            instant == "instant",
            _number(hexes),
            " ".join(effect.split()),
            uses_missing=section == "spells" and not uses,
        )
        for section, name, uses, instant, hexes, effect in zip(*columns, strict=False)
    ][: MAX_ROWS * 2]


def _number(typed: str) -> int | None:
    # A number out of range still goes into the text, so that the check of the text reports it.
    try:
        return int(typed[:12])
    except ValueError:
        return None


def with_entries(text: str, entries: list[Entry]) -> str:
    """The text with these entries in place of its own. Lines that are no entry are kept."""
    wanted = [entry for entry in entries if entry.name or entry.effect]
    template = read_template(text)
    stored = [*template.abilities, *template.spells]
    if len(stored) == len(wanted):
        # Where only wording changed, the text keeps the layout that it was typed in.
        for old, new in zip(stored, wanted, strict=True):
            text = replace_entry(text, new, old.name) if old != new else text
        patched = read_template(text)
        if [*patched.abilities, *patched.spells] == wanted:
            return text
    return write_template(wanted, template.strays)


def typed_text(data: QueryDict) -> str:
    """The card's text, from the box or from the rows, whichever was typed in last."""
    if data.get("typed_in") == "rows":
        return with_entries(_lines(data.get("rows_from", ""))[:MAX_TEXT], posted_entries(data))
    return _lines(data.get("text", ""))


def _lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
