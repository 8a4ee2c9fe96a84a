"""The statistics of a set of scores, worked out as schools teach them."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

_MOST_STEMS = 16


class ScoreSummary(NamedTuple):
    lowest: int
    lower_quartile: float
    median: float
    upper_quartile: float
    highest: int
    mean: float

    @classmethod
    def of(cls, scores: Sequence[int]) -> "ScoreSummary":
        """Summarise one or more scores.

        The quartiles are the medians of the two halves. If the count is odd, the middle score
        belongs to neither half. A single score is its own quartiles.
        """
        ordered, half = sorted(scores), max(1, len(scores) // 2)
        lower, upper = median(ordered[:half]), median(ordered[-half:])
        return cls(ordered[0], lower, median(ordered), upper, ordered[-1], fmean(ordered))

    @property
    def range(self) -> int:
        return self.highest - self.lowest

    @property
    def interquartile_range(self) -> float:
        return self.upper_quartile - self.lower_quartile


def middle_places(count: int) -> set[int]:
    """Return the indices of the one or two middle scores among `count` sorted scores."""
    return {(count - 1) // 2, count // 2}


def stems_and_leaves(sets: Sequence[Sequence[int]]) -> tuple[int, dict[int, list[list[int]]]]:
    """Split sets of scores into stems and leaves. For example, 37 has stem 3 and leaf 7.

    Return `(unit, rows)`. `unit` is what a stem of 1 is worth. It is normally 10, but grows to 100
    or more if there would be too many stems. `rows[stem]` has a sorted list of leaves for each set.
    """
    every_score = [score for scores in sets for score in scores] or [0]
    lowest, highest, unit = min(every_score), max(every_score), 10
    while highest // unit - lowest // unit >= _MOST_STEMS:
        unit *= 10
    return unit, {
        stem: [sorted(n % unit for n in scores if n // unit == stem) for scores in sets]
        for stem in range(lowest // unit, highest // unit + 1)
    }
