"""Compares a box of printed cards with the cards that it should hold. It reads no stored data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from printing.face import Face
from printing.faces import fingerprint

Pile = list[tuple[Face, int]]
"""Cards, each with its number of copies."""


class PrintedCard(NamedTuple):
    """Some copies of a card, as they are on paper."""

    fingerprint: str
    name: str
    revision: int | None
    copies: int

    def shows(self, face: Face) -> bool:
        """Whether it looks like this face, but for the revision.

        The first release raised that for an undone edit too.
        """
        if face.revision != self.revision:
            face = replace(face, revision=self.revision)
        return self.fingerprint == fingerprint(face)


Box = Mapping[str, PrintedCard]
"""By the card's uid."""


@dataclass(frozen=True, slots=True)
class OutdatedCard:
    """Copies to take out of the box."""

    uid: str
    card: PrintedCard
    reason: str

    def __str__(self) -> str:
        copies = f" × {self.card.copies}" if self.card.copies > 1 else ""
        return f"{self.card.name}, rev. {self.card.revision}{copies}: {self.reason}"


class Update(NamedTuple):
    to_print: Pile
    to_take_out: list[OutdatedCard]


def printed(face: Face, copies: int) -> PrintedCard:
    return PrintedCard(fingerprint(face), face.name, face.revision, copies)


def box_of(pile: Iterable[tuple[Face, int]]) -> Box:
    """The box of someone who printed just these cards."""
    return {face.uid: printed(face, copies) for face, copies in pile if copies}


def compare(
    box: Box, wanted: Iterable[tuple[Face, int]], why_gone: Mapping[str, str] | None = None
) -> Update:
    """What to print and what to take out, so that the box holds exactly what is wanted.

    `why_gone` gives, by uid, the reason for a card that isn't among the wanted ones at all.
    """
    left = dict(box)
    to_print: Pile = []
    outdated: list[OutdatedCard] = []
    for face, copies in wanted:
        old = left.pop(face.uid, None)
        if old and old.shows(face):
            if old.copies > copies:
                reason = f"spare, keep {copies}" if copies else "spare"
                spares = old._replace(copies=old.copies - copies)
                outdated.append(OutdatedCard(face.uid, spares, reason))
            copies -= old.copies
        elif old:
            reason = "changed" if old.name == face.name else f"now {face.name}"
            outdated.append(OutdatedCard(face.uid, old, reason))
        if copies > 0:
            to_print.append((face, copies))
    reasons = why_gone or {}
    outdated += [OutdatedCard(uid, old, reasons.get(uid, "removed")) for uid, old in left.items()]
    return Update(to_print, sorted(outdated, key=lambda each: each.card.name.casefold()))
