"""Speeds up a repetition that settles slowly, by Anderson mixing."""

import numpy as np

from pig_qt.strategy.maths.turn import Floats


class Mixer:
    """Gives the blend of the last few results that best cancels their errors.

    Each row is a problem of its own.
    """

    def __init__(self, memory: int) -> None:
        self._memory = memory
        self._results: list[Floats] = []
        self._errors: list[Floats] = []

    def next_guess(self, guess: Floats, result: Floats) -> Floats:
        self._results = [*self._results[-self._memory :], result]
        self._errors = [*self._errors[-self._memory :], result - guess]
        errors, results = (np.diff(each, axis=0) for each in (self._errors, self._results))
        blend = result.copy()
        for row, error in enumerate(self._errors[-1]):
            blend[row] -= np.linalg.lstsq(errors[:, row].T, error)[0] @ results[:, row]
        return blend
