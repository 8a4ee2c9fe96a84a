"""The presenter for a party game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractAnimation, QVariantAnimation

from pig_qt.game import PLAYERS, ClassGame
from pig_qt.game.class_moves import Sit
from pig_qt.game.tally import Tally
from pig_qt.models.pace import GUARD
from pig_qt.models.wording.names import seat_keys
from pig_qt.table.at_once.presenter import AtOncePresenter
from pig_qt.table.at_once.rows import Tile
from pig_qt.table.board import Board
from pig_qt.table.party.board import PartyBoard
from pig_qt.table.remote import Picture
from pig_qt.table.scene import Beat, Staging
from pig_qt.table.wording import basics, rounds

if TYPE_CHECKING:
    from pig_qt.table.table import Table

TIME_TO_HOLD = 1300
"""How many milliseconds the players have to hold after each roll, at the normal pace."""


class PartyPresenter(AtOncePresenter):
    """Presents a party game, in which each player holds by pressing their own key.

    A hold cannot be taken back. After each roll, a countdown disables Roll so that the players have
    time to hold.
    """

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.countdown = QVariantAnimation(self)
        """Runs from 1 to 0 whenever players may hold. Nobody can roll while it runs."""
        self.countdown.setStartValue(1.0)
        self.countdown.setEndValue(0.0)
        self.countdown.stateChanged.connect(self._keyboard.changed)

    def start(self) -> None:
        self.countdown.stop()

    def on_beat(self, beat: Beat) -> None:
        game = self.shown
        # Real dice need no countdown, because the players roll them when everybody is ready.
        if not game.offers_hold or game.real_dice or game.only_computers_stand:
            self.countdown.stop()
        elif beat is Beat.GAIN:
            length = round(TIME_TO_HOLD * self._timeline.pace().stretch)
            self.countdown.stop()
            self.countdown.setDuration(max(GUARD, length))
            self.countdown.start()

    def describe(self, game: ClassGame, closing: bool) -> Staging:
        in_first_round = len(game.past) == (1 if closing else 0)
        staging = super().describe(game, closing)
        return staging._replace(shows_rules=in_first_round and staging.wide)

    def tiles(self) -> list[Tile]:
        return [self._with_outlook(seat, tile) for seat, tile in enumerate(super().tiles())]

    def _make_board(self) -> Board:
        return PartyBoard(self, self._scene)

    def how_to_play(self) -> str:
        return basics.party(self.game.rules)

    @property
    def delays_roll(self) -> bool:
        counting = self.countdown.state() is QAbstractAnimation.State.Running
        return counting or self._timeline.tumbling

    @property
    def can_hold(self) -> bool:
        return self.shown.offers_hold and not self._timeline.tumbling and bool(self._still_in)

    @property
    def shows_hold(self) -> bool:
        players = enumerate(self.shown.players)
        return any(each.is_person and seat not in self._seats.remote for seat, each in players)

    @property
    def hold_label(self) -> str:
        return rounds.hold_without_phones() if self._seats.remote else super().hold_label

    def hold(self) -> None:
        self._hold_for(self._still_in)

    def choose_seat(self, seat: int, by_mouse: bool = False) -> None:
        """Make the player with index `seat` hold.

        If that player is on a phone, this works only when `by_mouse` is true.
        """
        if seat in self._still_in or (by_mouse and self.game.players[seat].is_person):
            self._hold_for([seat])

    @property
    def keyed_seats(self) -> int:
        players = len(self.shown.players)
        return players if players in PLAYERS else 0

    def phone_picture(self, tally: Tally) -> Picture:
        picture = super().phone_picture(tally)
        return picture | {"party": True, "goal": picture["goal"] + self._scene.total}

    @property
    def _still_in(self) -> list[int]:
        """The indices of the players at this computer who have not yet held in this round."""
        standing = sorted(self.game.standing)
        return [seat for seat in standing if self._seats.driver(seat) is self._keyboard]

    def _hold_for(self, seats: Sequence[int]) -> None:
        """Make these players hold, unless it is too late because the next roll has begun."""
        rolling = self._timeline.tumbling or self._seats.faces
        if seats and not rolling and self.game.offers_hold and self._keyboard.settle():
            self._model.seat(Sit(tuple(seats)))

    def _with_outlook(self, seat: int, tile: Tile) -> Tile:
        """Return a copy of a player's tile, with the extra details that a party game shows.

        These are the key that makes the player hold, and whether the player leads. They also
        include the score that holding now would give, and whether that score would lead.
        """
        game, scene = self.shown, self._scene
        score = game.scores[seat]
        rival = max((each for n, each in enumerate(game.scores) if n != seat), default=0)
        would_have = score + game.at_risk if game.offers_hold and seat in game.standing else None
        at_keyboard = game.players[seat].is_person and seat not in self._seats.remote
        has_key = at_keyboard and self.keyed_seats and not (scene.decided or scene.closing)
        return tile._replace(
            key=seat_keys()[seat] if has_key else "",
            leads=0 < score == max(game.scores),
            would_have=would_have,
            would_lead=would_have is not None and would_have > rival,
        )
