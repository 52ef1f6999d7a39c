"""A revision names one face of a card, whatever made the face differ."""

from dataclasses import replace

import pytest

from cards.catalogue.definitions import save_keyword
from cards.catalogue.icons import save_icon
from cards.catalogue.looks import save_crop, save_layout, save_look
from cards.catalogue.recording import recording
from cards.catalogue.store import Edit, store
from cards.edition import Lazy
from cards.edition.layouts import LayoutBox
from cards.edition.looks import Crop, Look
from cards.edition.shipped_layouts import CLASSIC
from cards.history.reverting import revert
from cards.history.wording import samples_as_shipped
from cards.language.definitions import Definition
from cards.library import current_edition
from cards.models import Batch, CardField, CardSet, Faction, Icon, Keyword, Unit
from cards.versions.freezing import freeze
from cards.versions.patch_notes import PatchNotes
from cards.versions.rolling_back import roll_back
from printing.faces import faces_in, fingerprint
from printing.fonts.uploads import add_font, remove_font
from printing.models import Revision, SettledLook
from printing.revisions import NOT_ON_CARDS, unsaved_face
from printing.runs import cards_to_reprint
from tests.cards.search.cast import edit, unit
from tests.printing.paperwork import SEER, text_of
from tests.printing.test_fonts import RUNES, font_of

EVERY_CARD = {"Kaalik Seer", "Tyralith", "Grunt", "Relic", "Moth"}


@pytest.fixture(autouse=True)
def game(cast):
    with recording():
        save_keyword(Definition("keyword", "Hardy", "Gains +1 Armor.", reminder="It is tough."))
        moth = replace(SEER, name="Moth", faction="Mire", card_set="", text="Abilities:\n-Hardy")
        store([replace(moth, flavor=f"{{life}} {RUNES}", art="art/moth.png")])


def revisions():
    return dict(Unit.objects.values_list("name", "revision"))


def change(row, **values):
    with recording():
        vars(row).update(values)
        row.save()


def recolour(colour="#123456"):
    change(Faction.objects.get(name="Kaalik"), colour=colour)


LOOKS = {
    "colour": (recolour, {"Kaalik Seer"}),
    "set code": (
        lambda: change(CardSet.objects.get(), code="NEW"),
        {"Kaalik Seer", "Grunt", "Relic"},
    ),
    "layout": (lambda: save_look(Look("faction", "Mire", layout="Full art")), {"Moth"}),
    "back": (lambda: save_look(Look("role", "explorer", back="looks/b.png")), {"Tyralith"}),
    "emblem": (lambda: save_look(Look("faction", "Kaalik", emblem="looks/e.png")), {"Kaalik Seer"}),
    "crop": (lambda: save_crop("art/moth.png", Crop(0.2, 0.2, 2)), {"Moth"}),
    "icon": (lambda: save_icon("Hardy", "icons/hardy.png"), {"Moth"}),
    "renamed stat": (lambda: change(CardField.objects.get(name="Move"), name="Speed"), EVERY_CARD),
    "hidden stat": (lambda: change(CardField.objects.get(name="Reach"), hidden=True), EVERY_CARD),
    "reminder": (lambda: change(Keyword.objects.get(), reminder="It is hard."), {"Moth"}),
    "font": (lambda: add_font(font_of(RUNES, False)), {"Moth"}),
    "a keyword's unprinted text": (
        lambda: change(Keyword.objects.get(), text="Gains +2 Armor."),
        set(),
    ),
}


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_gives_a_revision_and_its_undoing_gives_the_old_one(look, print_cards):
    restyle, restyled = LOOKS[look]
    print_cards()
    saved = list(Unit.objects.values_list("updated_at"))
    with recording():
        restyle()
    assert revisions() == {name: 2 if name in restyled else 1 for name in EVERY_CARD}
    assert {face.name for face in cards_to_reprint()} == restyled - {"Relic"}
    revert(Batch.objects.first())
    assert (revisions(), cards_to_reprint()) == (dict.fromkeys(EVERY_CARD, 1), [])
    assert list(Unit.objects.values_list("updated_at")) == saved


def test_another_font_for_the_same_letters_gives_another_revision():
    first = add_font(font_of(RUNES))
    assert revisions()["Moth"] == 2
    add_font(font_of(RUNES + "\ue0ff"))
    assert revisions()["Moth"] == 2
    remove_font(first)
    assert revisions() == {name: 3 if name == "Moth" else 1 for name in EVERY_CARD}


def test_edits_and_looks_share_one_run_of_revisions():
    found = []
    red, blue = Faction.objects.get(name="Kaalik").colour, "#123456"
    for colour, life in [(blue, 4), (blue, 9), (red, 9), (red, 4), (blue, 9), (blue, 1)]:
        with recording():
            recolour(colour)
            edit("Kaalik Seer", life=life)
        found.append(unit("Kaalik Seer").revision)
    assert found == [2, 3, 4, 1, 3, 5]


def test_a_card_recovered_in_another_look_has_another_revision():
    (deletion,) = store([Edit(None, unit("Grunt").uid)])
    change(CardSet.objects.get(), code="NEW")
    revert(deletion)
    assert unit("Grunt").revision == 2


def test_the_preview_has_the_revision_that_saving_gives():
    recolour()
    for changes in ({}, {"life": 9}, {"life": 4}, {"set": "Later"}, {"set": "Core"}):
        seer = unit("Kaalik Seer")
        previewed = unsaved_face(seer.record.updated(changes), current_edition(), seer)
        edit("Kaalik Seer", **changes)
        assert previewed.revision == unit("Kaalik Seer").revision
    assert previewed.revision == 2


def test_a_version_keeps_its_revisions_and_rolling_back_brings_them(print_cards):
    version = freeze("0.1")
    recolour()
    assert not PatchNotes(version.edition, current_edition()).changed
    for arguments, footer in [((), "Rev. 2"), (("--at", "0.1"), "0.1 · Rev. 1")]:
        printed = print_cards("--card", "Kaalik Seer", *arguments)
        assert footer in text_of(printed.path.read_bytes())
    roll_back(version)
    assert unit("Kaalik Seer").revision == 1


def test_a_comment_is_outdated_by_an_edit_and_not_by_a_look(as_designer, as_playtester):
    seer = unit("Kaalik Seer")

    def marks():
        pages = (as_designer.get(url).text for url in (seer.get_absolute_url(), "/inbox/"))
        return ["on revision 1" in page for page in pages]

    as_playtester.post(f"/cards/{seer.pk}/comments/", {"text": "Too strong."})
    recolour()
    assert "revision 2 ·" in as_designer.get(seer.get_absolute_url()).text
    assert marks() == [False, False]
    edit("Kaalik Seer", life=1)
    assert marks() == [True, True]
    edit("Kaalik Seer", life=4)
    assert marks() == [False, False]


def test_a_sample_in_a_new_look_is_still_as_shipped():
    store([replace(SEER, name="Sample")], sample=True)
    recolour()
    assert (unit("Sample").revision, samples_as_shipped()) == (2, {"Sample"})
    edit("Tyralith", text="Spells:\n2 Uses -Mind Blast; Range 4: Deal 1 DMG to target unit")
    assert (unit("Sample").is_sample, samples_as_shipped()) == (True, set())


def test_no_face_reads_a_part_of_the_edition_that_is_not_watched():
    def unwatched():
        pytest.fail("Take this part out of NOT_ON_CARDS.")

    edition = current_edition().with_parts(**{name: Lazy(unwatched) for name in NOT_ON_CARDS})
    assert len(set(map(fingerprint, faces_in(edition)))) == 4


def test_a_version_frozen_by_a_script_has_the_revisions_of_its_faces():
    Faction.objects.filter(name="Kaalik").update(colour="#123456")
    with recording():
        edit("Grunt", life=9)
        version = freeze("0.1")
    frozen = {card.record.name: card.revision for card in version.edition.cards.listed()}
    assert frozen == dict.fromkeys(EVERY_CARD, 1) | {"Kaalik Seer": 2, "Grunt": 2}


@pytest.mark.database
@pytest.mark.parametrize("name", ["Relic", "Moth"])
def test_a_number_waits_for_a_card_that_left_its_set(name, print_cards):
    edit("Relic", status="draft")
    print_cards()
    before = unit(name)
    (move,) = store([Edit(replace(before.record, card_set="Later"), before.uid)])
    store([replace(before.record, name="Newcomer")])
    revert(move)
    assert (unit(name).number, unit(name).revision) == (before.number, 1)
    assert [face.name for face in cards_to_reprint()] == ["Newcomer"]


@pytest.mark.parametrize(("wrong", "right"), [("ATK", "Armor"), ("sun", "moon")])
def test_an_icon_that_moves_to_another_word_is_another_face(wrong, right):
    edit("Grunt", flavor="{sun} and {moon}")
    with recording():
        save_icon(wrong, "icons/star.png")
    before = unit("Grunt").revision
    change(Icon.objects.get(), name=right)
    assert unit("Grunt").revision == before + 1


def test_an_emblem_that_moves_to_another_box_is_another_face():
    boxes = [
        LayoutBox("emblem", x, 60, 20, 20, field=group)
        for x, group in [(20, "faction"), (90, "set")]
    ]
    with recording():
        save_layout(replace(CLASSIC, name="Ours", boxes=(*CLASSIC.boxes, *boxes)))
        save_look(Look("faction", "Kaalik", "Ours", emblem="looks/e.png"))
    with recording():
        save_look(Look("faction", "Kaalik", "Ours"))
        save_look(Look("set", "Core", emblem="looks/e.png"))
    assert unit("Kaalik Seer").revision == 3


def test_a_script_that_migrates_an_old_home_itself_gets_revisions_from_its_first_batch():
    for model in (Revision, SettledLook):
        model.objects.all().delete()
    with recording():
        recolour()
        edit("Grunt", life=9)
    assert revisions() == dict.fromkeys(EVERY_CARD, 1) | {"Kaalik Seer": 2, "Grunt": 2}


def test_a_label_that_moves_to_another_stat_is_another_face():
    for key, label in [("move", "Speed"), ("move", "Move"), ("atk", "Speed")]:
        change(CardField.objects.get(renames=key), name=label)
    assert revisions() == dict.fromkeys(EVERY_CARD, 3)
