"""What a name is stored under."""

import re
import unicodedata

from pig_qt.game import Kind, name_key

# Unicode does not take these for a plain letter and an accent, but people do.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe"})


def key_of(name: str, kind: str) -> str:
    """The same for one person, or for one computer level."""
    return f"{kind}:{name_key(name) if kind == Kind.HUMAN else ''}"


def kind_in(key: str) -> str:
    return key.partition(":")[0]


def name_in(key: str) -> str:
    """The `name_key` of a person."""
    return key.partition(":")[2]


def search_key(name: str) -> str:
    """For searching and sorting: without letter case, and without accents."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)
