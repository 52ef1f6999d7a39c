import sys
from typing import Any

from cards.counting import counted
from cards.management.base import FOUND_SOMETHING_WRONG, RuinCommand
from cards.models import Ruling


class Command(RuinCommand):
    help = "Run every saved ruling again. Exits 1 if any comes out differently."

    def handle(self, *args: Any, **options: Any) -> None:
        from cards.rulings.review import recheck

        changed = recheck()
        for each in changed:
            self.stdout.write(f"CHANGED  {each.ruling.question}")
            for line in [*each.differences, each.outcome.get("fault")]:
                if line:
                    self.stdout.write(f"    {line}")
        total = counted(Ruling.objects.count(), "ruling")
        self.stdout.write(f"Ran {total}: {len(changed) or 'none'} changed.")
        if changed:
            sys.exit(FOUND_SOMETHING_WRONG)
