"""Class games and party games, in which all players share the same rolls.

Everybody starts a round standing. Each roll counts for all who are standing, and a player sits down
to score the round total. `PartyGame` overrides the few rules that differ in a party game.
"""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import count, pairwise, takewhile

from pig_qt.game.class_moves import (
    END,
    FINISH,
    Amendment,
    ClassMove,
    Correct,
    End,
    Join,
    Sit,
    Stand,
    Totals,
    without_seat,
    without_stands,
)
from pig_qt.game.class_round import Round
from pig_qt.game.class_rules import ClassRules
from pig_qt.game.people import FAMILY
from pig_qt.game.players import COLOURS, Player, distinct_names
from pig_qt.game.record import Mark
from pig_qt.game.rules import Way
from pig_qt.game.state import IllegalMove
from pig_qt.game.variants import FACES, Effect, Throw, whole

MOST_NAMES = 60
MOST_POINTS = 999_999
"""The highest score that can be entered for a pupil who kept score on paper."""


@dataclass(frozen=True)
class ClassGame:
    """An immutable game in which all players share the same rolls.

    Each move returns a new game or raises `IllegalMove`. The constructor takes 0 to 60 `names`, and
    numbers any repeats, as in "Sam 2". An invalid name raises `ValueError`. If `rules` are those of
    a party game, the constructor returns a `PartyGame`.
    """

    rules: ClassRules = field(default_factory=ClassRules)
    names: tuple[str, ...] = ()
    marks: frozenset[Mark] = frozenset()
    group: int | None = field(default=None, compare=False, kw_only=True)
    """The id of the class in the history. Game files do not store it."""
    roll_on_to: int = field(default=0, kw_only=True)
    """The round total to keep rolling towards after everybody has sat down.

    The extra rolls stop at this total or at a losing roll, and change no score. With 0, a round
    ends as soon as everybody is sitting.
    """
    players: tuple[Player, ...] = field(init=False, default=(), repr=False)
    moves: tuple[ClassMove, ...] = field(init=False, default=())
    scores: tuple[int, ...] = field(init=False, default=())
    banked: tuple[int | None, ...] = field(init=False, default=())
    """The points that each seat has scored in this round, or None while it is standing."""
    past: tuple[Round, ...] = field(init=False, default=())
    now: Round = field(init=False, default=Round())
    totals: tuple[int, ...] = field(init=False, default=())
    """The pupils' final scores, if they kept score on paper and the teacher has entered them."""
    cut_short: bool = field(init=False, default=False)
    """Whether the game was ended before all of its rounds had been played."""
    undo_points: tuple[int, ...] = field(init=False, default=(), compare=False, repr=False)
    """The index in `moves` of each move that Undo can take back: those made at this computer."""

    def __new__(cls, rules: object = None, *args: object, **kwargs: object) -> ClassGame:
        for_party = isinstance(rules, ClassRules) and rules.way is Way.PARTY
        return object.__new__(PartyGame if for_party else cls)

    def __post_init__(self) -> None:
        if not isinstance(self.rules, ClassRules):
            raise ValueError(f"the rules must be ClassRules, not {self.rules!r}")
        if isinstance(self.names, str):
            raise ValueError(f"names must be a sequence of strings, not {self.names!r}")
        names = [Player(name).name for name in self.names]
        if len(names) > MOST_NAMES:
            raise ValueError(f"a class can have at most {MOST_NAMES} names, not {len(names)}")
        if self.roll_on_to and self.rules.party:
            raise ValueError("roll_on_to cannot be used in a party game")
        seats, names = len(names), distinct_names(names)
        vars(self).update(
            names=tuple(names),
            players=tuple(Player(name, colour=n % len(COLOURS)) for n, name in enumerate(names)),
            marks=frozenset(map(Mark, self.marks)),
            roll_on_to=whole(self.roll_on_to, "roll_on_to", 0, MOST_POINTS),
            scores=(0,) * seats,
            banked=(None,) * seats,
        )

    @classmethod
    def of(
        cls,
        rules: ClassRules,
        players: Sequence[Player],
        marks: frozenset[Mark] = frozenset(),
        group: int | None = None,
        roll_on_to: int = 0,
    ) -> ClassGame:
        """Return a new game for these players."""
        names = tuple(player.name for player in players)
        game = cls(rules, names, marks, group=group, roll_on_to=roll_on_to)
        return game.with_players(tuple(players))

    @property
    def round(self) -> int:
        """The number of the current round, counted from 1. In a finished game, the last round."""
        return len(self.past) + (not self.over)

    @property
    def round_total(self) -> int:
        """The points that a player would score by sitting down now."""
        return self.now.total

    @property
    def standing(self) -> frozenset[int]:
        """The seats of the players who are still standing in this round."""
        seats = enumerate(() if self.over else self.banked)
        return frozenset(seat for seat, banked in seats if banked is None)

    @property
    def rolling_on(self) -> bool:
        """Whether the round is still going on although all players have sat down.

        This happens when the game is set to keep rolling until the round total reaches
        `roll_on_to`.
        """
        return self.now.all_sat_after > 0

    @property
    def stood_up(self) -> frozenset[int]:
        """The seats of the players who sat down in this round and have since stood up again."""
        moves = self.moves[self.past[-1].moves if self.past else 0 :]
        return self.standing.intersection(move.seat for move in moves if isinstance(move, Stand))

    @property
    def over(self) -> bool:
        """Whether the last round has ended, or the game was finished early."""
        return self.cut_short or len(self.past) == self.rules.rounds

    @property
    def results(self) -> tuple[int, ...]:
        """The players' scores.

        A class can also play without entering any names, and keep score on paper. The results are
        then the final scores that the pupils reported.
        """
        return self.scores or self.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest score. Empty until the game is over."""
        best = max(self.scores, default=0) if self.over else None
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    @property
    def at_risk(self) -> int:
        """The round total, which the players who are standing lose if the next roll is bad."""
        return self.now.total

    @property
    def latest_turn(self) -> Round | None:
        """The current round, or the previous round if the current one has no rolls yet.

        It is None before the first roll of the game.
        """
        return self.now if self.now.throws else self.past[-1] if self.past else None

    @property
    def turn_ended(self) -> bool:
        """Whether the latest move ended a round."""
        return bool(self.past) and self.past[-1].moves == len(self.moves)

    @property
    def moment(self) -> object:
        """A value that changes with each roll and each new round, but not when a player sits down.

        Compare it with an earlier value to tell whether a player's choice has arrived too late.
        """
        return self.past, self.now, self.cut_short

    @property
    def place(self) -> tuple[int, int]:
        """How far the game has got: (finished rounds, rolls in the current round)."""
        return len(self.past), len(self.now.throws)

    @property
    def throws(self) -> list[Sequence[Throw]]:
        """The rolls of the game, grouped by round."""
        return [played.throws for played in (*self.past, self.now)]

    @property
    def in_progress(self) -> bool:
        """Whether the game has at least one move, and is not over."""
        return bool(self.moves) and not self.over

    @property
    def has_person(self) -> bool:
        """Whether any player is human. It is also true for a class that keeps score on paper."""
        return not self.players or any(player.is_person for player in self.players)

    @property
    def only_computers_stand(self) -> bool:
        """Whether some players are still standing, and all of them are computers."""
        return bool(self.standing) and not any(self.players[n].is_person for n in self.standing)

    @property
    def free_rolls(self) -> int:
        """How many of the next rolls cannot lose."""
        return max(0, self.rules.scoring.free_rolls - len(self.now.throws))

    @property
    def offers_hold(self) -> bool:
        """Whether players are offered the choice to sit down and score the round total.

        The choice is offered when somebody is standing and the round total is above 0. If the next
        roll cannot lose, it is offered only when sitting down would win the game.

        The `sit` method is less strict. It allows sitting down before a roll that cannot lose,
        because older stored games contain such moves.
        """
        if self.rolling_on:
            return False
        if not (self.at_risk and self.free_rolls):
            return self.at_risk > 0
        # Nobody is sure to win while somebody else can still roll.
        return len(self.standing) == 1 and self.sit(*self.standing).winners == (*self.standing,)

    @property
    def helped(self) -> frozenset[int]:
        """The seats that count as having had help.

        After Undo is used in a party game, these are the seats of all the human players.
        """
        people = (seat for seat, player in enumerate(self.players) if player.is_person)
        return frozenset(people if Mark.HELPED in self.marks else ())

    @property
    def standings(self) -> list[int]:
        """The seats, best score first."""
        return sorted(range(len(self.scores)), key=lambda seat: -self.scores[seat])

    @property
    def places(self) -> dict[int, int]:
        """A mapping from each seat to its rank, where 1 is best. Equal scores share a rank."""
        scores = self.scores
        return {seat: 1 + sum(score > scores[seat] for score in scores) for seat in self.standings}

    @property
    def real_dice(self) -> bool:
        """Whether the players roll physical dice and enter the results."""
        return Mark.REAL_DICE in self.marks

    @property
    def undo_point(self) -> int | None:
        """The index in `moves` of the move that `undo` would take back, or None if there is none.

        Undo takes back the last move that a person made at this computer. It skips the moves from
        phones and computer players.
        """
        return self.undo_points[-1] if self.undo_points else None

    @property
    def keeps_records(self) -> bool:
        """Whether the game counts in the statistics, which a class game never does.

        The scores of a class game can therefore be corrected later.
        """
        return False

    @property
    def player_group(self) -> int | None:
        """The id of the players' class. It is None for a game that came from a file."""
        return self.group

    @property
    def hold_move(self) -> ClassMove:
        """The move that the Hold button makes: everybody who is standing sits down."""
        return END

    def expel(self, seat: int, stand_in: Player) -> ClassGame:
        """Return the game with this seat and its player removed.

        A class game ignores `stand_in`. In a party game, that player takes over the seat.
        """
        return self.without(seat)

    def roll(self, *faces: int) -> ClassGame:
        """Return the game after the dice show `faces`."""
        return self.play(faces)

    def sit(self, *seats: int) -> ClassGame:
        """Return the game after these players sit down together and score the round total."""
        return self.play(Sit(seats))

    def play(self, move: ClassMove) -> ClassGame:
        """Return the game after this move, which is a roll or a move from `class_moves`."""
        if self.over and not isinstance(move, Amendment):
            raise IllegalMove("the game is over")
        try:
            after = self._after(move)
        except ValueError as error:
            raise IllegalMove(str(error)) from None
        made = _naming(move, after.players[-1]) if isinstance(move, Join) else move
        if move is END and after.rolling_on and self.names:
            # The round has not ended, and `without` needs to know who sat down here.
            made = Sit(tuple(sorted(self.standing)))
        points = (
            (*self.undo_points, len(self.moves)) if self._can_be_undone(move) else self.undo_points
        )
        return after._with(moves=(*self.moves, made), undo_points=points)

    def undo(self) -> ClassGame:
        """Return the game with the last move made at this computer taken back.

        Later moves from phones and computer players are kept. However, taking back a roll also
        makes the players who sat down after it stand again. Raises `IllegalMove` if there is no
        move to take back.
        """
        if (point := self.undo_point) is None:
            raise IllegalMove("there is no move to undo")
        move, later = self.moves[point], self.moves[point + 1 :]
        if isinstance(move, Join) and later:
            return self.without(len(self.names) - 1 - sum(isinstance(m, Join) for m in later))
        joins = [each for each in later if isinstance(each, Join)]
        answers = takewhile(lambda each: not isinstance(each, tuple), later)
        kept = [] if isinstance(move, tuple) else list(answers)
        return self.with_moves([*self.moves[:point], *kept, *(j for j in joins if j not in kept)])

    def with_moves(self, moves: Iterable[ClassMove]) -> ClassGame:
        """Return this game replayed from the start with `moves`, skipping any illegal ones."""
        first = self.players[: len(self.first_names)]
        return reduce(_if_legal, moves, self._new_game(first, self.marks))

    def without(self, seat: int) -> ClassGame:
        """Return the game as if this seat's player had never taken part.

        Rolls that were made while only that player was standing are dropped.
        """
        first = [p for n, p in enumerate(self.players[: len(self.first_names)]) if n != seat]
        game = self._new_game(first, self.marks)
        late = count(len(self.first_names))
        corrected = {move.round for move in self.moves if isinstance(move, Correct)}
        for number, moves in enumerate(self.by_round):
            for join in (move for move in moves if isinstance(move, Join)):
                game = game if next(late) == seat else _if_legal(game, join)
            steps = (
                self.past[number].as_corrected() if number in corrected else without_stands(moves)
            )
            ending = [FINISH] if FINISH in moves else [END] * (number < len(self.past))
            for move in (*steps, *ending):
                if len(game.past) == number or move is FINISH:
                    game = _if_legal(game, without_seat(move, seat))
        return game

    @property
    def by_round(self) -> list[tuple[ClassMove, ...]]:
        """The game's moves, grouped by round. A round with no moves yet is left out."""
        ends = [0, *(played.moves for played in self.past), len(self.moves)]
        return [self.moves[start:end] for start, end in pairwise(ends) if start < end]

    def gains(self, seat: int) -> list[int]:
        """Return the points that this seat scored in each finished round since it joined."""
        return [played.banked[seat] or 0 for played in self.past if seat < len(played.banked)]

    def marked(self, *marks: Mark) -> ClassGame:
        """Return the game with these marks added. Raises `ValueError` if one is not a `Mark`."""
        marked = self._with(marks=self.marks.union(map(Mark, marks)))
        # With real dice every roll is entered by a person, which changes the undo points.
        return marked.with_moves(self.moves) if marked.real_dice != self.real_dice else marked

    def rematch(self) -> ClassGame:
        """Return a new game with the same rules and players, including those who joined late."""
        return self._new_game(self.players, self.marks & {Mark.REAL_DICE})

    def with_players(self, players: tuple[Player, ...]) -> ClassGame:
        """Return this game with `players` in its seats. Repeated names are numbered."""
        if len(players) != len(self.names):
            raise ValueError(f"the game needs {len(self.names)} players, not {len(players)}")
        names = tuple(distinct_names(player.name for player in players))
        players = tuple(replace(each, name=name) for each, name in zip(players, names, strict=True))
        late = iter(players[len(self.first_names) :])
        moves = tuple(_naming(m, next(late)) if isinstance(m, Join) else m for m in self.moves)
        return self._with(names=names, players=players, moves=moves)

    @property
    def first_names(self) -> tuple[str, ...]:
        """The names of the players who were there when the game started."""
        return self.names[: len(self.names) - sum(isinstance(move, Join) for move in self.moves)]

    def _new_game(self, players: Sequence[Player], marks: frozenset[Mark]) -> ClassGame:
        return ClassGame.of(self.rules, players, marks, self.group, self.roll_on_to)

    def _after(self, move: ClassMove) -> ClassGame:
        match move:
            case tuple():
                return self._thrown(move)
            case Sit(seats):
                return self._sat([self._seat(seat) for seat in seats])
            case Stand(seat):
                return self._stood(self._seat(seat))
            case Join(name, player):
                return self._joined(name, player)
            case End.ROUND if not self.rolling_on:
                return self._banked(sorted(self.standing))._all_sitting()
            case End.GAME if self.latest_turn:
                stopped = self._with(now=self.now._replace(cut_short=True))
                ended = stopped._round_ended() if self.now.throws else self
                return ended._with(cut_short=not ended.over)
            case Correct():
                return self._corrected(move)
            case Totals(scores) if self.over and not self.names and len(scores) <= MOST_NAMES:
                return self._with(totals=tuple(whole(n, "a total", 0, MOST_POINTS) for n in scores))
        raise ValueError(f"this move is not possible in the game now: {move!r}")

    def _can_be_undone(self, move: ClassMove) -> bool:
        if isinstance(move, tuple):
            return self.real_dice or not self.only_computers_stand
        by_computers = isinstance(move, Sit) and not self.players[move.seats[0]].is_person
        return not (by_computers or getattr(move, "remote", False))

    def _seat(self, seat: int) -> int:
        return whole(seat, "a seat", 0, len(self.names) - 1)

    def _joined(self, name: str, player: Player | None) -> ClassGame:
        larger = ClassGame(self.rules, (*self.names, name))
        player = replace(player or larger.players[-1], name=larger.names[-1])
        return self._with(
            names=larger.names,
            players=(*self.players, player),
            scores=(*self.scores, 0),
            banked=(*self.banked, None),
            now=self.now._replace(all_sat_after=0),
        )

    def _thrown(self, faces: Throw) -> ClassGame:
        throw = tuple(whole(face, "a face", FACES[0], FACES[-1]) for face in faces)
        if len(throw) != self.rules.dice:
            raise ValueError(f"a roll needs {self.rules.dice} face(s) from 1 to 6, not {faces!r}")
        effect, points = self.rules.scoring.outcome(throw, self.round_total, self.free_rolls > 0)
        throws, total = (*self.now.throws, throw), self.round_total + points
        if effect is Effect.SCORE:
            reached = (*self.now.reached, total)
            after = self._with(now=self.now._replace(throws=throws, total=total, reached=reached))
            return after._all_sitting() if self.rolling_on else after
        wiped = self.standing if effect is Effect.LOSE_SCORE else ()
        scores = tuple(0 if seat in wiped else score for seat, score in enumerate(self.scores))
        ended = self.now._replace(throws=throws, ending=effect, caught=self.standing)
        return self._with(scores=scores)._next_round(ended)

    def _sat(self, seats: list[int]) -> ClassGame:
        if not seats or len(set(seats)) < len(seats) or not self.standing.issuperset(seats):
            raise ValueError(f"the seats must all be standing and not repeated, unlike {seats}")
        after = self._banked(seats)
        return after if after.standing else after._all_sitting()

    def _all_sitting(self) -> ClassGame:
        """Return the game as it continues after the last standing player has sat down.

        Normally the round ends. If `roll_on_to` is set, the rolling goes on until the round total
        reaches that number. Any remaining free rolls are made too.
        """
        if not self.roll_on_to or (self.round_total >= self.roll_on_to and not self.free_rolls):
            return self._next_round(self.now)
        rolls = self.now.all_sat_after or len(self.now.throws)
        return self._with(now=self.now._replace(all_sat_after=rolls))

    def _banked(self, seats: list[int]) -> ClassGame:
        if not self.round_total:
            raise ValueError("nobody can sit down before the first roll of the round")
        scores, banked = list(self.scores), list(self.banked)
        for seat in seats:
            scores[seat] += self.round_total
            banked[seat] = self.round_total
        return self._with(scores=tuple(scores), banked=tuple(banked))

    def _stood(self, seat: int) -> ClassGame:
        scores, banked = list(self.scores), list(self.banked)
        if (points := banked[seat]) is None:
            raise ValueError(f"seat {seat} is already standing")
        scores[seat], banked[seat] = scores[seat] - points, None
        now = self.now._replace(all_sat_after=0)
        return self._with(scores=tuple(scores), banked=tuple(banked), now=now)

    def _round_ended(self) -> ClassGame:
        return self._banked(sorted(self.standing))._next_round(self.now)

    def _corrected(self, move: Correct) -> ClassGame:
        played = self.past[whole(move.round, "a round", 0, len(self.past) - 1)]
        seat, banked = whole(move.seat, "a seat", 0, len(played.banked) - 1), list(played.banked)
        if move.sat_after is not None:
            banked[seat] = played.reached[
                whole(move.sat_after, "sat_after", 1, len(played.reached)) - 1
            ]
        elif played.lost:
            banked[seat] = None
        else:
            raise ValueError("sat_after cannot be None, because that round had no losing roll")
        caught = frozenset(n for n, points in enumerate(banked) if points is None)
        past, scores = list(self.past), list(self.scores)
        past[move.round] = played._replace(banked=tuple(banked), caught=caught)
        scores[seat] = reduce(lambda score, each: each.score_after(seat, score), past, 0)
        scores[seat] += self.banked[seat] or 0
        return self._with(past=tuple(past), scores=tuple(scores))

    def _next_round(self, ended: Round) -> ClassGame:
        ended = ended._replace(moves=len(self.moves) + 1, banked=self.banked)
        return self._with(past=(*self.past, ended), now=Round(), banked=(None,) * len(self.names))

    def _with(self, **fields: object) -> ClassGame:
        twin = copy.copy(self)
        vars(twin).update(fields)
        return twin


class PartyGame(ClassGame):
    """A family game in which all players share the same rolls.

    Unlike a class game, it can have computer players, and it counts in the statistics.
    """

    @property
    def keeps_records(self) -> bool:
        return True

    @property
    def player_group(self) -> int:
        return FAMILY

    def undo(self) -> ClassGame:
        """Return the game with a move taken back, and mark the game as played with help.

        Undo counts as help because the players may already have seen the next roll.
        """
        return super().undo().marked(Mark.HELPED)

    def expel(self, seat: int, stand_in: Player) -> ClassGame:
        """Return the game with this seat's player permanently replaced by `stand_in`."""
        players = list(self.players)
        players[seat] = replace(stand_in, colour=players[seat].colour)
        return self.with_players(tuple(players))


def _naming(join: Join, player: Player) -> Join:
    return replace(join, name=player.name, player=player)


def _if_legal(game: ClassGame, move: ClassMove) -> ClassGame:
    """Return the game after the move, or the unchanged game if the move is illegal.

    Players who are already sitting are first removed from a `Sit` move.
    """
    if isinstance(move, Sit):
        move = replace(move, seats=tuple(seat for seat in move.seats if seat in game.standing))
    try:
        return game.play(move)
    except IllegalMove:
        return game
