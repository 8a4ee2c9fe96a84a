"""The record of a game that is played in turns.

A record stores the rules, the players and the moves. Scores and turns are computed from these.
"""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from pig_qt.game.people import FAMILY
from pig_qt.game.players import Player
from pig_qt.game.rules import Rules
from pig_qt.game.state import HOLD, IllegalMove, Move, State
from pig_qt.game.variants import Effect, Throw, whole


class Mark(StrEnum):
    """A label that records how a game was played: as practice, with help or with real dice."""

    PRACTICE = "practice"
    """The game was continued from a copy of another game, so it does not count in the statistics.
    """
    HELPED = "helped"
    """A person had help or took a move back. `Record.helped` lists the seats."""
    REAL_DICE = "real-dice"
    """The players rolled physical dice and entered the results."""


class Step(NamedTuple):
    """One move, with the positions before and after it."""

    before: State
    move: Move
    after: State

    @property
    def seat(self) -> int:
        """The seat of the player who made the move."""
        return self.before.current

    @property
    def ends_turn(self) -> bool:
        """Whether the move was a hold, or a roll that lost the turn."""
        return self.after.between_turns

    @property
    def effect(self) -> Effect | None:
        """Whether the roll scored or lost, as an `Effect`. It is None if the move was a hold."""
        if self.move is HOLD:
            return None
        return self.before.rules.dice.outcome(self.move, free=self.before.free_rolls > 0).effect


class Turn(NamedTuple):
    """One player's turn, finished or not. It has at least one move."""

    steps: tuple[Step, ...]

    @property
    def last(self) -> Step:
        """The latest move."""
        return self.steps[-1]

    @property
    def seat(self) -> int:
        """The seat of the player whose turn this is."""
        return self.last.seat

    @property
    def throws(self) -> list[Throw]:
        """The turn's rolls in order, including any roll that lost the turn."""
        return [step.move for step in self.steps if step.move is not HOLD]

    @property
    def finished(self) -> bool:
        """Whether the turn has ended, by a hold or by a losing roll."""
        return self.last.ends_turn

    @property
    def lost(self) -> bool:
        """Whether the turn ended with a losing roll."""
        return self.finished and self.last.move is not HOLD

    @property
    def total(self) -> int:
        """The points that this turn's rolls added up to, whether or not they were then lost."""
        return max(self.last.before.turn_total, self.last.after.turn_total)

    @property
    def gain(self) -> int:
        """The change in the player's score, which is negative if a roll wiped out the score."""
        return self.last.after.scores[self.seat] - self.last.before.scores[self.seat]

    @property
    def stake(self) -> int:
        """The points at stake: the turn total, plus the player's score if a roll wiped it out."""
        return self.total + max(0, -self.gain)


@dataclass(frozen=True)
class Record:
    """An immutable game played in turns, finished or not. Each change returns a new record.

    Raises `IllegalMove` if the moves break the rules, and `ValueError` if any other field is
    invalid.
    """

    rules: Rules
    players: tuple[Player, ...]
    moves: tuple[Move, ...] = ()
    marks: frozenset[Mark] = frozenset()
    helped: frozenset[int] = frozenset()
    """The seats that had help or took a move back.

    If the record is given `Mark.HELPED` and no seats, every person's seat counts as helped.
    """
    challenge: str = ""
    """The identifier of the challenge that is being played, or an empty string.

    Game files omit it. Such a game starts from a set position, so it is left out of the standings
    and the records.
    """
    turns: tuple[Turn, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", tuple(self.players))
        object.__setattr__(self, "moves", tuple(self.moves))
        object.__setattr__(self, "marks", frozenset(map(Mark, self.marks)))
        if not all(isinstance(player, Player) for player in self.players):
            raise ValueError(f"each of the players must be a Player, not {self.players!r}")
        if len(self.players) != self.rules.players:
            raise ValueError(
                f"the rules are for {self.rules.players} players, not {len(self.players)}"
            )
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
        """Every move in order, with the positions before and after it."""
        return [step for turn in self.turns for step in turn.steps]

    @property
    def state(self) -> State:
        """The position now."""
        return self.turns[-1].last.after if self.turns else self.opening

    @property
    def mover(self) -> Player:
        """The player whose turn it is, or the winner if the game is over."""
        return self.players[self.state.current]

    @property
    def scores(self) -> tuple[int, ...]:
        """The score of each seat, not including the current turn total."""
        return self.state.scores

    @property
    def at_risk(self) -> int:
        """The turn total, which the current player loses if the next roll is bad."""
        return self.state.turn_total

    @property
    def latest_turn(self) -> Turn | None:
        """The current turn, or the previous turn if the current one has no rolls yet.

        It is None before the first move of the game.
        """
        return self.turns[-1] if self.turns else None

    @property
    def turn_ended(self) -> bool:
        """Whether the latest move ended a turn."""
        return bool(self.turns) and self.turns[-1].finished

    @property
    def moment(self) -> object:
        """A value that changes with each move.

        Compare it with an earlier value to tell whether a player's choice has arrived too late.
        """
        return self.moves

    @property
    def over(self) -> bool:
        """Whether somebody has won."""
        return self.state.winner is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """A tuple of just the winner's seat. It is empty until the game is over."""
        return (self.state.current,) if self.over else ()

    @property
    def in_progress(self) -> bool:
        """Whether the game has at least one move, and is not over."""
        return bool(self.moves) and not self.over

    @property
    def has_person(self) -> bool:
        """Whether any player is human."""
        return any(player.is_person for player in self.players)

    @property
    def people(self) -> frozenset[int]:
        """The seats of the human players, including any for whom a computer is playing."""
        return frozenset(seat for seat, player in enumerate(self.players) if player.seats_person)

    @property
    def place(self) -> tuple[int, int]:
        """How far the game has got: (finished turns, rolls in the current turn)."""
        if self.state.between_turns:
            return len(self.turns), 0
        return len(self.turns) - 1, len(self.turns[-1].steps)

    @property
    def throws(self) -> list[Sequence[Throw]]:
        """The rolls of the game, grouped by turn."""
        return [turn.throws for turn in self.turns]

    @property
    def real_dice(self) -> bool:
        """Whether the players roll physical dice and enter the results."""
        return Mark.REAL_DICE in self.marks

    @property
    def standings(self) -> list[int]:
        """The seats, best score first. In a tie, whoever reached the score first is ahead."""
        return self.state.standings

    @property
    def offers_hold(self) -> bool:
        """Whether the current player is offered the choice to hold. See `State.offers_hold`."""
        return self.state.offers_hold

    @property
    def free_rolls(self) -> int:
        """How many of the next rolls cannot lose."""
        return self.state.free_rolls

    @property
    def keeps_records(self) -> bool:
        """True, because games played in turns count in the players' statistics."""
        return True

    @property
    def player_group(self) -> int:
        """The id of the players' group. For a game played in turns, that is always `FAMILY`."""
        return FAMILY

    @property
    def hold_move(self) -> Move:
        """The move that the Hold button makes."""
        return HOLD

    def expel(self, seat: int, stand_in: Player) -> Record:
        """Return the game with this seat's player permanently replaced by `stand_in`.

        The seat keeps its colour and head start, and is no longer recorded as having had help.
        """
        players = list(self.players)
        players[seat] = replace(
            stand_in, colour=players[seat].colour, head_start=players[seat].head_start
        )
        helped, marks = self.helped - {seat}, self.marks - {Mark.HELPED}
        return replace(self, players=tuple(players), helped=helped, marks=marks)

    def play(self, move: Move) -> Record:
        """Return the record with one more move, which is `HOLD` or a tuple of faces.

        Raises `IllegalMove` if the rules do not allow the move.
        """
        step = _step(self.state, move)
        if not step.before.between_turns:
            turns = (*self.turns[:-1], Turn((*self.turns[-1].steps, step)))
        else:
            turns = (*self.turns, Turn((step,)))
        return self._with(moves=(*self.moves, move), turns=turns)

    def gains(self, seat: int) -> list[int]:
        """Return the change in this seat's score from each of its finished turns."""
        return [turn.gain for turn in self.turns if turn.seat == seat and turn.finished]

    def marked(self, *marks: Mark) -> Record:
        """Return the record with these marks, such as `Mark.PRACTICE`, added.

        Raises `ValueError` if one is not a `Mark`.
        """
        marked = self._with(marks=self.marks.union(map(Mark, marks)))
        return marked.with_help(self.people) if Mark.HELPED in marks else marked

    def with_help(self, seats: Iterable[int]) -> Record:
        """Return the record with these seats marked as having had help."""
        helped = self.helped.union(seats)
        return self._with(helped=helped, marks=self.marks | {Mark.HELPED}) if helped else self

    def with_players(self, players: tuple[Player, ...]) -> Record:
        """Return a copy of this game with `players` in its seats.

        Raises `ValueError` if they do not fit the rules, for example if there are too many.
        """
        return replace(self, players=players)

    def with_moves(self, moves: Iterable[Move]) -> Record:
        """Return this game replayed from the start with `moves`. Raises `IllegalMove`."""
        return replace(self, moves=tuple(moves))

    def first(self, moves: int) -> Record:
        """Return the game as it was after the given number of moves.

        If the game has fewer moves, all are kept. Raises `ValueError` if `moves` is negative.
        """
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
        """The number of moves that `undo` would keep, or None if there is nothing to undo.

        Undo goes back to just before the last move that a human entered. With physical dice, this
        includes the rolls that a human enters for a computer player.
        """
        backwards = (step for turn in reversed(self.turns) for step in reversed(turn.steps))
        for later, step in enumerate(backwards, 1):
            if self.players[step.seat].is_person or self._is_real_dice_roll(step.move):
                return len(self.moves) - later
        return None

    def undo(self) -> Record:
        """Return the game as it was just before the last move that a human entered.

        The player who made that move is marked as having had help. If the move was a roll entered
        for a computer player, all the human players are marked instead. Raises `IllegalMove` if
        there is no move to take back.
        """
        count = self.undo_point
        if count is None:
            raise IllegalMove("there is no move by a human player to undo")
        earlier = self.first(count)
        return earlier.with_help(self.people & {earlier.state.current} or self.people)

    def rematch(self) -> Record:
        """Return a new game for the same players. Whoever played second now goes first.

        If this game is a challenge, the order of play and the starting scores stay the same.
        """
        # Keep `shared` only where a computer is still playing in place of a human.
        players = [replace(p, shared=p.shared and not p.is_person) for p in self.players]
        if self.challenge:
            return Record(self.rules, tuple(players), challenge=self.challenge)
        return Record(self.rules, (*players[1:], players[0]), marks=self.marks & {Mark.REAL_DICE})

    def _is_real_dice_roll(self, move: Move) -> bool:
        return self.real_dice and move is not HOLD

    def _with(self, **fields: object) -> Record:
        changed = copy.copy(self)
        vars(changed).update(fields)
        return changed


def _step(state: State, move: Move) -> Step:
    if move is not HOLD and not isinstance(move, tuple):
        raise IllegalMove(f"a move must be HOLD or a tuple of faces, not {move!r}")
    return Step(state, move, state.play(move))
