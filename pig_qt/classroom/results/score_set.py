"""The scores of one game with their title, which is the input to the charts."""

from collections.abc import Sequence
from typing import NamedTuple

SET_COLOURS = (1, 0)
"""The colours of the first and the second set of scores, as indices into the players' colours."""


class ScoreSet(NamedTuple):
    title: str
    scores: Sequence[int]
