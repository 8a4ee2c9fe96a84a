"""Joins the teacher's tools to the window. Each is loaded when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pig_qt.game import ClassGame
from pig_qt.game.players import NOBODY
from pig_qt.game.rules import Way
from pig_qt.game.ways import AnyRules
from pig_qt.models.wording.language import Context
from pig_qt.window.game_flow import CLASS_SETUP
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.classroom.play.presenter import ClassPresenter
    from pig_qt.table.table import Table

tr = Context("Classroom")


class Classroom(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        items = (
            (Section.TEACHING, "classroom", tr("Classr&oom"), self._show_classroom),
            (Section.TEACHING, "classGame", tr("&Class Game…"), self._start_class_game),
            (Section.TEACHING, "lab", tr("Strategy &Lab"), self._show_lab),
            (Section.TEACHING, "sheets", tr("&Worksheets…"), self._show_sheets),
            (Section.TEACHING, "classes", tr("Class&es…"), self._show_classes),
        )
        for section, name, text, slot in items:
            window.menus.add(section, name, text).triggered.connect(slot)
        window.hooks.setup_dialogs[CLASS_SETUP] = self._show_setup
        window.hooks.presenters[Way.CLASS] = self._make_presenter

    def _make_presenter(self, table: "Table") -> "ClassPresenter":
        from pig_qt.classroom.play.presenter import ClassPresenter

        presenter = ClassPresenter(table, self._session)
        presenter.results_wanted.connect(self._show_results)
        return presenter

    @property
    def _game_at_once(self) -> ClassGame | None:
        """The game on the table, if everybody plays it at once."""
        game = self._session.game.record
        return game if isinstance(game, ClassGame) else None

    def _show_classroom(self) -> None:
        from pig_qt.classroom.page import ClassroomPage

        self._window.pages.open(ClassroomPage(self._session))

    def _start_class_game(self) -> None:
        self._window.games.set_up(CLASS_SETUP)

    def _show_setup(self) -> None:
        from pig_qt.classroom.play.class_setup import ClassSetupDialog

        session = self._session
        dialog = ClassSetupDialog(session, self._window)
        dialog.chosen.connect(session.loader.new_game)
        self._window.games.open_dialog(dialog)

    def _show_classes(self) -> None:
        from pig_qt.classroom.people_dialog import PeopleDialog

        game = self._game_at_once
        group = (game.group if game else None) or self._session.settings.class_setup.group
        PeopleDialog(self._session.people, group, self._window).open()

    @property
    def _latest_rules(self) -> AnyRules:
        """The rules on the table, or else those of the last class game."""
        game = self._session.game
        return game.record.rules if game.record else self._session.settings.class_setup.rules

    def _show_lab(self) -> None:
        from pig_qt.classroom.lab.lab import Lab

        session, played = self._session, self._game_at_once
        group = (played.group if played else None) or session.settings.class_setup.group
        pupils = len((played.results if played else ()) or session.people.members(group))
        page = Lab(session.people, group, session.solvers, session.own_dice)
        page.take_up(self._latest_rules, pupils, just_played=played is not None)
        self._window.pages.open(page)

    def _show_results(self, game: ClassGame) -> None:
        from pig_qt.classroom.page import ClassroomPage, Tab
        from pig_qt.classroom.results.part import ResultsPart

        if (group := game.group or NOBODY) != self._session.chosen_class.group:
            self._session.chosen_class.choose(group)
        page = ClassroomPage(self._session, Tab.RESULTS)
        if isinstance(part := page.show_part(Tab.RESULTS), ResultsPart):
            part.show_game(game)
        self._window.pages.open(page)

    def _show_sheets(self) -> None:
        from pig_qt.classroom.sheets_dialog import SheetsDialog

        SheetsDialog(self._latest_rules, self._session.own_dice, self._window).open()
