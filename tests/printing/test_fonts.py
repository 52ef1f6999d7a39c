import hashlib
import io
from contextlib import suppress

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.catalogue.lint import lint
from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.edition.layout_reading import read_layout
from cards.edition.shipped_layouts import CLASSIC
from cards.errors import BadInput
from cards.library import current_edition
from printing.card.faults import art_faults, faults_of
from printing.card.typeset import MeasuredText, set_in
from printing.face import Style
from printing.faces import face_of, fingerprint
from printing.fonts import REGULAR, fallback, printable, uploads
from printing.models import TeamFont
from printing.pictures import card_picture
from tests.printing.paperwork import SEER, lone_card, seer, sheets, text_of

RUNES = "\ue123\U000f0001"


def font_of(characters, postscript=False, licence=0):
    """A font that draws each of these characters as a black square."""
    pen = T2CharStringPen(1000, None) if postscript else TTGlyphPen(None)
    pen.moveTo((50, 0))
    for corner in ((50, 800), (950, 800), (950, 0)):
        pen.lineTo(corner)
    pen.closePath()
    names = [".notdef", "square"]
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "square"))
    if postscript:
        builder.setupCFF("Runes", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Runes", "styleName": "Regular"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    builder.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture(autouse=True)
def system_fonts(db, settings, tmp_path, monkeypatch):
    """No fonts at all, until a test adds one."""
    settings.MEDIA_ROOT = tmp_path
    monkeypatch.setattr(fallback, "system_fonts", (found := []).copy)
    fallback._font_with.cache_clear()
    yield found
    fallback._font_with.cache_clear()


def test_a_character_that_no_font_has_is_reported_and_prints_as_a_box():
    face = seer(flavor="a \ue123 b")
    (fault,) = faults_of(face)
    assert (fault.card, fault.field) == ("Kaalik Seer", "flavor")
    assert "U+E123" in fault.message
    assert "a ▯ b" in text_of(sheets([face]))
    assert "missing-character" in [found.code for found in lint(face.record, current_edition())]


@pytest.mark.parametrize("postscript", [False, True])
def test_an_uploaded_font_fills_the_gap(postscript):
    uploads.add_font(font_of(RUNES, postscript))
    face = seer(flavor=f"a {RUNES} b")
    assert faults_of(face) == []
    assert f"a {RUNES} b" in text_of(sheets([face]))
    assert sheets([face]) == sheets([face])
    _, card, letters = lone_card(face)
    rune = next(letter for letter in letters if letter["text"] == RUNES[0])
    spot = (rune["x0"] + 3 - card.x) * 4, (card.top - rune["y0"] - 4) * 4
    assert max(card_picture(face, 720).getpixel(spot)) < 80


def test_a_system_font_fills_the_gap_and_a_damaged_one_is_passed_over(system_fonts, tmp_path):
    for name, data in (("bad.ttf", b"junk"), ("good.otf", font_of("龍", postscript=True))):
        (tmp_path / name).write_bytes(data)
        system_fonts.append(tmp_path / name)
    assert text_of(sheets([seer(name="龍 King")])).startswith("龍 King")


def test_a_script_that_would_print_backwards_is_reported():
    uploads.add_font(font_of("שלום"))
    assert [fault.code for fault in faults_of(seer(name="שלום"))] == ["unshaped-script"]


def test_invisible_characters_leave_no_box_and_accents_are_composed():
    assert printable("Zo\u0301\u200bl\0w\t\tb\ufe0f") == "Zólw b"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html>", "not a TrueType or OpenType font"),
        (font_of(RUNES)[:300], "damaged"),
        (font_of(RUNES, licence=2), "licence forbids"),
    ],
    ids=["not a font", "cut short", "restricted"],
)
def test_a_bad_upload_is_refused_with_the_cause(as_designer, data, cause):
    upload = {"font": SimpleUploadedFile("fine.ttf", data)}
    assert cause in as_designer.post(reverse("add-font"), upload, follow=True).text
    assert not TeamFont.objects.exists()


@settings(max_examples=30)
@given(st.booleans(), st.lists(st.tuples(st.integers(4, 700), st.integers(0, 255)), max_size=4))
def test_a_mangled_font_is_refused_or_prints(postscript, damage):
    TeamFont.objects.all().delete()
    data = bytearray(font_of(RUNES, postscript))
    for place, byte in damage:
        data[place % len(data)] = byte
    with suppress(BadInput):
        uploads.add_font(bytes(data))
        assert "Kaalik Seer" in text_of(sheets([seer(flavor=RUNES)]))


def test_fonts_come_and_go_from_the_command_line(tmp_path):
    (tmp_path / "runes.ttf").write_bytes(font_of(RUNES))
    call_command("print_setup", "add-font", str(tmp_path / "runes.ttf"))
    assert faults_of(seer(name=RUNES)) == []
    call_command("print_setup", "remove-font", "runes")
    assert faults_of(seer(name=RUNES))


def test_japanese_lines_keep_their_marks_with_their_words(db):
    text = "ユニットが「攻撃」するとき、Armorを得る。 そして（砂の上） 、移動できない。"
    uploads.add_font(font_of({each for each in text if not each.isascii()}))
    paragraph = MeasuredText((REGULAR, text))
    for width in range(50, 300, 5):
        block = set_in(paragraph, width, 10)
        lines = [text[start:end] for start, end in block.lines]
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert [line for line in lines if line[0] in "、。」）ッ" or line[-1] in "「（"] == []
        assert any("Armor" in line for line in lines)
        assert block.width <= width
        assert not block.splits_a_word


def lettered_in(font):
    boxes = [box.as_dict() | {"font": font} for box in CLASSIC.boxes]
    layout = read_layout({"name": "Lettered", "boxes": boxes})
    return face_of(ListedCard(SEER), Edition(), layout)


def test_a_layout_uses_an_uploaded_font_for_the_letters_that_it_has():
    face = lettered_in(uploads.add_font(font_of("Kal")).file.name)
    assert faults_of(face) == art_faults(face, Style()) == []
    assert text_of(sheets([face])).startswith("Kaalik Seer")
    letters = lone_card(face)[2][:6]
    assert ["Fallback" in each["fontname"] for each in letters] == [True] * 4 + [False] * 2


def test_a_layouts_missing_font_is_reported_and_its_cards_are_due_once_it_is_added():
    data = font_of("Kaik")
    face = lettered_in(f"fonts/{hashlib.sha256(data).hexdigest()[:32]}.ttf")
    (fault,) = art_faults(face, Style())
    assert "font of its layout is missing" in fault.message
    assert text_of(sheets([face])).startswith("Kaalik Seer")
    without = fingerprint(face)
    uploads.add_font(data)
    assert (art_faults(face, Style()), fingerprint(face) != without) == ([], True)


@pytest.mark.parametrize("font", ["fonts/../secret-key", "/etc/fonts/a.ttf", "Comic Sans"])
def test_a_layout_names_no_other_file_as_its_font(font):
    with pytest.raises(BadInput, match="must be one of"):
        lettered_in(font)
