"""Applies the light or dark theme and the language to the whole application."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.languages import RIGHT_TO_LEFT
from pig_qt.models.settings import Theme
from pig_qt.models.wording.language import translated
from pig_qt.ui import colours
from pig_qt.ui.colours import is_dark, quiet

_ONLY_LIGHT = "windowsvista"
_SCHEMES = {
    Theme.SYSTEM: Qt.ColorScheme.Unknown,
    Theme.LIGHT: Qt.ColorScheme.Light,
    Theme.DARK: Qt.ColorScheme.Dark,
}


def apply_theme_at_launch(theme: Theme) -> None:
    """Apply the theme when Pig starts.

    For `Theme.SYSTEM`, the desktop's colours are left alone, unless they have no accent colour.
    """
    if theme is not Theme.SYSTEM or _lacks_accent():
        apply_theme(theme)


def apply_theme(theme: Theme) -> None:
    dark = theme is Theme.DARK
    using_fusion = _choose_style(dark)
    QApplication.setPalette(QPalette())
    QApplication.styleHints().setColorScheme(_SCHEMES[theme])
    # A bare X11 desktop has no platform theme, so it ignores the requested colour scheme.
    ignored = theme is not Theme.SYSTEM and is_dark(QApplication.palette()) != dark
    if using_fusion or ignored or _lacks_accent():
        QApplication.setPalette(_plain_palette(dark))


def _lacks_accent() -> bool:
    """Return whether the system gave Qt no accent colour, as happens under Wine.

    Qt would then paint selections black.
    """
    return not QApplication.palette().accent().color().isValid()


def _choose_style(dark: bool) -> bool:
    """Switch from the Windows 10 style to Fusion for the dark theme, and back for the light one.

    The Windows 10 style draws white controls whatever the palette. Return whether Fusion is now
    being used in its place.
    """
    app = QApplication.instance()
    assert app is not None
    if dark and QApplication.style().name() == _ONLY_LIGHT:
        app.setProperty(_ONLY_LIGHT, True)
        QApplication.setStyle("fusion")
    elif not dark and app.property(_ONLY_LIGHT):
        app.setProperty(_ONLY_LIGHT, False)
        QApplication.setStyle(_ONLY_LIGHT)
    return bool(app.property(_ONLY_LIGHT))


def _plain_palette(dark: bool) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor("#3a3d43"), QColor("#313439")) if dark else QPalette("#efefef")
    colours = {
        role.Base: ("#ffffff", "#17181b"),
        role.AlternateBase: ("#f5f5f5", "#202226"),
        role.Highlight: ("#2f74c8", "#3b78c4"),
        role.Accent: ("#2f74c8", "#3b78c4"),
        role.HighlightedText: ("#ffffff", "#ffffff"),
        role.Link: ("#1f66c9", "#78b0ff"),
        role.PlaceholderText: (quiet(palette).name(),) * 2,
    }
    for each, pair in colours.items():
        palette.setColor(each, QColor(pair[dark]))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(each, QColor("#ececec" if dark else "#000000"))
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8b8d91"))
    return palette


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Within the block, use the translations and layout direction of `language`.

    If `language` is None, use the system's language.
    """
    with translated(language) as code:
        way, usual = Qt.LayoutDirection, QApplication.layoutDirection()
        QApplication.setLayoutDirection(
            way.RightToLeft if code in RIGHT_TO_LEFT else way.LeftToRight
        )
        try:
            yield
        finally:
            QApplication.setLayoutDirection(usual)


_NAME = "boxOutliner"


def outline_boxes(widget: QWidget) -> None:
    """Make check boxes visible in a dark theme. A light theme needs no outline.

    Call this on a check box or a menu just before it is shown.
    """
    dark = colours.is_dark(QApplication.palette())
    if not dark and widget.findChild(QObject, _NAME) is None:
        return

    from pig_qt.ui.dark_boxes import Outlining

    style = widget.findChild(Outlining) or Outlining("fusion")
    style.setObjectName(_NAME)
    style.setParent(widget)
    needed = dark and QApplication.style().name() == "fusion"
    widget.setStyle(style if needed else None)  # type: ignore[arg-type]
