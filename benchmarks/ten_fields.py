"""Ten fields of the team's own, for the figures that must hold with them."""

from cards.language.record import CardRecord
from cards.language.schema import Field, Schema

RARITIES = ("common", "uncommon", "rare")
SCHEMA = Schema(
    (
        *(Field(name, "stat") for name in ("Will", "Luck", "Cunning")),
        *(Field(name, "number") for name in ("Cost", "Weight", "Price")),
        *(Field(name, "choice", RARITIES) for name in ("Rarity", "Foil")),
        *(Field(name, "text") for name in ("Artist", "Story")),
    )
)


def filled_in(card: CardRecord, number: int) -> CardRecord:
    values = {"stat": number % 7, "number": number % 11, "choice": RARITIES[number % 3]}
    return card.updated({f.key: values.get(f.type, f"Painter {number}") for f in SCHEMA.fields})
