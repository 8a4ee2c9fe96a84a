"""The players' colours, and shades of the platform's palette."""

from functools import lru_cache

from PySide6.QtGui import QColor, QPalette

# The players' colours, in the order of `COLOURS`. Each has a contrast ratio of at least 4.5 with
# the window's background, so it can be used for text.
ON_LIGHT = ("#c62f3e", "#1f66c9", "#1d7a45", "#8f6200", "#7b3fc4", "#08757f", "#bd2b8a", "#525a66")
_GOLD_ON_LIGHT = "#c98d00"
"""A brighter gold for shapes, because a gold that is dark enough for text looks brown."""
ON_DARK = ("#ff8088", "#78b0ff", "#5fcf8e", "#f0bf4c", "#c3a0ff", "#4fd6e0", "#ffa3e0", "#c4cad3")

CROWN = QColor("#f2b92c")
CROWN_EDGE = QColor("#a87400")


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < palette.windowText().color().lightness()


def player_ink(colour: int, palette: QPalette) -> QColor:
    """Return the shade of a player's colour that is readable as text."""
    return QColor((ON_DARK if is_dark(palette) else ON_LIGHT)[colour])


def player_colour(colour: int, palette: QPalette) -> QColor:
    return QColor(
        (ON_DARK if is_dark(palette) else (*ON_LIGHT[:3], _GOLD_ON_LIGHT, *ON_LIGHT[4:]))[colour]
    )


def tint(colour: QColor, strength: float, palette: QPalette) -> QColor:
    """Blend `colour` with the window's background. Strength 1 gives `colour` unchanged."""
    return blend(palette.window().color(), colour, strength)


def blend(ground: QColor, colour: QColor, strength: float) -> QColor:
    """Mix two colours, giving `ground` at strength 0 and `colour` at strength 1.

    `strength` may be below 0 or above 1. The red, green and blue values still stay within 0 to 255.
    """
    return QColor(_blended(ground.rgb(), colour.rgb(), strength))


@lru_cache(64)
def _blended(ground: int, colour: int, strength: float) -> int:
    """Mix two RGB values. Results are cached, because every frame needs the same few."""
    pairs = zip(ground.to_bytes(4), colour.to_bytes(4), strict=True)
    channels = (round(under + (over - under) * strength) for under, over in pairs)
    return int.from_bytes(min(max(channel, 0), 255) for channel in channels)


def ink(palette: QPalette, strength: float = 1.0) -> QColor:
    """Return the text colour, faded into the background if `strength` is below 1."""
    return tint(palette.windowText().color(), strength, palette)


def quiet(palette: QPalette) -> QColor:
    """Return a muted but readable colour for secondary text."""
    return ink(palette, 0.68)
