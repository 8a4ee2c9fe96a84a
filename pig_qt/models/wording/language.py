"""Translates Pig's texts, and fits names and numbers safely into translated sentences."""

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
"""Finds a translation, given a context, a text, its comment and the number for its plural."""

_lookup: Lookup = QCoreApplication.translate
_right_to_left = False


class Context:
    """Translates texts in one Qt translation context. A module declares `tr = Context("…")`.

    Each text must be a whole sentence or label, never a fragment to be joined to others.
    scripts/translations.py collects the texts.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, text: str, comment: str = "", n: int = -1) -> str:
        """Translate `text`. If `n` is given, choose the plural form for it and fill in `%n`.

        Fill in other values afterwards with `str.format`. If the translation does not have the same
        placeholders as `text`, the English text is returned.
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
        """Translate text that is held in a variable.

        Wrap the text in `QT_TR_NOOP` where it is defined, so that it is collected for translation.
        Calling `tr` directly works only with a string literal.
        """
        return self(text)


@lru_cache(2000)
def placeholders(text: str) -> frozenset[tuple[str | None, ...]] | None:
    """Return the fields that `str.format` would fill in, or None if the text is malformed."""
    try:
        parts = string.Formatter().parse(text)
        return frozenset(tuple(part[1:]) for part in parts if part[1] is not None)
    except ValueError:
        return None


tr = Context("Language")
from_storage, from_game = Context("Storage"), Context("Variants")
"""These translate the texts of the `storage` and `game` packages, which cannot use Qt."""


def sentences(*parts: str) -> str:
    """Join whole sentences, leaving out empty ones."""
    return tr(" ", "between two sentences").join(filter(None, parts))


def listed(items: Iterable[str]) -> str:
    return tr(", ", "between the items of a list").join(items)


def list_names(names: Iterable[str]) -> str:
    names = list(names)
    return listed(map(among_names, names) if len(names) > 1 else names)


def among_names(name: str) -> str:
    """Return the name for use in a list of names.

    A name with a comma, such as “Page, Tom”, is put in quotes so that it does not look like two.
    """
    has_comma = re.search("[,\u060c\u3001\uff0c]", name)
    return tr("“{name}”", "a name in a list").format(name=name) if has_comma else name


def explain(error: ReadableError) -> str:
    return error.text(lambda text: from_game(from_storage(text)))


def isolated(name: str) -> str:
    """Wrap a name in direction marks if needed, so that it cannot reorder the text around it."""
    if _right_to_left or _has_direction(name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def standing_alone(text: str) -> str:
    """Return the text of a table cell or a caption, marked to read left to right if needed.

    In an Arabic layout, “+9” would otherwise show as “9+”. Text that contains right-to-left letters
    is returned unchanged.
    """
    return figure(text) if _right_to_left and text and not _has_direction(text) else text


def _has_direction(text: str) -> bool:
    kinds = ("R", "AL", "RLE", "RLO", "RLI", "FSI")
    return any(unicodedata.bidirectional(c) in kinds for c in text)


def plain_tooltip(text: str) -> str:
    """Return a tooltip that shows `text` literally. Otherwise Qt might treat it as HTML."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space:pre-wrap">{escaped}</p>' if text else ""


def figure(text: str) -> str:
    """Make a signed number or a sum read from left to right, even in Arabic."""
    return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if _right_to_left else text


def system_language() -> str:
    """Return the code of the language to use by default.

    This is the first of the user's system languages that Pig supports, or "en" if there is none.
    """
    if sys.platform == "linux":
        # Qt reads these variables too, but creating a `QLocale` would add 10 ms to the launch.
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        tags = re.findall(r"\w+", " ".join(os.environ.get(name, "") for name in names))
        if set(map(spoken, tags)) <= {"en", None}:
            return "en"
    tags = QLocale().uiLanguages()
    # Qt adds each tag's shorter forms, but `zh` after `zh-TW` does not mean Simplified Chinese.
    whole = (t for n, t in enumerate(tags) if not any(e.startswith(f"{t}-") for e in tags[:n]))
    return next(filter(None, map(spoken, whole)), "en")


@contextmanager
def translated(language: str | None = None) -> Iterator[str]:
    """Translate Pig into `language` within the block, and yield the code of the language used.

    If no language is given, use the system's.
    """
    code = (spoken(language) or "en") if language else system_language()
    ours = _catalogue(code)
    translators = []
    if ours:
        # Translate Qt's own buttons only if Pig is translated too, so that languages never mix.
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
    """Make `tr` use this language within the block. Qt's own translations do not change."""
    catalogue = _catalogue(code)

    def lookup(context: str, text: str, comment: str | None, n: int) -> str:
        said = catalogue.translate(context, text, comment, n) if catalogue else None
        return (said or "").replace("%n", str(n))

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
