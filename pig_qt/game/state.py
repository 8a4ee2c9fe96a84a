"""A position in a game, and the two moves that change it: roll and hold."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from enum import Enum
from typing import Final

from pig_qt.game.rules import Rules
from pig_qt.game.variants import FREE_ROLLS, Effect, Throw, whole


class IllegalMove(ValueError):
    """The rules do not allow this move in this position."""


class Hold(Enum):
    """The type of `HOLD`, the move that adds the turn total to the score and ends the turn."""

    HOLD = "hold"


HOLD: Final = Hold.HOLD
"""The move that adds the turn total to the score and ends the turn."""

Move = Throw | Hold
"""What the dice showed, or `HOLD`."""


@dataclass(frozen=True, slots=True)
class State:
    """An immutable position in a game played in turns: the scores, whose turn, and the turn total.

    `State(rules)` is the opening position. An impossible position raises `ValueError`.
    """

    rules: Rules
    scores: tuple[int, ...] = ()
    current: int = 0
    """The seat whose turn it is, or the winner's seat if the game is over."""
    turn_total: int = 0
    rolls: int = FREE_ROLLS[-1]
    """The number of free rolls that this turn has used.

    The default depends on the turn total. At a total of 0, no free rolls have been used. At any
    higher total, they all have.
    """

    def __post_init__(self) -> None:
        players = self.rules.players
        scores = tuple([whole(score, "a score", 0) for score in self.scores]) or (0,) * players
        if len(scores) != players:
            raise ValueError(f"there must be {players} scores, not {self.scores!r}")
        object.__setattr__(self, "scores", scores)
        object.__setattr__(self, "current", whole(self.current, "current", 0, players - 1))
        object.__setattr__(self, "turn_total", whole(self.turn_total, "turn_total", 0))
        most = self.rules.dice.free_rolls if self.turn_total else 0
        object.__setattr__(self, "rolls", most and min(most, whole(self.rolls, "rolls", 0) or most))

    @property
    def free_rolls(self) -> int:
        """How many of the next rolls cannot lose."""
        return self.rules.dice.free_rolls - self.rolls

    @property
    def standings(self) -> list[int]:
        """The seats, best score first. In a tie, whoever reached the score first is ahead."""
        players, first = len(self.scores), self.current if self.rules.last_turn else 0
        return sorted(range(players), key=lambda n: (-self.scores[n], (n - first) % players))

    @property
    def leader(self) -> int:
        """The seat with the highest score. In a tie, the one that reached the score first."""
        return self.standings[0]

    @property
    def winner(self) -> int | None:
        """The seat that has won, or None while the game goes on."""
        # The last round ends when the turn would reach a seat that already has the target.
        first = self.current if self.rules.has_last_round else 0
        best = self.scores[first] if self.rules.last_turn else max(self.scores[first:])
        return self.leader if best >= self.rules.target else None

    @property
    def last_round(self) -> bool:
        """Whether somebody's score has reached the target, but others still have a turn."""
        return self.winner is None and max(self.scores) >= self.rules.target

    @property
    def goal(self) -> int:
        """The lowest score that can win.

        Normally this is the target. Once somebody has reached the target, it is one point more than
        the top score.
        """
        return max(self.rules.target, max(self.scores) + 1)

    @property
    def between_turns(self) -> bool:
        """Whether the current player has not yet rolled in this turn."""
        return self.turn_total == 0

    @property
    def can_hold(self) -> bool:
        """Whether holding is legal: the game is not over, and the turn total is above 0."""
        return self.winner is None and not self.between_turns

    @property
    def offers_hold(self) -> bool:
        """Whether the current player is offered the choice to hold.

        The choice is offered when the turn total is above 0. If the next roll cannot lose, it is
        offered only when holding would win the game.

        The `hold` method is less strict. It allows holding before a roll that cannot lose, because
        older stored games contain such moves.
        """
        return self.hold_wins if self.free_rolls else self.can_hold

    @property
    def hold_wins(self) -> bool:
        """Whether holding now would win the game immediately."""
        return self.can_hold and self.hold().winner == self.current

    @property
    def hold_loses(self) -> bool:
        """Whether holding now would end the player's final turn without beating the leader."""
        reach = self.scores[self.current] + self.turn_total
        return self.can_hold and self.last_round and reach < self.goal

    def roll(self, *faces: int) -> State:
        """Return the position after the dice show `faces`. Raises `IllegalMove`."""
        self._require_play()
        variant = self.rules.dice
        try:
            throw = tuple(map(operator.index, faces))
            outcome = variant.outcome(throw, self.turn_total, self.rolls < variant.free_rolls)
        except (KeyError, TypeError):
            problem = f"a roll needs {variant.dice} face(s) from 1 to 6, not {faces!r}"
            raise IllegalMove(problem) from None
        if outcome.effect is Effect.SCORE:
            total = self.turn_total + outcome.points
            rolls = min(self.rolls + 1, variant.free_rolls)
            return self._successor(self.scores, self.current, total, rolls)
        kept = 0 if outcome.effect is Effect.LOSE_SCORE else self.scores[self.current]
        return self.end_turn(kept)

    def hold(self) -> State:
        """Return the position after the current player holds. Raises `IllegalMove`."""
        self._require_play()
        if self.between_turns:
            raise IllegalMove("a player must roll at least once before holding")
        return self.end_turn(self.scores[self.current] + self.turn_total)

    def play(self, move: Move) -> State:
        """Return the position after `HOLD` or a roll. Raises `IllegalMove`."""
        return self.hold() if move is HOLD else self.roll(*move)

    def end_turn(self, score: int) -> State:
        """Return the position if the turn ended now and left the current player with `score`."""
        score = whole(score, "a score", 0)
        scores = (*self.scores[: self.current], score, *self.scores[self.current + 1 :])
        after = self._successor(scores, (self.current + 1) % self.rules.players)
        winner = after.winner
        return after if winner is None else self._successor(scores, winner)

    def _successor(
        self, scores: tuple[int, ...], current: int, turn_total: int = 0, rolls: int = 0
    ) -> State:
        """Return a new position with these values, skipping the constructor's checks for speed.

        This is safe because a legal move always leads to a valid position.
        """
        after, assign = object.__new__(State), object.__setattr__
        assign(after, "rules", self.rules)
        assign(after, "scores", scores)
        assign(after, "current", current)
        assign(after, "turn_total", turn_total)
        assign(after, "rolls", rolls)
        return after

    def _require_play(self) -> None:
        if self.winner is not None:
            raise IllegalMove("the game is over")
