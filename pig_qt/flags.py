"""The command line."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from pig_qt.languages import LANGUAGES, spoken

PROGRAM = "pig-qt"
PACES = ("slow", "normal", "fast", "instant")
QT_FLAGS = ("platform", "style")


class BadFlag(Exception):
    """The command line is invalid. The message is a single line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadFlag(" ".join(message.split()))


def _folder(text: str) -> Path:
    # Unlike Path.expanduser, this leaves the ~ of an unknown user as it is.
    path = Path(os.path.expanduser(text)).absolute()  # noqa: PTH111
    try:
        is_file = path.exists() and not path.is_dir()
    except OSError:
        # Treat an unreachable folder like a full disk: Pig reports it later and still runs.
        is_file = False
    if not text or is_file:
        raise argparse.ArgumentTypeError(f"not a folder: {text!r}")
    return path


def _place(text: str) -> tuple[str, int]:
    address, _, port = text.rpartition(":")
    if not (address.strip("[]") and port.isascii() and port.isdigit() and int(port[:9]) < 2**16):
        raise argparse.ArgumentTypeError(f"not an ADDRESS:PORT, such as 192.168.1.5:0: {text!r}")
    return address.strip("[]"), int(port)


def _language(text: str) -> str:
    if code := spoken(text):
        return code
    raise argparse.ArgumentTypeError(f"Pig speaks {', '.join(LANGUAGES)}, and not {text!r}")


def parser() -> argparse.ArgumentParser:
    flags = _Parser(PROGRAM, description="The dice game Pig.", add_help=False, allow_abbrev=False)
    flags.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .pig game to open")
    flags.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    flags.add_argument(
        "--data-dir", type=_folder, metavar="DIR", help="keep settings and games in this folder"
    )
    flags.add_argument("--pace", choices=PACES, help="how fast the dice and the computer move")
    flags.add_argument(
        "--language", type=_language, metavar="CODE", help=f"one of {', '.join(LANGUAGES)}"
    )
    flags.add_argument(
        "--invite",
        type=_place,
        metavar="ADDRESS:PORT",
        help="invite phones there, and print the link; port 0 takes a free one",
    )
    flags.add_argument("--version", action="store_true", help="print the version")
    flags.add_argument("-h", "--help", action="store_true", help="print this help")
    for name in QT_FLAGS:
        flags.add_argument(f"-{name}", help=argparse.SUPPRESS)
    return flags


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Parse the command line. Raises `BadFlag` if it is invalid."""
    return parser().parse_args(argv)


def qt_arguments(flags: argparse.Namespace) -> list[str]:
    """Return the arguments for `QApplication`: Qt's flags, and any paths on the command line.

    macOS asks the app to open every path on its command line, even the path of the script that
    starts Pig. Qt ignores such a request only if the path is among Qt's own arguments.
    """
    given = {name: value for name in QT_FLAGS if (value := getattr(flags, name))}
    options = [word for name, value in given.items() for word in (f"-{name}", value)]
    return [PROGRAM, *options, *(word for word in sys.orig_argv if not word.startswith("-"))]
