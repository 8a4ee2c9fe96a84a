"""Connects the challenges to the main window. Each part is imported on first use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from pig_qt.game import Record
from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import titled
from pig_qt.ui.labels import announce
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.solo.challenges.attempts import Referee
    from pig_qt.table.winner import WinnerDialog
    from pig_qt.window.home import Home
    from pig_qt.window.table_flow import TableFlow

tr = Context("ChallengeActions")


class Challenges(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._referee: Referee | None = None
        self._action = window.menus.add(Section.STUDY, "challenges", tr("C&hallenges"), "Ctrl+G")
        self._action.triggered.connect(self._open_path)
        self._go_on = QAction(self, enabled=False)
        """Opens the Challenges page from the table. It is enabled only during a challenge."""
        self._go_on.setMenuRole(QAction.MenuRole.NoRole)
        self._go_on.triggered.connect(self._open_path)
        self._session.loader.make_challenge = self._make_attempt
        self._session.game.started.connect(self._on_started)
        self._session.game.committed.connect(self._announce_lost_stars)
        self._had_help = False
        window.hooks.name_challenge = self._name
        window.hooks.table_created.connect(self._join_table)
        window.hooks.home_refreshed.connect(self._offer_card)
        window.hooks.winner_opening.connect(self._add_result)

    def _open_path(self) -> None:
        from pig_qt.solo.challenges.page import ChallengesPage

        self._window.pages.open(ChallengesPage(self._session))

    def _name(self, key: str) -> str:
        from pig_qt.solo.challenges.catalogue import challenge_name

        return challenge_name(key)

    def _make_attempt(self, key: str, person: Person) -> Record | None:
        from pig_qt.solo.challenges.attempts import attempt_at
        from pig_qt.solo.challenges.catalogue import BY_KEY

        return attempt_at(BY_KEY[key], person, self._session.people) if key in BY_KEY else None

    def _join_table(self, flow: "TableFlow") -> None:
        text = tr("Challenges", "a narrow button that leads on to the next challenge")
        flow.page.buttons.add_after_game("tableChallenges", text, self._go_on)

    def _on_started(self) -> None:
        record = self._session.game.record
        self._had_help = False
        self._go_on.setEnabled(isinstance(record, Record) and bool(record.challenge))
        if isinstance(record, Record) and record.challenge:
            from pig_qt.solo.challenges.attempts import Referee

            self._referee = self._referee or Referee(self._session, self)
            rivals = listed(titled(player) for player in record.players if not player.is_person)
            against = tr("Playing against {rivals}.").format(rivals=rivals)
            announce(self._window, self._name(record.challenge))
            announce(self._window, against)

    def _announce_lost_stars(self) -> None:
        record = self._session.game.record
        if isinstance(record, Record) and record.challenge and record.helped and not self._had_help:
            from pig_qt.table.wording.results import stars_lost

            self._had_help = True
            announce(self._window, stars_lost())

    def _offer_card(self, home: "Home") -> None:
        from pig_qt.solo.challenges.home_card import offer_challenges

        offer_challenges(home.card("challengesButton"), self._session, self._action.trigger)

    def _add_result(self, dialog: "WinnerDialog") -> None:
        if self._referee:
            from pig_qt.solo.challenges.result_panel import add_result

            add_result(dialog, self._session, self._referee, self._open_path)
