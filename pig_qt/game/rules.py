"""What the players agree on before a game."""

import operator
from dataclasses import dataclass
from typing import Any

from pig_qt.game.variants import VARIANTS, Variant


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


PLAYERS = range(2, 9)
"""How many can play."""
TARGETS = range(10, 501)
"""The targets that a game can have."""


@dataclass(frozen=True, slots=True)
class Rules:
    """A set-up. Raises `ValueError` if a part of it is out of range."""

    players: int = 2
    target: int = 100
    variant: str = "pig"
    finish_round: bool = False
    """Once somebody banks the target, the later seats still get their turn."""

    def __post_init__(self) -> None:
        for name, allowed in (("players", PLAYERS), ("target", TARGETS)):
            value = whole(getattr(self, name), name, allowed[0], allowed[-1])
            object.__setattr__(self, name, value)
        if not isinstance(self.variant, str) or self.variant not in VARIANTS:
            raise ValueError(f"variant must be one of {', '.join(VARIANTS)}, not {self.variant!r}")
        if self.finish_round not in (True, False):
            raise ValueError(f"finish_round must be True or False, not {self.finish_round!r}")
        object.__setattr__(self, "finish_round", bool(self.finish_round))

    @property
    def dice(self) -> Variant:
        """The variant's entry in the table."""
        return VARIANTS[self.variant]

    @property
    def dice_count(self) -> int:
        """How many dice make a throw."""
        return self.dice.dice

    @property
    def bust(self) -> int:
        """The face that loses a turn."""
        return 1
