"""Connects the coach to the main window. Its pages and models are imported on first use."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pig_qt.game import Record, State
from pig_qt.game.ways import Playable
from pig_qt.models.wording.language import Context
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.coach.guests_luck import GuestsLuck
    from pig_qt.table.adviser import Adviser
    from pig_qt.table.table import Table
    from pig_qt.table.winner import WinnerDialog
    from pig_qt.ui.page import Page
    from pig_qt.window.table_flow import TableFlow

tr = Context("Coaching")


class Coaching(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session, menus = window, window.session, window.menus
        hint_key = tr("T", "the key for Hint")
        self._hint = menus.add(Section.MOVES, "hint", tr("Hin&t"), hint_key, "?")
        self._chances = menus.add_switch("winChances", tr("&Win Chances"), "win_chances")
        self._review = menus.add(Section.STUDY, "review", tr("&Review: Was It Luck?"), "Ctrl+L")
        strategy_map = menus.add(Section.STUDY, "strategyMap", tr("Strategy &Map"), "Ctrl+B")
        for action in (self._hint, self._review):
            action.setEnabled(False)
        self._review.triggered.connect(self._review_table)
        strategy_map.triggered.connect(self._show_map)
        window.hooks.make_adviser = self._make_coach
        window.hooks.describe_luck = self._describe_luck
        window.hooks.table_created.connect(self._join_table)
        window.hooks.winner_opening.connect(self._offer_review)

    def _make_coach(self, table: "Table") -> "Adviser":
        from pig_qt.coach.coach import Coach
        from pig_qt.coach.help_marks import HelpMarks

        session = self._session
        coach = Coach(session.game, table.timeline, table.provider, session.settings, table)
        HelpMarks(session.game, coach, table.scene)
        return coach

    def _describe_luck(self, game: Playable, seat: int) -> str:
        return self._guests_luck.describe(game, seat) if isinstance(game, Record) else ""

    @cached_property
    def _guests_luck(self) -> "GuestsLuck":
        from pig_qt.coach.guests_luck import GuestsLuck

        luck = GuestsLuck(self._session, self)
        luck.measured.connect(self._window.hooks.luck_measured)
        return luck

    def _join_table(self, flow: "TableFlow") -> None:
        table = self._window.table
        self._hint.triggered.connect(table.keyboard.ask_for_hint)
        table.seats.changed.connect(self._update_actions)
        flow.page.buttons.add_after_game("tableReview", tr("Was It Luck?"), self._review)

    def _update_actions(self) -> None:
        table = self._window.table
        record = table.scene.record
        in_turns = isinstance(record, Record)
        self._hint.setEnabled(in_turns and table.keyboard.can_choose)
        self._chances.setEnabled(
            record is None or (isinstance(record, Record) and not record.challenge)
        )
        self._review.setEnabled(in_turns and bool(table.scene.game.moves))

    def _offer_review(self, dialog: "WinnerDialog") -> None:
        if isinstance(dialog.record, Record):
            dialog.add_exit("reviewButton", tr("Was It &Luck?"), self._review.trigger)

    def _review_table(self) -> None:
        record = self._study_table()
        if record is not None:
            window = self._window
            window.pages.open(make_review(window, record, window.files.proposal()))

    def _show_map(self) -> None:
        from pig_qt.coach.map_page import MapPage

        session, pages = self._session, self._window.pages
        if isinstance(pages.current, MapPage):
            return
        if pages.current and (position := pages.current.position):
            pages.push(MapPage(session.solvers, position, session.own_dice))
        else:
            pages.open(MapPage(session.solvers, self._table_position(), session.own_dice))

    def _table_position(self) -> State:
        """Return the position of the current game, or else the start of the next game."""
        session = self._session
        record = self._study_table() or session.settings.setup.record(session.people)
        if isinstance(record, Record):
            return record.opening if record.over else record.state
        return State(session.settings.setup.rules)

    def _study_table(self) -> Record | None:
        """Return the current game, so that the review or the strategy map can show it.

        Both pages give advice, so this also records that the game's human players had help. Return
        None if no game is open, or if it is a class or party game.
        """
        from pig_qt.coach.help_marks import note_help_for_everybody

        game = self._session.game
        if not isinstance(game.record, Record):
            return None
        self._window.table.timeline.finish()
        note_help_for_everybody(game)
        return game.record


def make_review(window: MainWindow, record: Record, game_file: Path) -> "Page":
    """Create the review page for a game. The suggested file name is based on `game_file`."""
    from pig_qt.coach.review_page import ReviewPage

    # A stored game does not say who is a young player.
    known = (window.session.people.get(player.person) for player in record.players)
    players = tuple(
        replace(player, young=person.young) if person else player
        for player, person in zip(record.players, known, strict=True)
    )
    page = ReviewPage(window.session.solvers, replace(record, players=players), game_file)
    page.try_again.connect(window.session.loader.try_again)
    return page
