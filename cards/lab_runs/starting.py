"""The server's side of a run: it stores the run, starts its process and watches over that."""

import threading
import time
from contextlib import suppress
from dataclasses import asdict

from django.db import connection, transaction
from django.db.models import ProtectedError

from cards.background import run_in_process
from cards.catalogue.recording import wait_for_other_writers
from cards.edition import Edition
from cards.errors import BadInput
from cards.lab_runs.plans import Plan
from cards.models import LabRun, StoredEdition

#: Of runs, and again of trials. Each has a process for every core.
MAX_PLAYING = 2
# Somebody is waiting for a trial, so it goes before a long run. Both go after the site.
_TRIAL_NICENESS, _RUN_NICENESS = 5, 15
_DAY = 24 * 60 * 60


def start(title: str, plan: Plan, edition: Edition, author_name: str) -> LabRun:
    """Gives the run that is already playing this, if there is one. BadInput if it can't start."""
    plan.setup(edition)
    with transaction.atomic():
        wait_for_other_writers()
        digest, stored_plan, rivals = StoredEdition.keep(edition), asdict(plan), 0
        for other in playing():
            if (other.stored_id, other.plan) == (digest, stored_plan):
                return other
            if plan.is_trial and Plan(**other.plan).is_trial and other.author_name == author_name:
                stop(other)
            else:
                rivals += Plan(**other.plan).is_trial == plan.is_trial
        if rivals >= MAX_PLAYING:
            raise BadInput(
                f"{MAX_PLAYING} {'trials' if plan.is_trial else 'runs'} are playing already. "
                "Wait for one to end, or stop it on the Lab page."
            )
        run = LabRun.objects.create(
            title=title, author_name=author_name, stored_id=digest, plan=stored_plan
        )
        _touch(run)
        _remove_old_signs(run)
        transaction.on_commit(threading.Thread(target=_watch, args=[run], daemon=True).start)
    return run


def playing() -> list[LabRun]:
    return [run for run in LabRun.objects.filter(ending="", stop_asked=False) if run.is_playing]


def stop(run: LabRun) -> None:
    """Its process notices, and keeps the games that it has played."""
    LabRun.objects.filter(pk=run.pk, ending="").update(stop_asked=True)


def delete(run: LabRun) -> None:
    """Its edition goes too, unless a version or another run has it."""
    run.delete()
    with suppress(ProtectedError):
        StoredEdition.objects.filter(pk=run.stored_id).only("pk").delete()


def _watch(run: LabRun) -> None:
    niceness = _TRIAL_NICENESS if Plan(**run.plan).is_trial else _RUN_NICENESS
    process = threading.Thread(
        target=run_in_process,
        args=["cards.lab_runs.playing:play", run.uid],
        kwargs={"niceness": niceness},
        daemon=True,
    )
    process.start()
    while process.is_alive():
        _touch(run)
        process.join(1)
    try:
        LabRun.objects.filter(uid=run.uid, ending="").update(ending=LabRun.Ending.FAILED)
    finally:
        connection.close()


def _touch(run: LabRun) -> None:
    run.sign_of_life.parent.mkdir(parents=True, exist_ok=True)
    run.sign_of_life.touch()


def _remove_old_signs(run: LabRun) -> None:
    for sign in run.sign_of_life.parent.iterdir():
        if time.time() - sign.stat().st_mtime > _DAY:
            sign.unlink()
