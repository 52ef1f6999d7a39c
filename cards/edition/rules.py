"""An edition's rulebook as the team typed it. `cards.rules.book` numbers it and fills it in."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class RuleSource:
    id: str
    title: str
    wording: str
    fine_points: str = ""
    established: bool = False
    confirmed_at: datetime | None = None
    confirmed_by: str = ""
    #: The saved rulings that the book prints under the rule.
    example_keys: tuple[str, ...] = ()
    #: Where the rule is edited, if it came from the database.
    pk: int | None = None
    #: What every unit has, if it is a house rule.
    card_text: str = ""

    @property
    def status(self) -> str:
        if self.established:
            return "established"
        return "confirmed" if self.confirmed_at else "provisional"


@dataclass(frozen=True)
class ChapterSource:
    title: str
    #: The id of its heading on the rules page.
    anchor: str
    #: "rules", "glossary" or "reference".
    kind: str = "rules"
    teaching: str = ""
    rules: tuple[RuleSource, ...] = ()
    #: Where the chapter is edited, if it came from the database.
    pk: int | None = None
