"""Keeps the computer and its screen awake, while nobody touches it because all play by phone."""

from contextlib import ExitStack

from wakepy import keep


class Awake:
    def __init__(self) -> None:
        self._mode: ExitStack | None = None

    def keep(self, awake: bool) -> None:
        if awake and self._mode is None:
            self._mode = ExitStack()
            self._mode.enter_context(keep.presenting(on_fail="pass"))
        elif self._mode and not awake:
            self._mode.close()
            self._mode = None
