"""The strategy map, and the chances in any position."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.game import State
from pig_qt.models.session import Session
from pig_qt.models.study import strategy_map
from pig_qt.models.study.oracle import Oracle
from pig_qt.widgets.kit import drawing
from pig_qt.widgets.kit.dialog import Dialog
from pig_qt.widgets.kit.labels import Line, Paragraph
from pig_qt.widgets.kit.speech import announce
from pig_qt.widgets.study.map_chart import BestPlayChart
from pig_qt.widgets.study.position_form import PositionForm
from pig_qt.wording.language import tr


class StrategyMapDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, "mapDialog", tr("Strategy Map"))
        game = session.game
        rules = game.record.rules if game.seated else session.settings.setup.rules
        self._form = PositionForm(game.state if game.playing else State(rules))
        self._chart = BestPlayChart()
        self._answer = Line(1.35, bold=True, align=drawing.LEFT, name="mapAnswer")
        self._words = Paragraph(name="mapWords")
        self._status = Line(align=drawing.LEFT, name="mapStatus")
        self._oracle = Oracle(session.workshop, self)
        self._lay_out()
        self._chart.chosen.connect(self._form.point_at)
        self._form.changed.connect(self._follow)
        self._oracle.changed.connect(self._show)
        self._oracle.progressed.connect(self._show_status)
        self.finished.connect(self._oracle.release)
        self._follow()

    def _lay_out(self) -> None:
        self.add_dismissal()
        self._words.setFixedHeight(self.fontMetrics().height() * 2)
        self._words.setAlignment(drawing.TOP)
        layout, middle, bottom = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        layout.addWidget(self._answer)
        layout.addWidget(self._words)
        layout.addLayout(middle, 1)
        layout.addLayout(bottom)
        middle.addWidget(self._chart, 1)
        middle.addWidget(self._form)
        bottom.addWidget(self._status, 1)
        bottom.addWidget(self.buttons)
        self.resize_in_lines(52, 38)
        self._form.focusNextChild()

    def _follow(self) -> None:
        rules = self._form.state.rules
        if rules == self._oracle.rules:
            self._show()
        else:
            self._oracle.ask(rules)

    def _show(self) -> None:
        state, odds = self._form.state, self._oracle.odds
        picture = strategy_map.picture(state, odds) if odds else None
        self._chart.show_picture(picture)
        self._words.setText(strategy_map.column_in_words(picture) if picture else "")
        waiting = tr("Working out the chances…")
        self._answer.say(strategy_map.answer(state, odds) if odds else waiting)
        self._show_status()
        if odds:
            announce(self, self._answer.text())

    def _show_status(self) -> None:
        self._status.say(self._oracle.status)
