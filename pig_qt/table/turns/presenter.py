"""The presenter for a game played in turns."""

from collections.abc import Callable, Sequence

from pig_qt import strategy
from pig_qt.game import HOLD, Effect, Kind, Mark, Record, Rules, State
from pig_qt.game.tally import Tally
from pig_qt.table.board import Board
from pig_qt.table.presenter import Presenter, Result
from pig_qt.table.remote import PhoneDriver, PhoneMove, Picture, player_picture
from pig_qt.table.scene import Staging
from pig_qt.table.seats import Driver
from pig_qt.table.turns.board import TurnsBoard
from pig_qt.table.turns.staging import describe_turns, is_daring
from pig_qt.table.wording import basics, moves, results


class TurnsPresenter(Presenter[Record]):
    def start(self) -> None:
        self._handed_at: set[int] = set()
        """The points in the game, as move counts, at which a player has clicked "My turn!"."""

    def on_jump(self) -> None:
        self._handed_at = {at for at in self._handed_at if at <= len(self.game.moves)}

    # The stage, the scoreboard and the result.

    def describe(self, game: Record, closing: bool) -> Staging:
        return describe_turns(game, closing)

    def is_daring_roll(self, game: Record) -> bool:
        step = game.last_step
        return step is not None and is_daring(step.before, game.players[step.seat])

    def _make_board(self) -> Board:
        return TurnsBoard(self._scene, self._table.adviser, self)

    def result(self, tally: Tally) -> Result:
        record = self.shown
        return Result(
            heading=results.heading(record, tally),
            places=results.places(record),
            closing_words=results.closing_words(record),
            what_next=results.what_next(record, tally),
            shows_wins=bool(tally.to_win) or sum(tally.wins) > 1,
        )

    def how_to_play(self) -> str:
        return basics.in_turns(self.game.rules)

    # The people at this computer.

    def driver_to_move(self, game: Record) -> Driver:
        if game.players != self.game.players or self._seats.is_lent(game):
            return self._seats.usual_driver(game.mover.kind)
        return self._seats.driver(game.state.current)

    def roll(self) -> None:
        could_win = self.shown.state.hold_wins
        # If the roll that has just landed can win, the player asked for another before seeing it.
        if self._keyboard.settle() and (could_win or not self.shown.state.hold_wins):
            super().roll()

    @property
    def hands_over(self) -> bool:
        return any(player.young for player in self.shown.players)

    @property
    def awaited(self) -> int | None:
        """The index of the player who must click "My turn!" before play goes on, or None.

        The game waits like this when the mouse passes to or from a young player.
        """
        record, keyboard = self.shown, self._keyboard
        players, seat = record.players, record.state.current
        at_start = record.state.between_turns and len(record.moves) not in self._handed_at
        if not (at_start and self.hands_over and keyboard.is_open and keyboard.has_turn(record)):
            return None
        earlier = (turn.seat for turn in reversed(record.turns))
        last = next((each for each in earlier if self._seats.driver(each) is keyboard), seat)
        return seat if last != seat and (players[last].young or players[seat].young) else None

    def hand_over(self) -> None:
        self._handed_at.add(len(self.shown.moves))

    @property
    def roll_prompt(self) -> str:
        return moves.turn_prompt(self.game)

    # The computer players.

    @property
    def rules_to_solve(self) -> Rules:
        return self.game.rules

    @property
    def computer_is_ready(self) -> bool:
        if self.game.mover.kind is not Kind.PERFECT:
            return True
        provider = self._table.provider
        has_answered = provider.odds is not None or not provider.solving
        return provider.rules == self.game.rules and has_answered

    def computer_holds(self) -> bool:
        kind, odds = self.game.mover.kind, self._table.provider.odds
        if kind is Kind.PERFECT and odds is None:
            kind = Kind.SHARP
        return strategy.holds(kind, self.game.state, odds)

    @property
    def allows_stand_ins(self) -> bool:
        return not self.game.over

    # The phones.

    def phone_picture(self, tally: Tally) -> Picture:
        scene, record, state = self._scene, self.shown, self.shown.state
        players = [
            player_picture(player)
            | {"score": score, "computer": not player.is_person, "wins": tally.wins[player.colour]}
            for player, score in zip(record.players, state.scores, strict=True)
        ]
        if scene.decided:
            for seat, place in results.places(record).items():
                players[seat]["place"] = place
        return {
            "kind": "race",
            "players": players,
            "current": scene.seat,
            "atRisk": scene.total,
            "winsMatch": tally.decided and Mark.PRACTICE not in record.marks,
            "goal": state.goal if state.last_round else record.rules.target,
            "lastRound": _last_round(state),
            "hold": state.offers_hold and _kind_of_hold(state),
            "news": _news(record),
        }

    def play_phone_moves(
        self, moves: Sequence[PhoneMove], open_at: Callable[[], str | None], driver: PhoneDriver
    ) -> list[str]:
        return [self._play_phone_move(move, open_at(), driver) for move in moves]

    @property
    def waiting_for_phone(self) -> int | None:
        record, seat = self.game, self.game.state.current
        on_phone = seat in self._seats.remote and record.mover.is_person
        return seat if on_phone and not (record.over or self._seats.is_lent(record)) else None

    def _play_phone_move(self, move: PhoneMove, open_at: str | None, driver: PhoneDriver) -> str:
        state = self.game.state
        if move.do not in ("roll", "hold") or move.at != open_at:
            return "late"
        if move.seat != state.current:
            return "notYourTurn"
        if self._seats.driver(move.seat) is not driver:
            return "standIn"
        if move.do == "hold" and not state.offers_hold:
            return "late"
        self._timeline.hurry()
        self._seats.lend_turn(False)
        driver.move(hold=move.do == "hold")
        return ""


def _kind_of_hold(state: State) -> str | bool:
    """Tell the phones what holding now would do.

    Return "wins" if it would win the game, and "loses" if it would lose the game. Return True for
    an ordinary hold.
    """
    return "wins" if state.hold_wins else "loses" if state.hold_loses else True


def _last_round(state: State) -> Picture | None:
    """Return who leads and who still has a turn, as player indices, during the last round.

    Return None if the game is not in its last round.
    """
    if not state.last_round:
        return None
    leader, chasers = state.leader, []
    while state.winner is None:
        chasers.append(state.current)
        state = state.end_turn(state.scores[state.current])
    return {"leader": leader, "chasers": chasers}


def _news(record: Record) -> Picture | None:
    """Return a dict that describes the last move for the phones, or None before any move.

    Its "say" entry names a message that the phones translate, such as "held". The other entries
    give the details, such as the player's name.
    """
    if (step := record.last_step) is None:
        return None
    values = player_picture(record.players[step.seat]) | {"number": len(record.moves)}
    if step.move is HOLD:
        return values | {"say": "held", "total": step.before.turn_total}
    values["faces"] = "+".join(map(str, step.move))
    if step.effect is Effect.SCORE:
        return values | {"say": "rolled", "total": step.after.turn_total}
    return values | {"say": "wiped" if record.turns[-1].gain < 0 else "lostTurn"}
