"""What the winner dialog says about trophies and ranks."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from pig_qt.game import Record
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import character_name
from pig_qt.solo.ranks import wording
from pig_qt.solo.ranks.achievements import RankNews, climb_in
from pig_qt.solo.ranks.bar import RankBar
from pig_qt.solo.ranks.rank import Rank
from pig_qt.table.winner import WinnerDialog
from pig_qt.ui import drawing
from pig_qt.ui.labels import Paragraph, announce

tr = Context("WinnerNews")


def add_progress(dialog: WinnerDialog, session: Session) -> None:
    record, game = dialog.record, dialog.game_id
    if not isinstance(record, Record):
        return
    if climb := climb_in(session.database, record, game):
        dialog.add_news(wording.first_win(record.mover, climb.beaten))
        if climb.following:
            setup = Setup.against(record, climb.beaten, climb.following)
            dialog.offer_next_game(
                "nextLevelButton",
                tr("&Play {level}").format(level=character_name(climb.following)),
                lambda: session.loader.new_game(setup.again(session.people)),
            )
    ranks = RankNews(session.database, session.solvers, record, game)
    if ranks.players:
        dialog.add_panel(_RankPanel(ranks))
        dialog.finished.connect(ranks.grades.stop)


class _RankPanel(QWidget):
    """Says how the game has moved each rank, once the choices have been graded."""

    def __init__(self, ranks: RankNews) -> None:
        super().__init__()
        self._ranks, self._bar, self._words = ranks, RankBar(), Paragraph(name="rankWords")
        self._words.setAlignment(drawing.CENTRE)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._words)
        layout.addWidget(self._bar)
        self._bar.setVisible(len(ranks.players) == 1)
        self._keep_room_for_the_words()
        ranks.setParent(self)
        ranks.changed.connect(self._show_ranks)
        self._show_ranks()

    def _keep_room_for_the_words(self) -> None:
        """Reserve room for the text, which arrives after the dialog has been given its size."""
        changes = [wording.RankChange(each, Rank(1), Rank(0.9)) for each in self._ranks.players]
        self._words.setText(wording.rank_news(changes))
        width = self.fontMetrics().height() * 19
        self._words.setMinimumHeight(self._words.heightForWidth(width))

    def _show_ranks(self) -> None:
        if changes := self._ranks.changes:
            self._bar.show_rank(changes[0].before, changes[0].after)
            self._words.setText(wording.rank_news(changes))
            announce(self, self._words.text())
        else:
            self._words.setText(tr("Weighing the choices…") if self._ranks.grades.left else "")
