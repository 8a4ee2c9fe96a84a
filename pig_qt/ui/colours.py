"""The players' colours, and shades of the platform's palette."""

from functools import lru_cache

from PySide6.QtGui import QColor, QPalette

# In the order of `COLOURS`. Each has a contrast of 4.5 or more with its window, so it can be text.
ON_LIGHT = ("#c62f3e", "#1f66c9", "#1d7a45", "#8f6200", "#7b3fc4", "#08757f", "#bd2b8a", "#525a66")
_GOLD_ON_LIGHT = "#c98d00"
"""For shapes. A gold dark enough for text looks brown."""
ON_DARK = ("#ff8088", "#78b0ff", "#5fcf8e", "#f0bf4c", "#c3a0ff", "#4fd6e0", "#ffa3e0", "#c4cad3")

CROWN = QColor("#f2b92c")
CROWN_EDGE = QColor("#a87400")


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < palette.windowText().color().lightness()


def player_ink(colour: int, palette: QPalette) -> QColor:
    """A player's colour, for text."""
    return QColor((ON_DARK if is_dark(palette) else ON_LIGHT)[colour])


def player_colour(colour: int, palette: QPalette) -> QColor:
    return QColor(
        (ON_DARK if is_dark(palette) else (*ON_LIGHT[:3], _GOLD_ON_LIGHT, *ON_LIGHT[4:]))[colour]
    )


def tint(colour: QColor, strength: float, palette: QPalette) -> QColor:
    """`colour` faded into the window's: all of it at strength 1, none at 0."""
    return blend(palette.window().color(), colour, strength)


def blend(ground: QColor, colour: QColor, strength: float) -> QColor:
    """`ground` at strength 0, and `colour` at 1. Beyond those, each channel stops at its end."""
    return QColor(_blended(ground.rgb(), colour.rgb(), strength))


@lru_cache(64)
def _blended(ground: int, colour: int, strength: float) -> int:
    """Every frame asks for the same few."""
    pairs = zip(ground.to_bytes(4), colour.to_bytes(4), strict=True)
    channels = (round(under + (over - under) * strength) for under, over in pairs)
    return int.from_bytes(min(max(channel, 0), 255) for channel in channels)


def ink(palette: QPalette, strength: float = 1.0) -> QColor:
    """The colour of text, or a fainter shade of it."""
    return tint(palette.windowText().color(), strength, palette)


def quiet(palette: QPalette) -> QColor:
    """For text that matters less, and still reads well."""
    return ink(palette, 0.68)
