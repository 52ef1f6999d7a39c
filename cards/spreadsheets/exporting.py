"""Writes stored cards to a file, with their pictures beside it or in a zip with it."""

import io
import shutil
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from django.db.models import F, QuerySet

from cards.art import stored_art
from cards.edition import Edition
from cards.errors import BadInput
from cards.files import written_whole
from cards.font_files import stored_font
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Unit
from cards.spreadsheets.formats.contents import CARDS_ALONE, Contents
from cards.spreadsheets.formats.writing import WRITERS
from cards.spreadsheets.sections import sections_of


def chosen_units(
    query: str = "", ids: Sequence[int] | None = None, *, with_notes: bool = True
) -> QuerySet[Unit]:
    """The cards that a search finds, or every card, retired ones too."""
    units: QuerySet[Unit] = Unit.objects.all() if ids is None else Unit.objects.filter(pk__in=ids)
    if query.strip():
        from cards.search import find

        units = find(query, units, with_notes=with_notes)
    return units


def records_of(units: QuerySet[Unit], *, with_notes: bool = True) -> list[CardRecord]:
    # Cards are numbered in the order of their import, so this order keeps their numbers.
    by_set = F("card_set__name").asc(nulls_first=True)
    ordered = units.select_related("faction", "card_set").order_by(by_set, "number", "pk")
    return [unit.record if with_notes else replace(unit.record, notes="") for unit in ordered]


def current_contents(*, with_definitions: bool = False) -> Contents:
    return contents_of(current_edition(), with_definitions=with_definitions)


def records_in(edition: Edition, query: str = "", *, with_notes: bool = True) -> list[CardRecord]:
    """As `records_of`, for the cards that a search finds in a version."""
    from cards.search.in_memory import cards_found

    found = cards_found(query, edition, with_notes=with_notes)
    found.sort(key=lambda card: (card.record.card_set, card.number, card.pk or 0))
    return [card.record if with_notes else replace(card.record, notes="") for card in found]


def contents_of(edition: Edition, *, with_definitions: bool = False) -> Contents:
    if not with_definitions:
        return Contents(edition.schema)
    return Contents(edition.schema, sections_of(edition), frozenset(edition.looks.files()))


def export_to(
    path: Path,
    records: Sequence[CardRecord],
    contents: Contents = CARDS_ALONE,
    *,
    with_art: bool = True,
) -> None:
    """The format follows the file's ending. Pictures go first, so the file never lacks one."""
    ending = path.suffix.lower().removeprefix(".").replace("yml", "yaml")
    if ending not in (*WRITERS, "zip"):
        endings = ", ".join(f".{each}" for each in WRITERS)
        raise BadInput(f"Can't tell the format of {path}: end its name with {endings} or .zip.")
    with written_whole(path) as file:
        if ending == "zip":
            write_zip(records, "xlsx", file, contents)
            return
        WRITERS[ending](records, file, contents)
        for name, picture in pictures_of(records, contents).items() if with_art else ():
            _copy(picture, path.parent / name)


def write_zip(
    records: Sequence[CardRecord], ending: str, file: IO[bytes], contents: Contents = CARDS_ALONE
) -> None:
    cards = io.BytesIO()
    WRITERS[ending](records, cards, contents)
    with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
        archive.writestr(f"cards.{ending}", cards.getvalue(), zipfile.ZIP_DEFLATED)
        for name, picture in pictures_of(records, contents).items():
            archive.write(picture, name)


def pictures_of(records: Sequence[CardRecord], contents: Contents) -> dict[str, Path]:
    """The fonts of layouts are among them."""
    names = sorted({record.art for record in records} | contents.files)
    return {name: file for name in names if (file := stored_art(name) or stored_font(name))}


def _copy(picture: Path, target: Path) -> None:
    if target.is_file() and target.read_bytes() == picture.read_bytes():
        return
    if target.parent.exists() and not target.parent.is_dir():
        raise BadInput(f"Can't write the pictures: {target.parent} is not a folder.")
    target.parent.mkdir(exist_ok=True)
    with written_whole(target) as file, picture.open("rb") as source:
        shutil.copyfileobj(source, file)
