import io

import pytest
from PIL import ExifTags, Image

from cards import drawings
from cards.art import stored_art
from cards.decoding import upright_within
from cards.drawings import icon_png, store_drawing, store_icon
from cards.errors import BadInput
from printing.card.pen import Pen
from printing.drawings import drawing_of
from printing.paper import Box, Size
from printing.pdf import new_canvas
from printing.raster import page_picture

DISC = '<circle cx="20" cy="10" r="8" fill="#f00"/>'


def svg(body=DISC, head=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head}<svg {names} viewBox="0 0 40 20">{body}</svg>'.encode()


def test_an_svg_is_stored_as_a_png_of_its_shape_with_no_script():
    path = stored_art(store_drawing(svg(f'<script>alert(1)</script><a href="a.html">{DISC}</a>')))
    with Image.open(path) as picture:
        assert (picture.format, picture.size) == ("PNG", (1500, 750))
        assert picture.getpixel((750, 375)) == (255, 0, 0, 255)
        assert picture.getpixel((5, 5))[3] == 0


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + svg(),
        svg().decode().encode("utf-16"),
        svg(DISC.replace("#f00", "&red;"), '<!DOCTYPE svg [<!ENTITY red "#f00">]>'),
        svg(f"<style>circle {{fill: red}}</style>{DISC.replace('#f00', 'blue')}"),
        f'<svg width="40mm" height="20mm" viewBox="0 0 40 20">{DISC}</svg>'.encode(),
    ],
)
def test_an_icon_loses_its_margin_however_it_was_saved(saved):
    icon = Image.open(io.BytesIO(icon_png(saved)))
    assert abs(icon.width - icon.height) <= 2
    assert icon.getpixel((icon.width // 2, icon.height // 2)) == (255, 0, 0, 255)


def test_a_stored_icon_keeps_its_name_when_it_is_uploaded_again():
    name = store_icon(svg('<circle cx="20" cy="10" r="9"/><path d="M0 0H40" stroke="red"/>'))
    assert store_icon(stored_art(name).read_bytes()) == name


@pytest.mark.parametrize("tag", ["image href", "image xlink:href", "feImage href", "use href"])
def test_a_link_to_another_file_is_refused(tag, tmp_path):
    Image.new("RGB", (4, 4), "blue").save(other := tmp_path / "other.png")
    with pytest.raises(BadInput, match="links to a picture outside"):
        store_drawing(svg(f'<{tag}="{other}" width="40" height="20"/>'))


@pytest.mark.parametrize(
    "upload, why",
    [
        (svg()[:-9], "damaged"),
        (svg("&other;", '<!DOCTYPE svg [<!ENTITY other SYSTEM "other.txt">]>'), "damaged"),
        (b"<html></html>", "not an SVG"),
        (svg(""), "empty"),
        (svg(" " * drawings.MAX_SVG_BYTES), "limit of 5 MB"),
        (svg("<g>" * 50_000 + "</g>" * 50_000), "can't be drawn"),
    ],
    ids=["cut short", "outside entity", "a page", "empty", "large", "deep"],
)
def test_a_bad_file_is_refused_with_its_cause(upload, why):
    with pytest.raises(BadInput, match=why):
        store_icon(upload)


def test_an_svg_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(drawings, "MAX_SVG_SECONDS", 0.5)
    blur = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="90"/></filter>'
    with pytest.raises(BadInput, match="too much time"):
        store_drawing(svg(blur + '<rect width="40" height="20" filter="url(#f)"/>' * 200))


def test_the_paper_shows_through_a_drawing():
    drawing = drawing_of(stored_art(store_drawing(svg())), 40)
    pen = Pen(new_canvas(pdf := io.BytesIO(), Size(40, 40), "Test"))
    pen.paint("0 0 40 40 re ", fill=(0, 0, 1))
    pen.drawing(drawing, drawing.within(Box(0, 0, 40, 40)))
    pen.canvas.save()
    page = page_picture(pdf.getvalue(), (40, 40)).convert("RGB")
    assert [page.getpixel(at) for at in ((20, 20), (3, 20))] == [(255, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize("side", [20, 2000])
def test_a_large_drawing_is_made_small_in_bands_and_turned_upright(side, monkeypatch):
    picture, exif = Image.new("RGBA", (2 * side, side), "red"), Image.Exif()
    picture.paste("blue", (0, 0, side, side))
    exif[ExifTags.Base.Orientation] = 6
    picture.save(png := io.BytesIO(), "PNG", exif=exif, compress_level=1)
    copied, convert = [], Image.Image.convert

    def counted(self, *args, **kwargs):
        copied.append(self.width * self.height)
        return convert(self, *args, **kwargs)

    monkeypatch.setattr(Image.Image, "convert", counted)
    small = upright_within(Image.open(png), 40)
    assert (small.size, small.getpixel((10, 5))) == ((20, 40), (0, 0, 255, 255))
    assert max(copied) < 4_000_000
