"""Translation, and users' text inside translated sentences."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication

from pig_qt.assets import resource
from pig_qt.storage.errors import ReadableError


class Context:
    """Translates the texts of one subject. Each module that has any says `tr = Context("…")`.

    A text is a whole sentence or a whole label, never a part that another is glued from.
    scripts/translations.py collects them.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, text: str, comment: str = "", n: int = -1) -> str:
        """`text` in the user's language. With `n`, in the form that suits it, and `%n` filled in.

        Other values go in afterwards by `str.format`, which never reads a value as a template.
        """
        said = QCoreApplication.translate(self._name, text, comment or None, n)
        if n >= 0 and said == text.replace("%n", str(n)):
            # English has no catalogue: its plurals follow from "point(s)".
            return re.sub(r"\((e?s)\)", "" if n == 1 else r"\1", said)
        return said


tr = Context("Language")


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return tr(" ", "between two sentences").join(filter(None, parts))


def listed(items: Iterable[str]) -> str:
    return tr(", ", "between the items of a list").join(items)


def explain(error: ReadableError) -> str:
    """The message of an error from the storage, which has no Qt to translate it."""
    return error.text(Context("Storage"))


def isolated(name: str) -> str:
    """`name`, fenced off if it reads right to left, so that it cannot reorder its sentence."""
    if any(unicodedata.bidirectional(c) in ("R", "AL", "RLE", "RLO", "RLI") for c in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def plain_tooltip(text: str) -> str:
    """A tooltip that shows `text` as it is. Left alone, Qt would guess at HTML."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space:pre-wrap">{escaped}</p>' if text else ""


@contextmanager
def translated(language: str | None = None) -> Iterator[None]:
    """Speak the user's language, if there is a translation into it."""
    folder, translators = resource("translations"), []
    if any(folder.glob("*.qm")):
        locale = QtCore.QLocale(language) if language else QtCore.QLocale()
        qts, ours = QtCore.QTranslator(), QtCore.QTranslator()
        # Qt's own buttons follow only into a language that the game speaks, so that none is mixed.
        if ours.load(locale, "pig", "_", str(folder)):
            info = QtCore.QLibraryInfo
            qts.load(locale, "qtbase", "_", info.path(info.LibraryPath.TranslationsPath))
        translators = [each for each in (qts, ours) if not each.isEmpty()]
    for translator in translators:
        QCoreApplication.installTranslator(translator)
    try:
        yield
    finally:
        for translator in translators:
            QCoreApplication.removeTranslator(translator)
