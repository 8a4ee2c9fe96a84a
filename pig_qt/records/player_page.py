"""The page for one player, which shows their stars, trophies, rank and records.

It also has the buttons that edit, merge and delete the player.
"""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from pig_qt import solo
from pig_qt.game.people import Person
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context, explain
from pig_qt.models.wording.names import lists_not_saved
from pig_qt.records.player_banner import PlayerBanner
from pig_qt.records.records_panel import RecordsPanel
from pig_qt.setup.player_actions import PlayerActions
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.statistics import Totals
from pig_qt.ui.labels import Card
from pig_qt.ui.page import Page

tr = Context("PlayerPage")


class PlayerPage(Page):
    outdated = Signal()
    """The player has been deleted or merged, so this page should close."""

    def __init__(self, session: Session, person: Person, totals: Sequence[Totals]) -> None:
        """`totals` has this player's statistics for each kind of game that they have finished."""
        super().__init__("playerPage", person.name)
        self._session, self._people, self._person = session, session.people, person
        self._trouble = Card("playerTrouble")
        grades = solo.Grades(session.database, session.solvers, self)
        self.closed.connect(grades.stop)
        self._progress = progress = solo.ProgressPanel(session.database, grades)
        crowns = stars = 0
        try:
            crowns, stars = solo.challenge_totals(session.database, person.id)
            progress.show_player(person.id)
            grades.ask({person.id: progress.games})
        except HistoryError as error:
            self._trouble.say(explain(error))
        games, wins = sum(each.games for each in totals), sum(each.wins for each in totals)
        self._banner = PlayerBanner(person, games, wins, crowns, stars)
        # Nothing in the rank's panel takes the focus, so a screen reader hears it with the banner.
        grades.changed.connect(self._describe_progress)
        self._describe_progress()
        layout, columns = QVBoxLayout(self), QHBoxLayout()
        layout.addWidget(self._trouble)
        layout.addWidget(self._banner, 1)
        layout.addLayout(columns, 3)
        columns.setSpacing(self.fontMetrics().height())
        if totals:
            records = RecordsPanel(self._people, totals, session.own_dice)
            records.failed.connect(self._trouble.say)
            records.load()
            columns.addWidget(records, 1)
        columns.addWidget(progress, 1)
        layout.addWidget(self.buttons)
        self._add_buttons()
        self._people.changed.connect(self._update_person)
        self._people.renamed.connect(self._close_if_merged)
        self._people.trouble_changed.connect(self._report_saving)
        self._banner.setFocus()

    def _add_buttons(self) -> None:
        actions = PlayerActions(self._people, self)
        self.add_button("editPersonButton", tr("&Edit…"), lambda: actions.edit(self._person))
        merge = self.add_button("mergeButton", tr("Me&rge…"), lambda: actions.merge(self._person))
        merge.setEnabled(actions.can_merge(self._person))
        self.add_button("deletePersonButton", tr("&Delete…"), lambda: self._delete(actions))

    def _delete(self, actions: PlayerActions) -> None:
        game, series = self._session.game, self._session.series
        goes_on = not game.is_copy and (game.playing or series.tally.is_open_match)
        actions.delete(self._person, game.record if goes_on else None)

    def _close_if_merged(self, old: Person, new: Person) -> None:
        if old.id != new.id:
            self.outdated.emit()

    def _describe_progress(self) -> None:
        self._banner.setAccessibleDescription(self._progress.accessibleDescription())

    def _update_person(self) -> None:
        person = self._people.get(self._person.id)
        if person is None:
            self.outdated.emit()
            return
        self._person = person
        self._banner.show_person(person)
        self.setWindowTitle(person.name)
        self.setAccessibleName(person.name)

    def _report_saving(self) -> None:
        self._trouble.say(lists_not_saved() if self._people.unsaved else "")
