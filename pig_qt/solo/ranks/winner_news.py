"""Adds new trophies and the players' ranks to the winner dialog."""

from contextlib import suppress

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.game import Kind, Record
from pig_qt.game.characters import CHARACTERS
from pig_qt.models.session import Session
from pig_qt.solo.ranks import wording
from pig_qt.solo.ranks.bar import RankBar
from pig_qt.solo.ranks.changes import RankChanges
from pig_qt.solo.ranks.shelf import TrophyShelf
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.storage.errors import HistoryError
from pig_qt.table.winner import WinnerDialog
from pig_qt.ui import drawing
from pig_qt.ui.labels import Line, announce

BAR_MOVES = 1400
"""How many milliseconds the rank's bar takes to move."""


def add_progress(dialog: WinnerDialog, session: Session, has_motion: bool) -> None:
    """Add new trophies and the players' ranks to the winner dialog.

    Do nothing unless the game is in the history and had a computer opponent.
    """
    record, game = dialog.record, dialog.game_id
    if game is None or all(player.seats_person for player in record.players):
        return
    parts: list[tuple[QWidget, int]] = []
    if beaten := _announce_trophies(dialog, session):
        shelf = TrophyShelf("newTrophies", beaten, lines=4 if len(beaten) < 3 else 3)
        shelf.show_beaten(beaten)
        parts.append((shelf, 0))
    if isinstance(record, Record):
        changes = RankChanges(session.database, session.solvers, record, game)
        if changes.players:
            parts.append((_RankRows(changes, BAR_MOVES if has_motion else 0), 1))
            dialog.finished.connect(changes.grades.stop)
    if parts:
        panel = QWidget()
        row = QHBoxLayout(panel)
        row.setContentsMargins(0, 0, 0, 0)
        for part, stretch in parts:
            row.addWidget(part, stretch)
        dialog.add_panel(panel)


def _announce_trophies(dialog: WinnerDialog, session: Session) -> list[Kind]:
    """Add a sentence about each new trophy to the dialog. Return the characters who were beaten."""
    beaten: set[Kind] = set()
    with suppress(HistoryError):
        for player in (dialog.record.players[seat] for seat in dialog.record.winners):
            won = trophies_of(session.database, player.person)
            if new := [kind for kind in CHARACTERS if won.get(kind) == dialog.game_id]:
                dialog.add_news(wording.new_trophies(player, new))
                beaten.update(new)
    return [kind for kind in CHARACTERS if kind in beaten]


class _RankRows(QWidget):
    """Shows each player's rank with a progress bar, which is animated once the game is graded."""

    def __init__(self, changes: RankChanges, milliseconds: int) -> None:
        super().__init__()
        self._changes, self._milliseconds = changes, milliseconds
        self._rows = [
            (player, Line(align=drawing.CENTRE, name="rankWords"), RankBar())
            for player in changes.players
        ]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addStretch()
        for _, words, bar in self._rows:
            layout.addWidget(words)
            layout.addWidget(bar)
        layout.addStretch()
        changes.setParent(self)
        changes.changed.connect(self._show_ranks)
        self._show_ranks()

    def _show_ranks(self) -> None:
        for player, words, bar in self._rows:
            if change := self._changes.of(player):
                bar.show_rank(*change, self._milliseconds)
                news = wording.rank_news(player, *change)
                if self.isVisible() and news != words.text():
                    announce(self, news)
                words.say(news)
            else:
                words.say(wording.rank_pending() if self._changes.grades.left else "")
