"""Translation, and users' text inside translated sentences."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QTranslator

from pig_qt.assets import resource


def tr(text: str, comment: str = "", n: int = -1) -> str:
    """`text` in the user's language. With `n`, the plural form that suits it, and `%n` filled in.

    Other values go in afterwards by `str.format`, which never reads a value as a template.
    """
    return QCoreApplication.translate("", text, comment or None, n)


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
    """Speak the user's language where there is a translation. English has one, for its plurals."""
    folder = resource("translations")
    english, qts, ours = QTranslator(), QTranslator(), QTranslator()
    english.load("pig_en", str(folder))
    if any(path.stem != "pig_en" for path in folder.glob("*.qm")):
        from PySide6.QtCore import QLibraryInfo, QLocale

        locale = QLocale(language) if language else QLocale()
        # Qt's own buttons follow only into a language that the game speaks, so that none is mixed.
        if ours.load(locale, "pig", "_", str(folder)) and ours.language() != english.language():
            qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            qts.load(locale, "qtbase", "_", qt_folder)
    translators = [each for each in (english, qts, ours) if not each.isEmpty()]
    for translator in translators:
        QCoreApplication.installTranslator(translator)
    try:
        yield
    finally:
        for translator in translators:
            QCoreApplication.removeTranslator(translator)
