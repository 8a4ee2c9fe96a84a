"""The Players page, which starts with the family's standings."""

from PySide6.QtWidgets import QVBoxLayout

from pig_qt.game.people import FAMILY, Person
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context, explain
from pig_qt.models.wording.names import lists_not_saved
from pig_qt.records.dice_page import DicePage
from pig_qt.records.player_page import PlayerPage
from pig_qt.records.standings import StandingsModel, standings
from pig_qt.records.standings_view import StandingsView
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.storage import challenges, statistics
from pig_qt.storage.errors import HistoryError
from pig_qt.ui import messages
from pig_qt.ui.labels import Card
from pig_qt.ui.page import Page
from pig_qt.window.pages import Pages

tr = Context("PlayersPage")


class PlayersPage(Page):
    def __init__(self, session: Session, pages: Pages) -> None:
        super().__init__("playersPage", tr("Players"))
        self._session, self._people, self._pages = session, session.people, pages
        self._totals: list[statistics.Totals] = []
        self._trouble = Card("playersTrouble")
        self._model = StandingsModel(self)
        self._view = StandingsView(self._model)
        add = self.add_button("addPersonButton", tr("&Add a Player…"), self._add_player)
        self.add_button("fairDiceButton", tr("Are the &Dice Fair?"), self._show_dice)
        layout = QVBoxLayout(self)
        layout.addWidget(self._trouble)
        layout.addWidget(self._view, 1)
        layout.addWidget(self.buttons)
        self.setTabOrder(self._view.cards, add)
        self._view.chosen.connect(self._show_player)
        self._people.changed.connect(self._reload)
        self._people.trouble_changed.connect(self._reload)
        self._reload()
        (self._view.cards if self._model.rows else add).setFocus()

    def _reload(self) -> None:
        trouble = lists_not_saved() if self._people.unsaved else ""
        challengers: set[int] = set()
        try:
            self._totals = statistics.totals(self._people.database)
            challengers = challenges.challengers(self._people.database)
        except HistoryError as error:
            trouble = explain(error)
        self._trouble.say(trouble)
        current = self._view.cards.currentIndex()
        before = self._model.rows[current.row()].person if current.isValid() else None
        family = self._people.members(FAMILY, unnamed=True)
        self._model.show(standings(family, self._totals, challengers))
        # After a merge, `get` returns the player who remains.
        self._select(self._people.get(before.id) if before else None)

    def _select(self, person: Person | None) -> None:
        """Move the keyboard's focus to this player's card, or else to the first card."""
        rows = (n for n, row in enumerate(self._model.rows) if row.person == person)
        self._view.cards.setCurrentIndex(self._model.index(next(rows, 0), 0))

    def _show_player(self, row: int) -> None:
        person = self._model.rows[row].person
        totals = [each for each in self._totals if each.key == person.id]
        page = PlayerPage(self._session, person, totals)
        page.outdated.connect(self._return_to_standings)
        self._pages.push(page)

    def _return_to_standings(self) -> None:
        if self._pages.current is self.sender():
            self._pages.back()

    def _add_player(self) -> None:
        def keep(person: Person) -> None:
            self._people.keep([person])
            self._select(person)
            self._view.cards.setFocus()

        PersonDialog(self, self._people, self._people.newcomer("", FAMILY), keep).open()

    def _show_dice(self) -> None:
        with messages.reporting(self):
            self._pages.push(DicePage(statistics.face_counts(self._people.database)))
