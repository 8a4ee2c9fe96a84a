"""The game on the table, for phones: their moves, and the picture that they get of the scene."""

from collections.abc import Sequence
from dataclasses import replace

from pig_qt.game import HOLD, ClassGame, Effect, Kind, Player, Record
from pig_qt.game.class_game import MOST_NAMES, Join, Sit
from pig_qt.game.ways import at_once
from pig_qt.models.computers import Computers
from pig_qt.models.people import People
from pig_qt.models.phones.adapters import Move, PhoneAdapter, Picture
from pig_qt.models.scene import Beat, Scene, layers_of, mood_of
from pig_qt.models.seats import Driver, Seats
from pig_qt.models.table_rows import pupils_in
from pig_qt.models.timeline import Timeline
from pig_qt.strategy.levels import STAND_IN


class Phones(Driver):
    """The driver of every seat that a phone holds."""

    def __init__(self, seats: Seats) -> None:
        super().__init__(seats, [])
        self._rolling_at: int | None = None

    @property
    def wants_throw(self) -> bool:
        return self._rolling_at == self._game.position

    def move(self, hold: bool) -> None:
        if hold:
            self._hold(self._game.position)
        elif self._seats.by_hand:
            # Somebody at the table enters what real dice show, once the phone has asked for it.
            self._rolling_at = self._game.position
            self.changed.emit()
        else:
            self._roll(self._game.position)


class TableAdapter(PhoneAdapter):
    def __init__(
        self,
        seats: Seats,
        timeline: Timeline,
        computers: Computers,
        people: People,
    ) -> None:
        super().__init__()
        self._seats, self._game, self._computers = seats, seats.game, computers
        self._timeline, self._scene, self._people = timeline, timeline.scene, people
        self._driver = Phones(seats)
        self.destroyed.connect(self._driver.deleteLater)
        for signal in (
            self._game.started,
            self._game.jumped,
            self._scene.beat_changed,
            self._driver.changed,
        ):
            signal.connect(self.changed)

    @property
    def takes_newcomers(self) -> bool:
        game = self._game.record
        return isinstance(game, ClassGame) and len(game.names) < MOST_NAMES and not game.over

    def people(self) -> dict[int, str]:
        players = enumerate(self._game.record.players)
        return {seat: player.name for seat, player in players if player.is_person or player.shared}

    def add(self, name: str, held: frozenset[int]) -> int | None:
        seat = len(self._game.record.players)
        self._game.seat(Join(name))
        return seat if seat in self.people() else None

    def hand_over(self, seats: frozenset[int]) -> None:
        self._seats.hand_over(seats, self._driver)
        self._computers.reconsider()

    def rename(self, seat: int, name: str) -> None:
        if person := self._people.get(self._game.record.players[seat].person):
            self._people.edit(replace(person, name=name, unnamed=False))

    def standing_in(self, seat: int) -> bool | None:
        game = self._game.record
        can_leave = isinstance(game, Record) and not game.over
        return not game.players[seat].is_person if can_leave else None

    def stand_in(self, seat: int, computer: bool) -> None:
        self._game.stand_in(seat, STAND_IN if computer else Kind.HUMAN)

    def play(self, moves: Sequence[Move]) -> list[str]:
        if isinstance(self._game.record, Record):
            return [self._take_turn(move) for move in moves]
        return self._sit(moves)

    def picture(self) -> Picture:
        scene, game = self._scene, self._scene.record
        tumbling = scene.beat is Beat.THROW
        lying = scene.last_throw[0] if scene.turn and not tumbling else ()
        return {
            # Dice in the air have no faces yet.
            "dice": lying or [0] * scene.dice_count,
            "tumbling": tumbling,
            "bust": scene.bust,
            "pig": layers_of(mood_of(scene)),
            "colour": scene.colour,
            "at": self._open_at,
            "total": "?" if scene.total_hidden else scene.turn.total if scene.turn else 0,
            "throwing": self._driver.wants_throw,
            "winners": game.winners if scene.decided else None,
            "closing": scene.closing and ("lost" if scene.busted else "banked"),
        } | (_turns(scene, game) if isinstance(game, Record) else _rounds(scene, game))

    @property
    def _open_at(self) -> str | None:
        """The position in view, if a phone can move in it now. A Sit needs a throw to answer."""
        game = self._game.record
        in_view = self._scene.record.moment == game.moment
        waiting = self._timeline.guarding or self._driver.wants_throw or game.over
        has_move = isinstance(game, Record) or game.at_risk
        return self._at(self._game.position) if in_view and has_move and not waiting else None

    def _take_turn(self, move: Move) -> str:
        if move.do not in ("roll", "hold") or move.at != self._open_at:
            return "late"
        if move.seat != self._game.state.current or not self._driver.has_turn(self._game.record):
            return "notYourTurn"
        if move.do == "hold" and not self._game.state.can_hold:
            return "late"
        self._timeline.hurry()
        self._driver.move(hold=move.do == "hold")
        return ""

    def _sit(self, moves: Sequence[Move]) -> list[str]:
        """All who sit together are one move, and so one write to the disk."""
        at, standing = self._open_at, at_once(self._game.record).standing
        timely = [move.do == "sit" and move.at == at for move in moves]
        sitting = {move.seat for move, fits in zip(moves, timely, strict=True) if fits} & standing
        if sitting:
            self._timeline.hurry()
            self._game.seat(Sit(tuple(sorted(sitting))))
        return ["" if fits else "lateSit" for fits in timely]


def _who(player: Player) -> Picture:
    level = player.kind if not player.seats_person and player.name == player.kind.title() else None
    return {
        "name": player.name,
        "picture": player.portrait,
        "colour": player.colour,
        "level": level,
    }


def _turns(scene: Scene, record: Record) -> Picture:
    state = record.state
    return {
        "kind": "race",
        "players": {
            seat: _who(p) | {"score": score, "computer": not p.is_person}
            for seat, (p, score) in enumerate(zip(record.players, state.scores, strict=True))
        },
        "current": scene.seat,
        "atRisk": scene.total,
        "goal": state.goal if state.last_round else record.rules.target,
        "toBeat": max(state.scores) if state.last_round else None,
        "hold": "wins" if state.hold_wins else "loses" if state.hold_loses else state.can_hold,
        "news": _turn_news(record),
    }


def _rounds(scene: Scene, game: ClassGame) -> Picture:
    return {
        "kind": "class",
        "players": {
            seat: _who(game.players[seat]) | {"score": pupil.score, "standing": pupil.standing}
            for seat, pupil in enumerate(pupils_in(scene, frozenset()))
        },
        "round": len(game.past) if scene.closing else game.round,
        "rounds": game.rules.rounds,
        "news": _round_news(scene, game),
    }


def _turn_news(record: Record) -> Picture | None:
    """The last move, as one of the page's sentences and its values."""
    if (step := record.last_step) is None:
        return None
    values = {"name": record.players[step.seat].name, "number": len(record.moves)}
    if step.move is HOLD:
        return values | {"say": "held", "total": step.before.turn_total}
    values["faces"] = "+".join(map(str, step.move))
    if step.effect is Effect.SCORE:
        return values | {"say": "rolled", "total": step.after.turn_total}
    return values | {"say": "wiped" if record.turns[-1].gain < 0 else "lostTurn"}


def _round_news(scene: Scene, game: ClassGame) -> Picture | None:
    if game.latest_turn is None:
        return None
    throw, number = scene.last_throw
    endings = {None: "allSat", Effect.LOSE_TURN: "classLost", Effect.LOSE_SCORE: "classWiped"}
    say = "classRolled" if game.at_risk else endings[game.latest_turn.ending]
    return {"say": say, "faces": "+".join(map(str, throw)), "number": number}
