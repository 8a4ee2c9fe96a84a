"""A game is its set-up plus its moves. Everything else derives from that."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from pig_qt.game.players import Player, without_deleted
from pig_qt.game.rules import PLAYERS, Rules
from pig_qt.game.state import HOLD, IllegalMove, Move, State
from pig_qt.game.variants import Effect, Throw, whole


class Mark(StrEnum):
    """What sets a game apart from an ordinary one."""

    PRACTICE = "practice"
    """The game went on from a copy, so it counts in no record."""
    HELPED = "helped"
    """A person had help, or took a move back. A record's `helped` says who."""
    REAL_DICE = "real-dice"
    """The players threw their own dice."""


class Step(NamedTuple):
    """One move, with the positions around it."""

    before: State
    move: Move
    after: State

    @property
    def seat(self) -> int:
        """Who made the move."""
        return self.before.current

    @property
    def ends_turn(self) -> bool:
        """Whether it was a hold, or a throw that lost the turn."""
        return self.after.between_turns

    @property
    def effect(self) -> Effect | None:
        """What the throw did; None for a hold."""
        if self.move is HOLD:
            return None
        return self.before.rules.dice.outcome(self.move, free=self.before.free_rolls > 0).effect


class Turn(NamedTuple):
    """One player's moves in a row: at least one."""

    steps: tuple[Step, ...]

    @property
    def last(self) -> Step:
        """The latest move."""
        return self.steps[-1]

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.last.seat

    @property
    def throws(self) -> list[Throw]:
        """Each throw in order, with the one that lost the turn, if any."""
        return [step.move for step in self.steps if step.move is not HOLD]

    @property
    def finished(self) -> bool:
        """Whether it has ended, by a hold or by the dice."""
        return self.last.ends_turn

    @property
    def lost(self) -> bool:
        """Whether the dice ended it."""
        return self.finished and self.last.move is not HOLD

    @property
    def total(self) -> int:
        """The turn total that was banked, was lost, or is still at risk."""
        return max(self.last.before.turn_total, self.last.after.turn_total)

    @property
    def gain(self) -> int:
        """The change in the player's score: below 0 if the dice took it away."""
        return self.last.after.scores[self.seat] - self.last.before.scores[self.seat]

    @property
    def stake(self) -> int:
        """`total`, and a score that the dice took with it."""
        return self.total + max(0, -self.gain)


@dataclass(frozen=True)
class Record:
    """A game so far. It never changes: each method gives a new one.

    Raises `IllegalMove` if the moves break the rules, and `ValueError` for any other bad part.
    """

    rules: Rules
    players: tuple[Player, ...]
    moves: tuple[Move, ...] = ()
    marks: frozenset[Mark] = frozenset()
    helped: frozenset[int] = frozenset()
    """The seats that had help or took a move back. `Mark.HELPED` alone means every person's."""
    turns: tuple[Turn, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", tuple(self.players))
        object.__setattr__(self, "moves", tuple(self.moves))
        object.__setattr__(self, "marks", frozenset(map(Mark, self.marks)))
        if not all(isinstance(player, Player) for player in self.players):
            raise ValueError(f"each of the players must be a Player, not {self.players!r}")
        if len(self.players) != self.rules.players:
            raise ValueError(f"the rules seat {self.rules.players}, not {len(self.players)}")
        helped = frozenset(whole(seat, "a seat", 0, len(self.players) - 1) for seat in self.helped)
        if helped or Mark.HELPED in self.marks:
            seats = helped or self.people or frozenset(range(len(self.players)))
            vars(self).update(helped=seats, marks=self.marks | {Mark.HELPED})
        turns: list[Turn] = []
        steps: list[Step] = []
        for player in self.players:
            whole(player.head_start, "head_start", 0, self.rules.target - 1)
        state = self.opening
        for move in self.moves:
            steps.append(_step(state, move))
            state = steps[-1].after
            if steps[-1].ends_turn:
                turns.append(Turn(tuple(steps)))
                steps.clear()
        if steps:
            turns.append(Turn(tuple(steps)))
        object.__setattr__(self, "turns", tuple(turns))

    @property
    def opening(self) -> State:
        """The position before the first move, with each player's head start."""
        return State(self.rules, tuple(player.head_start for player in self.players))

    @property
    def last_step(self) -> Step | None:
        """The latest move, or None before the first."""
        return self.turns[-1].last if self.turns else None

    @property
    def steps(self) -> list[Step]:
        """Every move in order, with the positions around it."""
        return [step for turn in self.turns for step in turn.steps]

    @property
    def state(self) -> State:
        """The position now."""
        return self.turns[-1].last.after if self.turns else self.opening

    @property
    def mover(self) -> Player:
        """The player to move. When the game is over, the winner."""
        return self.players[self.state.current]

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat."""
        return self.state.scores

    @property
    def at_risk(self) -> int:
        """The turn total."""
        return self.state.turn_total

    @property
    def latest_turn(self) -> Turn | None:
        """The one under way, or else the one before. None before the first move."""
        return self.turns[-1] if self.turns else None

    @property
    def turn_ended(self) -> bool:
        """Whether the latest move ended a turn."""
        return bool(self.turns) and self.turns[-1].finished

    @property
    def moment(self) -> object:
        """Changes whenever a choice that was made for it would come too late."""
        return self.moves

    @property
    def over(self) -> bool:
        """Whether somebody has won."""
        return self.state.winner is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The winner's seat. Empty until the game is over."""
        return (self.state.current,) if self.over else ()

    @property
    def in_progress(self) -> bool:
        """Whether somebody has moved, and nobody has won."""
        return bool(self.moves) and not self.over

    @property
    def has_person(self) -> bool:
        """Whether any player is a person."""
        return any(player.is_person for player in self.players)

    @property
    def people(self) -> frozenset[int]:
        """Their seats, even while a computer stands in."""
        return frozenset(seat for seat, player in enumerate(self.players) if player.seats_person)

    @property
    def place(self) -> tuple[int, int]:
        """Of the next throw: how many turns have ended, and how many rolls this one has had."""
        if self.state.between_turns:
            return len(self.turns), 0
        return len(self.turns) - 1, len(self.turns[-1].steps)

    @property
    def throws(self) -> list[Sequence[Throw]]:
        """Turn by turn."""
        return [turn.throws for turn in self.turns]

    @property
    def real_dice(self) -> bool:
        """Whether the players throw their own dice."""
        return Mark.REAL_DICE in self.marks

    @property
    def standings(self) -> list[int]:
        """The seats, best score first; of equal scores, the one that got there first."""
        return self.state.standings

    def play(self, move: Move) -> Record:
        """The record with one more move: `HOLD`, or a tuple of faces. Raises `IllegalMove`."""
        step = _step(self.state, move)
        if not step.before.between_turns:
            turns = (*self.turns[:-1], Turn((*self.turns[-1].steps, step)))
        else:
            turns = (*self.turns, Turn((step,)))
        return self._with(moves=(*self.moves, move), turns=turns)

    def gains(self, seat: int) -> list[int]:
        """What each finished turn of this seat has changed its score by."""
        return [turn.gain for turn in self.turns if turn.seat == seat and turn.finished]

    def marked(self, *marks: Mark) -> Record:
        """The record with these marks too. Raises `ValueError` for what is no `Mark`."""
        marked = self._with(marks=self.marks.union(map(Mark, marks)))
        return marked.with_help(self.people) if Mark.HELPED in marks else marked

    def with_help(self, seats: Iterable[int]) -> Record:
        """The record with help noted on these seats too."""
        helped = self.helped.union(seats)
        return self._with(helped=helped, marks=self.marks | {Mark.HELPED}) if helped else self

    def with_players(self, players: tuple[Player, ...]) -> Record:
        """The same moves, by these players. Raises as `Record` does."""
        return replace(self, players=players)

    def with_moves(self, moves: Iterable[Move]) -> Record:
        """The same players and marks, with these moves. Raises `IllegalMove`."""
        return replace(self, moves=tuple(moves))

    def first(self, moves: int) -> Record:
        """The game as it stood after so many moves, or all of it. Raises `ValueError` below 0."""
        turns: list[Turn] = []
        left = whole(moves, "moves", 0)
        for turn in self.turns:
            if left <= 0:
                break
            turns.append(Turn(turn.steps[:left]))
            left -= len(turn.steps)
        return self._with(moves=self.moves[:moves], turns=tuple(turns))

    @property
    def undo_point(self) -> int | None:
        """How many moves came before the last one that a person chose or entered, if any."""
        backwards = (step for turn in reversed(self.turns) for step in reversed(turn.steps))
        for later, step in enumerate(backwards, 1):
            if self.players[step.seat].is_person or self._entered(step.move):
                return len(self.moves) - later
        return None

    def undo(self) -> Record:
        """The game at its undo point. Raises `IllegalMove` if it has none.

        It is noted as help for that seat. A face that was entered for a computer is everybody's.
        """
        count = self.undo_point
        if count is None:
            raise IllegalMove("no person has moved")
        earlier = self.first(count)
        return earlier.with_help(self.people & {earlier.state.current} or self.people)

    def rematch(self) -> Record:
        """A new game for the same players, in which the next one starts.

        Anybody who has been deleted is left out, as long as two seats remain.
        """
        # Somebody who has come back plays the new game alone.
        players = [replace(p, shared=p.shared and not p.is_person) for p in self.players]
        seats = without_deleted([*players[1:], players[0]], fewest=PLAYERS[0])
        rules = replace(self.rules, players=len(seats))
        return Record(rules, seats, marks=self.marks & {Mark.REAL_DICE})

    def _entered(self, move: Move) -> bool:
        return self.real_dice and move is not HOLD

    def _with(self, **fields: object) -> Record:
        twin = copy.copy(self)
        vars(twin).update(fields)
        return twin


def _step(state: State, move: Move) -> Step:
    if move is not HOLD and not isinstance(move, tuple):
        raise IllegalMove(f"a move is HOLD or a tuple of faces, not {move!r}")
    return Step(state, move, state.play(move))
