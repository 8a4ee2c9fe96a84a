"""A set of scores, as the charts take it."""

from collections.abc import Sequence
from typing import NamedTuple

SET_COLOURS = (1, 0)
"""The player colours of the first and the second set."""


class ScoreSet(NamedTuple):
    title: str
    scores: Sequence[int]
