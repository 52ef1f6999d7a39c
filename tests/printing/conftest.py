import io
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from cards.catalogue.store import store
from cards.language.record import CardRecord
from tests.printing.paperwork import MIND_BLAST, SEER, text_of


@pytest.fixture
def cast(db):
    """Tyralith shares Mind Blast with the Seer."""
    tyralith = CardRecord("Tyralith", "explorer", "Magiloth", text=f"Spells:\n{MIND_BLAST}")
    grunt = CardRecord("Grunt", life=5, copies=2, card_set="Core")
    store([SEER, tyralith, grunt, replace(grunt, name="Relic", status="retired", copies=1)])


@dataclass
class Printed:
    status: int
    said: str
    path: Path

    @property
    def cards(self):
        text = text_of(self.path.read_bytes())
        names = ("Kaalik Seer", "Tyralith", "Grunt", "Relic", "Newcomer", "Veteran")
        return {name: count for name in names if (count := text.count(f"{name} Life"))}


@pytest.fixture
def print_cards(db, tmp_path):
    def print_cards(*arguments, name="cards.pdf"):
        said, path = io.StringIO(), tmp_path / name
        path.unlink(missing_ok=True)
        try:
            call_command("print_cards", "-o", str(path), *arguments, stdout=said, stderr=said)
        except CommandError as error:
            return Printed(error.returncode, said.getvalue() + str(error), path)
        return Printed(0, said.getvalue(), path)

    return print_cards
