"""Plays deals in batches, on as many cores as are asked for. The results come back in order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from multiprocessing import get_context, parent_process
from typing import Any, NamedTuple

from cards.lab.playing import Played, play
from cards.lab.replays import scenario_of
from cards.lab.setup import Deal, Setup

MAX_JOBS = 64
_GAMES_A_BATCH = 10


class Batch(NamedTuple):
    played: list[Played]
    worked: set[tuple[str, str]]
    scenarios: list[dict[str, Any]]


def every_core() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_JOBS)


class Workers:
    """With 0 jobs, the games are played in this process."""

    def __init__(self, setup: Setup, jobs: int) -> None:
        self.setup, self.jobs = setup, jobs
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> "Workers":
        if self.jobs:
            # A forked copy of a web server would inherit its locks and its database connections.
            context = get_context("spawn")
            self._pool = ProcessPoolExecutor(self.jobs, context, _start, (self.setup,))
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def batches(self, deals: Iterable[Deal], with_scenarios: bool = False) -> Iterator[Batch]:
        size = 1 if "careful" in self.setup.bots else _GAMES_A_BATCH
        remaining = iter(deals)
        waiting: deque[Future[Batch]] = deque()
        while some := list(islice(remaining, size)):
            if self._pool is None:
                yield _play(self.setup, some, with_scenarios)
                continue
            with _ctrl_c_held_back():
                waiting.append(self._pool.submit(_play_in_worker, some, with_scenarios))
            if len(waiting) > 3 * self.jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl-C can't break it off as it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _play(setup: Setup, deals: list[Deal], with_scenarios: bool) -> Batch:
    batch = Batch([], set(), [])
    for deal in deals:
        finished = play(setup, deal)
        batch.played.append(finished.played)
        if not deal.unchanged:
            batch.worked.update(finished.worked)
            batch.scenarios.extend([scenario_of(setup, finished)] if with_scenarios else [])
    return batch


_setup: Setup


def _start(setup: Setup) -> None:
    global _setup
    _setup = setup
    # Ctrl-C reaches every process of a terminal's job, and it is the parent that deals with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(deals: list[Deal], with_scenarios: bool) -> Batch:
    return _play(_setup, deals, with_scenarios)
