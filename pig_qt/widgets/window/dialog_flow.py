"""Opens the menus' windows. Each subject's widgets are loaded here, when they are first wanted."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.game import Record, State, Variant
from pig_qt.game.people import FAMILY
from pig_qt.game.ways import AnyRules, at_once, dice_of, group_of, in_turns
from pig_qt.models.game_model import Origin
from pig_qt.models.session import Session
from pig_qt.storage.history import Entry
from pig_qt.widgets.window.file_flow import FileFlow
from pig_qt.widgets.window.menus import Menus


class DialogFlow(QObject):
    def __init__(self, window: QWidget, session: Session, menus: Menus, files: FileFlow) -> None:
        super().__init__(window)
        self._window, self._session, self._files = window, session, files
        menus.people.triggered.connect(self._show_people)
        menus.history.triggered.connect(self._show_history)
        menus.statistics.triggered.connect(self._show_statistics)
        menus.review.triggered.connect(lambda: self._study(self._review_table))
        menus.strategy_map.triggered.connect(lambda: self._study(self._show_map))
        menus.drill.triggered.connect(lambda: self._show_questions(daily=False))
        menus.daily.triggered.connect(lambda: self._show_questions(daily=True))
        menus.compare.triggered.connect(self._show_comparison)
        menus.sheets.triggered.connect(self._show_sheets)
        menus.lab.triggered.connect(self._show_lab)
        menus.preferences.triggered.connect(self._show_preferences)
        menus.help.triggered.connect(self._show_help)
        menus.about.triggered.connect(self._show_about)

    @property
    def _front(self) -> QWidget:
        return QApplication.activeModalWidget() or self._window

    @property
    def _own_dice(self) -> list[Variant]:
        """The family's named rules, and those on the table."""
        named, dice = self._session.settings.house_rules, dice_of(self._session.game.record.rules)
        return [*named] if dice in named else [*named, dice]

    def _show_history(self) -> None:
        from pig_qt.widgets.records.history import HistoryDialog

        session = self._session
        dialog = HistoryDialog(
            session.database, session.autosave.write_queue, session.loader, self._window
        )
        dialog.review.connect(self._review_stored)
        dialog.open()

    def _show_statistics(self) -> None:
        from pig_qt.widgets.records.statistics import StatisticsDialog

        session = self._session
        StatisticsDialog(session.people, session.solvers, self._own_dice, self._window).open()

    def _show_people(self) -> None:
        from pig_qt.widgets.people.people_dialog import PeopleDialog

        group = group_of(self._session.game.record) or FAMILY
        PeopleDialog(self._session.people, group, self._window).open()

    def _study(self, show: Callable[[], None]) -> None:
        """For what is help to everybody at the table."""
        from pig_qt.widgets.window.help_question import before_help

        self._session.table.timeline.finish()
        before_help(self._window, self._session, in_turns(self._session.game.record).people, show)

    def _review_table(self) -> None:
        self._session.table.help_marks.table_studied()
        self._show_review(in_turns(self._session.game.record), self._files.proposal())

    def _review_stored(self, entry: Entry) -> None:
        self._session.table.help_marks.stored_game_studied(entry)
        self._show_review(in_turns(entry.record), self._files.proposal(entry))

    def _show_review(self, record: Record, game_file: Path) -> None:
        from pig_qt.widgets.study.review import ReviewDialog

        dialog = ReviewDialog(self._session.solvers, record, game_file, self._front)
        dialog.try_again.connect(self._session.loader.try_again)
        self._session.loader.arrived.connect(dialog.accept)
        dialog.open()

    def _show_map(self) -> None:
        from pig_qt.widgets.study.strategy_map import StrategyMapDialog

        session = self._session
        session.table.help_marks.table_studied()
        record = session.game.record
        if not (session.game.seated and isinstance(record, Record)):
            record = session.settings.setup.record(session.people)
        position = State(session.settings.setup.rules)
        if isinstance(record, Record):
            position = record.opening if record.over else record.state
        dialog = StrategyMapDialog(session.solvers, position, self._own_dice, self._window)
        dialog.studied.connect(session.table.help_marks.rules_studied)
        dialog.open()

    def _show_questions(self, daily: bool) -> None:
        from pig_qt.widgets.records.drill import DailyDialog, DrillDialog

        session = self._session
        seated = [player.person for player in session.game.record.players]
        write_queue, kind = session.autosave.write_queue, DailyDialog if daily else DrillDialog
        kind(session.people, write_queue, session.solvers, seated, self._window).open()

    @property
    def _latest_rules(self) -> AnyRules:
        """Those on the table, or else a teacher's last."""
        session = self._session
        return (
            session.game.record.rules if session.game.seated else session.settings.class_setup.rules
        )

    def _show_lab(self) -> None:
        from pig_qt.widgets.lab.lab_dialog import LabDialog

        session, played = self._session, at_once(self._session.game.record)
        group = played.group or session.settings.class_setup.group
        pupils = len(played.results or session.people.members(group))
        dialog = LabDialog(session.people, group, session.solvers, self._own_dice, self._window)
        dialog.take_up(self._latest_rules, pupils, just_played=played is session.game.record)
        dialog.open()

    def _show_comparison(self) -> None:
        from pig_qt.widgets.records.compare import CompareDialog

        session, game = self._session, at_once(self._session.game.record)
        lacking = session.autosave.unsaved or (
            session.game.is_copy and session.game.origin is Origin.FILE
        )
        CompareDialog(session.people, game if game.over and lacking else None, self._window).open()

    def _show_sheets(self) -> None:
        from pig_qt.widgets.lab.sheets_dialog import SheetsDialog

        SheetsDialog(self._latest_rules, self._own_dice, self._window).open()

    def _show_preferences(self) -> None:
        from pig_qt.widgets.window.preferences import PreferencesDialog

        PreferencesDialog(self._session.settings, self._window).open()

    def _show_help(self) -> None:
        from pig_qt.widgets.window.how_to_play import HowToPlayDialog

        HowToPlayDialog(self._session.game.record.rules, self._front).open()

    def _show_about(self) -> None:
        from pig_qt.widgets.window.about import AboutDialog

        AboutDialog(self._window).open()
