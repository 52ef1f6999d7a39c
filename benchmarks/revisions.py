"""What giving out revisions adds to a save, an import and a change of look, at 6,500 cards."""

import time
from collections.abc import Callable
from dataclasses import replace

from benchmarks.harness import many_cards, report, start_django

CARDS = 6_500
IMPORTED = 650


def main() -> None:
    start_django()
    from cards.catalogue.definitions import save_keyword
    from cards.catalogue.looks import save_look
    from cards.catalogue.recording import recording
    from cards.catalogue.store import store
    from cards.edition.looks import Look
    from cards.language.definitions import Definition
    from cards.models import Faction, Unit
    from printing import revisions
    from printing.models import Revision, SettledLook

    settle, spent = revisions.settle_revisions, [0.0]

    def timed_settle(*arguments: object) -> None:
        start = time.process_time()
        settle(*arguments)  # type: ignore[arg-type]
        spent[0] += time.process_time() - start

    def measure(what: str, work: Callable[[], object]) -> None:
        spent[0] = 0
        with recording():
            work()
        report(what, spent[0] * 1000, "ms")

    def recolour() -> None:
        faction = Faction.objects.filter(units__isnull=False)[0]
        faction.colour = "#123456"
        faction.save()

    def upgrade() -> None:
        Revision.objects.all().delete()
        SettledLook.objects.all().delete()
        timed_settle()

    revisions.settle_revisions = timed_settle  # type: ignore[assignment]
    save_keyword(Definition("keyword", "Hardy", "Gains +1 Armor.", reminder="It is tough."))
    # A reminder is printed only where it fits, so such a card must be typeset to be compared.
    cards = [
        card if number % 5 else replace(card, text=f"Abilities:\n-Hardy\n{card.text}")
        for number, card in enumerate(many_cards(CARDS))
    ]
    store(cards[IMPORTED:])
    new_set = [replace(card, card_set="Later") for card in cards[:IMPORTED]]
    measure(f"Importing {IMPORTED} cards, in a new set", lambda: store(new_set))
    measure("Editing a card", lambda: store([replace(Unit.objects.all()[0].record, life=99)]))
    measure("A faction's colour", recolour)
    measure("A layout for every card", lambda: save_look(Look("all", layout="Full art")))
    measure("The upgrade that first records the faces", upgrade)


if __name__ == "__main__":
    main()
