"""The game on the table, for phones: their moves, and the picture that they get of the scene."""

from collections.abc import Sequence

from pig_qt.coach import luck_of
from pig_qt.game import HOLD, ClassGame, Effect, Kind, Player, Record
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_moves import Join, Sit
from pig_qt.game.people import Person
from pig_qt.game.players import NOBODY
from pig_qt.game.tally import Tally
from pig_qt.game.ways import at_once, group_of, in_turns
from pig_qt.models.series import Series
from pig_qt.models.wording.names import level_as_name
from pig_qt.phones.adapters import Move, PhoneAdapter, Picture, who
from pig_qt.phones.page_wording import luck_key
from pig_qt.strategy.levels import STAND_IN
from pig_qt.table.at_once.rows import pupils_in
from pig_qt.table.computers import Computers
from pig_qt.table.moods import layers_of
from pig_qt.table.scene import Beat, Scene, mood_of
from pig_qt.table.seats import Driver, Seats
from pig_qt.table.timeline import Timeline
from pig_qt.table.wording import results

MOST_THROWS = 12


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


class TableSeating:
    """The seats of the game on the table. Only a class game takes newcomers."""

    def __init__(self, seats: Seats, phones: Phones, computers: Computers) -> None:
        self._seats, self._game, self._phones, self._computers = (
            seats,
            seats.game,
            phones,
            computers,
        )

    @property
    def group(self) -> int:
        return group_of(self._game.record) or NOBODY

    @property
    def players(self) -> Sequence[Player]:
        return self._game.record.players

    @property
    def has_room(self) -> bool:
        game = self._game.record
        return isinstance(game, ClassGame) and 0 < len(game.names) < MOST_NAMES and not game.over

    def add_person(self, person: Person) -> None:
        self._game.seat(Join(person.name, person.seated(), remote=True))

    def remove_person(self, person: int) -> None:
        seat = [player.person for player in self.players].index(person)
        self._game.expel(seat, Player(level_as_name(STAND_IN), STAND_IN))

    def hand_over(self, people: frozenset[int]) -> None:
        seats = (seat for seat, player in enumerate(self.players) if player.person in people)
        self._seats.hand_over(frozenset(seats), self._phones)
        self._computers.reconsider()


class TableAdapter(PhoneAdapter):
    def __init__(
        self, seats: Seats, timeline: Timeline, computers: Computers, series: Series
    ) -> None:
        driver = Phones(seats)
        super().__init__(TableSeating(seats, driver, computers))
        self._seats, self._game, self._driver, self._series = seats, seats.game, driver, series
        self._timeline, self._scene = timeline, timeline.scene
        self._undos = 0
        self.destroyed.connect(driver.deleteLater)
        self._game.undone.connect(self._on_undone)
        for signal in (
            self._game.started,
            self._game.jumped,
            self._scene.beat_changed,
            seats.changed,
        ):
            signal.connect(self.changed)

    def has_played(self, seat: int) -> bool:
        game = self._game.record
        return (
            game.over or game.scores[seat] > 0 or any(t.seat == seat for t in in_turns(game).turns)
        )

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
        tally = self._series.tally if scene.decided else self._series.before
        own = _turns(scene, game, tally) if isinstance(game, Record) else _rounds(scene, game)
        return own | {
            # Dice in the air have no faces yet.
            "dice": lying or [0] * scene.dice_count,
            "tumbling": tumbling,
            "bust": scene.bust,
            "free": (game.state if isinstance(game, Record) else game).free_rolls,
            "pig": layers_of(mood_of(scene), scene.character),
            "colour": scene.colour,
            "at": self._open_at,
            "total": "?" if scene.total_hidden else scene.turn.total if scene.turn else 0,
            "throws": scene.turn.throws[-MOST_THROWS:] if scene.turn else (),
            "lent": isinstance(game, Record) and self._seats.is_lent(game),
            "throwing": self._driver.wants_throw,
            "winners": [seat for seat in game.winners if game.scores[seat]]
            if scene.decided
            else None,
            "closing": scene.closing and ("lost" if scene.busted else "banked"),
            "undos": self._undos,
        }

    def _on_undone(self) -> None:
        self._undos += 1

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
        if (
            move.seat != self._game.state.current
            or self._seats.driver(move.seat) is not self._driver
        ):
            return "notYourTurn"
        if move.do == "hold" and not self._game.state.can_hold:
            return "late"
        self._timeline.hurry()
        self._seats.lend_turn(False)
        self._driver.move(hold=move.do == "hold")
        return ""

    def _sit(self, moves: Sequence[Move]) -> list[str]:
        """All who sit together are one move, and so one write to the disk."""
        at, standing = self._open_at, at_once(self._game.record).standing
        timely = [move.do == "sit" and move.at == at for move in moves]
        sitting = {move.seat for move, fits in zip(moves, timely, strict=True) if fits} & standing
        if sitting:
            self._timeline.hurry()
            self._game.seat(Sit(tuple(sorted(sitting)), remote=True))
        return ["" if fits else "lateSit" for fits in timely]


def _turns(scene: Scene, record: Record, tally: Tally) -> Picture:
    state = record.state
    players = [
        who(player)
        | {"score": score, "computer": not player.is_person, "wins": tally.wins[player.colour]}
        for player, score in zip(record.players, state.scores, strict=True)
    ]
    for seat, place in results.places(record).items() if scene.decided else ():
        players[seat] |= {"place": place, "luck": luck_key(luck_of(record, seat))}
    return {
        "kind": "race",
        "players": players,
        "current": scene.seat,
        "atRisk": scene.total,
        "target": record.rules.target,
        "toWin": tally.to_win,
        "goal": state.goal if state.last_round else record.rules.target,
        "toBeat": max(state.scores) if state.last_round else None,
        "hold": "wins" if state.hold_wins else "loses" if state.hold_loses else state.can_hold,
        "news": _turn_news(record),
    }


def _rounds(scene: Scene, game: ClassGame) -> Picture:
    players = [
        who(player)
        | {"score": pupil.score, "standing": pupil.standing, "computer": not player.is_person}
        for player, pupil in zip(game.players, pupils_in(scene, frozenset()), strict=True)
    ]
    for seat, place in game.places.items() if scene.decided else ():
        caught = sum(seat in played.caught for played in game.past)
        players[seat] |= {
            "place": place,
            "luck": "caught" if caught else "neverCaught",
            "caught": caught,
        }
    return {
        "kind": "class",
        "party": game.rules.party,
        "atRisk": 0 if scene.total_hidden else scene.total,
        "goal": max(1, *(each["score"] for each in players), 0)
        + (scene.total if game.rules.party else 0),
        "players": players,
        "round": len(game.past) if scene.closing else game.round,
        "rounds": game.rules.rounds,
        "news": _round_news(scene, game),
    }


def _turn_news(record: Record) -> Picture | None:
    """The last move, as one of the page's sentences and its values."""
    if (step := record.last_step) is None:
        return None
    values = who(record.players[step.seat]) | {"number": len(record.moves)}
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
