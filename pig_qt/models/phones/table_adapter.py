"""The game on the table, for phones."""

from collections.abc import Callable, Sequence

from pig_qt.game import HOLD, Effect, Kind, Record
from pig_qt.models.computers import Computers
from pig_qt.models.phones.adapters import Move, PhoneAdapter, Picture, stage_of
from pig_qt.models.seats import Driver, Seats
from pig_qt.models.timeline import Timeline
from pig_qt.storage.history import player_key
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
        elif self._seats.dice.by_hand:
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
        rename: Callable[[str, str], None],
    ) -> None:
        super().__init__()
        self._seats, self._game, self._computers = seats, seats.game, computers
        self._timeline, self._scene, self._rename = timeline, timeline.scene, rename
        self._driver = Phones(seats)
        self.destroyed.connect(self._driver.deleteLater)
        for signal in (
            self._game.started,
            self._game.jumped,
            self._scene.beat_changed,
            self._driver.changed,
        ):
            signal.connect(self.changed)

    def people(self) -> dict[int, str]:
        players = enumerate(self._game.record.players)
        return {seat: player.name for seat, player in players if player.is_person or player.shared}

    def hand_over(self, seats: frozenset[int]) -> None:
        for seat, player in enumerate(self._game.record.players):
            if seat not in seats or not player.is_person:
                self._seats.take_back(seat)
            elif self._seats.driver(seat) is not self._driver:
                self._seats.hand_over(seat, self._driver)
        self._seats.all_here = not seats
        self._computers.reconsider()

    def rename(self, seat: int, name: str) -> None:
        self._rename(player_key(self._game.record.players[seat]), name)

    def standing_in(self, seat: int) -> bool | None:
        return not self._game.record.players[seat].is_person if self._game.playing else None

    def stand_in(self, seat: int, computer: bool) -> None:
        self._game.stand_in(seat, STAND_IN if computer else Kind.HUMAN)

    def play(self, moves: Sequence[Move]) -> list[str]:
        return [self._play(move) for move in moves]

    def picture(self) -> Picture:
        scene, record = self._scene, self._scene.record
        state, turn = record.state, scene.turn
        players = {
            seat: {"name": p.name, "colour": p.colour, "score": score, "computer": not p.is_person}
            for seat, (p, score) in enumerate(zip(record.players, state.scores, strict=True))
        }
        return stage_of(scene) | {
            "kind": "race",
            "players": players,
            "at": self._open_at,
            "current": scene.seat,
            "total": turn.total if turn else 0,
            "atRisk": 0 if scene.closing else state.turn_total,
            "goal": state.goal if state.last_round else record.rules.target,
            "toBeat": max(state.scores) if state.last_round else None,
            "hold": "wins" if state.hold_wins else "loses" if state.hold_loses else state.can_hold,
            "throwing": self._driver.wants_throw,
            "winners": [state.winner] if scene.decided else None,
            "closing": scene.closing and ("lost" if scene.busted else "banked"),
            "news": _news(record),
        }

    @property
    def _open_at(self) -> str | None:
        """The position in view, if a move can be made in it now."""
        in_view = self._scene.record.moves == self._game.record.moves
        waiting = self._timeline.guarding or self._driver.wants_throw or not self._game.playing
        return self._at(self._game.position) if in_view and not waiting else None

    def _play(self, move: Move) -> str:
        if move.do not in ("roll", "hold") or move.at != self._open_at:
            return "late"
        if move.seat != self._game.state.current or not self._driver.has_turn(self._game.record):
            return "notYourTurn"
        if move.do == "hold" and not self._game.state.can_hold:
            return "late"
        self._timeline.hurry()
        self._driver.move(hold=move.do == "hold")
        return ""


def _news(record: Record) -> Picture | None:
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
