"""Connects the challenges to the main window. Each part is imported on first use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pig_qt.game import Record
from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.solo.challenges.attempts import Referee
    from pig_qt.table.winner import WinnerDialog
    from pig_qt.window.home import Home

tr = Context("Challenges")


class Challenges(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._referee: Referee | None = None
        self._action = window.menus.add(Section.STUDY, "challenges", tr("C&hallenges"), "Ctrl+G")
        self._action.triggered.connect(lambda: self._open_path())
        self._session.loader.make_challenge = self._make_attempt
        self._session.game.started.connect(self._on_started)
        window.hooks.name_challenge = self._name
        window.hooks.home_refreshed.connect(self._offer_card)
        window.hooks.winner_opening.connect(self._add_result)

    def _open_path(self, after_this_game: bool = False) -> None:
        from pig_qt.solo.challenges.page import ChallengesPage

        self._window.pages.open(ChallengesPage(self._session, after_this_game))

    def _name(self, key: str) -> str:
        from pig_qt.solo.challenges.catalogue import challenge_name

        return challenge_name(key)

    def _make_attempt(self, key: str, person: Person) -> Record | None:
        from pig_qt.solo.challenges.attempts import attempt_at
        from pig_qt.solo.challenges.catalogue import BY_KEY

        return attempt_at(BY_KEY[key], person, self._session.people) if key in BY_KEY else None

    def _on_started(self) -> None:
        record = self._session.game.record
        if self._referee is None and isinstance(record, Record) and record.challenge:
            from pig_qt.solo.challenges.attempts import Referee

            self._referee = Referee(self._session, self)

    def _offer_card(self, home: "Home") -> None:
        from pig_qt.solo.challenges.home_card import offer_challenges

        offer_challenges(home.card("challengesButton"), self._session, self._action.trigger)

    def _add_result(self, dialog: "WinnerDialog") -> None:
        if self._referee:
            from pig_qt.solo.challenges.result_panel import add_result

            add_result(dialog, self._session, self._referee, self._open_path)
