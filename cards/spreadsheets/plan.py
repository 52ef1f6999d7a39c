"""What importing a file would do, worked out in full before anything is written."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from cards.art import stored_art
from cards.catalogue.lint import lint, to_show
from cards.catalogue.names import Names
from cards.catalogue.spells import spare_spells_reworded, spells_in
from cards.catalogue.store import differences
from cards.edition import Edition
from cards.edition.layouts import UPLOADED_FONT, Layout
from cards.edition.looks import Look
from cards.errors import BadInput, quoted
from cards.font_files import stored_font
from cards.language.problems import Problem
from cards.language.record import RECORD_KEYS, CardRecord
from cards.language.record_reading import read_value
from cards.language.schema import Schema
from cards.library import current_edition
from cards.models import Unit
from cards.names import ByName
from cards.search.index import Summary
from cards.spreadsheets.card_file import CardFile
from cards.spreadsheets.checks import Pictures, SpellTexts
from cards.spreadsheets.layout import Column
from cards.spreadsheets.places import Finding, Place
from cards.spreadsheets.rows import CardRow, Reading
from cards.spreadsheets.section_plan import PlannedItem, misfit_values, plan_items

#: Told what is being done, how many cards it is done for, and of how many.
Progress = Callable[[str, int, int], None]
#: How many of one card's problems the review page lists.
PROBLEMS_SHOWN = 20


@dataclass(slots=True)
class PlannedCard:
    """What becomes of one card. One with no row is changed through a spell that it shares."""

    row: CardRow | None
    before: CardRecord | None
    after: CardRecord
    problems: list[Problem] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)
    edition: Edition | None = None
    """The one in which its problems were found."""

    def with_suggestions(self, problem: Problem) -> Problem:
        """Asked as a problem is shown, since a report on a large file shows only some."""
        return to_show([problem], self.after, self.edition)[0] if self.edition else problem

    @property
    def shown_problems(self) -> list[tuple[str, Problem]]:
        """Each with the line of the card's text that it is about, if there is one."""
        lines = dict(enumerate(self.after.text.split("\n"), 1))

        def line_of(problem: Problem) -> int:
            return problem.line if problem.field == "text" and problem.length else 0

        shown = sorted(self.problems[:PROBLEMS_SHOWN], key=line_of)
        return [(lines.get(line_of(each), ""), self.with_suggestions(each)) for each in shown]

    @property
    def changed_keys(self) -> list[str]:
        before, after = (self.before or self.after).as_dict(), self.after.as_dict()
        return [key for key in before | after if before.get(key) != after.get(key)]

    def place(self, problem: Problem) -> Place | None:
        if self.row and problem.field == "text":
            return self.row.text_place(problem.line, self.before)
        return self.row.place(problem.field) if self.row else None


@dataclass(slots=True)
class Plan:
    file: CardFile
    reading: Reading
    pictures: Pictures
    schema: Schema
    """The fields and roles, with those of the file."""
    items: list[PlannedItem] = field(default_factory=list)
    item_faults: list[Finding] = field(default_factory=list)
    spells: SpellTexts = field(default_factory=SpellTexts)
    outcomes: list[PlannedCard] = field(default_factory=list)
    sharing: list[PlannedCard] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)
    new_names: dict[str, list[str]] = field(default_factory=dict)
    summaries: dict[CardRecord, Summary] = field(default_factory=dict)

    @property
    def faults(self) -> list[Finding]:
        """What stops the import, in the order of the file."""
        found = [fault for each in (*self.outcomes, *self.sharing) for fault in each.faults]
        sheets = self.reading.sheets
        found.sort(key=lambda fault: (sheets.index(fault.place.sheet), fault.place.row))
        return [*self.item_faults, *found]

    @property
    def changed_items(self) -> list[PlannedItem]:
        return [each for each in self.items if each.is_change]

    @property
    def keepable_columns(self) -> list[Column]:
        """Those that were left out and could be fields."""
        columns = (column for layout in self.reading.layouts for column in layout.left_out)
        return [each for each in columns if each.heading[:1].isalpha() and not each.rival]

    @property
    def added(self) -> list[PlannedCard]:
        return [each for each in self._sound if each.before is None]

    @property
    def changed(self) -> list[PlannedCard]:
        return [each for each in self._sound if each.before not in (None, each.after)]

    @property
    def left_alone(self) -> list[PlannedCard]:
        return [each for each in self._sound if each.before == each.after]

    @property
    def records(self) -> list[CardRecord]:
        """What to store.

        A card that the file leaves alone is included if another's spell is retyped. It would
        otherwise take that card's capitals, and each import of the file would swap them.
        """
        retyped = {
            key
            for each in self.changed
            if each.before and each.before.text != each.after.text
            for key in spells_in(each.after.text)
        }
        return [
            each.after
            for each in self._sound
            if each.before != each.after
            or (retyped and retyped & spells_in(each.after.text).keys())
        ]

    @property
    def with_problems(self) -> list[PlannedCard]:
        return [each for each in (*self._sound, *self.sharing) if each.problems]

    @property
    def fingerprint(self) -> str:
        """Differs if the plan does, so that only the plan that was reviewed can be confirmed."""
        changes = [(each.before, each.after) for each in (*self.outcomes, *self.sharing)]
        items = [(each.before, each.after) for each in self.changed_items]
        return hashlib.sha256(ascii((changes, items)).encode()).hexdigest()

    @property
    def absent_stats(self) -> list[str]:
        given = {column.key for layout in self.reading.layouts for column in layout.used}
        return [key for key in self.schema.shown_stats if key not in given]

    @property
    def remarks(self) -> list[str]:
        """What is worth knowing about the file as a whole."""
        sheets = self.reading.sheets
        remarks = list(dict.fromkeys(remark for sheet in sheets for remark in sheet.remarks))
        remarks += self.reading.beside.remarks
        remarks += [
            f"The sheet {quoted(other.name)} seems to hold cards too, and was not read."
            for other in self.file.other_sheets_of_cards(sheets)
        ]
        if self.absent_stats and any(each.after.is_unit for each in self.added):
            labels = ", ".join(self.schema.stats[key] for key in self.absent_stats)
            remarks.append(f"New cards are left blank where there is no column: {labels}.")
        rows = (each.row for each in self.added if each.row)
        if roles := {row.role for row in rows if "role" not in row.values}:
            taken = f"are {min(roles)}s" if len(roles) == 1 else "take it from their heading or tab"
            remarks.append(f"New cards that are given no role {taken}.")
        if spare := spare_spells_reworded(each.after for each in (*self.added, *self.changed)):
            names = ", ".join(map(str, spare))
            remarks.append(f"This replaces the wording of spells that are on no unit: {names}.")
        return remarks

    @property
    def over_samples(self) -> list[str]:
        """The samples that the file's cards replace, which keep what it has no column for."""
        if all(set(RECORD_KEYS) <= row.columns.keys() for row in self.reading.cards):
            return []
        samples = set(Unit.objects.filter(is_sample=True).values_list("name", flat=True))
        replaced = (each.before for each in self.outcomes if each.before != each.after)
        return [card.name for card in replaced if card and card.name in samples]

    @property
    def has_unknown_role(self) -> bool:
        columns = (fault.place.column for fault in self.faults if fault.code == "bad-value")
        return any(column and column.key == "role" for column in columns)

    @property
    def misfit_columns(self) -> list[Column]:
        """The columns where most values are faults, so the heading may have been misunderstood."""
        places = (fault.place for fault in self.faults if fault.code in ("bad-value", "bad-art"))
        counts = Counter(id(place.column) for place in places if place.column)
        return [
            column
            for layout in self.reading.layouts
            for column in layout.used
            if column.key != "name" and counts[id(column)] > max(1, len(column.cells) / 2)
        ]

    @property
    def _sound(self) -> list[PlannedCard]:
        return [each for each in self.outcomes if not each.faults]


def plan_import(file: CardFile, reading: Reading, progress: Progress | None = None) -> Plan:
    """Compare a file's cards with the stored ones, and validate those that would change."""
    stored = ByName((unit.name, unit.record) for unit in Unit.objects.whole())
    edition = current_edition()
    plan = _planned(file, reading, stored, edition, progress)
    plan.sharing = [
        PlannedCard(None, each.before, each.after)
        for each in differences(plan.records)
        if each.through_shared_spell and each.after
    ]
    changing = [each for each in plan.outcomes if each.before != each.after]
    _validate(plan, changing + plan.sharing, edition, progress)
    kept = {card.name: card for card in stored.values()}
    kept |= {each.before.name: each.after for each in plan.outcomes if each.before}
    plan.item_faults += misfit_values(plan.items, kept.values())
    absent = plan.absent_stats
    for outcome in changing + plan.sharing:
        # A stat with no column gets one remark for the file, not a warning on every card.
        outcome.problems = [each for each in outcome.problems if each.field not in absent]
        outcome.faults += _blocked(outcome, plan)
    return plan


def check_file(file: CardFile, reading: Reading) -> Plan:
    """Validate a file's cards as they stand, whatever is stored under their names."""
    edition = current_edition()
    plan = _planned(file, reading, ByName(()), edition, None)
    _validate(plan, plan.outcomes, edition, None)
    return plan


def _planned(
    file: CardFile,
    reading: Reading,
    stored: ByName[CardRecord],
    edition: Edition,
    progress: Progress | None,
) -> Plan:
    schema = reading.beside.applied_to(edition).schema
    plan = Plan(file, reading, Pictures(file.find_picture), schema, notices=list(reading.notices))
    spells, names = plan.spells, Names()
    matched = Counter(card.name for row in reading.cards if (card := stored.get(row.name)))
    for done, row in enumerate(reading.cards, 1):
        before = stored.get(row.name)
        outcome = PlannedCard(row, before, names.respelt(row.record(before)))
        # Two stored cards may have names that look alike, and an export then has them both.
        is_apart = before is not None and matched[before.name] == 1
        outcome.faults += (f for f in row.faults if f.code != "repeated-name" or not is_apart)
        outcome.faults += spells.conflicts(row)
        _find_picture(outcome, row, plan)
        plan.outcomes.append(outcome)
        if progress:
            progress("Reading", done, len(reading.cards))
    for outcome in plan.outcomes:
        if outcome.before and not outcome.faults:
            outcome.after = spells.reworded(_without_retyping(outcome.before, outcome.after))
    for word in ("factions", "types", "sets"):
        rows = getattr(names, word).by_key.values()
        if new := sorted(row.name for row in rows if row.pk is None):
            plan.new_names[word] = new
    return plan


def _find_picture(outcome: PlannedCard, row: CardRow, plan: Plan) -> None:
    typed, kept = row.values.get("art"), outcome.before.art if outcome.before else ""
    if not (typed or row.picture):
        return
    name = None
    try:
        name = plan.pictures.stored_name(row) if typed else None
    except BadInput as fault:
        outcome.faults.append(Finding(row.place("art"), row.name, "bad-art", str(fault)))
    else:
        name = _embedded_picture(row, plan, name) if row.picture else name
        if typed and name is None and typed != kept:
            result = "keeps the picture that it has" if kept else "has no picture"
            message = f"There is no {quoted(typed)} with the file, so the card {result}."
            plan.notices.append(Finding(row.place("art"), row.name, "missing-art", message))
    outcome.after = outcome.after.updated({"art": name or kept})


def _embedded_picture(row: CardRow, plan: Plan, named: str | None) -> str | None:
    """One that can't be used is no fault, since it may be only an ornament on the sheet."""
    cause = "The Art column names another."
    if row.picture and not named:
        try:
            return plan.pictures.embedded_name(row.picture)
        except BadInput as fault:
            cause = str(fault)
    message = f"The picture in this row was left out. {cause}"
    plan.notices.append(Finding(row.place(), row.name, "picture", message))
    return named


def _without_retyping(before: CardRecord, after: CardRecord) -> CardRecord:
    """A stored value that reads the same as the file's, but for spacing, is not a change."""
    if before == after:
        return after
    same, wanted = {}, after.as_dict()
    for key, value in before.as_dict().items():
        with suppress(BadInput):
            if (
                key in RECORD_KEYS
                and value != wanted[key]
                and read_value(key, value) == wanted[key]
            ):
                same[key] = value
    return after.updated(same)


def _validate(
    plan: Plan, outcomes: list[PlannedCard], stored: Edition, progress: Progress | None
) -> None:
    beside = plan.reading.beside
    edition = beside.applied_to(stored).with_records(each.after for each in plan.outcomes)
    plan.items = plan_items(beside, stored, edition)
    found_in_items = (pair for item in plan.items for pair in item.findings)
    plan.item_faults = [*beside.faults, *(f for p, f in found_in_items if p.level == "error")]
    for item in plan.items:
        _find_pictures_of(item, plan)
    for done, outcome in enumerate(outcomes, 1):
        # A value that couldn't be read is reported as that, and not as missing too.
        unread = {fault.place.column.key for fault in outcome.faults if fault.place.column}
        # What a card must have, and how its text is read, depend on its role.
        found = lint(outcome.after, edition) if outcome.after.name and "role" not in unread else []
        plan.summaries[outcome.after] = Summary.of(outcome.after, found, edition.vocabulary)
        outcome.edition = edition
        outcome.problems = [each for each in found if each.field not in unread - {"text"}]
        if progress:
            progress("Checking", done, len(outcomes))


def _find_pictures_of(item: PlannedItem, plan: Plan) -> None:
    """A definition names a picture or a font by its content, so the file beside it must be that."""
    for name in item.after.files() if isinstance(item.after, Layout | Look) else ():
        is_font = UPLOADED_FONT.fullmatch(name)
        find = plan.pictures.font_name_of if is_font else plan.pictures.name_of
        try:
            found = find(name, item.place.sheet.folder)
        except BadInput as fault:
            plan.item_faults.append(Finding(item.place, item.after.name, "bad-art", str(fault)))
            continue
        if found != name and not (stored_art(name) or stored_font(name)):
            cause = "has been changed since the export" if found else "is not beside the file"
            message = f"{quoted(name)} {cause}, so it won't print until it is uploaded."
            plan.notices.append(Finding(item.place, item.after.name, "missing-art", message))


def _blocked(outcome: PlannedCard, plan: Plan) -> Iterator[Finding]:
    """An error never stops a draft, and always stops any other status."""
    card = outcome.after
    for problem in outcome.problems:
        if problem.level == "error" and card.status != "draft":
            place = outcome.place(problem) or plan.spells.place_of(card)
            cause = "" if outcome.row else "It shares a spell that the file rewords. "
            message = (
                f"{cause}{problem.message} A card with an error can only be a draft, and this "
                f"one is marked {card.status}."
            )
            yield Finding(place, card.name, problem.code, message)
