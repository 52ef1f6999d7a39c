from typing import Any

from cards.catalogue.samples import load_samples
from cards.management.base import RuinCommand


class Command(RuinCommand):
    help = "Load the sample cards and their rulings. The team's own cards are left alone."

    def handle(self, *args: Any, **options: Any) -> None:
        added = load_samples()
        if options["verbosity"]:
            self.stdout.write(f"Added {added} sample cards.")
