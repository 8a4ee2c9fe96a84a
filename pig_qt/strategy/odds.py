"""The interface for asking about win chances. Importing it does not load NumPy."""

from abc import ABC, abstractmethod

from pig_qt.game import IllegalMove, Rules, State

Chances = tuple[float, ...]
"""A chance to win for each seat."""


class Odds(ABC):
    """Win chances under best play, for one set of `rules`.

    Get an instance from `solve` or `estimate`. `exact` is false if the chances are estimated.
    Passing a position with other rules raises `ValueError`.
    """

    rules: Rules
    exact: bool

    def __init__(self, rules: Rules, exact: bool) -> None:
        self.rules, self.exact = rules, exact

    def win_chances(self, state: State) -> Chances:
        """Return each seat's chance to win. The chances add up to 1."""
        self._check(state)
        if state.winner is not None:
            return tuple(float(seat == state.winner) for seat in range(self.rules.players))
        if state.between_turns:
            return self._between_turns(state)
        choices = (self.after_hold(state), self.after_roll(state))
        return max(choices, key=lambda chances: chances[state.current])

    def if_roll(self, state: State) -> float:
        """Return the current player's win chance if they roll.

        Raises `IllegalMove` if the game is over.
        """
        return self.after_roll(state)[state.current]

    def if_hold(self, state: State) -> float:
        """Return the current player's win chance if they hold.

        Raises `IllegalMove` if they cannot hold.
        """
        return self.after_hold(state)[state.current]

    def after_roll(self, state: State) -> Chances:
        """Return each seat's win chance if the current player rolls, before the result is known."""
        self._check(state)
        if state.winner is not None:
            raise IllegalMove("the game is over")
        return self._between_turns(state) if state.between_turns else self._within_turn(state)

    def after_hold(self, state: State) -> Chances:
        """Return each seat's win chance if the current player holds. Raises `IllegalMove`."""
        return self.win_chances(state.hold())

    @abstractmethod
    def best_play(self, state: State, totals: int) -> list[bytes]:
        """Return a table that says where holding is best, indexed by [score][turn total].

        A cell is 1 if the current player should hold, and 0 if they should roll. The table covers
        every score below the target, and every turn total below `totals`. The other players keep
        their scores from `state`.
        """

    @abstractmethod
    def turn_plan(self, state: State, totals: int) -> list[bool]:
        """Return a list whose item n is True if the current player should hold at turn total n.

        The list has `totals` items. The scores are those in `state`.
        """

    @abstractmethod
    def high_hold(self, state: State) -> int:
        """Return roughly the turn total at which to hold, in a last round with very high scores.

        Holding at that total always gives the player a score of at least `state.goal`. Use this
        method when the totals are too high for `turn_plan` to list.
        """

    def _check(self, state: State) -> None:
        if state.rules != self.rules:
            raise ValueError(f"these odds are for {self.rules}, not for {state.rules}")

    @abstractmethod
    def _between_turns(self, state: State) -> Chances: ...

    @abstractmethod
    def _within_turn(self, state: State) -> Chances:
        """Return each seat's win chance if the current player rolls in the middle of a turn."""
