"""What is printed follows the edition that is given, whatever the database holds."""

import io
from dataclasses import replace

from cards.catalogue.store import store
from cards.edition import Edition
from cards.language.schema import Field, Schema
from cards.language.stat_names import StatNames
from cards.language.vocabulary import Vocabulary
from cards.library import current_edition, listed_card, listed_cards
from cards.models import Faction, Rule, Terrain, Unit
from printing.faces import faces_in, fingerprint
from printing.kit import write_kit
from printing.rulebook import write_rulebook
from tests.printing.paperwork import SEER, pages, seer, sheets, text_of

STATS = StatNames({"life": "Vigour", "move": "Pace", "atk": "ATK", "def": "Guard"})
SCHEMA = Schema(
    (
        *(Field(word, renames=key) for key, word in STATS.items()),
        *(Field(key, renames=key, hidden=True) for key in ("dmg", "armor", "reach")),
    )
)


def printed(write, edition):
    write(pdf := io.BytesIO(), edition=edition)
    return pdf.getvalue()


def test_a_card_prints_its_editions_stats_with_no_database():
    edition = Edition().with_schema(SCHEMA).with_records([SEER])
    text = text_of(sheets(faces_in(edition)))
    assert "Kaalik Seer Vigour 4" in text
    assert "Pace 2 ATK -1 Guard 10" in text
    assert "reach" not in text.lower()
    assert "Rev." not in text


def test_cards_with_different_stats_each_get_their_own_tiles_on_one_sheet():
    def shapes(*faces):
        return len(pages(sheets(faces))[0].curves)

    usual, fewer = seer(), replace(seer(), stats=STATS)
    assert shapes(fewer, fewer) < shapes(usual, fewer) < shapes(usual, usual)


def test_a_renamed_stat_changes_a_cards_fingerprint():
    renamed = StatNames({**seer().stats, "def": "Guard"})
    assert fingerprint(replace(seer(), stats=renamed)) != fingerprint(seer())


def test_the_kit_and_the_rulebook_use_the_editions_stats_and_terrains(cast):
    edition = current_edition().with_parts(
        vocabulary=Vocabulary(stats=STATS), terrain_colours={"quicksand": "#c2a060"}
    )
    kit = text_of(printed(write_kit, edition))
    book = text_of(
        printed(write_rulebook, edition.with_parts(vocabulary=Vocabulary(schema=SCHEMA)))
    )
    assert kit.count("Quicksand") == 4
    assert kit.count("Vigour") == 61
    assert "Specimen Psion Vigour 4" in book
    assert "The other three stats" in book


def test_a_loaded_edition_prints_the_same_after_the_game_has_changed(cast):
    def everything(edition):
        cards = sheets(faces_in(edition))
        return cards, printed(write_kit, edition), printed(write_rulebook, edition)

    edition = current_edition().loaded()
    before = everything(edition)
    store([replace(SEER, life=9), replace(SEER, name="Newcomer")])
    Faction.objects.update(colour="#123456")
    Terrain.objects.update(colour="#123456")
    Rule.objects.update(title="Reworded")
    assert everything(edition) == before
    now = everything(current_edition())
    assert all(new != old for new, old in zip(now, before, strict=True))


def test_cards_read_as_columns_equal_those_read_as_units(cast):
    units = Unit.objects.all()
    assert list(listed_cards(units)) == [listed_card(unit) for unit in units]
