"""Exports from the browser. Each runs in a process of its own, so that it holds up no page.

The server and the worker share files in the cache folder: the job's state, and later its output.
"""

import json
import secrets
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cards.background import run_in_process
from cards.errors import BadInput
from printing.cache import cache_folder, keep, prune
from printing.order import Order

MAX_RUNNING = 12
# The others wait their turn, since each worker takes up to 150 MB.
_MAX_WORKERS = 2
_KEPT_DAYS = 1
# A worker reports several times a second. This long a silence means that it was killed.
_SILENCE_SECONDS = 300
_STOPPED = "The export stopped unexpectedly. Try it again."
CANCELLED = "The export was cancelled."

_free_slots = threading.BoundedSemaphore(MAX_RUNNING)
_free_workers = threading.BoundedSemaphore(_MAX_WORKERS)


@dataclass(frozen=True)
class Job:
    token: str

    def file(self, suffix: str) -> Path:
        return cache_folder("exports") / f"{self.token}.{suffix}"

    @property
    def output(self) -> Path:
        return self.file("out")

    def state(self) -> dict[str, Any] | None:
        """Has `report` once the job has ended, and until then `stage`, `done` and `total`."""
        try:
            state: dict[str, Any] = json.loads(self.file("json").read_bytes())
            silence = time.time() - self.file("json").stat().st_mtime
        except FileNotFoundError:
            return None
        if silence > _SILENCE_SECONDS:
            state.setdefault("report", {"summary": _STOPPED, "failed": True})
        return state

    def update(self, **changes: Any) -> None:
        path = self.file("json")
        state = json.loads(path.read_bytes()) if path.exists() else {}
        keep(path, json.dumps(state | changes).encode())

    def cancel(self) -> None:
        self.file("cancel").touch()

    @property
    def is_cancelled(self) -> bool:
        return self.file("cancel").exists()


def start(order: Order, **facts: Any) -> Job:
    """`facts` are kept in the job's state, for the page that shows it."""
    prune("exports", _KEPT_DAYS)
    job = Job(secrets.token_hex(16))
    job.update(stage="Starting", done=0, total=0, **facts)
    if not _free_slots.acquire(blocking=False):
        raise BadInput(f"{MAX_RUNNING} exports are running already. Try again in a moment.")
    threading.Thread(target=_supervise, args=(job, order), daemon=True).start()
    return job


def _supervise(job: Job, order: Order) -> None:
    try:
        if _wait_for_a_worker(job):
            try:
                run_in_process("printing.exports.worker:carry_out", job, order)
            finally:
                _free_workers.release()
    finally:
        _free_slots.release()
        if "report" not in (job.state() or {}):
            job.update(report={"summary": _STOPPED, "failed": True})


def _wait_for_a_worker(job: Job) -> bool:
    """False if the job is cancelled first."""
    while not _free_workers.acquire(timeout=0.5):
        if job.is_cancelled:
            job.update(report={"summary": CANCELLED, "failed": True})
            return False
        job.update(stage="Waiting for other exports to finish")
    return True
