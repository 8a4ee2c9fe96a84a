"""All at once: everybody stands, one throw counts for all, and a player sits down to bank."""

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
    closing_up,
    settled,
)
from pig_qt.game.class_round import Round
from pig_qt.game.class_rules import ClassRules
from pig_qt.game.players import COLOURS, Player, distinct_names, without_deleted
from pig_qt.game.record import Mark
from pig_qt.game.rules import PLAYERS
from pig_qt.game.state import IllegalMove
from pig_qt.game.variants import FACES, Effect, Throw, whole

MOST_NAMES = 60
MOST_POINTS = 999_999
"""In a total from paper."""


@dataclass(frozen=True)
class ClassGame:
    """A class game so far. It never changes: each move gives a new one, or raises `IllegalMove`.

    It has 0 to 60 `names`, and numbers those that are equal. Bad ones raise `ValueError`.
    """

    rules: ClassRules = field(default_factory=ClassRules)
    names: tuple[str, ...] = ()
    marks: frozenset[Mark] = frozenset()
    group: int | None = field(default=None, compare=False, kw_only=True)
    """Whose game it is in a data folder. No file holds it."""
    players: tuple[Player, ...] = field(init=False, default=(), repr=False)
    moves: tuple[ClassMove, ...] = field(init=False, default=())
    scores: tuple[int, ...] = field(init=False, default=())
    banked: tuple[int | None, ...] = field(init=False, default=())
    """What each seat has banked in this round, or None while it stands."""
    past: tuple[Round, ...] = field(init=False, default=())
    now: Round = field(init=False, default=Round())
    totals: tuple[int, ...] = field(init=False, default=())
    """The scores of a game on paper, once they have been handed in."""
    cut_short: bool = field(init=False, default=False)
    """Whether it was finished before its last round."""
    undo_points: tuple[int, ...] = field(init=False, default=(), compare=False, repr=False)
    """For each move that was made at the keyboard, and not for computers: how many came before."""

    def __post_init__(self) -> None:
        if not isinstance(self.rules, ClassRules):
            raise ValueError(f"the rules must be ClassRules, not {self.rules!r}")
        if isinstance(self.names, str):
            raise ValueError(f"the names must be several texts, not {self.names!r}")
        names = [Player(name).name for name in self.names]
        if len(names) > MOST_NAMES:
            raise ValueError(f"a class has up to {MOST_NAMES} names, not {len(names)}")
        seats, names = len(names), distinct_names(names)
        vars(self).update(
            names=tuple(names),
            players=tuple(Player(name, colour=n % len(COLOURS)) for n, name in enumerate(names)),
            marks=frozenset(map(Mark, self.marks)),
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
    ) -> ClassGame:
        """A new game for these players."""
        names = tuple(player.name for player in players)
        return cls(rules, names, marks, group=group).with_players(tuple(players))

    @property
    def round(self) -> int:
        """From 1. When the game is over, the last."""
        return len(self.past) + (not self.over)

    @property
    def round_total(self) -> int:
        """What sitting down would bank now."""
        return self.now.total

    @property
    def standing(self) -> frozenset[int]:
        """The seats that the next throw counts for."""
        seats = enumerate(() if self.over else self.banked)
        return frozenset(seat for seat, banked in seats if banked is None)

    @property
    def over(self) -> bool:
        """Whether the last round has ended, or the game was finished early."""
        return self.cut_short or len(self.past) == self.rules.rounds

    @property
    def results(self) -> tuple[int, ...]:
        """The scores, with names or from paper."""
        return self.scores or self.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest score. Empty until the game is over."""
        best = max(self.scores, default=0) if self.over else None
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    @property
    def at_risk(self) -> int:
        """The round total."""
        return self.now.total

    @property
    def latest_turn(self) -> Round | None:
        """The round under way, or else the one before. None before the first throw."""
        return self.now if self.now.throws else self.past[-1] if self.past else None

    @property
    def turn_ended(self) -> bool:
        """Whether the latest move ended a round."""
        return bool(self.past) and self.past[-1].moves == len(self.moves)

    @property
    def moment(self) -> object:
        """Changes with each throw and round. One Sit does not make another too late."""
        return self.past, self.now, self.cut_short

    @property
    def place(self) -> tuple[int, int]:
        """Of the next throw: how many rounds have ended, and how many throws this one has had."""
        return len(self.past), len(self.now.throws)

    @property
    def throws(self) -> list[Sequence[Throw]]:
        """Round by round."""
        return [played.throws for played in (*self.past, self.now)]

    @property
    def in_progress(self) -> bool:
        """Whether it has a move, and is not over."""
        return bool(self.moves) and not self.over

    @property
    def has_person(self) -> bool:
        """Without names, they keep their scores on paper."""
        return not self.players or any(player.is_person for player in self.players)

    @property
    def only_computers_stand(self) -> bool:
        """Whether the round goes on without any person."""
        return bool(self.standing) and not any(self.players[n].is_person for n in self.standing)

    @property
    def free_rolls(self) -> int:
        """How many of the next throws cannot lose."""
        return max(0, self.rules.scoring.free_rolls - len(self.now.throws))

    @property
    def helped(self) -> frozenset[int]:
        """Once a move is taken back in a party game, every person has seen the dice to come."""
        people = (seat for seat, player in enumerate(self.players) if player.is_person)
        return frozenset(people if Mark.HELPED in self.marks else ())

    @property
    def standings(self) -> list[int]:
        """The seats, best score first."""
        return sorted(range(len(self.scores)), key=lambda seat: -self.scores[seat])

    @property
    def places(self) -> dict[int, int]:
        """Each seat's place, best first. Equal scores share one."""
        scores = self.scores
        return {seat: 1 + sum(score > scores[seat] for score in scores) for seat in self.standings}

    @property
    def real_dice(self) -> bool:
        """Whether the class throws its own dice."""
        return Mark.REAL_DICE in self.marks

    @property
    def undo_point(self) -> int | None:
        """How many moves came before the last one that a person made at the keyboard, if any."""
        return self.undo_points[-1] if self.undo_points else None

    def roll(self, *faces: int) -> ClassGame:
        """The game after the dice show `faces`."""
        return self.play(faces)

    def sit(self, *seats: int) -> ClassGame:
        """The game after these players sit down together, and bank the round total."""
        return self.play(Sit(seats))

    def play(self, move: ClassMove) -> ClassGame:
        """The game after any move of `pig_qt.game.class_moves`."""
        if self.over and not isinstance(move, Amendment):
            raise IllegalMove("the game is over")
        try:
            after = self._after(move)
        except ValueError as error:
            raise IllegalMove(str(error)) from None
        made = _naming(move, after.players[-1]) if isinstance(move, Join) else move
        points = (*self.undo_points, len(self.moves)) if self._is_own(move) else self.undo_points
        return after._with(moves=(*self.moves, made), undo_points=points)

    def undo(self) -> ClassGame:
        """The game without the move at its undo point. Raises `IllegalMove` if it has none.

        What phones and computers did after it stays, but for a Sit that answered a throw which is
        taken back. A party game is marked as helped.
        """
        if (point := self.undo_point) is None:
            raise IllegalMove("nobody has moved")
        move, later = self.moves[point], self.moves[point + 1 :]
        if isinstance(move, Join) and later:
            return self.without(len(self.names) - 1 - sum(isinstance(m, Join) for m in later))
        joins = [each for each in later if isinstance(each, Join)]
        answers = takewhile(lambda each: not isinstance(each, tuple), later)
        kept = [] if isinstance(move, tuple) else list(answers)
        earlier = self.with_moves(
            [*self.moves[:point], *kept, *(j for j in joins if j not in kept)]
        )
        return earlier.marked(Mark.HELPED) if self.rules.party else earlier

    def with_moves(self, moves: Iterable[ClassMove]) -> ClassGame:
        """The same class from the start, with those of these moves that can be played."""
        first = self.players[: len(self.first_names)]
        return reduce(_if_legal, moves, ClassGame.of(self.rules, first, self.marks, self.group))

    def without(self, seat: int) -> ClassGame:
        """As if this pupil had never come. Throws that only they stood for go with them."""
        first = [p for n, p in enumerate(self.players[: len(self.first_names)]) if n != seat]
        game = ClassGame.of(self.rules, first, self.marks, self.group)
        late = count(len(self.first_names))
        corrected = {move.round for move in self.moves if isinstance(move, Correct)}
        for number, moves in enumerate(self.by_round):
            for join in (move for move in moves if isinstance(move, Join)):
                game = game if next(late) == seat else _if_legal(game, join)
            steps = self.past[number].as_corrected() if number in corrected else settled(moves)
            ending = [FINISH] if FINISH in moves else [END] * (number < len(self.past))
            for move in (*steps, *ending):
                if len(game.past) == number or move is FINISH:
                    game = _if_legal(game, closing_up(move, seat))
        return game

    @property
    def by_round(self) -> list[tuple[ClassMove, ...]]:
        """The moves of each round that has any."""
        ends = [0, *(played.moves for played in self.past), len(self.moves)]
        return [self.moves[start:end] for start, end in pairwise(ends) if start < end]

    def gains(self, seat: int) -> list[int]:
        """What this seat has banked in each round that is over, since it came."""
        return [played.banked[seat] or 0 for played in self.past if seat < len(played.banked)]

    def marked(self, *marks: Mark) -> ClassGame:
        """The game with these marks too. Raises `ValueError` for what is no `Mark`."""
        marked = self._with(marks=self.marks.union(map(Mark, marks)))
        # Who made a throw depends on whose the dice are.
        return marked.with_moves(self.moves) if marked.real_dice != self.real_dice else marked

    def rematch(self) -> ClassGame:
        """A new game for the same class, with those who came late and without deleted pupils."""
        players = without_deleted(self.players, fewest=PLAYERS[0] if self.rules.party else 0)
        return ClassGame.of(self.rules, players, self.marks & {Mark.REAL_DICE}, self.group)

    def with_players(self, players: tuple[Player, ...]) -> ClassGame:
        """The same moves, by these players: one for each seat. Equal names are numbered."""
        if len(players) != len(self.names):
            raise ValueError(f"the game seats {len(self.names)}, not {len(players)}")
        names = tuple(distinct_names(player.name for player in players))
        players = tuple(replace(each, name=name) for each, name in zip(players, names, strict=True))
        late = iter(players[len(self.first_names) :])
        moves = tuple(_naming(m, next(late)) if isinstance(m, Join) else m for m in self.moves)
        return self._with(names=names, players=players, moves=moves)

    @property
    def first_names(self) -> tuple[str, ...]:
        """Without those who came late."""
        return self.names[: len(self.names) - sum(isinstance(move, Join) for move in self.moves)]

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
            case End.ROUND:
                return self._round_ended()
            case End.GAME if self.latest_turn:
                rung = self._with(now=self.now._replace(cut_short=True))
                ended = rung._round_ended() if self.now.throws else self
                return ended._with(cut_short=not ended.over)
            case Correct():
                return self._corrected(move)
            case Totals(scores) if self.over and not self.names and len(scores) <= MOST_NAMES:
                return self._with(totals=tuple(whole(n, "a total", 0, MOST_POINTS) for n in scores))
        raise ValueError(f"this is no move of a class game: {move!r}")

    def _is_own(self, move: ClassMove) -> bool:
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
        )

    def _thrown(self, faces: Throw) -> ClassGame:
        throw = tuple(whole(face, "a face", FACES[0], FACES[-1]) for face in faces)
        if len(throw) != self.rules.dice:
            raise ValueError(f"a throw has {self.rules.dice} of the faces 1 to 6, not {faces!r}")
        effect, points = self.rules.scoring.outcome(throw, self.round_total, self.free_rolls > 0)
        throws, total = (*self.now.throws, throw), self.round_total + points
        if effect is Effect.SCORE:
            return self._with(now=Round(throws, total, reached=(*self.now.reached, total)))
        wiped = self.standing if effect is Effect.LOSE_SCORE else ()
        scores = tuple(0 if seat in wiped else score for seat, score in enumerate(self.scores))
        ended = self.now._replace(throws=throws, ending=effect, caught=self.standing)
        return self._with(scores=scores)._next_round(ended)

    def _sat(self, seats: list[int]) -> ClassGame:
        if not seats or len(set(seats)) < len(seats) or not self.standing.issuperset(seats):
            raise ValueError(f"only those who stand can sit, and each once: not {seats}")
        after = self._banked(seats)
        return after if after.standing else after._next_round(self.now)

    def _banked(self, seats: list[int]) -> ClassGame:
        if not self.round_total:
            raise ValueError("a round starts with a throw")
        scores, banked = list(self.scores), list(self.banked)
        for seat in seats:
            scores[seat] += self.round_total
            banked[seat] = self.round_total
        return self._with(scores=tuple(scores), banked=tuple(banked))

    def _stood(self, seat: int) -> ClassGame:
        scores, banked = list(self.scores), list(self.banked)
        if (points := banked[seat]) is None:
            raise ValueError(f"seat {seat} stands already")
        scores[seat], banked[seat] = scores[seat] - points, None
        return self._with(scores=tuple(scores), banked=tuple(banked))

    def _round_ended(self) -> ClassGame:
        return self._banked(sorted(self.standing))._next_round(self.now)

    def _corrected(self, move: Correct) -> ClassGame:
        played = self.past[whole(move.round, "a round", 0, len(self.past) - 1)]
        seat, banked = whole(move.seat, "a seat", 0, len(played.banked) - 1), list(played.banked)
        if move.sat_after is not None:
            banked[seat] = played.reached[
                whole(move.sat_after, "a throw", 1, len(played.reached)) - 1
            ]
        elif played.lost:
            banked[seat] = None
        else:
            raise ValueError("the dice did not end that round")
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


def _naming(join: Join, player: Player) -> Join:
    return replace(join, name=player.name, player=player)


def _if_legal(game: ClassGame, move: ClassMove) -> ClassGame:
    """Of those who sit together, it leaves out any who sit already."""
    if isinstance(move, Sit):
        move = replace(move, seats=tuple(seat for seat in move.seats if seat in game.standing))
    try:
        return game.play(move)
    except IllegalMove:
        return game
