"""Copies of the functions with which Pig 2.0.0 cleaned and compared names, for the migrations.

Never change them or replace them with the current functions, because an old database must migrate
to the same result in every release. If the current functions change, add a migration step that
recomputes the stored values.
"""

import re
import unicodedata
from collections.abc import Iterable

LONGEST = 40

_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+"
_INVISIBLE = (
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u2800\u3164\ufdd0-\ufdef\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\ufffe\uffff"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_APOSTROPHES = "[\u2018\u2019\u02bc\xb4`]"
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe"})


def on_one_line(text: str) -> str:
    return re.sub(_UNPRINTABLE, " ", text).strip()


def stored_name(text: str) -> str:
    """Clean a name. A name made only of invisible characters, as Pig 1.1 allowed, becomes "?"."""
    name = on_one_line(text)
    if re.sub(_INVISIBLE, "", name).strip():
        return name
    return "?" if re.search(_INVISIBLE, text) else ""


def name_key(name: str) -> str:
    """Return the normalised name by which names are compared, for the `people.key` column."""
    visible = re.sub(_APOSTROPHES, "'", re.sub(_INVISIBLE, "", name))
    folded = unicodedata.normalize("NFKC", visible).casefold()
    return " ".join(folded.replace("i\u0307", "i").replace("\u0131", "i").split())


def search_key(name: str) -> str:
    """Return the name without letter case or accents, for the `seats.folded` column."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def distinct_names(names: Iterable[str]) -> list[str]:
    """Return the names with any repeats numbered, as in "Sam", "Sam 2" and "Sam 3"."""
    names = list(names)
    taken, seen, result = set(map(name_key, names)), set[str](), []
    for name in names:
        unique, number = name, 2
        if name_key(name) in seen:
            while name_key(unique) in taken:
                unique, number = f"{name[: LONGEST - 1 - len(str(number))]} {number}", number + 1
            taken.add(name_key(unique))
        seen.add(name_key(name))
        result.append(unique)
    return result
