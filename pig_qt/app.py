"""The command line's way into the game."""

import builtins
import gc
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pig_qt import __version__, flags


def main(argv: Sequence[str] | None = None) -> int:
    """Run the game until its window closes, and return the exit status: 2 for a bad flag.

    `argv` is without the program's name. A `QApplication` that exists is used, and lives on.
    """
    try:
        options = flags.parse(sys.argv[1:] if argv is None else argv)
    except flags.BadFlag as error:
        print(f"{flags.PROGRAM}: error: {error}", file=sys.stderr)
        return 2
    if options.help or options.version:
        print(flags.parser().format_help() if options.help else f"{flags.PROGRAM} {__version__}")
        return 0
    with _collecting_later() as collect_from_now_on, _plain_imports():
        from pig_qt import startup

        return startup.run(options, on_ready=collect_from_now_on)


@contextmanager
def _collecting_later() -> Iterator[Callable[[], None]]:
    """Starting makes many objects and no garbage, so looking for some only slows the launch."""
    was_enabled = gc.isenabled()
    # Thawing is all or nothing, so nothing is frozen beside what a caller has frozen.
    freezes = gc.get_freeze_count() == 0

    def resume() -> None:
        if freezes:
            gc.freeze()
        if was_enabled:
            gc.enable()

    gc.disable()
    try:
        yield resume
    finally:
        if freezes:
            gc.unfreeze()
        if was_enabled:
            gc.enable()


@contextmanager
def _plain_imports() -> Iterator[None]:
    """PySide hooks `import`, and reads each module's source for a `__feature__`. Pig has none."""
    plain = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    hooked, builtins.__import__ = builtins.__import__, plain
    try:
        yield
    finally:
        builtins.__import__ = hooked
