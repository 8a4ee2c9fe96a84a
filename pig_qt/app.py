"""The command line's way into the game."""

import gc
import sys
from collections.abc import Sequence

from pig_qt import __version__, flags


def main(argv: Sequence[str] | None = None) -> int:
    """Run the game and return the exit status. `argv` is without the program's name."""
    try:
        options = flags.parse(sys.argv[1:] if argv is None else argv)
    except flags.BadFlag as error:
        print(f"{flags.PROGRAM}: error: {error}", file=sys.stderr)
        return 2
    if options.help or options.version:
        print(flags.parser().format_help() if options.help else f"{flags.PROGRAM} {__version__}")
        return 0
    # Importing makes many objects and no garbage, so looking for some only slows the launch.
    gc.disable()
    try:
        # These go before Qt, since PySide reads the source of each module imported after it.
        import pig_qt.models.dice
        import pig_qt.storage.history
        import pig_qt.strategy  # noqa: F401
        from pig_qt import startup
    finally:
        gc.freeze()
        gc.enable()
    return startup.run(options)
