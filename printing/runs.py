"""Print runs: which cards the team has printed, and which have changed since.

"The box" is the team's real box of printed cards. Each run stores what the box then holds.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.db import transaction

from cards.catalogue.store import wait_for_other_writers
from cards.library import current_edition
from cards.models import Unit
from printing.face import Face
from printing.faces import faces_of, fingerprint
from printing.models import PrintRun, TeamFont

KEPT_RUNS = 50
_BOX_VERSION = 1

Pile = list[tuple[Face, int]]
"""Cards, each with its number of copies."""


class PrintedCard(NamedTuple):
    """A card as it was last printed."""

    fingerprint: str
    name: str
    revision: int | None
    copies: int


@dataclass(frozen=True, slots=True)
class OutdatedCard:
    """An old card to take out of the box."""

    uid: str
    card: PrintedCard
    reason: str

    def __str__(self) -> str:
        copies = f" × {self.card.copies}" if self.card.copies > 1 else ""
        return f"{self.card.name}, rev. {self.card.revision}{copies}: {self.reason}"


def current_box() -> dict[str, PrintedCard]:
    """The cards in the box after the last print run, by uid."""
    stored = PrintRun.objects.values_list("box", flat=True).first()
    return {uid: PrintedCard(*card) for uid, card in stored["cards"].items()} if stored else {}


def since_last_run(wanted: Pile) -> tuple[Pile, list[OutdatedCard]]:
    """Those of the wanted cards that the box lacks, and the old cards to take out of it."""
    box = current_box()
    pile: Pile = []
    outdated: list[OutdatedCard] = []
    for face, copies in wanted:
        old = box.pop(face.uid, None)
        if old and old.fingerprint == fingerprint(face):
            copies -= old.copies
        elif old:
            reason = "changed" if old.name == face.name else f"now {face.name}"
            outdated.append(OutdatedCard(face.uid, old, reason))
        if copies > 0:
            pile.append((face, copies))
    statuses = {str(uid): status for uid, status in Unit.objects.values_list("uid", "status")}
    for uid, old in box.items():
        if (status := statuses.get(uid, "deleted")) in ("deleted", "retired"):
            outdated.append(OutdatedCard(uid, old, status))
    return pile, sorted(outdated, key=lambda old_card: old_card.card.name.casefold())


def cards_to_reprint() -> list[Face]:
    """The cards that are new or changed since they were last printed; none before a first run."""
    if not (last_run := PrintRun.objects.values_list("pk", "made_at").first()):
        return []
    edition = current_edition()
    looks = (edition.faction_colours, edition.set_codes, edition.stats)
    fonts = tuple(TeamFont.objects.values_list())
    compared = _comparisons((last_run, fonts, *(tuple(look.items()) for look in looks)))
    units = Unit.objects.exclude(status="retired")
    versions = list(units.values_list("pk", "updated_at"))
    if fresh := [version for version in versions if version not in compared]:
        faces = faces_of(units.filter(updated_at__gte=min(saved for _, saved in fresh)), edition)
        pile, _ = since_last_run([(face, face.record.copies) for face in faces])
        due = {face.pk: face for face, _ in pile}
        compared.update({(pk, saved): due.get(pk) for pk, saved in fresh})
    return [face for version in versions if (face := compared[version])]


@lru_cache(maxsize=1)
def _comparisons(run_and_looks: tuple[object, ...]) -> dict[tuple[int, datetime], Face | None]:
    """A cache for `cards_to_reprint`, which starts empty whenever the argument changes.

    It maps a card's key and time of saving to its face if it needs reprinting, or else to None.

    The overview asks on each visit, and comparing thousands of cards takes half a second.
    """
    return {}


@transaction.atomic
def record_run(
    pile: Pile, outdated: Iterable[OutdatedCard], description: str, author: str, adding: bool
) -> PrintRun:
    """`adding` says that the copies join those in the box, rather than replace them."""
    wait_for_other_writers()
    box, pulled = current_box(), list(outdated)
    for old_card in pulled:
        box.pop(old_card.uid, None)
    for face, copies in pile:
        old, mark = box.get(face.uid), fingerprint(face)
        held = old.copies if old and old.fingerprint == mark else 0
        total = held + copies if adding else max(held, copies)
        box[face.uid] = PrintedCard(mark, face.name, face.revision, total)
    run = PrintRun.objects.create(
        author=author,
        description=description[:300],
        count=sum(copies for _, copies in pile),
        pulled=[str(old_card) for old_card in pulled],
        box={"version": _BOX_VERSION, "cards": box},
    )
    if forgotten := list(PrintRun.objects.values_list("pk", flat=True)[KEPT_RUNS:]):
        PrintRun.objects.filter(pk__in=forgotten).delete()
    return run
