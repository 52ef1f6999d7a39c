import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from cards.errors import BadInput
from cards.language.record import MAX_COPIES
from cards.management.base import FOUND_SOMETHING_WRONG, RuinCommand, add_version_argument
from printing.exports.addresses import folder_address, picture_address
from printing.exports.export import ExportReport, export
from printing.management.arguments import (
    add_flip_arguments,
    add_printer_arguments,
    printer_of,
    selection_of,
    with_printer,
)
from printing.management.terminal import ProgressLine
from printing.order import LAYOUTS, PLAIN_SETTINGS, Order, Setup
from printing.paper import CARD_SIZES, PAPERS
from printing.shops import SHOPS, USUAL_SHOP


class Command(RuinCommand):
    help = (
        "Write card sheets, PNGs, a Tabletop Simulator deck, or cards, kit and rulebook together."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
        parser.add_argument(
            "--format",
            choices=("pdf", "bundle", "png", "tts"),
            default="pdf",
            help="all but pdf write a .zip",
        )
        which = parser.add_argument_group("which cards (each narrows the others)").add_argument
        which("--query", default="", help="a search, as on the Cards page")
        which("--card", action="append", default=[], metavar="NAME", help="may be repeated")
        which("--set", metavar="NAME")
        which("--team", metavar="NAME")
        which("--changed", action="store_true", help="only what changed since it was last printed")
        which("--since", metavar="NAME", help="only what someone who printed that version lacks")
        which("--copies", type=int, metavar="N", help="of each card, in place of its own number")

        how = parser.add_argument_group("how").add_argument
        how("--paper", choices=PAPERS, default="letter", type=str.lower)
        how("--size", choices=CARD_SIZES, default="poker")
        how("--layout", choices=LAYOUTS, default="grid")
        how("--bleed", action="store_true", help="run each frame an eighth of an inch past the cut")
        how("--ink-saver", action="store_true", help="outlines on white, and pale art")
        how("--mark-overflow", action="store_true", help="print text that doesn't fit, marked")
        how("--booklet", action="store_true", help="make a bundle's rulebook a folded booklet")
        how("--no-record", action="store_true", help="don't record these sheets as a print run")
        how("--shop", choices=SHOPS, default=USUAL_SHOP, type=str.lower, help="whose PNG sizes")
        how("--picture-url", default="", metavar="PLACE", help="where a deck's pictures will be")
        how(
            "--back-url",
            action="append",
            default=[],
            metavar="ADDRESS",
            help="the address of a deck's back; give one for each",
        )
        how(
            "--sheet-url",
            action="append",
            default=[],
            metavar="ADDRESS",
            help="of each sheet of faces, in order",
        )
        add_version_argument(parser)
        add_printer_arguments(parser)
        add_flip_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        order, output = _order(options), options["output"]
        if output.suffix.lower() in {".pdf", ".zip", ".png", ".json"} - {order.suffix}:
            raise BadInput(
                f"--format {order.format} writes a {order.suffix} file, which {output} is not. "
                "Change the name, or choose another --format."
            )
        with ProgressLine(sys.stderr) as progress:
            report = export(order, output, progress)
        self.tell(report, output)
        idle_printer = options["printer"] and not order.setup.margin
        if order.setup.layout != "duplex" and (
            options["flip"] or options["offset"] or idle_printer
        ):
            self.stderr.write("A flip and an offset do nothing without --layout duplex.")
        if order.format == "tts" and not (order.picture_url or order.picture_addresses):
            self.stdout.write(
                "The deck names its pictures but not their place. For Tabletop Simulator to find "
                "them, give --picture-url the folder or web address that they will be in."
            )

    def tell(self, report: ExportReport, output: Path) -> None:
        for warning in report.warnings:
            self.stderr.write(warning)
        if report.failed:
            advice = ["Shorten the text, or add --mark-overflow to print these cards with a mark."]
            details = [f"  {card}" for card in report.too_long] + advice * bool(report.too_long)
            message = "\n".join([f"{report.summary} Nothing was written.", *details])
            raise CommandError(message, returncode=FOUND_SOMETHING_WRONG)
        if report.written:
            self.stdout.write(f"{report.summary}: {output}")
        else:
            self.stdout.write(f"{report.summary} Nothing was written.")
        if report.outdated:
            self.stdout.write("\n  ".join(["Take these out of the box:", *report.outdated]))


def _order(options: dict[str, Any]) -> Order:
    if options["copies"] is not None and not 1 <= options["copies"] <= MAX_COPIES:
        raise BadInput(f"--copies takes a number from 1 to {MAX_COPIES}.")
    setup = Setup(**{key: options[key] for key in PLAIN_SETTINGS})
    if bool(options["back_url"]) != bool(options["sheet_url"]):
        raise BadInput("Give --back-url together with a --sheet-url for each sheet of faces.")
    addresses = filter(None, (*options["back_url"], *options["sheet_url"]))
    return Order(
        selection_of(options),
        with_printer(setup, printer_of(options), options),
        options["format"],
        picture_url=folder_address(options["picture_url"], on_this_computer=True),
        picture_addresses=tuple(picture_address(each, on_this_computer=True) for each in addresses),
        record=not options["no_record"],
    )
