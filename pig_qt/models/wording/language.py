"""Translation, and users' text inside translated sentences."""

import os
import re
import string
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from pig_qt.assets import resource
from pig_qt.languages import RIGHT_TO_LEFT, spoken
from pig_qt.storage.errors import ReadableError

Lookup = Callable[[str, str, str | None, int], str]
"""From a context, a text, its comment and a number for its plural."""

_lookup: Lookup = QCoreApplication.translate
_right_to_left = False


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
        A translation that could not take the same values gives way to the English.
        """
        said = _lookup(self._name, text, comment or None, n)
        english = text.replace("%n", str(n))
        if said and said != english and placeholders(said) == placeholders(text):
            return re.sub(r"\+\{\w+\}", lambda sum_: figure(sum_[0]), said)
        if n < 0:
            return text
        # English has no catalogue: its plurals follow from "point(s)".
        return re.sub(r"\((e?s)\)", "" if n == 1 else r"\1", english)

    def marked(self, text: str) -> str:
        """For a text that `QT_TR_NOOP` has marked: `tr` itself must be given a literal."""
        return self(text)


@lru_cache(2000)
def placeholders(text: str) -> frozenset[tuple[str | None, ...]] | None:
    """What `str.format` would fill in. None if it could not read the text."""
    try:
        parts = string.Formatter().parse(text)
        return frozenset(tuple(part[1:]) for part in parts if part[1] is not None)
    except ValueError:
        return None


tr = Context("Language")
from_storage, from_game = Context("Storage"), Context("Variants")
"""The storage has no Qt, and only marks its texts."""


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return tr(" ", "between two sentences").join(filter(None, parts))


def listed(items: Iterable[str]) -> str:
    return tr(", ", "between the items of a list").join(items)


def explain(error: ReadableError) -> str:
    return error.text(lambda text: from_game(from_storage(text)))


def isolated(name: str) -> str:
    """`name`, fenced off if it or its sentence reads right to left: so it reorders nothing."""
    if _right_to_left or _has_direction(name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def standing_alone(text: str) -> str:
    """A cell or a caption. In Arabic, a bare “+9” or “Ada K.” would show as “9+” or “.Ada K”."""
    return figure(text) if _right_to_left and text and not _has_direction(text) else text


def _has_direction(text: str) -> bool:
    kinds = ("R", "AL", "RLE", "RLO", "RLI", "FSI")
    return any(unicodedata.bidirectional(c) in kinds for c in text)


def plain_tooltip(text: str) -> str:
    """A tooltip that shows `text` as it is. Left alone, Qt would guess at HTML."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space:pre-wrap">{escaped}</p>' if text else ""


def figure(text: str) -> str:
    """A sign or a sum reads from left to right. Left alone in Arabic, +9 would show as 9+."""
    return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if _right_to_left else text


def system_language() -> str:
    """The first of the user's languages that Pig speaks, or else English."""
    if sys.platform == "linux":
        # Qt goes by these too, but PySide takes 10 ms of the launch to build `QLocale`.
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        tags = re.findall(r"\w+", " ".join(os.environ.get(name, "") for name in names))
        if set(map(spoken, tags)) <= {"en", None}:
            return "en"
    tags = QLocale().uiLanguages()
    # Qt adds each tag's shorter forms, and `zh` after `zh-TW` is no wish for Simplified Chinese.
    whole = (t for n, t in enumerate(tags) if not any(e.startswith(f"{t}-") for e in tags[:n]))
    return next(filter(None, map(spoken, whole)), "en")


@contextmanager
def translated(language: str | None = None) -> Iterator[str]:
    """Speak this language, or else the system's. It gives the one that is spoken."""
    code = (spoken(language) or "en") if language else system_language()
    ours = _catalogue(code)
    translators = []
    if ours:
        # Qt's own buttons follow only into a language that the game speaks, so that none is mixed.
        info, qts = QLibraryInfo, QTranslator()
        found = qts.load(f"qtbase_{code}", info.path(info.LibraryPath.TranslationsPath))
        translators = [qts, ours] if found else [ours]
    for translator in translators:
        QCoreApplication.installTranslator(translator)
    try:
        with _speaking(QCoreApplication.translate, code if ours else "en"):
            yield code if ours else "en"
    finally:
        for translator in translators:
            QCoreApplication.removeTranslator(translator)


def in_language(code: str) -> AbstractContextManager[None]:
    """Within the block, `tr` speaks this language, but plurals are English. Qt is not changed."""
    catalogue = _catalogue(code)

    def lookup(context: str, text: str, comment: str | None, n: int) -> str:
        return (catalogue and n < 0 and catalogue.translate(context, text, comment)) or ""

    return _speaking(lookup, code)


def _catalogue(code: str) -> "QTranslator | None":
    if code == "en":
        return None
    catalogue = QTranslator()
    return catalogue if catalogue.load(f"pig_{code}", str(resource("translations"))) else None


@contextmanager
def _speaking(lookup: Lookup, code: str) -> Iterator[None]:
    global _lookup, _right_to_left
    before = _lookup, _right_to_left
    _lookup, _right_to_left = lookup, code in RIGHT_TO_LEFT
    try:
        yield
    finally:
        _lookup, _right_to_left = before
