"""The widgets of a class game: the pupils' tiles, the result, and the teacher's tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from pig_qt.classroom.play.class_tools import ClassTools
from pig_qt.classroom.results.class_result import ClassResult
from pig_qt.classroom.results.class_sheet import class_sheet
from pig_qt.game.tally import Tally
from pig_qt.models.session import Session
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, isolated
from pig_qt.models.wording.names import rules_name
from pig_qt.table.at_once.rows import TilesModel
from pig_qt.table.at_once.tiles import TilesView
from pig_qt.table.board import AfterGameButton, Board
from pig_qt.table.table import Table
from pig_qt.table.wording import rounds
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import Sheet, save_result
from pig_qt.ui.stack import Stack

if TYPE_CHECKING:
    from pig_qt.classroom.play.presenter import ClassPresenter

tr = Context("ClassBoard")


class PupilsModel(TilesModel):
    def headings(self) -> list[str]:
        return [tr("Pupils")]

    def spoken(self, row: int, column: int) -> str:
        pupil = self.tiles[row]
        text = tr("{name}, standing, score {score}")
        if not pupil.standing:
            text = tr("{name}, sitting, score {score}")
        return text.format(name=isolated(pupil.name), score=pupil.score)


class ClassBoard(Board):
    shows_status = True

    def __init__(self, presenter: ClassPresenter, table: Table, session: Session) -> None:
        super().__init__(presenter)
        self._presenter, self._scene, self._session = presenter, table.scene, session
        self._pupils, self._result = PupilsModel(self), ClassResult(presenter.shown)
        description = tr("Pupils. Press Space to make the selected pupil sit down.")
        self._view = TilesView(self._pupils, "pupils", description)
        self.under_stage = self._stack = Stack()
        self._stack.addWidget(self._view)
        self._stack.addWidget(self._result)
        self._tools = ClassTools(presenter, table, session.settings, session.people)
        self.under_buttons = self._tools
        save = QAction(self)
        save.setMenuRole(QAction.MenuRole.NoRole)
        save.triggered.connect(self._save_result)
        results = QAction(self)
        results.setMenuRole(QAction.MenuRole.NoRole)
        results.triggered.connect(self._open_results)
        self.after_game = [
            AfterGameButton("classResultsButton", tr("Results"), results),
            AfterGameButton("saveResultButton", tr("Save the Result…"), save),
        ]
        self._view.chosen.connect(presenter.choose_seat)
        self._view.pressed.connect(self.pressed)
        self._result.handed_in.connect(presenter.amend)
        # Phones update with the scene, and show the standings only once they are revealed.
        self._result.revealed.connect(self._scene.describe_again)

    @property
    def shows_standings(self) -> bool:
        """Whether the teacher has revealed the scores of the finished game."""
        return self._result.shows_standings

    @property
    def share(self) -> int:
        game = self._presenter.shown
        if self._scene.decided:
            return 76
        if game.names:
            return 56
        rounds_in_view = len(game.past) - 1 if self._scene.closing else len(game.past)
        return 30 if rounds_in_view else 0

    def refresh(self, tally: Tally, status: str) -> None:
        """Show a tile for each pupil, or the result once the game is over.

        If the class keeps its scores on paper, there are no tiles. The board lists the rounds
        played so far instead.
        """
        game, scene = self._presenter.shown, self._scene
        self._pupils.show(self._presenter.tiles())
        self._tools.refresh(status)
        listing = scene.decided or not game.names
        if listing and self.share and not scene.closing:
            self._result.show_game(game)
        self._stack.setCurrentWidget(self._result if listing else self._view)

    def focus_result(self) -> None:
        self._result.take_focus()

    def _open_results(self) -> None:
        if self._presenter.shown.results:
            self._presenter.results_wanted.emit(self._presenter.shown)
        else:
            self._result.ask_for_totals()

    def _save_result(self) -> None:
        game, people = self._presenter.shown, self._session.people
        day = self._session.loader.played_on
        title, name = rules_name(game.rules), people.title(game.group) if game.group else ""

        def fill(page: Paper) -> None:
            page.paragraph(" · ".join(filter(None, [name, figures.day(day) if day else ""])))
            self._result.fill(page)

        def sheet() -> Sheet:
            in_words = {n: rounds.throws(each, 9999) for n, each in enumerate(game.past, 1)}
            return class_sheet(game, day, name, in_words)

        save_result(self._stack.window(), title, title, fill, sheet)
