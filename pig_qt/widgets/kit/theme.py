"""Light, dark, or as the system has it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from pig_qt.models.preferences.settings import Theme
from pig_qt.widgets.kit.colours import is_dark, quiet

_SCHEMES = {
    Theme.SYSTEM: Qt.ColorScheme.Unknown,
    Theme.LIGHT: Qt.ColorScheme.Light,
    Theme.DARK: Qt.ColorScheme.Dark,
}


def apply_theme(theme: Theme) -> None:
    QApplication.setPalette(QPalette())
    QApplication.styleHints().setColorScheme(_SCHEMES[theme])
    dark = theme is Theme.DARK
    # A bare X11 desktop has no theme that could answer the request.
    if theme is not Theme.SYSTEM and is_dark(QApplication.palette()) != dark:
        QApplication.setPalette(_plain_palette(dark))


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
