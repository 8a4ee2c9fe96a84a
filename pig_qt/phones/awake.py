"""Keeps the computer and its screen awake while everybody is playing by phone."""

import logging
from contextlib import ExitStack

from wakepy import keep

log = logging.getLogger(__name__)


class Awake:
    def __init__(self) -> None:
        self._awake = False
        self._mode = ExitStack()

    def keep(self, awake: bool) -> None:
        """Keep the computer awake, or let it sleep again. A failure is only logged."""
        if awake == self._awake:
            return
        self._awake = awake
        try:
            if awake:
                self._mode.enter_context(keep.presenting(on_fail="pass"))
            else:
                self._mode.close()
        except Exception as error:
            # `on_fail` does not cover leaving, which raises if the screen saver's service has gone.
            log.warning("Could not change whether the computer stays awake: %s", error)
