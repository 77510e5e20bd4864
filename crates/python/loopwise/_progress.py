"""Shows how long work is going."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Progress = Callable[[str, float | None], object] | bool | None
"""How to show progress.

``None`` shows it in a terminal or a notebook, ``True`` anywhere and ``False`` nowhere.
A function is given a few words on the step in hand, and the share of it that is done
if that is known. If it raises, the work stops.
"""

# The line first shows after so many seconds, so that quick work shows none.
QUIET_SECONDS = 1.0
SECONDS_BETWEEN_LINES = 0.25


class Line:
    """One line on standard error, which is written over and at last cleared."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._next = self._began + QUIET_SECONDS
        self._width = 0

    def __call__(self, step: str, share: float | None) -> None:
        now = time.monotonic()
        if now >= self._next:
            self._next = now + SECONDS_BETWEEN_LINES
            done = "" if share is None else f", {share:.0%}"
            self._write(f"{step}{done}, {now - self._began:.0f} s")

    def note(self, note: str) -> None:
        self.clear()
        print(f"note: {note}", file=sys.stderr)

    def clear(self) -> None:
        if self._width:
            self._write("")

    def _write(self, text: str) -> None:
        print(f"\r{text:{self._width}}", end="\r", file=sys.stderr, flush=True)
        self._width = len(text)


_watcher: ContextVar[Callable[[str, float | None], object] | None] = ContextVar(
    "watcher", default=None
)


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (
        sys.stderr is not None and sys.stderr.isatty()
    )


@contextmanager
def watching(progress: Progress) -> Iterator[None]:
    """Shows the progress of any native work that is done within it."""
    if progress is None:
        progress = _is_watched()
    if not (isinstance(progress, bool) or callable(progress)):
        raise TypeError("progress must be True, False or a function")
    line = Line()
    token = _watcher.set(progress if callable(progress) else line if progress else None)
    try:
        yield
    finally:
        _watcher.reset(token)
        line.clear()


def tell_step(step: str, share: float | None) -> None:
    if watcher := _watcher.get():
        watcher(step, share)


def tell_note(note: str) -> None:
    watcher = _watcher.get()
    if isinstance(watcher, Line):
        watcher.note(note)
    else:
        tell_step(note, None)
