"""Whole numbers from a caller."""

import operator
from typing import Any


def whole(value: Any, name: str, lowest: int, highest: int | None = None) -> int:
    """`value` as a plain `int`, even if it is NumPy's. Raises `ValueError`."""
    try:
        number = operator.index(value)
        if lowest <= number and (highest is None or number <= highest):
            return number
    except TypeError:
        pass
    allowed = f"of {lowest} or more" if highest is None else f"from {lowest} to {highest}"
    raise ValueError(f"{name} must be a whole number {allowed}, not {value!r}")
