"""Wherever card text is there to be read, it has its icons and emphasis."""

import io
import re

import pytest
from django.core.management import call_command
from django.utils.html import strip_tags

from cards.models import Unit
from cards.versions.freezing import freeze
from tests.cards.fields.game import imported
from tests.checking import Table, link_for, unit
from tests.printing.paperwork import text_of

GAME = """
keywords: [{name: Brutal, text: "**This** unit gets +1 {DMG}."}]
house_rules: [{name: Last Stand, text: "**This** unit gets +2 {dmg}."}]
cards:
  - name: Ogre
    life: 5
    text: |
      Abilities:
      -Rage; Range 1: Target ally gains "**This** unit gets +3 {DMG}" until end of turn.
      Spells:
      1 Use -Hurl; Range 2: **This** unit deals 4 {DMG} to target enemy.
"""
STYLED = re.compile(r"<strong>This</strong> unit \w+ (.*?)<img [^>]*alt=\"DMG\"")


@pytest.fixture(autouse=True)
def version(db, tmp_path):
    imported(tmp_path, GAME)
    return freeze("0.1")


def numbers_styled(html):
    assert "**" not in strip_tags(html) and "{DMG}" not in strip_tags(html).upper()
    return {strip_tags(found).strip(" +") for found in STYLED.findall(html)}


def test_the_pages(as_designer, version):
    wanted = {
        "/rules/": "12",
        "/mechanics/": "12",
        "/admin/cards/keyword/": "1",
        "/admin/cards/ability/": "3",
        "/admin/cards/spell/": "4",
        "/editor/spells/": "4",
        f"/versions/{version.pk}/rules/": "12",
        f"/versions/{version.pk}/cards/{Unit.objects.get().pk}/": "34",
    }
    found = {address: numbers_styled(as_designer.get(address).text) for address in wanted}
    assert found == {address: set(numbers) for address, numbers in wanted.items()}


def test_the_checkers_panel_has_icons_and_its_sentences_have_words(as_playtester):
    units = [unit("a", "Ogre", 1, [0, 0]), unit("b", "Ogre", 1, [1, 0])]
    table = Table(
        as_playtester,
        link_for(*units, steps=[{"play": "Rage", "by": "a", "target": "b"}, "resolve"]),
    )
    table.click(unit="b")
    assert {"3", "4"} <= numbers_styled(
        " ".join(each["html"] for each in table.view["sheet"]["powers"])
    )
    assert "“This unit gets +3 DMG”" in str(table.view["timeline"])


def test_the_rulebook_draws_an_icon_that_is_found_as_its_word(tmp_path):
    call_command("print_rulebook", "-o", book := tmp_path / "book.pdf", stdout=io.StringIO())
    text = " ".join(text_of(book.read_bytes()).split())
    assert re.search(r"Brutal. Keyword. This unit gets \+1 ?DMG ?\.", text)
    assert "**" not in text and "{dmg}" not in text
