"""A run's own process. It plays the games, and stores the results so far as it goes."""

from contextlib import closing
from time import monotonic
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.utils import timezone

from cards.lab.running import Run
from cards.lab.workers import every_core
from cards.lab_runs.figures import figures_of
from cards.lab_runs.plans import Plan
from cards.models import LabFigure, LabRun

#: A trial gives the answer that it has by then, so that nobody waits more than a minute.
TRIAL_SECONDS = 50
_LOOK_EVERY = 1.0
# After the computer has slept, the server needs a moment to show that it is still there.
_LOOKS_WITHOUT_A_SERVER = 3
# Results are stored less often as they settle: whenever the games have grown by this share.
_GROWTH = 0.05

Ending = LabRun.Ending


def play(uid: UUID, jobs: int | None = None) -> None:
    if (row := LabRun.objects.filter(uid=uid).first()) is None:
        return
    run = Run(Plan(**row.plan).setup(row.edition.loaded()))
    if jobs is None:
        jobs = every_core() if every_core() > 1 else 0
    try:
        ending = _play(row, run, jobs)
    except KeyboardInterrupt:
        ending = Ending.INTERRUPTED
    results = run.results()
    figures = figures_of(row, results)
    with transaction.atomic():
        rows = LabRun.objects.filter(uid=uid, ending="")
        if rows.update(ending=ending, results=results, games=results["games"]):
            LabFigure.objects.bulk_create(figures)


def _play(row: LabRun, run: Run, jobs: int) -> str:
    rows = LabRun.objects.filter(uid=row.uid, ending="", stop_asked=False)
    is_trial, due, shown, unwatched = bool(run.setup.changed), 0.0, 0, 0
    with closing(run.play(jobs)) as progress:
        for stage, done, total in progress:
            if monotonic() < due:
                continue
            share = done / total
            if is_trial:
                waited = (timezone.now() - row.started_at).total_seconds()
                share = max(share, waited / TRIAL_SECONDS)
                if share >= 1 and done:
                    return Ending.FINISHED
            news: dict[str, Any] = {"stage": stage, "percent_done": min(int(100 * share), 100)}
            if len(run.games) > shown * (1 + _GROWTH):
                shown = len(run.games)
                news |= {"results": run.results(), "games": shown}
            # No row matches once the run has been stopped, deleted or restored away.
            if not rows.update(**news):
                return Ending.STOPPED
            _let_go_of_the_database()
            unwatched = 0 if row.is_watched else unwatched + 1
            if unwatched >= _LOOKS_WITHOUT_A_SERVER:
                return Ending.INTERRUPTED
            due = monotonic() + _LOOK_EVERY
    return Ending.FINISHED


def _let_go_of_the_database() -> None:
    """SQLite's log of writes is emptied only when its last connection closes."""
    if not connection.in_atomic_block:
        connection.close()
