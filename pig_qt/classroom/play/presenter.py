"""The presenter for a class game."""

from PySide6.QtCore import Signal

from pig_qt.classroom.play.class_board import ClassBoard
from pig_qt.classroom.play.wording import ClassWording
from pig_qt.game import ClassGame, Player
from pig_qt.game.class_moves import Amendment, Join, Sit, Stand
from pig_qt.game.tally import Tally
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context, isolated
from pig_qt.table.at_once.presenter import SHARED_COLOUR, AtOncePresenter
from pig_qt.table.board import Board
from pig_qt.table.remote import Picture, player_picture
from pig_qt.table.scene import Staging
from pig_qt.table.table import Table
from pig_qt.table.wording.rounds import MOST_NAMED

tr = Context("ClassPresenter")


class ClassPresenter(AtOncePresenter):
    """Lets the teacher sit pupils down and correct mistakes, and shows the result at the end."""

    refused = Signal(str)
    """Emitted with the reason when a click or a key could not make a pupil sit down."""
    stood_again = Signal(list)
    """Emitted when Undo makes pupils with phones stand again, with those pupils' indices."""
    results_wanted = Signal(ClassGame)
    """The teacher wants to see this finished game in the Classroom's Results."""

    wording = ClassWording()
    has_winner_dialog = False

    def __init__(self, table: Table, session: Session) -> None:
        super().__init__(table)
        self._session = session
        self._class_board: ClassBoard | None = None
        self._hides_total = session.settings.class_total_hidden
        session.settings.changed.connect(self._on_settings_changed)

    def describe(self, game: ClassGame, closing: bool) -> Staging:
        hidden = self._hides_total and game.at_risk > 0
        words = self.wording.narrate(game, closing, hidden)
        return Staging(words, SHARED_COLOUR, wide=True, total_hidden=hidden)

    def _make_board(self) -> Board:
        self._class_board = ClassBoard(self, self._table, self._session)
        return self._class_board

    def rematch_label(self, tally: Tally) -> str:
        return tr("Play Again")

    @property
    def can_hold(self) -> bool:
        return super().can_hold and not self.shown.rolling_on

    def choose_seat(self, seat: int, by_mouse: bool = False) -> None:
        """Make the pupil at index `seat` sit down (hold), or emit `refused` with the reason.

        A second click does not make the pupil stand again, because they may have sat down from
        their phone just before the teacher clicked.
        """
        if not self._keyboard.settle():
            return
        if reason := self._why_not_seat(seat, by_mouse):
            self.refused.emit(reason.format(name=isolated(self.game.players[seat].name)))
        else:
            self._model.seat(Sit((seat,)))

    def stand_up(self, seat: int) -> None:
        """Make a sitting pupil stand again, and take back the points that they got by sitting."""
        if self._keyboard.settle():
            self._model.seat(Stand(seat))

    def undo(self) -> None:
        standing = self.game.standing
        super().undo()
        if on_phones := sorted((self.game.standing - standing) & self._seats.remote):
            self.stood_again.emit(on_phones)

    @property
    def can_add_pupil(self) -> bool:
        # While everybody else is sitting, a new pupil would play the rest of the round alone.
        return self._keyboard.is_open and self.has_room and not self.shown.rolling_on

    def add_pupil(self, pupil: Player) -> None:
        self._timeline.finish()
        self._model.seat(Join(pupil.name, pupil))

    def finish(self) -> None:
        self._timeline.finish()
        self._model.finish()

    def amend(self, amendment: Amendment) -> None:
        self._timeline.finish()
        self._model.amend(amendment)

    def phone_picture(self, tally: Tally) -> Picture:
        """Return the game state to send to phones, without results that are not yet revealed."""
        picture = super().phone_picture(tally)
        revealed = self._class_board is not None and self._class_board.shows_standings
        if revealed or not self._scene.decided:
            return picture
        game = self.shown
        picture["players"] = [player_picture(player) for player in game.players]
        if len(game.winners) > MOST_NAMED:
            # The banner does not name this many winners, so the phones must not either.
            picture["winners"] = []
        return picture | {"unrevealed": bool(game.players)}

    def _news(self) -> Picture | None:
        news, game = super()._news(), self.shown
        if news and game.rolling_on:
            return news | {"say": "rollingOn", "enough": game.roll_on_to}
        if news and game.past and not game.now.throws and game.past[-1].all_sat_after:
            # Rolls made after everybody sat down cost nobody anything, however they ended.
            return news | {"say": "allSat"}
        return news

    def _why_not_seat(self, seat: int, by_mouse: bool) -> str:
        if seat not in self.game.standing:
            return tr("{name} is already sitting. Use Stand Up if that is wrong.")
        if self.game.free_rolls and not self.game.offers_hold:
            return tr("Nobody can sit down yet, because the next roll has no risk.")
        if self._seats.faces:
            return tr("It is too late for {name} to sit, because the next roll has begun.")
        if not by_mouse and self._seats.driver(seat) is not self._keyboard:
            return tr("{name} has a phone. To make them sit down anyway, click their name.")
        return ""

    def _on_settings_changed(self) -> None:
        if self._hides_total != self._session.settings.class_total_hidden:
            self._hides_total = not self._hides_total
            self._scene.describe_again()
