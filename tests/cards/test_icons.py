import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from PIL import Image

from cards.art import stored_art
from cards.catalogue.renaming import rename_row
from cards.catalogue.store import store
from cards.drawings import store_icon
from cards.edition.storing import as_json, from_json
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Batch, Counter, Icon, Unit
from tests.forms import form_on

pytestmark = pytest.mark.django_db

ADD = "/admin/cards/icon/add/"
TEXT = (
    "Spells:\n1 Use -Spit; Range 2: Put 2 {poison} counters on target unit. Deal **1** {dmg} to it."
)


def noise():
    """The hardest picture to keep small."""
    Image.effect_noise((300, 300), 90).convert("RGB").save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def upload(colour):
    svg = f'<svg viewBox="0 0 9 9"><path d="M0 0H9V9z" fill="{colour}"/></svg>'
    return SimpleUploadedFile("drop.svg", svg.encode())


@pytest.fixture
def poison():
    store([CardRecord("Adder", text=TEXT, flavor="It *waits* <b>")])
    return Icon.objects.create(name="poison", picture=store_icon(noise()))


def test_an_icon_is_uploaded_replaced_and_put_back(admin_client):
    admin_client.post(ADD, {"name": "{Spore}", "upload": upload("red")})
    first = Icon.objects.get(name="Spore")
    address = f"/admin/cards/icon/{first.pk}/change/"
    admin_client.post(address, {"name": "Spore", "upload": upload("blue")})
    second = Icon.objects.get().picture
    assert second != first.picture
    history = admin_client.get(f"/admin/cards/icon/{first.pk}/history/", follow=True)
    assert f'src="/media/{second}"' in history.text
    form_on(admin_client, f"/history/{Batch.objects.latest('pk').pk}/revert/").send()
    assert current_edition().icons.uploads == (("Spore", first.picture),)


def test_a_file_that_is_no_picture_is_refused(admin_client):
    sent = SimpleUploadedFile("drop.svg", b"<svg")
    assert "The SVG is damaged" in admin_client.post(ADD, {"name": "Spore", "upload": sent}).text
    assert not Icon.objects.exists()


def test_an_icon_that_a_card_shows_keeps_its_name_and_stays(admin_client, poison):
    address = f"/admin/cards/icon/{poison.pk}"
    assert "Adder shows {poison}" in admin_client.post(f"{address}/change/", {"name": "x"}).text
    admin_client.post(f"{address}/delete/", {"post": "yes"})
    assert Icon.objects.get().name == "poison"


def test_an_icon_follows_its_counters_new_name(poison):
    rename_row(Counter.objects.create(name="poison"), "venom", in_texts=True)
    assert "{venom}" in Unit.objects.get().text and Icon.objects.get().name == "venom"


def test_an_icon_that_flavour_shows_keeps_its_old_name_too(poison):
    store([CardRecord("Toad", flavor="Mind the {Poison}.")])
    rename_row(Counter.objects.create(name="poison"), "venom", in_texts=True)
    assert dict(current_edition().icons.uploads) == dict.fromkeys(
        ("poison", "venom"), poison.picture
    )


def test_the_cards_page_shows_icons_and_emphasis(admin_client, poison):
    page = admin_client.get(Unit.objects.get().get_absolute_url()).text
    assert f'<span class="with-icon">2 <img class="text-icon" src="/media/{poison.picture}"' in page
    assert "<strong>1</strong>" in page and 'src="/cards/icon.svg?of=dmg" alt="DMG"' in page
    assert "<em>It </em>waits<em> &lt;b&gt;</em>" in page
    assert b"<script" not in admin_client.get("/cards/icon.svg?of=<script>").content


def test_icons_are_kept_with_a_stored_edition(poison):
    stored = json.loads(json.dumps(as_json(current_edition())))
    assert from_json(stored).notation.icon("POISON").picture == poison.picture


@pytest.mark.parametrize("suffix", ["json", "yaml", "xlsx"])
def test_an_export_carries_the_pictures_to_another_studio(poison, tmp_path, suffix):
    file, said = tmp_path / f"game.{suffix}", io.StringIO()
    call_command("export_cards", "--definitions", "-o", file, stdout=said)
    stored_art(poison.picture).unlink()
    Icon.objects.all().delete()
    call_command("import_cards", file, stdout=said)
    assert Icon.objects.get().picture == poison.picture and stored_art(poison.picture)
    assert "base64" not in said.getvalue()
    batches = Batch.objects.count()
    call_command("import_cards", file, stdout=said)
    assert Batch.objects.count() == batches


def test_a_file_with_a_bad_picture_imports_nothing(tmp_path):
    file, said = tmp_path / "game.json", io.StringIO()
    file.write_text(
        json.dumps({"cards": [{"name": "A"}], "icons": [{"name": "x", "picture": "x.png"}]})
    )
    with pytest.raises((CommandError, SystemExit)) as refusal:
        call_command("import_cards", file, stdout=said, stderr=said)
    assert "not a PNG" in f"{said.getvalue()} {refusal.value}" and not Unit.objects.exists()
