"""Adds the Classroom page and the class game to the main window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from pig_qt.game import ClassGame
from pig_qt.game.players import NOBODY
from pig_qt.game.rules import Way
from pig_qt.game.ways import Game
from pig_qt.models.wording.language import Context
from pig_qt.window.game_flow import CLASS_SETUP
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.classroom.page import Tab
    from pig_qt.classroom.part import Part
    from pig_qt.classroom.play.presenter import ClassPresenter
    from pig_qt.table.table import Table
    from pig_qt.window.home import Home

tr = Context("Classroom")


class Classroom(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        item = window.menus.add(Section.TEACHING, "classroom", tr("Classr&oom"))
        item.triggered.connect(self._show_classroom)
        # These two actions are in the public API. They open Classroom tabs, and have no menu item.
        for name, slot in (("classGame", self._show_play), ("lab", self._show_simulate)):
            action = QAction(window)
            action.setObjectName(f"{name}Action")
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(slot)
        window.hooks.home_refreshed.connect(self._offer_card)
        window.hooks.setup_dialogs[CLASS_SETUP] = self._show_play
        window.session.loader.prepare_new_game = _with_rolling_on
        window.hooks.presenters[Way.CLASS] = self._make_presenter

    def _show_classroom(self) -> None:
        self._open(None)

    def _show_play(self) -> None:
        from pig_qt.classroom.page import Tab

        self._open(Tab.PLAY)

    def _show_simulate(self) -> None:
        from pig_qt.classroom.page import Tab

        self._open(Tab.SIMULATE)

    def _open(self, tab: "Tab | None") -> "Part":
        from pig_qt.classroom.page import ClassroomPage

        pages = self._window.pages
        if isinstance(pages.current, ClassroomPage):
            return pages.current.show_part(tab)
        self._session.people.load()
        page = ClassroomPage(self._session, self._window.hooks)
        page.edit_requested.connect(self._edit_class)
        part = page.show_part(tab)
        pages.open(page)
        return part

    def _edit_class(self) -> None:
        from pig_qt.classroom.class_editor import ClassEditor

        editor = ClassEditor(self._session.people, self._session.chosen_class.group)
        editor.class_deleted.connect(self._window.pages.back)
        self._window.pages.push(editor)

    def _offer_card(self, home: "Home") -> None:
        from pig_qt.classroom.home_card import offer_classroom

        offer_classroom(home, self._session, self._show_classroom)

    def _make_presenter(self, table: "Table") -> "ClassPresenter":
        from pig_qt.classroom.play.presenter import ClassPresenter

        presenter = ClassPresenter(table, self._session)
        presenter.results_wanted.connect(self._show_results)
        return presenter

    def _show_results(self, game: ClassGame) -> None:
        from pig_qt.classroom.page import Tab
        from pig_qt.classroom.results.part import ResultsPart

        if (group := game.group or NOBODY) != self._session.chosen_class.group:
            self._session.chosen_class.choose(group, only_looking=True)
        if isinstance(part := self._open(Tab.RESULTS), ResultsPart):
            part.show_game(game)


def _with_rolling_on(game: Game) -> Game:
    """Make a new class game keep rolling after every pupil has sat down, and return the game.

    The extra rolls change nobody's score. They show what a rule such as “hold at 20” would have
    scored. Any other kind of game is returned unchanged.
    """
    if not (isinstance(game, ClassGame) and game.rules.way is Way.CLASS):
        return game
    from pig_qt.classroom.play.wording import rule_of_thumb

    total = game.roll_on_to or rule_of_thumb(game.rules)
    return ClassGame.of(game.rules, game.players, game.marks, game.group, total)
