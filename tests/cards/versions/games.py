"""A game that uses every part of an edition, and a round of changes to every part."""

import io
from dataclasses import replace

from django.core.management import call_command
from PIL import Image

from cards.art import store_art
from cards.catalogue.fields import save_field, save_role
from cards.catalogue.looks import save_crop, save_layout, save_look
from cards.catalogue.recording import recording
from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.edition.looks import Crop, Look
from cards.edition.shipped_layouts import CLASSIC
from cards.edition.storing import as_json
from cards.language.record import CardRecord
from cards.language.schema import Field, Role
from cards.library import current_edition
from cards.models import (
    CardSet,
    Chapter,
    Counter,
    Faction,
    GameOptions,
    Icon,
    Keyword,
    Map,
    Rule,
    Ruling,
    Terrain,
    Unit,
)
from printing.fonts.uploads import add_font
from tests.books import Printed, add_rule
from tests.checking import change_card
from tests.printing.test_fonts import RUNES, font_of

SECRET = "Zanzibar"
PECK = "Spells:\n2 Uses -Peck; Range 3: Deal 1 DMG to target enemy."
STATS = {"life": 5, "move": 3, "atk": 2, "defense": 10, "dmg": 2, "armor": 0, "reach": 1}


def picture(colour):
    Image.new("RGB", (60, 40), colour).save(file := io.BytesIO(), "PNG")
    return store_art(file.getvalue())


def card(name, **values):
    return CardRecord(name, **STATS | values)


def delete(name):
    store([Edit(None, Unit.objects.get(name=name).uid)])


def design():
    save_field(Field("Will"))
    save_role(Role("item"))
    Keyword.objects.create(name="Surefooted", text="This unit gets +1 Move.")
    Icon.objects.create(name="spore", picture=picture("green"))
    save_layout(replace(CLASSIC, name="Ours"))
    save_look(Look("faction", "Marsh", "Ours", back=picture("blue")))
    save_crop(picture("red"), Crop(0.2, 0.3, 2))
    marsh = {"faction": "Marsh", "card_set": "Fen"}
    store(
        [
            card("Warden", role="explorer", types=("Elf",), notes=SECRET, **marsh),
            card(
                "Newt",
                text="Abilities:\nSurefooted",
                art=picture("red"),
                extra=(("will", 2),),
                **marsh,
            ),
            card("Heron", faction="Sky", copies=2, text=PECK),
            card("Gnat", faction="Sky", life=1),
            CardRecord("Lantern", role="item", text="It glows."),
        ]
    )


def redesign():
    with recording(note="A round of changes"):
        change_card("Warden", life=3, notes=f"{SECRET} again")
        change_card("Heron", ("1 DMG", "2 DMG"), name="Stork")
        delete("Gnat")
        save_field(Field("Rarity", "choice", ("common", "rare")))
        save_field(Field("Speed", renames="move"))
        save_role(Role("relic"))
        store([card("Toad", faction="Bog", types=("Beast",), extra=(("rarity", "rare"),))])
        rename_row(Faction.objects.get(name="Marsh"), "Mire", in_texts=True)
        for row, values in (
            (Keyword.objects.get(name="Surefooted"), {"text": "This unit gets +2 Move."}),
            (Icon.objects.get(), {"picture": picture("white")}),
            (CardSet.objects.get(name="Fen"), {"code": "FN2"}),
            (Terrain.objects.get(name="dirt"), {"colour": "#123456"}),
            (Rule.objects.get(word_id="attack.roll"), {"wording": "Toss a coin."}),
            (Rule.objects.get(word_id="damage.armor"), {"wording": "No.", "meaning_changed": True}),
            (Map.objects.first(), {"starts": {"1": [[0, 0]]}}),
            (Chapter.objects.first(), {"title": "Beginnings"}),
        ):
            vars(row).update(values)
            row.save()
        Counter.objects.create(name="grudge")
        Rule.objects.filter(established=False).first().confirm("Ada")
        Map.objects.create(name="Fen", board={"radius": 3}, starts={})
        add_rule()
        GameOptions.choose("min_damage", 1)
        save_look(Look("all", back=picture("black")))
        save_crop(picture("red"), None)
        add_font(font_of(RUNES, False))


def game_now():
    """All of the live game that a roll-back restores."""
    return as_json(current_edition()) | {"rulings": Ruling.objects.count()}


def run(*arguments):
    call_command(*arguments, stdout=(out := io.StringIO()), stderr=out)
    return out.getvalue()


def printed(folder, *arguments):
    said = run(*arguments, "-o", folder / "out.pdf")
    return Printed((folder / "out.pdf").read_bytes()), said
