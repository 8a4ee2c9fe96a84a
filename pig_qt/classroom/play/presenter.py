"""The presenter for a class game."""

from PySide6.QtCore import Signal

from pig_qt.classroom.play.class_board import ClassBoard
from pig_qt.classroom.play.wording import ClassWording
from pig_qt.game import ClassGame, Player
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_moves import Amendment, Join, Sit, Stand
from pig_qt.game.tally import Tally
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.table.at_once.presenter import SHARED_COLOUR, AtOncePresenter
from pig_qt.table.board import Board
from pig_qt.table.scene import Staging
from pig_qt.table.table import Table

tr = Context("ClassPresenter")


class ClassPresenter(AtOncePresenter):
    """The teacher seats the pupils and can correct anything. The result takes the pupils' place."""

    refused = Signal(int)
    """A key was pressed for the pupil in this seat, who sits down by phone."""
    stood_again = Signal(list)
    """Undo has made the pupils in these seats stand again, and they have phones."""

    wording = ClassWording()
    has_winner_dialog = False

    def __init__(self, table: Table, session: Session) -> None:
        super().__init__(table)
        self._session = session
        self._hides_total = session.settings.class_total_hidden
        session.settings.changed.connect(self._on_settings_changed)

    def describe(self, game: ClassGame, closing: bool) -> Staging:
        hidden = self._hides_total and game.at_risk > 0
        words = self.wording.narrate(game, closing, hidden)
        return Staging(words, SHARED_COLOUR, wide=True, total_hidden=hidden)

    def _make_board(self) -> Board:
        return ClassBoard(self, self._table, self._session)

    def rematch_label(self, tally: Tally) -> str:
        return tr("Play Again")

    def choose_seat(self, seat: int, by_mouse: bool = False) -> None:
        """Let a pupil sit down or stand again. Only the mouse can seat a pupil who has a phone."""
        if not self._keyboard.settle():
            return
        if self.game.moves[-1:] == (Stand(seat),):
            # A second click corrects a stray one, and gives back the points the pupil sat with.
            self._model.undo()
            self._model.forget_undone()
            self._keyboard.changed.emit()
        elif seat not in self.game.standing:
            self._model.seat(Stand(seat))
        elif by_mouse or self._seats.driver(seat) is self._keyboard:
            self._model.seat(Sit((seat,)))
        else:
            self.refused.emit(seat)

    def undo(self) -> None:
        standing = self.game.standing
        super().undo()
        if on_phones := sorted((self.game.standing - standing) & self._seats.remote):
            self.stood_again.emit(on_phones)

    @property
    def can_add_pupil(self) -> bool:
        # Not `has_room`, which would give away that the dice in the air end the game.
        return self._keyboard.is_open and 0 < len(self.game.players) < MOST_NAMES

    def add_pupil(self, pupil: Player) -> None:
        self._timeline.finish()
        self._model.seat(Join(pupil.name, pupil))

    def finish(self) -> None:
        self._timeline.finish()
        self._model.finish()

    def amend(self, amendment: Amendment) -> None:
        self._timeline.finish()
        self._model.amend(amendment)

    def _on_settings_changed(self) -> None:
        if self._hides_total != self._session.settings.class_total_hidden:
            self._hides_total = not self._hides_total
            self._scene.describe_again()
