"""Finds the cards that a selection means, and how many of each."""

from collections import Counter
from dataclasses import dataclass, field

from django.db.models import QuerySet

from cards.counting import counted
from cards.edition import Edition
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import CardSet, Team, Unit
from printing.face import Face
from printing.faces import faces_of, printing_order
from printing.order import MAX_CARDS, Selection
from printing.runs import OutdatedCard, Pile, since_last_run


@dataclass(frozen=True)
class ChosenCards:
    edition: Edition
    """The edition that the cards are from. A kit or rulebook printed with them uses it too."""
    pile: Pile
    why_empty: str = ""
    up_to_date: bool = False
    """True if cards matched, but none has changed since it was last printed."""
    outdated: list[OutdatedCard] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def faces(self) -> list[Face]:
        """Each card once."""
        return [face for face, _ in self.pile]

    @property
    def with_copies(self) -> list[Face]:
        return [face for face, copies in self.pile for _ in range(copies)]

    @property
    def count(self) -> int:
        return sum(copies for _, copies in self.pile)


def choose(selection: Selection) -> ChosenCards:
    """Searches, teams and print runs are about the stored cards, so the edition is today's."""
    edition = current_edition()
    team = Team.objects.filter(pk=selection.team).first() if selection.team else None
    slots = Counter(unit.pk for unit in team.units) if team else Counter()
    units = _units(selection)
    units = units.filter(pk__in=slots) if selection.team else units
    faces = sorted(faces_of(units, edition), key=printing_order)
    wanted = [(face, _copies(face, selection, slots)) for face in faces]
    pile = [(face, copies) for face, copies in wanted if copies]
    remarks = list(team.faults) if team else []
    if none_of := [face.name for face, copies in wanted if not copies]:
        names = ", ".join(none_of[:5]) + (" and others" if none_of[5:] else "")
        remarks.append(f"Left out, with Copies at 0: {names}.")
    if not pile:
        return ChosenCards(edition, [], _why_empty(selection, bool(faces)), remarks=remarks)
    outdated: list[OutdatedCard] = []
    if selection.changed:
        pile, outdated = since_last_run(pile)
    why_empty = "" if pile else "No card has changed since it was last printed."
    chosen = ChosenCards(edition, pile, why_empty, not pile, outdated, remarks)
    if chosen.count > MAX_CARDS:
        raise BadInput(
            f"That is {chosen.count:,} cards, and one export holds at most {MAX_CARDS:,}. "
            "Choose fewer cards or fewer copies."
        )
    return chosen


def describe(selection: Selection) -> str:
    """A few words for the list of print runs."""
    parts = [
        *(f"team {team}" for team in Team.objects.filter(pk=selection.team or 0)),
        *(f"set {found}" for found in CardSet.objects.filter(pk=selection.card_set or 0)),
        selection.cards and counted(len(selection.cards), "chosen card"),
        selection.query and f"search “{selection.query}”",
        selection.changed and "only what changed",
    ]
    words = ", ".join(str(part) for part in parts if part) or "every card"
    return words[0].upper() + words[1:]


def _units(selection: Selection) -> QuerySet[Unit]:
    units = Unit.objects.order_by()
    if selection.card_set:
        units = units.filter(card_set=selection.card_set)
    if selection.cards:
        units = units.filter(pk__in=selection.cards)
    if selection.query.strip():
        from cards.search import find

        return find(selection.query, units)
    return units if selection.cards or selection.team else units.exclude(status="retired")


def _copies(face: Face, selection: Selection, slots: Counter[int]) -> int:
    if selection.team:
        return slots[face.pk or 0] * (selection.copies or 1)
    # A card that was chosen by name prints at least once, even if its Copies is 0.
    return selection.copies or max(face.record.copies, 1 if selection.cards else 0)


def _why_empty(selection: Selection, any_found: bool) -> str:
    if any_found:
        return "There are no cards to print: each has its Copies at 0."
    if not Unit.objects.exists():
        return "There are no cards to print: the catalogue is empty."
    if selection == Selection(changed=selection.changed, copies=selection.copies):
        return "There are no cards to print: every card is retired."
    return "There are no cards to print: no card matches this selection."
