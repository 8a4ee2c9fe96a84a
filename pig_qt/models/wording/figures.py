"""Formats numbers, chances and dates."""

from datetime import date

from PySide6.QtCore import QDate, QDateTime, QLocale

from pig_qt.models.wording.language import Context, figure

tr = Context("Figures")


def locale() -> QLocale:
    """Return the user's locale, or British English if the locale does not use the digits 0 to 9."""
    own = QLocale()
    return own if own.zeroDigit() == "0" else QLocale("en_GB")


def number(value: float, decimals: int = 1) -> str:
    return locale().toString(float(value), "f", decimals)


def short(value: float) -> str:
    """Format a number with as many decimals as it needs, up to two."""
    return number(value, next((n for n in (0, 1) if value == round(value, n)), 2))


def count(value: int) -> str:
    """Format a whole number with thousands separators."""
    return locale().toString(value)


def percent(chance: float, exact: bool, decimals: int = 0, decided: bool = False) -> str:
    """Format a chance from 0 to 1 as a percentage.

    The text starts with "≈" unless `exact` is true. It reads 0% or 100% only if `decided` is true,
    which means that the game's result is certain. Until then, a very small exact chance is shown as
    "<1%", and a very large one as ">99%".
    """
    least, value = 10.0**-decimals, 100 * chance
    if decided:
        return figure(tr("{number}%").format(number=number(value, 0)))
    if not exact:
        text = tr("≈{number}%")
    elif value < least:
        text = tr("<{number}%")
    elif value > 100 - least:
        text = tr(">{number}%")
    else:
        text = tr("{number}%")
    return figure(text.format(number=number(min(100 - least, max(least, value)), decimals)))


def points(change: float, exact: bool, signed: bool = False) -> str:
    """Format a difference between chances in percentage points."""
    rounded = round(100 * change, 1)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    text = sign + number(abs(rounded))
    return figure(text if exact else f"≈\N{NARROW NO-BREAK SPACE}{text}")


def delimiter() -> str:
    """Return the CSV delimiter that the user's spreadsheet expects.

    It is a semicolon in Switzerland, and wherever the decimal mark is a comma.
    """
    own, country = QLocale(), QLocale.Country
    swiss = own.territory() in (country.Switzerland, country.Liechtenstein)
    return ";" if own.decimalPoint() != "." or swiss else ","


def moment(seconds: float) -> str:
    """Format a timestamp as a date and a time of day."""
    played = QDateTime.fromSecsSinceEpoch(int(seconds))
    return locale().toString(played, QLocale.FormatType.ShortFormat)


def day(when: date) -> str:
    return locale().toString(QDate(when.year, when.month, when.day), QLocale.FormatType.ShortFormat)
