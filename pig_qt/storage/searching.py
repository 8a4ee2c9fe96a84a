"""Normalises names and typed text, so that a search can compare them."""

import re
import unicodedata
from functools import lru_cache

from pig_qt.storage.seats import search_key

# The vowel marks of Hebrew and Arabic, Arabic's hamza on a letter, and its stretching stroke.
_OFTEN_LEFT_OUT = r"[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]"


@lru_cache(5000)
def plain_form(text: str) -> str:
    """Return the text in the form in which searches compare it.

    Like `search_key`, this removes letter case and accents. It also removes the vowel marks that
    Arabic and Hebrew often omit. That step cannot be added to `search_key`, because the database
    stores that function's results.
    """
    letters = re.sub(_OFTEN_LEFT_OUT, "", unicodedata.normalize("NFD", search_key(text)))
    return unicodedata.normalize("NFC", letters)
