"""Recognises and cleans pupils' names by their letters, punctuation and capitals.

It uses no list of special words, such as "absent", so that it works in any language.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from pig_qt.game import clean_name, name_key

_EMAIL = r"<[^<>@]*+@[^<>]*+>|\([^()@ ]*+@[^() ]*+\)|(?<!\S)[^\s@]++@\w\S*"
_NUMBERING = r"^(?:\[[\d:./, ]{4,20}\] |\(?\d{1,3} ?[.):\u3001] ?(?=\D)|[•·◦▪] ?)"
_BARE_NUMBERING = r"^(?:#?\d{1,12} (?:[-–] )?(?=\D)|[-–*] ?(?=\w))"
"""Matches a list number or a dash that has no clear punctuation, as in "12 Ann" or "- Ann".

It could also be part of a name, so it is removed only if most rows have it.
"""
_SUFFIX = r"(?i),? (jr|sr|ii|iii|iv)\.?$"
_NAME_PUNCTUATION = " '’‘`´ʼ.,·・"  # noqa: RUF001
_HYPHENS = "-\u2010\u2011"


def has_email(cell: str) -> bool:
    return "@" in cell and bool(re.search(_EMAIL, cell))


def without_suffix(name: str) -> str:
    """Return the name without a suffix such as ", Jr." or " III"."""
    return re.sub(_SUFFIX, "", name)


def name_in(cell: str) -> str:
    """Return the name in a cell, without any list number, e-mail address or enclosing quotes."""
    bare = re.sub(_NUMBERING, "", re.sub(_EMAIL, "", cell) if "@" in cell else cell)
    bare = " ".join(bare.split()).strip(" ,;")
    return clean_name(re.sub(r'^"([^"]*)"$', r"\1", bare))


def names_in(cells: Sequence[str]) -> list[str]:
    """Return the name in each cell of one column."""
    names = [*map(name_in, cells)]
    numbered = sum(bool(re.match(_BARE_NUMBERING, name)) for name in names)
    if 2 * numbered > sum(map(bool, names)):
        return [re.sub(_BARE_NUMBERING, "", name) for name in names]
    return names


def could_be_name(cell: str) -> bool:
    """Return whether the cell starts with a word, and is not a code such as "F" or "7B"."""
    name = re.sub(_BARE_NUMBERING, "", name_in(cell))
    return bool(re.match(r"\W?[^\W\d_]", name)) and not re.fullmatch(r"[A-Za-z]|\S*\d\S*", name)


def is_plain(name: str) -> bool:
    """Return whether the text has only letters, spaces and punctuation that is usual in names."""
    return bool(name) and _first_symbol(name) is None


def _first_symbol(name: str) -> int | None:
    for place, character in enumerate(name):
        is_letter = unicodedata.category(character) in ("Mn", "Mc", "Cf") or character.isalpha()
        joins_words = character in _HYPHENS and place > 0 and name[place - 1] != " "
        if not (is_letter or joins_words or character in _NAME_PUNCTUATION):
            return place
    return None


def _split_at_symbol(name: str) -> tuple[str, str]:
    place = _first_symbol(name)
    return (name, "") if place is None else (name[:place].rstrip(" ,-"), name[place:])


def _in_capitals(word: str) -> bool:
    """Whether the text is a word in capitals. Initials, such as "J.R.", do not count."""
    return word.isupper() and bool(re.search(r"[^\W\d_]{2}", word))


def _runs_of_capitals(text: str) -> int:
    return sum(capitals for capitals, _ in groupby(text.split(), _in_capitals))


class NoteFinder:
    """Finds the names in a class list that may include a teacher's note, as in "Ann (absent)".

    A name is suspect if it has brackets, symbols, commas or capitals that most of the others lack.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._others = len(names) - 1
        self._keys = {name_key(name) for name in names}
        parts = [_split_at_symbol(without_suffix(name)) for name in names]
        self._endings = Counter(self._kind_of(ending) for _, ending in parts)
        self._commas = Counter(plain.count(",") for plain, _ in parts)
        self._capitals = Counter(_runs_of_capitals(plain) for plain, _ in parts)

    def may_have_note(self, name: str) -> bool:
        return self._has_rare_ending(name) or self.without_note(name) != name

    def without_note(self, name: str) -> str:
        """Return the name without the part that may be a note: "Ann (absent)" becomes "Ann".

        `name` must be one of the list's names. If no note is found, it is returned unchanged.
        """
        plain = _split_at_symbol(without_suffix(name))[0]
        has_ending = self._has_rare_ending(name)
        shorter = _without_symbols(name) if has_ending else plain
        if self._is_unusually_many(plain.count(","), self._commas):
            return shorter.rpartition(",")[0]
        if self._is_unusually_many(_runs_of_capitals(plain), self._capitals):
            # A name that is all in capitals has no note to remove.
            return _without_last_capitals(shorter) or shorter.title()
        return shorter if has_ending else name

    def _has_rare_ending(self, name: str) -> bool:
        plain, ending = _split_at_symbol(without_suffix(name))
        is_namesake = ending.isdigit() and name_key(plain) in self._keys
        return bool(ending) and not is_namesake and self._rare(self._endings[self._kind_of(ending)])

    def _is_unusually_many(self, count: int, counts: Counter[int]) -> bool:
        return count > 0 and self._rare(sum(n for each, n in counts.items() if each >= count))

    def _rare(self, names_with_it: int) -> bool:
        """Return whether a feature, such as brackets, is unusual in this list of names.

        `names_with_it` is the number of names that have the feature, including the one being
        checked. The feature is unusual if at most half of the other names have it.
        """
        return self._others > 0 and 2 * (names_with_it - 1) <= self._others

    @staticmethod
    def _kind_of(ending: str) -> str:
        """Return a key for counting how many names have this ending.

        A name's ending is the text from its first symbol or digit onwards, such as "(absent)". All
        numbers get the same key, so that "Pupil 1" and "Pupil 2" count as ending alike.
        """
        return "0" if ending.isdigit() else ending


def _without_symbols(name: str) -> str:
    """Return the name without a leading symbol, and without notes in brackets or after a symbol.

    "Ann (absent)", "*Ann" and "Ann: late" all become "Ann". A symbol inside a word is kept, because
    it is probably a letter that was read with the wrong encoding.
    """
    bare = re.sub(r"[(\[{\uff08][^()\[\]{}\uff08\uff09]*+[)\]}\uff09]", " ", name)
    bare = " ".join(bare.lstrip("*†#!+ ").split())
    plain, ending = _split_at_symbol(bare)
    return plain if bare[len(plain) :].startswith((" ", ",", "*", "†", ":")) and ending else bare


def _without_last_capitals(name: str) -> str:
    runs = [(capitals, [*words]) for capitals, words in groupby(name.split(), _in_capitals)]
    last = max((number for number, (capitals, _) in enumerate(runs) if capitals), default=0)
    return " ".join(word for _, words in runs[:last] + runs[last + 1 :] for word in words)


def first_names(names: Sequence[tuple[str, str]]) -> list[str]:
    """Given first and last names, return the shortest forms that tell the pupils apart.

    That is "Ann" if no other pupil is called Ann, or else "Ann K.", or else "Ann Kim".
    """
    forms = [
        (first or last, f"{first} {last[0]}." if first and last else "", f"{first} {last}".strip())
        for first, last in names
    ]
    counts = [Counter(name_key(form[n]) for form in set(forms)) for n in range(2)]
    return [
        next((form[n] for n in range(2) if form[n] and counts[n][name_key(form[n])] == 1), form[2])
        for form in forms
    ]
