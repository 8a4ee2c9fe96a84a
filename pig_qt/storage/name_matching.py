"""Finds a person's name in text that was typed elsewhere: a league entry, or a file's name."""

import difflib
import re
from functools import lru_cache
from pathlib import Path

from pig_qt.storage.seats import search_key

_WORD = r"[^\s!-/:-@\[-`{-~]+"
"""Anything but spaces and ASCII punctuation. `\\w` would split words at their vowel signs."""
_CUT = 12
"""How many characters of each player's name go into a game's suggested file name."""


@lru_cache(5000)
def words_of(text: str) -> tuple[str, ...]:
    """Split text into words, ignoring letter case, accents and punctuation."""
    key = search_key(text)
    return tuple(re.findall(_WORD, key) or key.split())


def is_spelling_of(typed: str, name: str) -> bool:
    """Whether `typed` could be a shortened or reordered form of `name`.

    It must contain at least one word of the name, and nothing but the name's words and initials.
    "zoe", "Zoe K." and "Kim, Zoë" all match "Zoë Kim".
    """
    own, words = words_of(name), words_of(typed)
    initials = tuple(word[0] for word in own)
    return any(word in own for word in words) and all(word in own + initials for word in words)


def likeness(typed: str, name: str) -> float:
    """Count the name's words that appear in `typed`. A slightly misspelt word counts for less."""
    total = 0.0
    for word in telling_words(name):
        if has_word(typed, word):
            total += 1
        elif difflib.get_close_matches(word, words_of(typed), cutoff=0.85):
            total += 0.75
    return total


def telling_words(name: str) -> list[str]:
    """Return the words of a name, leaving out initials and numbers unless it has no other words."""
    words = words_of(name)
    return [word for word in words if not re.fullmatch(r"[a-z]|\d+", word)] or list(words)


def has_word(text: str, word: str) -> bool:
    """Whether `word` appears in the text with no Latin letter directly before or after it.

    Letters of other scripts may touch the word, because some scripts have no spaces between words.
    """
    return bool(re.search(f"(?<![a-z]){re.escape(word)}(?![a-z])", search_key(text)))


def path_mentions(path: str, name: str) -> bool:
    """Whether a file path contains any word of the name.

    A word of four or more characters also matches inside a longer word. The home folder at the
    start of the path is ignored, because it often has the user's name and is in nearly every path.
    """
    if Path(path).is_relative_to(Path.home()):
        path = str(Path(path).relative_to(Path.home()))
    words = telling_words(name) + telling_words(name[:_CUT])[:1]
    return any(word in search_key(path) if word[3:] else has_word(path, word) for word in words)
