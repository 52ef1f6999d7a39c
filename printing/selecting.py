"""Finds the cards that a selection means, and how many of each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db.models import QuerySet

from cards.counting import counted
from cards.edition import Edition
from cards.errors import BadInput
from cards.models import CardSet, Team, Unit
from cards.versions.freezing import edition_at, version_named
from printing.box import OutdatedCard, Pile
from printing.face import Face
from printing.faces import faces_of, printing_order
from printing.order import MAX_CARDS, Selection
from printing.revisions import settle_revisions
from printing.runs import Ledger, LedgerLine, PlannedRun
from printing.version_piles import has_todays_cards, pile_in, update_pack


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
    ledger_lines: Mapping[str, LedgerLine | None] = field(default_factory=dict)

    @property
    def run(self) -> PlannedRun:
        return PlannedRun(self.pile, self.outdated, self.ledger_lines)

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


def choose(selection: Selection, as_a_run: bool = False) -> ChosenCards:
    """`as_a_run` says that the cards will go into the team's box, and push old copies out.

    The box follows the live game, so a version goes into it only while it has today's cards.
    """
    # A script may have changed a look outside any batch, and paper must not miss that.
    settle_revisions()
    edition = edition_at(selection.at or None)
    if selection.since:
        return _within_limit(_update_pack(selection, edition))
    wanted, remarks = _wanted(selection, edition)
    for_the_box = selection.changed or as_a_run
    if for_the_box and edition.version and not has_todays_cards(edition):
        if selection.changed:
            raise BadInput(
                f"Print runs follow the live game, which has changed since version "
                f"{edition.version}. Print what changed since an earlier version instead."
            )
        for_the_box = False
    if for_the_box:
        run = _planned(wanted, selection)
    else:
        run = PlannedRun([(face, copies) for face, copies in wanted if copies])
    printing = {face.uid for face, _ in run.to_print}
    if none_of := [face.name for face, copies in wanted if not (copies or face.uid in printing)]:
        names = ", ".join(none_of[:5]) + (" and others" if none_of[5:] else "")
        remarks.append(f"Left out, with Copies at 0: {names}.")
    matched = len(none_of) < len(wanted) or (not selection.is_narrowed and bool(run.to_take_out))
    if not run.to_print and not (selection.changed and matched):
        return ChosenCards(edition, [], _why_empty(selection, bool(wanted)), remarks=remarks)
    why_empty = "" if run.to_print else "No card has changed since it was last printed."
    chosen = ChosenCards(
        edition, run.to_print, why_empty, not run.to_print, run.to_take_out, remarks, run.lines
    )
    return _within_limit(chosen)


def _wanted(selection: Selection, edition: Edition) -> tuple[Pile, list[str]]:
    """Each card with its copies, and what is wrong with the team."""
    team = Team.objects.filter(pk=selection.team).first() if selection.team else None
    if edition.version:
        held = {card.uid for card in edition.cards.listed()}
        lacking = (
            s.card_name for s in (team.slots.all() if team else ()) if s.card_uid not in held
        )
        faults = [f"{name} is not in version {edition.version}." for name in dict.fromkeys(lacking)]
        return pile_in(edition, selection), faults
    slots = Counter(unit.pk for unit in team.units) if team else Counter()
    units = _units(selection)
    units = units.filter(pk__in=slots) if selection.team else units
    faces = sorted(faces_of(units, edition), key=printing_order)
    wanted = [(face, selection.copies_of(face.record, slots[face.pk or 0])) for face in faces]
    return wanted, list(team.faults) if team else []


def _update_pack(selection: Selection, edition: Edition) -> ChosenCards:
    if selection.changed:
        raise BadInput("Choose what changed since the last run, or since a version, but not both.")
    printed = version_named(selection.since)
    pile, outdated = update_pack(printed.edition, edition, selection)
    if not (pile or outdated or pile_in(edition, selection)):
        return ChosenCards(edition, [], _why_empty(selection, False))
    why_empty = "" if pile else f"There is no card to print for someone who has version {printed}."
    return ChosenCards(edition, pile, why_empty, not pile, outdated)


def _within_limit(chosen: ChosenCards) -> ChosenCards:
    if chosen.count > MAX_CARDS:
        raise BadInput(
            f"That is {chosen.count:,} cards, and one export holds at most {MAX_CARDS:,}. "
            "Choose fewer cards or fewer copies."
        )
    return chosen


def _planned(wanted: Pile, selection: Selection) -> PlannedRun:
    ledger = Ledger()
    if selection.changed and not (selection.team or selection.copies):
        # A reprint replaces every copy that the box needs, such as a team's second.
        wanted = [(face, max(copies, ledger.needed(face))) for face, copies in wanted]
    return ledger.plan(wanted, selection.changed, selection.changed or not selection.is_narrowed)


def describe(selection: Selection) -> str:
    """A few words for the list of print runs."""
    parts = [
        selection.at and f"version {selection.at}",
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


def _why_empty(selection: Selection, any_found: bool) -> str:
    if any_found:
        return "There are no cards to print: each has its Copies at 0."
    if selection.at and not selection.is_narrowed:
        return f"There are no cards to print in version {selection.at}."
    if not (selection.at or Unit.objects.exists()):
        return "There are no cards to print: the catalogue is empty."
    if not selection.is_narrowed:
        return "There are no cards to print: every card is retired."
    return "There are no cards to print: no card matches this selection."
