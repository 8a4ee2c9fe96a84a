"""The texts that the game screen shows, or a screen reader speaks, for one position."""

from typing import NamedTuple


class Narration(NamedTuple):
    heading: str = ""
    """Whose turn it is, which round it is, or who has won."""
    ending: str = ""
    """The heading for the turn or round that has just ended, if one has."""
    note: str = ""
    """The text beside the heading."""
    remark: str = ""
    """The text under the dice."""
    caption: str = ""
    """The text over the points at risk."""
    hold: str = ""
    """The text of the Hold button."""
    announcement: str = ""
    """What a screen reader says when this position is shown."""
