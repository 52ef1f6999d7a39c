"""Progress on a terminal."""

import time
from typing import TextIO

_BAR = 24


class ProgressLine:
    """Redraws one line on a terminal. In a log it writes a line every few seconds."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.live = stream.isatty()
        self.due = time.monotonic() + (0.2 if self.live else 1)
        self.width = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if (now := time.monotonic()) < self.due:
            return
        self.due = now + (0.1 if self.live else 2)
        line = f"{stage}: {done} of {total}" if total else stage
        if self.live:
            line = f"[{'#' * (_BAR * done // max(total, 1)):<{_BAR}}] {line}".ljust(self.width)
            self.width = len(line)
        self.stream.write(f"\r{line}" if self.live else f"{line}\n")
        self.stream.flush()

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_: object) -> None:
        if self.width:
            self.stream.write(f"\r{' ' * self.width}\r")
