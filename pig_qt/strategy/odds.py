"""Answers questions about any position. It needs no NumPy until there are answers to give."""

from abc import ABC, abstractmethod

from pig_qt.game import IllegalMove, Rules, State

Chances = tuple[float, ...]
"""A chance to win for each seat."""


class Odds(ABC):
    """Win chances under best play, for one set of `rules`. `solve` and `estimate` make them.

    `exact` tells which it was. A position of other rules raises `ValueError`.
    """

    def __init__(self, rules: Rules, exact: bool) -> None:
        self.rules, self.exact = rules, exact

    def win_chances(self, state: State) -> Chances:
        """Each seat's chance. They add up to 1."""
        self._check(state)
        if state.winner is not None:
            return tuple(float(seat == state.winner) for seat in range(self.rules.players))
        if state.between_turns:
            return self._between_turns(state)
        choices = (self.after_hold(state), self.after_roll(state))
        return max(choices, key=lambda chances: chances[state.current])

    def if_roll(self, state: State) -> float:
        """The current player's chance if they roll. Raises `IllegalMove` if they cannot."""
        return self.after_roll(state)[state.current]

    def if_hold(self, state: State) -> float:
        """The current player's chance if they hold. Raises `IllegalMove` if they cannot."""
        return self.after_hold(state)[state.current]

    def after_roll(self, state: State) -> Chances:
        """Everybody's chances once the current player has chosen to roll, before the dice land."""
        self._check(state)
        if state.winner is not None:
            raise IllegalMove("the game is over")
        return self._between_turns(state) if state.between_turns else self._within_turn(state)

    def after_hold(self, state: State) -> Chances:
        """Everybody's chances once the current player has held. Raises `IllegalMove`."""
        return self.win_chances(state.hold())

    @abstractmethod
    def best_play(self, state: State, totals: int) -> list[bytes]:
        """[score][turn total]: 1 where holding is best, and 0 where rolling is.

        It covers every score below the target, against the other scores of `state`.
        """

    @abstractmethod
    def turn_plan(self, state: State, totals: int) -> list[bool]:
        """For each turn total below `totals`, whether holding is best with these scores."""

    @abstractmethod
    def high_hold(self, state: State) -> int:
        """Return about the least turn total that reaches the goal and is best held.

        This is for totals that are too high for `turn_plan` to list.
        """

    def _check(self, state: State) -> None:
        if state.rules != self.rules:
            raise ValueError(f"these odds are for {self.rules}, not for {state.rules}")

    @abstractmethod
    def _between_turns(self, state: State) -> Chances: ...

    @abstractmethod
    def _within_turn(self, state: State) -> Chances:
        """If the current player rolls."""
