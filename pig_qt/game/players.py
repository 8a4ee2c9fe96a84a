"""The players in a game, and the functions that clean and compare their names."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from pig_qt.game.characters import Kind
from pig_qt.game.rules import TARGETS
from pig_qt.game.variants import whole

MAX_NAME = 40
"""The greatest number of characters in a name."""
COLOURS = ("red", "blue", "green", "gold", "purple", "teal", "pink", "grey")
"""The colours that `Player.colour` is an index into."""
PICTURES = (
    *("hen", "cow", "frog", "duck", "cat", "sheep", "rabbit", "mouse"),
    *("dog", "horse", "goat", "owl"),
)
NOBODY = 0
"""The id that means "no person", as for a deleted player. Such a seat is never matched by name."""

NAMELESS = "?"
"""The name stored for a deleted player, or in place of a name that cannot be displayed."""

# Control characters, line separators and halves of surrogate pairs: none can be shown or stored.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+"
# Format characters, variation selectors, fillers that some keyboards give, and non-characters.
_INVISIBLE = (
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u2800\u3164\ufdd0-\ufdef\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\ufffe\uffff"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_APOSTROPHES = "[\u2018\u2019\u02bc\xb4`]"
_HALF_PAIR = r"[\ud800-\udfff]"


class Help(StrEnum):
    """The help that a player gets automatically on their turn."""

    NONE = "none"
    HINTS = "hints"
    COACH = "coach"


@dataclass(frozen=True, slots=True)
class Player:
    """A human or computer player in one game. Raises `ValueError` if any value is invalid."""

    name: str
    kind: Kind = Kind.HUMAN
    colour: int = 0
    """An index into `COLOURS`. It stays with the player when a rematch rotates the seats."""
    head_start: int = 0
    """The starting score. A `Record` requires it to be below the target."""
    shared: bool = False
    """Whether a computer played for this person. If so, the game is not in their statistics."""
    picture: str = field(default="", compare=False)
    """The player's animal. If it is empty, the colour decides the animal."""
    person: int | None = field(default=None, compare=False)
    """The person's id in the data folder. Game files omit it, and the fields below it."""
    help: Help = field(default=Help.NONE, compare=False)
    young: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", Kind(self.kind))
        if not isinstance(self.name, str) or re.search(_HALF_PAIR, self.name):
            raise ValueError(f"a name must be valid text, not {self.name!r}")
        if not 0 < len(self.name) <= MAX_NAME:
            raise ValueError(f"a name must have 1 to {MAX_NAME} characters, not {len(self.name)}")
        if not clean_name(self.name):
            raise ValueError(f"a name must not be blank, but {self.name!r} is")
        object.__setattr__(self, "colour", whole(self.colour, "colour", 0, len(COLOURS) - 1))
        head_start = whole(self.head_start, "head_start", 0, TARGETS[-1] - 1)
        object.__setattr__(self, "head_start", head_start)
        object.__setattr__(self, "shared", bool(self.shared))

    @property
    def is_person(self) -> bool:
        """Whether a human makes this player's choices, at this computer or on a phone."""
        return self.kind is Kind.HUMAN

    @property
    def seats_person(self) -> bool:
        """Whether this is a human's seat, even if a computer is playing in their place."""
        return self.is_person or self.shared

    @property
    def is_deleted(self) -> bool:
        """Whether this player has been deleted, which leaves the name "?" and no person id."""
        if self.person or not self.seats_person:
            return False
        return bool(re.fullmatch(rf"{re.escape(NAMELESS)}( \d+)?", self.name))

    @property
    def portrait(self) -> str:
        """The name of the picture to show: an animal, or a computer character's id."""
        return (self.picture or PICTURES[self.colour]) if self.seats_person else self.kind


def clean_name(text: str) -> str:
    """Return `text` on one line and stripped, or an empty string if it would look blank."""
    name = re.sub(_UNPRINTABLE, " ", text).strip()
    return name if _visible(name).strip() else ""


def _visible(text: str) -> str:
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def stored_name(text: str) -> str:
    """Return a name from a file or the database, cleaned as by `clean_name`.

    Pig 1.1 allowed names made only of invisible characters. Such a name becomes "?".
    """
    return clean_name(text) or (NAMELESS if re.search(_INVISIBLE, text) else "")


def trimmed_name(text: str) -> str:
    """Clean a name, and cut it to `MAX_NAME` characters."""
    return clean_name(clean_name(text)[:MAX_NAME])


@lru_cache(5000)
def name_key(name: str) -> str:
    """Return a normalised form of the name. Two names count as the same if these forms are equal.

    The form ignores letter case, extra spaces, the kind of apostrophe, invisible characters and the
    way that accents are encoded. The Turkish dotted İ and dotless i both count as a plain i.
    """
    folded = unicodedata.normalize("NFKC", re.sub(_APOSTROPHES, "'", _visible(name))).casefold()
    return " ".join(folded.replace("i\u0307", "i").replace("\u0131", "i").split())


def distinct_names(names: Iterable[str]) -> list[str]:
    """Return the names with any repeats numbered, as in "Sam", "Sam 2" and "Sam 3"."""
    names = list(names)
    taken = {name_key(name) for name in names}
    result, numbers = [], dict[str, int]()
    for name in names:
        unique, number = name, numbers.get(key := name_key(name), 2)
        if key in numbers:
            while name_key(unique) in taken:
                # Leave room for a space and the number.
                unique, number = f"{name[: MAX_NAME - 1 - len(str(number))]} {number}", number + 1
            taken.add(name_key(unique))
        numbers[key] = number
        result.append(unique)
    return result
