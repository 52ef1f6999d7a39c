"""After any run of edits, looks, renames, undoing and roll-backs, a revision names one face."""

import io
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import count
from random import Random

import pytest

from cards.catalogue.definitions import save_keyword
from cards.catalogue.fields import remove_field
from cards.catalogue.icons import save_icon
from cards.catalogue.kinds import KINDS
from cards.catalogue.looks import remove_layout, save_crop, save_layout, save_look
from cards.catalogue.recording import recording
from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.edition.layouts import LayoutBox
from cards.edition.looks import Crop, Look
from cards.edition.shipped_layouts import CLASSIC
from cards.errors import BadInput
from cards.history.reverting import revert
from cards.language.definitions import Definition
from cards.library import current_edition
from cards.models import (
    Batch,
    CardField,
    CardRole,
    CardSet,
    Change,
    Faction,
    Icon,
    Keyword,
    RowChange,
    TeamLayout,
    Unit,
    Version,
)
from cards.versions.freezing import GAME_ROWS, freeze
from cards.versions.rolling_back import roll_back
from printing.card import draw_card
from printing.face import PLAIN
from printing.faces import faces_in, fingerprint
from printing.order import Selection
from printing.pdf import new_canvas
from printing.runs import record_run, whole_update
from printing.selecting import choose
from tests.cards.fields.game import imported
from tests.printing.paperwork import SEER
from tests.printing.test_look_files import picture

# Each takes several seconds. Widen the range to hunt for a fault.
SEEDS = range(15, 16)
STEPS = 30


class Designer:
    """Each `do_` method is one thing that a designer does, with values chosen by chance."""

    def __init__(self, seed):
        self.chance, self.numbers = Random(seed), count(1)
        self.since = Batch.objects.first().pk
        self.pictures = [picture("red"), picture("blue")]

    def one(self, *values):
        return self.chance.choice(values)

    def row(self, rows):
        if not (rows := list(rows.order_by("pk"))):
            raise BadInput("There is none.")
        return self.one(*rows)

    def do_edit(self):
        unit = self.row(Unit.objects)
        change = self.one(
            {"life": self.one(4, 9)},
            {"copies": self.one(1, 3)},
            {"status": self.one("draft", "retired")},
            {"art": self.one("", *self.pictures)},
            {"set": self.one("Core", "Later", "")},
            {"faction": self.one("Kaalik", "Mire", "")},
        )
        store([Edit(unit.record.updated(change), unit.uid)])

    def do_delete(self):
        store([Edit(None, self.row(Unit.objects).uid)])

    def do_recover(self):
        revert(self.row(Change.objects.filter(after__isnull=True)))

    def do_change_a_row(self):
        rows, values = self.one(
            (Faction.objects, {"colour": self.one("#123456", "#aa3311")}),
            (CardSet.objects, {"code": self.one("", "NEW")}),
            (Keyword.objects, {"reminder": self.one("It is tough.", "It is hard.")}),
            (Keyword.objects, {"print_reminder": self.one(True, False)}),
            (CardField.objects, {"hidden": self.one(True, False)}),
        )
        vars(row := self.row(rows)).update(values)
        row.save()

    def do_rename(self):
        row = self.row(self.one(Faction, CardSet, Keyword, CardField, CardRole).objects)
        rename_row(row, f"Zed{'abcdefghij'[next(self.numbers) % 10]}o", in_texts=True)

    def do_layout(self):
        field = self.row(CardField.objects).value.key
        boxes = (*CLASSIC.boxes, LayoutBox("field", self.one(20, 40), 60, 60, 12, field=field))
        layout = replace(CLASSIC, name=self.one("Ours", "Theirs"), boxes=boxes)
        save_layout(layout, self.one(None, TeamLayout.objects.first()))

    def do_look(self):
        group, model = self.one(("faction", Faction), ("set", CardSet), ("role", CardRole))
        owner = self.one(("all", ""), (group, self.row(model.objects).name))
        layout = self.one("", "Full art", *TeamLayout.objects.values_list("name", flat=True))
        save_look(Look(*owner, layout, emblem=self.one("", *self.pictures)))

    def do_crop(self):
        save_crop(self.one(*self.pictures), self.one(None, Crop(0.2, 0.2, 2)))

    def do_icon(self):
        name = self.row(self.one(Keyword, CardField).objects).name
        save_icon(name, self.one(*self.pictures))

    def do_remove(self):
        self.one(
            lambda: remove_layout(self.row(TeamLayout.objects)),
            lambda: remove_field(self.row(CardField.objects.filter(renames=""))),
            lambda: self.row(Icon.objects).delete(),
        )()

    def do_revert(self):
        batches = Batch.objects.filter(pk__gt=self.since)
        rows = self.one(batches, RowChange.objects.filter(implied=False, batch__in=batches))
        revert(self.row(rows), on_clash=self.one("refuse", "skip", "overwrite"))

    def do_roll_back(self):
        self.rolled_back_to = version = self.row(Version.objects)
        roll_back(version)


def drawn(face):
    canvas = new_canvas(pdf := io.BytesIO(), (180, 252), "Card", compress=False)
    draw_card(canvas, replace(face, revision=1), 0, 0, PLAIN)
    canvas.save()
    return sha256(pdf.getvalue()).hexdigest()


def stored():
    cards = {u.name: (u.record, u.number, u.revision) for u in Unit.objects.whole()}
    return {"cards": cards, **{label: KINDS[label].states() for label in GAME_ROWS}}


def prints(edition):
    return {
        face.name: (face.number, face.revision, fingerprint(face)) for face in faces_in(edition)
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_and_roll_back_are_exact_and_a_revision_names_one_face(seed, cast, tmp_path):
    imported(tmp_path)
    with recording():
        save_keyword(Definition("keyword", "Hardy", "Gains +1 Armor.", reminder="It is tough."))
        moth = replace(SEER, name="Moth", faction="Mire", text="Abilities:\n-Hardy")
        store([replace(moth, flavor="{will}")])
    designer, faces = Designer(seed), {}
    actions = [name for name in vars(Designer) if name.startswith("do_")]
    for step in range(STEPS):
        if step % 10 == 0:
            freeze(f"0.{step}")
            record_run(choose(Selection(changed=True), as_a_run=True).run, "", "")
            assert not any(whole_update())
        before, last, action = stored(), Batch.objects.first(), designer.one(*actions)
        with suppress(BadInput), recording():
            getattr(designer, action)()
        if (batch := Batch.objects.first()) == last:
            continue
        if action == "do_roll_back":
            assert prints(current_edition()) == prints(designer.rolled_back_to.edition)
        for face in faces_in(current_edition()):
            assert faces.setdefault((face.uid, face.revision), pdf := drawn(face)) == pdf, face.name
        due = {face.name for face, _ in whole_update().to_print}
        assert due == {face.name for face in choose(Selection(changed=True)).faces}
        after = stored()
        for expected in (before, after):
            revert(batch)
            assert stored() == expected, batch.note
            batch = Batch.objects.first()
