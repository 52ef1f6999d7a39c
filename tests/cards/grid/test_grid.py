import pytest

from cards.models import Batch, Faction, Keyword, Unit
from tests.cards.fields.game import imported, undo
from tests.cards.spreadsheets.files import stored
from tests.forms import form_on

pytestmark = pytest.mark.database

ZAP = "Spells:\n2 Uses -Zap; Range 3: Target enemy takes 2 damage."
GAME = f"""
fields: [{{name: Will, type: stat}}, {{name: Rarity, type: choice, choices: [common, rare]}}]
cards:
  - {{name: Ant, faction: Kaalik, life: 1, flavor: Enemy of all. An enemy's enemies.}}
  - {{name: Bat, life: 2, status: playtest, text: "{ZAP.replace(chr(10), chr(92) + "n")}"}}
  - {{name: Cat, life: 3, text: "{ZAP.replace(chr(10), chr(92) + "n")}"}}
""".replace("life:", "move: 1, atk: 1, def: 9, dmg: 1, armor: 0, reach: 1, life:")


@pytest.fixture(autouse=True)
def uids(db, tmp_path):
    imported(tmp_path, GAME)
    return {name: str(uid) for name, uid in Unit.objects.values_list("name", "uid")}


@pytest.fixture
def paste(as_designer, uids):
    def paste(text, keys=("life", "move"), height=1):
        names = {uid: name for name, uid in uids.items()}
        at = {"cards": sorted(names, key=names.get), "keys": keys, "height": height, "width": 1}
        answer = as_designer.post("/cards/grid/paste/", at | {"text": text}, "application/json")
        found = answer.json()
        cells = {(names[c["card"]], c["key"]): c["typed"] for c in found.get("cells", ())}
        return cells, found.get("refusal") or " ".join(found["remarks"])

    return paste


@pytest.fixture
def save(as_designer, uids):
    def save(*cells, **headers):
        keys = ("card", "key", "opened", "typed")
        sent = [dict(zip(keys, (uids[name], *rest), strict=True)) for name, *rest in cells]
        url = "/cards/grid/save/"
        return as_designer.post(url, {"cells": sent}, "application/json", headers=headers).json()

    return save


@pytest.mark.parametrize(
    "block",
    [
        "7\n8",
        "7\r\n8\r\n",
        '"7"\n"8"\n\n',
        "HP\n7\n8\n",
        "LIFE\tname\n8\tBAT\n7\t ant \n",
        "Balance pass\n\nName\tLife\nAnt\t7\n\nBat\t8",
        "Name,Life\nAnt,7\nBat,8\n",
    ],
)
def test_a_block_reads_the_same_however_it_was_copied(paste, block):
    assert paste(block) == ({("Ant", "life"): "7", ("Bat", "life"): "8"}, "")


def test_quoted_cells_blank_cells_and_commas_keep_their_places(paste):
    cells, _ = paste('"One,\n""two"""\tx\n\t\nRun, hide\ty\n', ["text", "flavor"])
    assert list(cells.values()) == ['One,\n"two"', "x", "", "", "Run, hide", "y"]
    assert paste("Speed\nBeast", ["types"])[0]["Ant", "types"] == "Speed"
    assert list(paste("5\n", height=3)[0].values()) == ["5"] * 3


def test_what_has_no_place_is_named(paste):
    assert paste("1\t2\t3\n1\n1\n1")[1] == (
        "Left out 1 column past the last. Left out 1 row past the last card."
    )
    cells, said = paste("Name\tWill\tOdour\nCat\t4\tfoul\nDog\t1\tfair")
    assert cells == {("Cat", "will"): "4"}
    assert "Odour" in said
    assert "Dog" in said
    assert "rows 1 and 2" in paste("Ant\t1\nant\t2", ["name", "life"])[1]


def test_cells_are_one_change_that_undoes_and_a_second_click_adds_none(save):
    before, batches = stored(), Batch.objects.count()
    cells = (
        ("Ant", "life", "1", "5"),
        ("Bat", "rarity", "", "RARE"),
        ("Cat", "faction", "", "kaalik"),
    )
    for _ in range(2):
        assert save(*cells, **{"Idempotency-Key": "once"}) == {"saved": True}
    now = stored()
    assert (now["Ant"].life, now["Bat"].value("rarity"), now["Cat"].faction) == (
        5,
        "rare",
        "Kaalik",
    )
    assert Batch.objects.count() == batches + 1
    undo()
    assert stored() == before


def test_a_bad_value_is_marked_at_its_cell_and_nothing_is_saved(save):
    before = stored()
    answer = save(
        ("Ant", "life", "1", "5"),
        ("Ant", "will", "", "lots"),
        ("Cat", "flavor", "", "#REF!"),
        ("Bat", "text", ZAP, "Spells:\nUses Zap"),
    )
    assert [cell["key"] for cell in answer["cells"] if cell["fault"]] == ["will", "flavor", "text"]
    assert stored() == before


def test_a_stale_grid_keeps_a_colleagues_cells_and_asks_about_a_clash(save):
    save(("Ant", "life", "1", "4"), ("Ant", "move", "1", "6"))
    (cell,) = save(("Ant", "life", "1", "5"))["cells"]
    assert (cell["clashes"], stored()["Ant"].life) == (True, 4)
    save(("Ant", "life", "4", "5"))
    assert (stored()["Ant"].life, stored()["Ant"].move) == (5, 6)


def test_a_reworded_spell_reaches_a_card_whose_stat_is_edited_too(save):
    stronger = ZAP.replace("2 damage", "3 damage")
    assert save(("Bat", "text", ZAP, stronger), ("Cat", "life", "3", "9")) == {"saved": True}
    assert (stored()["Cat"].text, stored()["Cat"].life) == (stronger, 9)


@pytest.mark.parametrize("body", ["", "[]", '{"cells": [1]}', '{"cells": [{"card": "x"}]}'])
def test_a_request_that_the_page_would_not_send_is_refused(as_designer, body):
    for action in ("check", "paste", "save"):
        answer = as_designer.post(f"/cards/grid/{action}/", body, "application/json")
        assert "Reload" in answer.json()["refusal"]


def test_replacing_takes_whole_words_keeps_capitals_and_undoes(as_designer):
    before, batches = stored(), Batch.objects.count()
    url = "/cards/replace/?find=enemy&put=unit&place=text+flavor"
    assert "would still be understood" in as_designer.get(url).text
    form = form_on(as_designer, url, has="previewed")
    assert [form.send().status_code for _ in range(2)] == [302, 302]
    assert stored()["Ant"].flavor == "Unit of all. An unit's enemies."
    assert stored()["Bat"].text == stored()["Cat"].text == ZAP.replace("enemy", "unit")
    assert Batch.objects.count() == batches + 1
    undo()
    assert stored() == before


def test_the_preview_shows_lines_that_stop_being_understood_and_cards_that_share(as_designer):
    page = as_designer.get("/cards/replace/", {"find": "takes", "put": r"\1 <b>", "q": "Cat"}).text
    assert page.count("Stops being understood") == 2
    assert "shares the spell" in page
    assert r"\1 &lt;b&gt;" in page


BROOD = """
keywords: [{name: Fertile, text: "-Lay: Create a Mite token."}]
cards:
  - {name: Mite, role: token, life: 1}
  - {name: Queen, text: "Abilities:\\n-Brood: Create a Mite token."}
  - {name: Nurse, text: "Abilities:\\n-Tend: Create two Mite tokens."}
"""


@pytest.mark.parametrize("name", ["Tick", "Dust Mite"])
def test_replacing_a_tokens_name_renames_the_token_everywhere(as_designer, tmp_path, name):
    imported(tmp_path, BROOD)
    before, url = stored(), f"/cards/replace/?find=Mite&put={name}&q=Queen"
    page = as_designer.get(url).text
    assert "would still be understood" in page and "names this token follows" in page
    form_on(as_designer, url, has="previewed").send()
    assert stored().keys() ^ before.keys() == {"Mite", name}
    assert stored()["Queen"].text.endswith(f"Create a {name} token.")
    assert stored()["Nurse"].text.endswith(f"Create two {name} tokens.")
    assert Keyword.objects.get(name="Fertile").text.endswith(f"Create a {name} token.")
    undo()
    assert stored() == before


def test_replacing_renames_no_token_to_a_name_that_is_taken(as_designer, tmp_path):
    imported(tmp_path, BROOD + "  - {name: Tick, role: token, life: 1}")
    form_on(as_designer, "/cards/replace/?find=Mite&put=Tick&q=Queen", has="previewed").send()
    assert "Tick" in stored()["Queen"].text and "Mite" in stored()["Nurse"].text
    assert {"Mite", "Tick"} <= stored().keys()


def test_replacing_the_name_of_a_faction_offers_to_rename_it(as_designer):
    page = as_designer.get("/cards/replace/?find=kaalik&put=Hive").text
    assert f'href="/admin/cards/faction/{Faction.objects.get().pk}/change/">rename it' in page


def test_a_card_that_gains_an_error_goes_back_to_draft(as_designer):
    url = "/cards/replace/?find=2+Uses+-Zap%3B&put=Uses"
    assert "goes back to draft" in as_designer.get(url).text
    form_on(as_designer, url, has="previewed").send()
    assert stored()["Bat"].status == "draft"


def test_only_what_was_previewed_and_ticked_is_replaced(as_designer, save, uids):
    url = "/cards/replace/?find=enemy&put=unit&place=text+flavor"
    form = form_on(as_designer, url, has="previewed")
    assert "Cat can&#x27;t be left out" in form.send(card=[uids["Bat"]]).text
    save(("Cat", "flavor", "", "No enemy."))
    assert "since your preview" in form.send().text
    form_on(as_designer, url, has="previewed").send(card=[uids["Ant"]])
    assert (stored()["Ant"].flavor[:4], stored()["Cat"].text) == ("Unit", ZAP)
