"""Shortens a name to about a width. It asks no font, so it is the same everywhere."""

import unicodedata

_JOINER = "\N{ZERO WIDTH JOINER}"


def cut_in_the_middle(name: str) -> bool:
    """A number at a name's end may be all that tells it from another."""
    return name[-1:].isdigit()


def shortened(name: str, widest: float) -> str:
    """`name`, with an ellipsis for what does not fit in about so many line heights."""
    letters = _letters(name)
    if sum(map(_width, letters)) <= widest:
        return name
    room = widest - _width("…")
    if cut_in_the_middle(name):
        end = _fitting(letters[::-1], room / 2)[::-1]
        return "".join([*_fitting(letters, room / 2), "…", *end])
    return "".join([*_fitting(letters, room), "…"])


def _letters(name: str) -> list[str]:
    """What a reader takes for single letters: an accent or a joined emoji stays with its own."""
    letters: list[str] = []
    for character in name:
        belongs = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf", "Sk")
        if letters and (belongs or letters[-1].endswith(_JOINER)):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _fitting(letters: list[str], room: float) -> list[str]:
    for count, letter in enumerate(letters):
        room -= _width(letter)
        if room < 0:
            return letters[:count]
    return letters


def _width(letter: str) -> float:
    """In line heights, as in a usual sans-serif font."""
    first = letter[0]
    if first in "WMmw@…" or unicodedata.east_asian_width(first) in "WF":
        return 0.75
    if first in " .,:;'!|iIjlftr-":
        return 0.24
    return 0.52 if first.isupper() else 0.44
