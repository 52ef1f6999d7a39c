"""How a long export tells whoever is waiting how far it has got."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from django.db import connections

Progress = Callable[[str, int, int], None]
"""Called with the stage, how many of its steps are done, and how many it has."""

Item = TypeVar("Item")
Result = TypeVar("Result")

# Even two cores have work for four, since a thread often waits for Python's GIL. No more are used,
# to bound memory: each thread may hold a whole decoded picture.
_THREADS = 4


def silently(stage: str, done: int, total: int) -> None:
    pass


def on_threads(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    stage: str = "",
    progress: Progress = silently,
) -> Generator[Result, None, None]:
    """Run `work` on each item and yield the results in order, working only a few items ahead."""

    def run(item: Item) -> Result:
        try:
            return work(item)
        finally:
            # Looking up uploaded fonts opens a database connection that only this thread can close.
            connections.close_all()

    with ThreadPoolExecutor(_THREADS) as pool:
        started = (pool.submit(run, item) for item in items)
        ahead = deque(islice(started, 4 * _THREADS))
        for done in range(len(items)):
            progress(stage, done, len(items))
            ahead.extend(islice(started, 1))
            yield ahead.popleft().result()
