import io
import struct
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps

from cards import art, decoding
from cards.errors import BadInput
from printing.art import scaled_art
from printing.card import regions
from printing.face import Style
from printing.paper import Size
from printing.pictures import card_picture
from tests.printing.paperwork import pages, seer, sheets

RED, BLUE, WHITE = (220, 20, 20), (20, 20, 220), (255, 255, 255)


def halves(size=(900, 600)):
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (size[0] // 2, 0, *size))
    return picture


def printed_colours(path, **style):
    """Left and right of the middle of the art's window."""
    face = seer(path, text="")
    x, y = regions(face)["art"].centre
    picture = card_picture(face, 180, Style(**style))
    return [picture.getpixel((x + side, 252 - y)) for side in (-30, 30)]


def near(*colours):
    return [pytest.approx(colour, abs=12) for colour in colours]


@pytest.mark.parametrize(
    ("name", "mode", "size"),
    [
        ("a.jpg", "RGB", (3000, 2000)),
        ("a.jpg", "CMYK", (900, 600)),
        ("a.png", "P", (900, 600)),
        ("a.png", "RGB", (40, 90)),
        ("a.webp", "RGB", (2000, 500)),
    ],
)
def test_art_keeps_its_colours_and_fills_its_window(tmp_path, name, mode, size):
    halves(size).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name)
    assert printed_colours(tmp_path / name) == near(RED, BLUE)


@pytest.mark.parametrize("name", ["a.png", "a.webp"])
def test_transparency_prints_as_white(tmp_path, name):
    picture = halves().convert("RGBA")
    picture.paste((0, 0, 0, 0), (450, 0, 900, 600))
    picture.save(tmp_path / name)
    assert printed_colours(tmp_path / name) == near(RED, WHITE)


def test_a_photograph_taken_sideways_prints_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    halves((3000, 2000)).rotate(90, expand=True).save(tmp_path / "a.jpg", exif=exif)
    assert printed_colours(tmp_path / "a.jpg") == near(RED, BLUE)


def test_sixteen_bit_grey_is_not_clipped_to_white(tmp_path):
    Image.new("I;16", (900, 600), 0x4000).save(tmp_path / "a.png")
    assert printed_colours(tmp_path / "a.png") == near((64, 64, 64), (64, 64, 64))


@pytest.mark.parametrize("kind", ["damaged", "unsuited"])
def test_a_bad_colour_profile_is_ignored(tmp_path, kind):
    lab = ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()
    halves().save(tmp_path / "a.jpg", icc_profile=lab if kind == "unsuited" else b"junk")
    assert printed_colours(tmp_path / "a.jpg") == near(RED, BLUE)


def test_the_ink_saver_pales_art(tmp_path):
    halves().save(tmp_path / "a.png")
    assert min(printed_colours(tmp_path / "a.png", ink_saver=True)[0]) > 150


def test_large_art_is_embedded_once_at_about_300_dpi(tmp_path):
    halves((4500, 3000)).save(tmp_path / "a.jpg")
    pdf = sheets([seer(tmp_path / "a.jpg")] * 3)
    assert pdf.count(b"/DCTDecode") == 1
    picture = pages(pdf)[0].images[0]
    assert 300 <= picture["srcsize"][0] / picture["width"] * 72 <= 375


def test_pure_grain_still_leaves_650_cards_under_60_mb(tmp_path):
    grain = Image.frombytes("RGB", (750, 500), Random(1).randbytes(750 * 500 * 3))
    grain.save(tmp_path / "a.png")
    assert scaled_art(tmp_path / "a.png", Size(162, 108)).path.stat().st_size * 650 < 58e6


def test_the_bytes_do_not_depend_on_where_the_art_is_kept(tmp_path):
    for name in ("a.png", "b.png"):
        halves().save(tmp_path / name)
    assert sheets([seer(tmp_path / "a.png")]) == sheets([seer(tmp_path / "b.png")])


def linear_profile(grey=False):
    """The sRGB profile, name and all, with its tone curves made straight."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    (curve,) = struct.unpack_from(">I", profile, profile.index(b"rTRC") + 4)
    profile[curve : curve + 16] = b"para" + bytes(8) + struct.pack(">I", 1 << 16)
    if grey:
        profile[16:20] = b"GRAY"
    return bytes(profile.replace(b"rTRC", b"kTRC") if grey else profile) + b"sRGB"


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "LA"])
def test_a_linear_profile_is_followed_whatever_its_name(tmp_path, mode):
    picture = Image.new("RGB", (900, 600), (55, 55, 55))
    picture = picture.convert(mode, palette=Image.Palette.ADAPTIVE)
    picture.save(tmp_path / "a.png", icc_profile=linear_profile(grey=mode[0] == "L"))
    assert printed_colours(tmp_path / "a.png") == [pytest.approx((128,) * 3, abs=2)] * 2


@pytest.mark.parametrize("orientation", range(2, 9))
def test_art_is_cropped_alike_whichever_way_up_it_is_stored(tmp_path, orientation):
    ramp = Image.linear_gradient("L")
    picture = Image.merge("RGB", (ramp, ramp.rotate(90), ramp)).resize((1400, 1500))
    (exif := Image.Exif())[0x0112] = orientation
    picture.save(tmp_path / "a.png", exif=exif, compress_level=0)
    ImageOps.exif_transpose(Image.open(tmp_path / "a.png")).save(tmp_path / "b.jpg", quality=95)
    turned, upright = (
        Image.open(scaled_art(tmp_path / name, Size(162, 108), lossless=True).path)
        for name in ("a.png", "b.jpg")
    )
    assert max(ImageChops.difference(turned.resize(upright.size), upright).tobytes()) < 8


def test_lossless_art_keeps_every_pixel(tmp_path):
    grain = Image.frombytes("RGB", (675, 450), Random(1).randbytes(675 * 450 * 3))
    grain.save(tmp_path / "a.png")
    assert scaled_art(tmp_path / "a.png", Size(162, 108), lossless=True).read() == grain.tobytes()
    halves().save(tmp_path / "b.png")
    assert printed_colours(tmp_path / "b.png", lossless_art=True) == [RED, BLUE]


def test_large_pictures_are_all_decoded_by_one_thread():
    Image.new("1", (2100, 2100)).save(png := io.BytesIO(), "PNG")

    def decoder(_):
        picture = Image.open(io.BytesIO(png.getvalue()))
        return decoding.decoded(picture, (1, 1), lambda _: threading.get_ident())

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(decoder, range(6)))) == 1


def test_a_webp_picture_has_a_lower_limit(monkeypatch):
    monkeypatch.setattr(art, "MAX_WEBP_PIXELS", 1000)
    halves().save(webp := io.BytesIO(), "WEBP")
    with pytest.raises(BadInput, match="save it as a JPEG or PNG"):
        art.check_art(webp.getvalue())
