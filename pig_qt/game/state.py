"""A position, and the two moves that lead from it."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from enum import Enum
from typing import Final

from pig_qt.game.rules import Rules, whole
from pig_qt.game.variants import Effect, Throw


class IllegalMove(ValueError):
    """The rules do not allow this move in this position."""


class Hold(Enum):
    """The type of `HOLD`, the move that banks the turn total."""

    HOLD = "hold"


HOLD: Final = Hold.HOLD
"""The move that banks the turn total."""

Move = Throw | Hold
"""What the dice showed, or `HOLD`."""


@dataclass(frozen=True, slots=True)
class State:
    """A position. `State(rules)` is the opening; an impossible position raises `ValueError`."""

    rules: Rules
    scores: tuple[int, ...] = ()
    current: int = 0
    """The seat to move. When the game is over, the winner's."""
    turn_total: int = 0

    def __post_init__(self) -> None:
        players = self.rules.players
        scores = tuple([whole(score, "a score", 0) for score in self.scores]) or (0,) * players
        if len(scores) != players:
            raise ValueError(f"need {players} scores, not {self.scores!r}")
        object.__setattr__(self, "scores", scores)
        object.__setattr__(self, "current", whole(self.current, "current", 0, players - 1))
        object.__setattr__(self, "turn_total", whole(self.turn_total, "turn_total", 0))

    @property
    def leader(self) -> int:
        """The seat with the highest score; of equal scores, the earliest."""
        return self.scores.index(max(self.scores))

    @property
    def winner(self) -> int | None:
        """The seat that has won, or None while the game goes on."""
        # The last round ends when the turn would reach a seat that already has the target.
        first = self.current if self.rules.finish_round else 0
        return self.leader if max(self.scores[first:]) >= self.rules.target else None

    @property
    def last_round(self) -> bool:
        """Whether somebody has banked the target, and the round is being finished."""
        return self.winner is None and max(self.scores) >= self.rules.target

    @property
    def goal(self) -> int:
        """The least score that can still win: the target, or in the last round the lead plus 1."""
        return max(self.rules.target, max(self.scores) + 1)

    @property
    def between_turns(self) -> bool:
        """Whether the last turn has ended, and the next has had no roll."""
        return self.turn_total == 0

    @property
    def can_hold(self) -> bool:
        """Whether the game goes on, and there is a turn total to bank."""
        return self.winner is None and not self.between_turns

    @property
    def hold_wins(self) -> bool:
        """Whether Hold would win the game on the spot."""
        return self.can_hold and self.hold().winner == self.current

    @property
    def hold_loses(self) -> bool:
        """Whether Hold would end a last turn short of the leader."""
        reach = self.scores[self.current] + self.turn_total
        return self.can_hold and self.last_round and reach < self.goal

    def roll(self, *faces: int) -> State:
        """The position after the dice show `faces`. Raises `IllegalMove`."""
        self._require_play()
        variant = self.rules.dice
        try:
            outcome = variant.throws[tuple(map(operator.index, faces))]
        except (KeyError, TypeError):
            problem = f"a throw is {variant.dice} of the faces 1 to 6, not {faces!r}"
            raise IllegalMove(problem) from None
        if outcome.effect is Effect.SCORE:
            return State(self.rules, self.scores, self.current, self.turn_total + outcome.points)
        kept = 0 if outcome.effect is Effect.LOSE_SCORE else self.scores[self.current]
        return self.end_turn(kept)

    def hold(self) -> State:
        """The position after the turn total is banked. Raises `IllegalMove`."""
        self._require_play()
        if self.between_turns:
            raise IllegalMove("a turn starts with a roll")
        return self.end_turn(self.scores[self.current] + self.turn_total)

    def play(self, move: Move) -> State:
        """The position after `HOLD` or a throw. Raises `IllegalMove`."""
        return self.hold() if move is HOLD else self.roll(*move)

    def end_turn(self, score: int) -> State:
        """The position if the turn ended now, leaving the current player with `score`."""
        scores = (*self.scores[: self.current], score, *self.scores[self.current + 1 :])
        after = State(self.rules, scores, (self.current + 1) % self.rules.players)
        winner = after.winner
        return after if winner is None else State(self.rules, scores, winner)

    def _require_play(self) -> None:
        if self.winner is not None:
            raise IllegalMove("the game is over")
