"""Trying a change that has not been saved: the same games, with it and without."""

from dataclasses import replace
from uuid import UUID

from cards.catalogue.store import Edit, differences
from cards.engine.options import Options
from cards.errors import BadInput
from cards.lab_runs.plans import Plan
from cards.lab_runs.starting import start
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import LabRun, Unit
from cards.scenarios.position import life_to_play

#: At most. A trial ends sooner if its time is up.
TRIAL_GAMES = 2_000
_NO_BEARING_ON_PLAY = dict.fromkeys(("flavor", "set", "art", "notes"), "")


def try_card(record: CardRecord, uid: UUID, author_name: str) -> LabRun:
    """As in a save, a shared spell that is reworded changes on every card that has it."""
    if not record.is_unit:
        raise BadInput("The bots play only units, and this card is not one.")
    life_to_play(record)
    saved = Unit.objects.whole().filter(uid=uid).first()
    # The lab pairs the two forms of a card by name. Teams are drawn without retired cards.
    in_play = replace(record, name=saved.name if saved else record.name, status="playtest")
    if saved and _play(in_play) == _play(saved.record):
        raise BadInput(
            f"{saved.name} plays as it is saved. Change a number or a line, and then try that."
        )
    found = differences([Edit(in_play, uid)])
    plan = Plan(TRIAL_GAMES, tried_cards=[each.after.as_dict() for each in found if each.after])
    title = f"A change to {saved.name}" if saved else f"A new card, {record.name}"
    return start(title, plan, current_edition().loaded(), author_name)


def _play(record: CardRecord) -> CardRecord:
    return record.updated({"status": "playtest", "copies": 1} | _NO_BEARING_ON_PLAY)


def try_options(options: Options, title: str, author_name: str) -> LabRun:
    edition = current_edition().loaded()
    if options == edition.options:
        raise BadInput("That is in force already. Choose another value, and then try that.")
    return start(title, Plan(TRIAL_GAMES, tried_options=options.as_dict()), edition, author_name)
