"""The kit, the rulebook, and the zip that holds them with the cards."""

from typing import IO
from zipfile import ZipFile

from printing.exports.archive import add, member
from printing.kit import write_kit
from printing.order import Order
from printing.progress import Progress
from printing.rulebook import write_rulebook
from printing.selecting import ChosenCards
from printing.sheets.writing import write_sheets


def _write_kit(file: IO[bytes], chosen: ChosenCards, order: Order, progress: Progress) -> None:
    progress("Drawing the kit", 0, 0)
    # A team needs a standee for each of its slots. Otherwise a card gets one, whatever its copies.
    fielded = chosen.with_copies if order.selection.team else chosen.faces
    write_kit(
        file, fielded, order.setup.paper, order.setup.ink_saver, chosen.edition, order.setup.margin
    )


def _write_rulebook(file: IO[bytes], chosen: ChosenCards, order: Order, progress: Progress) -> None:
    progress("Setting the rulebook", 0, 0)
    write_rulebook(file, order.setup.paper, order.setup.booklet, chosen.edition, order.setup.margin)


def _write_bundle(file: IO[bytes], chosen: ChosenCards, order: Order, progress: Progress) -> None:
    with ZipFile(file, "w") as archive:
        with member(archive, "cards.pdf") as cards:
            write_sheets(cards, chosen.with_copies, order.setup, progress)
        with member(archive, "kit.pdf") as kit:
            _write_kit(kit, chosen, order, progress)
        with member(archive, "rulebook.pdf") as rulebook:
            _write_rulebook(rulebook, chosen, order, progress)
        if chosen.outdated:
            outdated = "".join(f"{card}\n" for card in chosen.outdated)
            add(archive, "take-out-of-the-box.txt", outdated.encode())


WRITERS = {"kit": _write_kit, "rulebook": _write_rulebook, "bundle": _write_bundle}
