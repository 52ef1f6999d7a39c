"""Undo gives back exactly what was stored, for cards and for every registered model."""

import json
from dataclasses import replace

import pytest
from django.core.management import call_command

from cards.catalogue.kinds import KINDS
from cards.catalogue.recording import recording
from cards.catalogue.renaming import rename_row
from cards.catalogue.samples import remove_samples
from cards.catalogue.store import Edit, store
from cards.errors import BadInput
from cards.history.restoring import plan_roll_back, restore, snapshot
from cards.history.reverting import LaterEdits, plan_revert, revert
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import (
    Batch,
    Chapter,
    CreatureType,
    Faction,
    GameOptions,
    Playtest,
    Rule,
    Ruling,
    Spell,
    Team,
    Terrain,
    Unit,
)
from cards.rules.loading import load_rules
from printing.faces import faces_in, fingerprint
from tests.cards.cast import ADEPT, BLAST, HUNTER, SEER, card, edit, opened, page_of, unit

pytestmark = pytest.mark.django_db

AURA = "Abilities:\n-Aura: Each local {} ally gains +1 DEF."


def everything():
    rows = snapshot(*(kind.model for kind in KINDS.values()))
    for ruling in rows["cards.ruling"].values():
        del ruling["last_agreed_change"]
    cards = {u.pk: (u.record, u.number, u.revision, u.is_sample) for u in Unit.objects.whole()}
    return rows, cards


def last():
    return Batch.objects.first()


def rename(old, new, model=Faction):
    rename_row(model.objects.get(name=old), new, in_texts=True)
    return last()


def delete(name):
    return store([Edit(None, unit(name).uid)])[0]


@pytest.fixture
def cast():
    store([SEER, ADEPT, HUNTER])


@pytest.fixture
def mire():
    store(
        [
            CardRecord("Bog", faction="Mire", text=AURA.format("Mire")),
            CardRecord("Wolf", types=("Beast",), text=AURA.format("Beast")),
        ]
    )


def test_undoing_a_rename_leaves_a_card_that_it_never_touched(mire):
    before = everything()
    revert(rename("Mire", "Beast"))
    assert everything() == before


def test_a_card_deleted_before_an_undone_rename_comes_back_with_its_own_text(mire):
    deletions = store([Edit(None, unit(name).uid) for name in ("Bog", "Wolf")])
    revert(rename("Mire", "Beast"))
    revert(deletions[0].batch)
    assert [card("Bog").text, card("Wolf").text] == [AURA.format("Mire"), AURA.format("Beast")]
    assert card("Bog").faction == "Mire"


@pytest.mark.parametrize("name", ["Swarmkin", "KAALIK"])
def test_undoing_a_rename_restores_the_plural_and_can_be_redone(cast, name):
    edit("Hunter", text=HUNTER.text.replace("Elves", "Kaaliks"))
    before = everything()
    batch = rename("Kaalik", name)
    after = everything()
    revert(batch)
    assert everything() == before
    revert(last())
    assert everything() == after
    assert not Batch.objects.get(pk=batch.pk).undone


def test_a_card_made_after_a_rename_follows_its_type_back_and_keeps_its_text(cast):
    batch = rename("Elf", "Dwarf", CreatureType)
    store([CardRecord("Smith", types=("Dwarf",), text=AURA.format("Dwarf"))])
    edit("Seer", types=("Dwarf",))
    assert plan_revert(batch)[0].warnings == ["The text of Smith still says “Dwarf”."]
    revert(batch)
    assert (card("Smith").types, card("Seer").types) == (("Elf",), ("Elf",))
    assert (card("Smith").text, card("Hunter")) == (AURA.format("Dwarf"), HUNTER)


def test_a_rename_is_not_undone_over_a_later_one_or_onto_a_taken_name(cast):
    first, second = rename("Kaalik", "Hive"), rename("Hive", "Nest")
    with pytest.raises(BadInput, match="since been renamed"):
        revert(first)
    Faction.objects.create(name="hive")
    with pytest.raises(BadInput, match="already a faction called Hive"):
        revert(second)


def test_a_revision_names_one_face(cast):
    revisions = []
    for life in (9, SEER.life, 7, 9):
        edit("Seer", life=life)
        revisions.append(unit("Seer").revision)
    assert revisions == [2, 1, 3, 2]


def test_a_recovered_card_keeps_its_number_and_revision(cast):
    edit("Hunter", life=9)
    deletion = delete("Hunter")
    store([CardRecord("Imp")])
    revert(deletion)
    assert (unit("Hunter").number, unit("Hunter").revision, unit("Imp").number) == (3, 2, 4)


def test_a_card_that_returns_to_its_set_has_its_number_again(cast):
    revert(edit("Seer", card_set="Extra"))
    assert (unit("Seer").number, unit("Seer").revision) == (1, 1)


def test_cards_whose_adding_was_undone_hold_no_numbers(cast):
    revert(store([CardRecord("Imp"), CardRecord("Ogre")])[0].batch)
    store([CardRecord("Imp")])
    assert unit("Imp").number == 4


def test_a_recovered_card_brings_back_its_deleted_faction(mire):
    Faction.objects.update(colour="#112233")
    deletion = delete("Bog")
    with recording():
        Faction.objects.get().delete()
    revert(deletion)
    assert unit("Bog").faction.colour == "#112233"


def test_undoing_the_removal_of_the_samples_restores_everything(samples, as_designer):
    rename("Kaalik", "Hive")
    playtest = Playtest.objects.create(date="2026-01-01")
    playtest.field_team(1, Team.objects.first())
    before = everything()
    remove_samples()
    assert not (Ruling.objects.exists() or Team.objects.exists() or Faction.objects.exists())
    url = f"/history/{last().pk}/revert/"
    assert "comes back" in as_designer.get(url).text
    as_designer.post(url)
    after = everything()
    for rows, _ in (before, after):
        for ruling in rows["cards.ruling"].values():
            ruling["citations"].sort(key=str)
    assert after == before
    assert playtest.sides.get().team == Team.objects.first()
    for page in ("/history/", f"/history/{last().pk}/", "/history/deleted/"):
        assert as_designer.get(page).status_code == 200


def test_removing_the_samples_keeps_a_rewritten_ruling(samples, as_designer):
    ruling = Ruling.objects.first()
    Ruling.objects.filter(pk=ruling.pk).update(answer="Ours.")
    assert ruling in as_designer.get("/samples/remove/").context["own_rulings"]
    as_designer.post("/samples/remove/")
    assert [(each.answer, each.is_sample) for each in Ruling.objects.all()] == [("Ours.", False)]


def test_overwriting_a_spell_on_no_unit_can_be_undone():
    Spell.objects.create(key="mind blast", name="Mind Blast", range=1, effect="Heal target unit")
    before = everything()
    change, _ = store([SEER, HUNTER])
    assert change.batch.row_changes.get(implied=False).before["effect"] == "Heal target unit"
    revert(change)
    assert Spell.objects.get().effect == "Heal target unit"
    revert(change.batch)
    assert everything() == before


def test_a_shared_spell_s_capitals_and_full_stop_reach_every_card(cast):
    before = everything()
    change = edit("Seer", text=SEER.text.replace("Mind Blast", "Mind BLAST") + ".")
    assert card("Adept").text == ADEPT.text.replace("Mind Blast", "Mind BLAST") + "."
    revert(change)
    assert everything() == before


@pytest.mark.parametrize("whole", [True, False])
def test_undoing_a_spell_s_rename_leaves_one_spell(cast, whole):
    before = everything()
    with recording():
        spell = Spell.objects.get()
        spell.name, spell.key = "Jolt", "jolt"
        spell.save()
        changes = store(
            replace(each, text=each.text.replace("Mind Blast", "Jolt")) for each in (SEER, ADEPT)
        )
    revert(last() if whole else changes[0])
    assert everything() == before


def test_undoing_an_import_warns_of_teams_and_is_offered_once(cast, as_designer):
    batch = store([CardRecord("Imp"), CardRecord("Ogre")], note="Imported a.csv")[0].batch
    Team(name="Horde").save_with([unit("Seer"), *[unit("Imp")] * 3])
    url = f"/history/{batch.pk}/revert/"
    assert "The team Horde will be missing Imp." in as_designer.get(url).text
    pages = ("/import/", f"/import/done/{batch.pk}/", "/history/")
    assert all(url in as_designer.get(page).text for page in pages)
    as_designer.post(url)
    assert not any(url in as_designer.get(page).text for page in pages)


def test_an_admin_save_is_recorded_and_a_later_edit_is_kept(as_designer):
    sand = Terrain.objects.get(name="sand")
    as_designer.post(
        f"/admin/cards/terrain/{sand.pk}/change/", {"name": "sand", "colour": "#112233"}
    )
    batch = last()
    assert (batch.note, batch.author_name) == ("Edited the terrain “sand”", "designer")
    assert "<ins>112233</ins>" in as_designer.get(f"/history/of/cards.terrain/{sand.pk}/").text
    as_designer.post(f"/admin/cards/terrain/{sand.pk}/delete/", {"post": "yes"})
    with pytest.raises(LaterEdits, match="deleted since"):
        revert(batch)
    (deleted,) = as_designer.get("/history/deleted/").context["rows"]
    as_designer.post(f"/history/rows/{deleted.change.pk}/revert/")
    revert(batch)
    assert Terrain.objects.get(pk=sand.pk).colour == sand.colour


def test_each_option_is_taken_back_alone():
    for name, value in (("attack_dice", "2d6"), ("armor_stops", "attacks")):
        with recording():
            GameOptions.choose(name, value)
    revert(Batch.objects.all()[1])
    assert GameOptions.objects.get().chosen == {"armor_stops": "attacks"}


def test_a_rule_comes_back_with_its_examples_but_not_without_its_chapter():
    chapter = Chapter.objects.create(title="Ours")
    rule = Rule.objects.create(word_id="house.x", chapter=chapter, title="X", wording="Do.")
    rule.examples.create(ruling_key="some")
    before = everything()
    for row in (rule, chapter):
        with recording():
            row.delete()
    of_chapter, of_rule = Batch.objects.all()
    with pytest.raises(BadInput, match="chapter is deleted"):
        revert(of_rule)
    revert(of_chapter)
    revert(of_rule)
    assert everything() == before


def test_a_row_that_is_in_use_stays_and_the_page_says_so(as_designer):
    with recording():
        Faction.objects.create(name="Kaalik")
    url = f"/history/{last().pk}/revert/"
    store([SEER])
    assert "stays, as it is used by Seer" in as_designer.get(url).text
    as_designer.post(url)
    assert card("Seer") == SEER


def test_rolling_back_is_one_batch_that_can_be_undone(cast):
    then = everything()
    rows = json.loads(json.dumps(snapshot(Faction, CreatureType, Spell, GameOptions)))
    cards = {each.uid: each.record for each in Unit.objects.all()}
    rename("Kaalik", "Hive")
    store([CardRecord("Imp", faction="Ashen", text=BLAST.format("1 Use", 5))])
    delete("Hunter")
    now, batches = everything(), Batch.objects.count()
    restore(plan_roll_back(cards | {unit("Imp").uid: None}, rows), note="Rolled back")
    assert (everything(), Batch.objects.count()) == (then, batches + 1)
    revert(last())
    assert everything() == now


@pytest.mark.parametrize("texts", [True, False])
def test_a_rename_to_another_s_name_is_warned_of(mire, as_designer, texts):
    if not texts:
        edit("Bog", text="")
    url = f"/admin/cards/faction/{Faction.objects.get().pk}/change/"
    page = as_designer.post(url, {"name": "Beasts", "colour": "#112233"})
    assert "Beast is already a creature type" in page.text
    assert card("Bog").faction == "Mire"


def test_the_editor_warns_before_it_replaces_a_spell_on_no_unit(cast, as_designer):
    Spell.objects.create(key="zap", name="Zap", range=1, effect="Deal 3 DMG to target unit")
    typed = opened("Hunter") | {"text": BLAST.format("1 Use", 1).replace("Mind Blast", "Zap")}
    assert "replaces the wording of Zap" in as_designer.post(page_of("Hunter"), typed).text
    assert Spell.objects.get(key="zap").range == 1
    as_designer.post(page_of("Hunter"), typed | {"told_of": "zap"})
    assert Spell.objects.get(key="zap").range == 3
    assert "<del>3</del><ins>1</ins>" in as_designer.get("/history/").text


def test_the_editor_names_the_cards_that_a_full_stop_reaches(cast, as_designer):
    page = as_designer.post(page_of("Seer"), opened("Seer") | {"text": SEER.text + "."})
    assert "also changes Mind Blast on 1 other unit" in page.text


def test_an_import_passes_on_a_full_stop_but_not_to_its_own_other_rows(cast, tmp_path, capsys):
    store([replace(ADEPT, name="Acolyte")])
    Spell.objects.create(key="zap", name="Zap", range=1, effect="Deal 3 DMG to target unit")
    zap = ADEPT.text.replace("Mind Blast", "Zap")
    file = tmp_path / "cards.csv"
    file.write_text(f'name,text\nSeer,"{SEER.text}."\nAdept,"{ADEPT.text}"\nImp,"{zap}"\n')
    call_command("import_cards", str(file), "--dry-run")
    assert "on no unit: Zap" in capsys.readouterr().out
    call_command("import_cards", str(file))
    assert [card(name).text[-1] for name in ("Seer", "Adept", "Acolyte")] == [".", "t", "."]
    after = everything()
    call_command("import_cards", str(file))
    assert everything() == after


def test_a_rename_can_be_undone_around_a_line_that_was_edited_since(mire):
    store([CardRecord("Fen", text=AURA.format("Mire"))])
    deletion = delete("Fen")
    batch = rename("Mire", "Marsh")
    edit("Bog", text=AURA.format("Marsh").replace("+1", "+2"))
    revert(batch, on_clash="skip")
    assert (card("Bog").faction, "+2" in card("Bog").text) == ("Mire", True)
    revert(deletion)
    assert card("Fen").text == AURA.format("Mire")


def test_a_card_that_is_again_as_it_was_prints_alike(cast):
    def printed():
        return [fingerprint(face) for face in faces_in(current_edition())]

    before = printed()
    revert(edit("Seer", life=9))
    revert(delete("Adept"))
    revert(rename("Kaalik", "Hive"))
    assert printed() == before


def test_rolling_back_keeps_a_rule_that_the_checker_cites():
    load_rules()
    rows = snapshot(Rule)
    rule = next(rule for rule in Rule.objects.all() if rule.is_cited)
    del rows["cards.rule"][str(rule.pk)]
    planned = plan_roll_back({}, rows)
    assert not planned and "used by the checker" in planned.warnings[0]
