import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from printing.card import regions
from printing.card.faults import faults_of
from printing.card.front import Overflow
from printing.card.layout import lay_out
from printing.face import Face, Style
from printing.pictures import card_picture
from tests.printing.paperwork import (
    ATTUNEMENT,
    ENDLESS,
    MIND_BLAST,
    SEER,
    SWARM,
    box_of,
    holds,
    letters_in,
    lone_card,
    seer,
    sheets,
    text_of,
)


def fonts_of(letters, words):
    start = "".join(letter["text"] for letter in letters).index(words)
    return {letter["fontname"].split("+")[1] for letter in letters[start : start + len(words)]}


def test_a_card_reads_from_its_name_down_to_its_revision():
    assert text_of(sheets([seer(attach_kind="parasitic")])).startswith(
        "Kaalik Seer Life 4 Kaalik Assistant — Insect, Mystic Parasitic "
        f"Spells: {ATTUNEMENT} {MIND_BLAST} {SWARM} One thought, many heads. "
        "Move 2 ATK -1 DEF 10 DMG 1 Armor 0 Reach – Core · COR 007 Rev. 3"
    )


def test_the_heading_is_bold_and_the_uses_are_italic():
    *_, letters = lone_card(seer())
    assert fonts_of(letters, "Spells:") == {"FiraSans-Bold"}
    assert fonts_of(letters, "3 Uses") == fonts_of(letters, "1 Use") == {"FiraSans-Italic"}
    assert fonts_of(letters, "; Range 3: Deal") == {"FiraSans-Regular"}


def test_spells_are_grouped_under_one_label_each_after_the_abilities():
    typed = (
        "Spells:\n1 Use -A; Range 1: a\n2 Uses -B; Range 1: b\nUnlimited Uses -C; Range 1: c\n"
        "2 Uses -D; Range 1: d\nAbilities:\n-E: e"
    )
    assert (
        "Abilities: -E: e Spells: Unlimited Uses -C; Range 1: c 2 Uses -B; Range 1: b "
        "-D; Range 1: d 1 Use -A; Range 1: a"
    ) in text_of(sheets([seer(text=typed)]))


def test_lines_outside_the_template_print_as_typed():
    printed = text_of(sheets([seer(text=f"Ask Sam (maybe\\)\nSpells:\n{SWARM}\n\nlots -Oops")]))
    assert "Ask Sam (maybe\\) Spells:" in printed
    assert "lots -Oops" in printed


@pytest.mark.parametrize("words", ["Żółw", "Ωμέγα", "Жук-олень", "½", "<b>R&D</b>", "((\\"])
def test_unusual_words_print_as_typed_in_every_field(words):
    face = seer(name=words, faction=words, text=f"-{words}: {words}", flavor=words, card_set=words)
    assert text_of(sheets([face])).count(words) == 6
    assert faults_of(face) == []


AWKWARD = {
    "long name": {"name": "Wayfarer " * 22},
    "unbroken name": {"name": "W" * 200, "text": MIND_BLAST},
    "long word": {"text": "-Name: " + "m" * 200},
    "many types": {"types": tuple(f"Type{n}" for n in range(14)), "attach_kind": "piggyback"},
    "long set": {"card_set": "The Age of Ruin " * 8},
    "huge stats": {"life": 9999, "atk": -9999, "defense": 120, "reach": 9999},
    "full card": {"text": ENDLESS[:680], "flavor": ""},
}


@pytest.mark.parametrize("size", ["poker", "63x88"])
@pytest.mark.parametrize("changes", AWKWARD.values(), ids=AWKWARD)
def test_every_letter_is_legible_and_inside_the_safe_area(changes, size):
    face = seer(**changes)
    _, card, letters = lone_card(face, size=size)
    assert min(letter["size"] for letter in letters) >= 6.499
    assert all(holds(card.grown(-9), box_of(letter)) for letter in letters)
    printed = "".join(letter["text"] for letter in letters).replace(" ", "")
    record = face.record
    for typed in (record.name, record.text, record.card_set, record.flavor, *record.types):
        assert "".join(typed.split()) in printed


@settings(max_examples=15)
@given(st.lists(st.text("aWi½ж.", min_size=1, max_size=45), min_size=1, max_size=40))
def test_text_is_all_inside_its_box_or_else_reported(words):
    face = seer(text="-Name: " + " ".join(words), flavor="")
    page, card, _ = lone_card(face, mark_overflow=True, ink_saver=True)
    box = regions(face)["text"]
    box = box._replace(x=box.x + card.x, y=box.y + card.y)
    letters = letters_in(page, box)
    assert all(holds(box, box_of(letter)) for letter in letters)
    printed = "".join(letter["text"] for letter in letters).replace(" ", "")
    whole = "".join(words) in printed
    assert whole == (not faults_of(face)) == ("DOESNOTFIT" not in printed)


@pytest.mark.parametrize("field", ["name", "text", "flavor"])
def test_a_long_word_stays_in_one_piece_if_it_can(field):
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    face = seer(**{"text": "", field: word})
    assert word in text_of(sheets([face]))
    _, card, letters = lone_card(face)
    assert all(holds(card.grown(-9), box_of(letter), slack=1) for letter in letters)


def test_text_shrinks_and_art_gives_way_as_the_text_grows():
    layouts = [lay_out(seer(text=ENDLESS[:n], flavor="")) for n in (40, 330, 680)]
    assert [layout.text[0][1].size for layout in layouts] == [9, 7, 6.5]
    short, longer, longest = (layout.box("art").height for layout in layouts)
    assert short > longer > longest


def test_too_much_text_is_refused_or_marked_with_the_number_of_missing_words():
    face = seer(text=ENDLESS, flavor="")
    with pytest.raises(Overflow):
        sheets([face])
    printed = text_of(sheets([face], mark_overflow=True))
    missing = sum(f"word{n} " not in printed for n in range(400))
    assert f"TEXT DOES NOT FIT: {missing} words missing" in printed


def test_every_font_is_embedded():
    page = PdfReader(io.BytesIO(sheets([seer()], layout="duplex"))).pages[0]
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert len(fonts) == 4
    assert all(font["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts)


def grey(face, region=None, **style):
    picture = card_picture(face, 360, Style(**style)).convert("L")
    if region is None:
        return picture
    box = regions(face)[region]
    return picture.crop([2 * n for n in (box.x, 252 - box.top, box.right, 252 - box.y)])


@pytest.mark.parametrize("colour", ["#ffffff", "#000000", "#ffee00", "#2020ff"])
def test_in_greyscale_any_faction_reads_and_explorers_stand_out(colour):
    assistant = Face(SEER, colour, 1, 1)
    explorer = Face(SEER.updated({"role": "explorer"}), colour, 1, 1)
    ground = lambda *part: ImageStat.Stat(grey(*part)).median[0]  # noqa: E731
    assert ground(assistant, "name") > 220 > 70 > ground(explorer, "name")
    for face in (assistant, explorer):
        assert min(ground(face, "text"), ground(face, "type_line"), ground(face, "def")) > 170
        assert ground(face, "footer") < 70


def test_the_ink_saver_uses_under_a_third_of_the_ink():
    def ink(saving):
        return 255 - ImageStat.Stat(grey(seer(), ink_saver=saving)).mean[0]

    assert ink(True) < ink(False) / 3


def test_an_emblem_follows_the_name():
    first, again = grey(seer(), "art"), grey(seer(life=9), "art")
    middle = (100, 30, 220, 130)
    assert ImageChops.difference(first, again).crop(middle).getbbox() is None
    assert ImageChops.difference(first, grey(seer(name="Other"), "art")).crop(middle).getbbox()


@pytest.mark.parametrize("length", [700, 760, 900, 1500])
@pytest.mark.parametrize("ending", ["", "\nSpells:\n1 Use -Zap; Range 1: Deal 1 DMG"])
def test_the_count_of_excess_words_is_the_fewest_that_must_go(length, ending):
    ramble = ("This unit hums a long low note and each local ally gains heart. " * 30)[:length]
    typed = re.findall(r"\s*(?:Spells:\s)?\S+", f"-Drone: {ramble * 2}{ending}")

    def without(count):
        return seer(text="".join(typed[: len(typed) - count]), flavor="")

    excess = lay_out(without(0)).excess_words
    assert f"by {excess} words" in faults_of(without(0))[0].message
    assert "by 1 word," in faults_of(without(excess - 1))[0].message
    assert faults_of(without(excess)) == []
