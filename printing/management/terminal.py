"""Progress on a terminal."""

import time
from typing import Any, TextIO


class ProgressLine:
    """Draws a bar on a terminal. In a log it writes a line every few seconds."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.due = time.monotonic() + 1
        self.stage = ""
        self.bar: Any = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        if self.stream.isatty():
            self._draw(stage, done, total)
        elif (now := time.monotonic()) >= self.due:
            self.due = now + 2
            print(f"{stage}: {done} of {total}" if total else stage, file=self.stream, flush=True)

    def _draw(self, stage: str, done: int, total: int) -> None:
        from tqdm import tqdm

        if stage != self.stage:
            self.__exit__()
            self.stage = stage
            self.bar = tqdm(desc=stage, total=total, file=self.stream, leave=False, delay=0.2)
        self.bar.update(done - self.bar.n)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_: object) -> None:
        if self.bar is not None:
            self.bar.close()
