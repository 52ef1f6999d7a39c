"""Keeps the game as it stands under a name, and finds it again."""

import re
from datetime import datetime

from django.db import transaction
from django.db.models.fields.json import KeyTransform

from cards.catalogue.kinds import KINDS
from cards.catalogue.recording import Author, recording
from cards.edition import Edition
from cards.errors import BadInput, quoted
from cards.library import current_edition
from cards.models import LabRun, StoredEdition, Version
from cards.models.lab import RUN_NAME
from cards.models.versions import MAX_VERSION_NAME, MAX_VERSION_NOTE
from cards.names import ByName, name_key, trimmed

#: What pages and patch notes call the live game.
NOW = "now"
#: The rows that an edition is built from, beside its cards. Rolling back restores them.
GAME_ROWS = (
    *("cards.faction", "cards.creaturetype", "cards.cardset", "cards.cardfield", "cards.cardrole"),
    *("cards.terrain", "cards.keyword", "cards.counter", "cards.spell"),
    *("cards.icon", "cards.teamlayout", "cards.chosenlook", "cards.artcrop"),
    *("cards.chapter", "cards.rule", "cards.gameoptions", "cards.map", "printing.teamfont"),
)
_MOST_SUGGESTED = 10
_LAB_RUN = re.compile(RUN_NAME + "([0-9]{1,9})", re.IGNORECASE)


@transaction.atomic
def freeze(name: str, note: str = "", author: Author = None) -> Version:
    with recording(author) as recorder:
        # A script may have changed a look outside any batch, or a card earlier in this one.
        recorder.settle()
    name, edition = free_name(name), current_edition()
    if len(note) > MAX_VERSION_NOTE or not "".join(note.split()).isprintable():
        raise BadInput(f"A version's note is plain text of up to {MAX_VERSION_NOTE:,} characters.")
    return Version.objects.create(
        name=name,
        note=note.strip(),
        author_name=author.get_username() if author else "",
        card_count=sum(card.record.status != "retired" for card in edition.cards.listed()),
        stored_id=StoredEdition.keep(edition),
        rows={label: KINDS[label].states() for label in GAME_ROWS},
    )


def free_name(typed: str) -> str:
    """The name as it would be stored, or BadInput."""
    name = " ".join(trimmed(typed).split())
    if not name_key(name):
        raise BadInput("A version needs a name, such as 0.4.")
    if len(name) > MAX_VERSION_NAME or not name.isprintable():
        raise BadInput(
            f"A version's name is printed on each card, so it is plain text of up to "
            f"{MAX_VERSION_NAME} characters."
        )
    if name_key(name) == NOW:
        raise BadInput(f"{quoted(name)} means the live game. Choose another name.")
    if _LAB_RUN.fullmatch(name):
        raise BadInput(f"{quoted(name)} means the cards of a run in the lab. Choose another name.")
    if taken := _by_name().get(name):
        raise BadInput(f"There is already a version called {quoted(taken.name)}, and it is final.")
    return name


def version_named(name: str) -> Version:
    """In any letter case. BadInput lists the versions that there are."""
    if version := _by_name().get(name):
        return version
    names = Version.objects.values_list("name", flat=True)[:_MOST_SUGGESTED]
    known = f"The latest are: {', '.join(names)}." if names else "None has been frozen yet."
    raise BadInput(f"There is no version called {quoted(name)}. {known}")


def edition_at(name: str | None) -> Edition:
    """A version's edition, or a lab run's, or with None or "now" the current one."""
    if run := _run_named(name or ""):
        return run.edition
    is_live = name is None or name_key(name) == NOW
    return current_edition() if is_live else version_named(name or "").edition


def kept_at(name: str) -> datetime:
    """When the game of that version, or of that lab run, was the live one."""
    if not (run := _run_named(name)):
        return version_named(name).frozen_at
    return kept_at(run.plan["version"]) if run.plan["version"] else run.started_at


def row_names(edition: Edition, label: str) -> dict[int, str]:
    """What an edition calls the rows of a table, by their ids, which outlast a rename.

    A lab run keeps no rows, so it has none.
    """
    if not edition.version:
        return dict(KINDS[label].model._base_manager.values_list("pk", "name"))
    return names_by_version(label, name=edition.version).get(edition.version, {})


def names_by_version(label: str, **which: str) -> dict[str, dict[int, str]]:
    """`row_names` for each version, the latest first."""
    tables = Version.objects.filter(**which).values_list("name", KeyTransform(label, "rows"))
    return {
        version: {int(pk): row["name"] for pk, row in (rows or {}).items()}
        for version, rows in tables
    }


def _run_named(name: str) -> LabRun | None:
    if not (number := _LAB_RUN.fullmatch(name)):
        return None
    if run := LabRun.objects.filter(pk=number[1]).first():
        return run
    raise BadInput(f"{name} has been deleted, and with it the cards that it played.")


def _by_name() -> ByName[Version]:
    return ByName((version.name, version) for version in Version.objects.all())
