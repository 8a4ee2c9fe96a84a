"""The figures by which a class compares two sets of scores."""

from collections.abc import Sequence
from statistics import fmean, quantiles
from typing import NamedTuple


class ScoreSummary(NamedTuple):
    lowest: int
    lower_quartile: float
    median: float
    upper_quartile: float
    highest: int
    mean: float

    @classmethod
    def of(cls, scores: Sequence[int]) -> "ScoreSummary":
        """Of one score or more. The quartiles are those of a spreadsheet's QUARTILE."""
        lower, middle, upper = quantiles([*scores] * (1 + (len(scores) == 1)), method="inclusive")
        return cls(min(scores), lower, middle, upper, max(scores), fmean(scores))


def stems_and_leaves(sets: Sequence[Sequence[int]]) -> tuple[int, dict[int, list[list[int]]]]:
    """The stem's unit, and for each stem each set's leaves in order. No digit is dropped."""
    highest = max((score for scores in sets for score in scores), default=0)
    unit = next(10**digits for digits in range(1, 99) if highest < 16 * 10**digits)
    return unit, {
        stem: [sorted(n % unit for n in scores if n // unit == stem) for scores in sets]
        for stem in range(highest // unit + 1)
    }
