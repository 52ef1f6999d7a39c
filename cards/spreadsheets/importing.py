"""Carries out an import, all or nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction

from cards.catalogue.definitions import save_counter, save_house_rule, save_keyword, save_terrain
from cards.catalogue.fields import save_field, save_role
from cards.catalogue.looks import save_crop, save_layout, save_look
from cards.catalogue.recording import recording
from cards.catalogue.store import Author, store, wait_for_other_writers
from cards.library import current_edition
from cards.models import Batch
from cards.search.index import refresh_index
from cards.spreadsheets import icon_section, map_section, setting_sections
from cards.spreadsheets.card_file import CardFile
from cards.spreadsheets.plan import Plan, Progress, plan_import
from cards.spreadsheets.rows import Reading
from cards.spreadsheets.sheet import legible

#: How an import's batch of history is described, before the name of the file.
NOTE = "Imported "

#: For each of `sections.SECTIONS`: adds an item, or replaces the stored one that has its key.
SAVERS: dict[str, Callable[[Any], object]] = {
    "fields": save_field,
    "roles": save_role,
    "icons": icon_section.save,
    "keywords": save_keyword,
    "counters": save_counter,
    "terrains": save_terrain,
    "house_rules": save_house_rule,
    "house_rule_wording": setting_sections.save_wording,
    "game_options": setting_sections.save_option,
    **{each.part: each.save for each in setting_sections.NAMED_COLUMNS},
    "maps": map_section.save,
    "layouts": save_layout,
    "looks": save_look,
    "art_crops": lambda cropped: save_crop(*cropped),
}


@transaction.atomic
def import_cards(
    file: CardFile,
    reading: Reading,
    *,
    author: Author = None,
    reviewed: str | None = None,
    progress: Progress | None = None,
) -> tuple[Plan, Batch | None]:
    """Plan and store, unless there are faults or the plan isn't the one that was `reviewed`."""
    # The plan keeps stored values for absent columns, so nobody may change those meanwhile.
    wait_for_other_writers()
    plan = plan_import(file, reading, progress)
    if plan.faults or (reviewed is not None and reviewed != plan.fingerprint):
        return plan, None
    # Store the pictures first: an unused picture is harmless, but a card without its picture isn't.
    plan.pictures.store()
    indexing = progress and partial(progress, "Getting the search ready")
    # Registered before the refresh that storing triggers, which would parse every card again.
    transaction.on_commit(lambda: refresh_index(plan.summaries, indexing), robust=True)
    saving = progress and partial(progress, "Saving")
    with recording(author, NOTE + legible(file.name)) as recorder:
        changes = store(plan.records, progress=saving)
        # After the cards, so that what a definition does to stored cards reaches these too.
        for item in plan.changed_items:
            SAVERS[item.section.key](item.after)
        has_new_font = plan.pictures.add_fonts(current_edition().fonts)
        return plan, recorder.batch() if changes or plan.changed_items or has_new_font else None
