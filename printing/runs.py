"""The ledger of the team's real box of printed cards. Each run stores it as it then stands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.db import transaction

from cards.catalogue.store import wait_for_other_writers
from cards.library import current_edition
from cards.models import TeamSlot, Unit
from printing.box import OutdatedCard, Pile, PrintedCard, Update, compare, printed
from printing.face import Face
from printing.faces import faces_of
from printing.models import PrintRun, TeamFont

KEPT_RUNS = 50
_BOX_VERSION = 2


class LedgerLine(NamedTuple):
    card: PrintedCard
    needed: int
    """How many the box should hold. It is above the card's Copies if a run asked for more."""
    copies_then: int
    """The card's own Copies when the line was written, to tell whether that has fallen since."""


@dataclass(frozen=True)
class PlannedRun:
    to_print: Pile
    to_take_out: list[OutdatedCard] = field(default_factory=list)
    lines: Mapping[str, LedgerLine | None] = field(default_factory=dict)
    """The ledger's new lines once that is done, by uid. None strikes a line out."""


class Ledger:
    """The box after the last print run."""

    def __init__(self) -> None:
        stored = PrintRun.objects.values_list("box", flat=True).first() or {"cards": {}}
        self.lines = {
            uid: LedgerLine(PrintedCard(*card), needed, copies_then)
            for uid, (card, needed, copies_then) in stored["cards"].items()
        }

    @cached_property
    def _most_in_a_team(self) -> dict[str, int]:
        slots = Counter(TeamSlot.objects.values_list("card_uid", "team"))
        return {str(uid): count for (uid, _), count in reversed(slots.most_common())}

    def needed(self, face: Face) -> int:
        """The card's Copies, or more if more were printed. Lowering Copies makes those spare."""
        copies = face.record.copies
        if not (line := self.lines.get(face.uid)):
            return copies
        if copies < line.copies_then:
            return max(copies, min(line.needed, self._most_in_a_team.get(face.uid, 0)))
        return max(copies, line.needed)

    def update_for(self, wanted: Pile, gone: Mapping[str, str] | None = None) -> Update:
        """Compare just these cards with the box, and those that are `gone`, each with a reason."""
        uids = [*(face.uid for face, _ in wanted), *(gone or ())]
        box = {uid: self.lines[uid].card for uid in uids if uid in self.lines}
        to_print, outdated = compare(box, wanted, gone)
        # A box can hold cards from the first release, in which a look raised no revision.
        revisions = {face.uid: face.revision for face, _ in wanted}
        return Update(
            to_print,
            [
                replace(each, reason="changed (its look, with the same revision)")
                if each.reason == "changed" and each.card.revision == revisions[each.uid]
                else each
                for each in outdated
            ],
        )

    def gone(self) -> dict[str, str]:
        """The cards in the box that are retired or deleted, by uid, with which it is."""
        statuses = {str(uid): status for uid, status in Unit.objects.values_list("uid", "status")}
        found = ((uid, statuses.get(uid, "deleted")) for uid in self.lines)
        return {uid: status for uid, status in found if status in ("deleted", "retired")}

    def plan(self, asked: Pile, only_lacking: bool, clearing: bool) -> PlannedRun:
        """Plan a run of these cards. With `only_lacking`, copies in the box aren't printed again.

        Their old and spare copies are taken out and, with `clearing`, every card that is gone.
        """
        needed = [(face, max(self.needed(face), copies)) for face, copies in asked]
        gone = self.gone() if clearing else {}
        _, outdated = self.update_for(needed, gone)
        taken = {each.uid: each.card.copies for each in outdated}
        lines: dict[str, LedgerLine | None] = dict.fromkeys(taken)
        to_print: Pile = []
        for (face, copies), (_, need) in zip(asked, needed, strict=True):
            old = self.lines.get(face.uid)
            kept = old.card.copies - taken.get(face.uid, 0) if old else 0
            count = max(copies - kept, 0) if only_lacking else copies
            if count:
                to_print.append((face, count))
            # Cards printed again replace their like in the box.
            if held := max(kept, copies):
                is_alike = old and (not count or (kept and old.card.revision == face.revision))
                card = old.card._replace(copies=held) if old and is_alike else printed(face, held)
                lines[face.uid] = LedgerLine(card, need, face.record.copies)
        return PlannedRun(to_print, outdated, lines)


@transaction.atomic
def record_run(run: PlannedRun, description: str, author: str) -> PrintRun:
    """The lines are totals, so the same run recorded twice doesn't count its cards twice."""
    wait_for_other_writers()
    lines = {uid: line for uid, line in {**Ledger().lines, **run.lines}.items() if line}
    recorded = PrintRun.objects.create(
        author=author,
        description=description[:300] if run.to_print else "Took cards out of the box",
        count=sum(copies for _, copies in run.to_print),
        pulled=[str(old_card) for old_card in run.to_take_out],
        box={"version": _BOX_VERSION, "cards": lines},
    )
    if forgotten := list(PrintRun.objects.values_list("pk", flat=True)[KEPT_RUNS:]):
        PrintRun.objects.filter(pk__in=forgotten).delete()
    return recorded


def cards_to_reprint() -> list[Face]:
    """The cards that are new or changed since they were last printed; none before a first run."""
    return [face for face, _ in whole_update().to_print]


def whole_update() -> Update:
    """What would bring the whole box up to date. Before a first run, nothing."""
    if not (last_run := PrintRun.objects.values_list("pk", "made_at").first()):
        return Update([], [])
    edition = current_edition()
    looks = (
        *edition.faction_colours.items(),
        *edition.set_codes.items(),
        edition.schema,
        edition.looks,
        edition.notation,
    )
    rows = (tuple(TeamFont.objects.values_list()), tuple(TeamSlot.objects.values_list()))
    ledger, compared = _comparisons((last_run, rows, looks))
    units = Unit.objects.exclude(status="retired")
    versions = list(units.values_list("pk", "updated_at"))
    if fresh := {pk: saved for pk, saved in versions if (pk, saved) not in compared}:
        for face in faces_of(units.filter(updated_at__gte=min(fresh.values())), edition):
            if face.pk in fresh:
                update = ledger.update_for([(face, ledger.needed(face))])
                compared[face.pk, fresh[face.pk]] = face.uid, update
    found = [compared[version] for version in versions if version in compared]
    gone = dict.fromkeys(ledger.lines.keys() - {uid for uid, _ in found}, "retired or deleted")
    updates = [update for _, update in found if any(update)] + [ledger.update_for([], gone)]
    return Update(
        [each for update in updates for each in update.to_print],
        sorted((each for update in updates for each in update.to_take_out), key=str),
    )


@lru_cache(maxsize=1)
def _comparisons(
    run_and_looks: tuple[object, ...],
) -> tuple[Ledger, dict[tuple[int, datetime], tuple[str, Update]]]:
    """A cache for `whole_update`, which starts empty whenever the argument changes.

    It maps a card's key and time of saving to its uid and its part of the update. The overview
    asks on each visit, and comparing thousands of cards takes half a second.
    """
    return Ledger(), {}
