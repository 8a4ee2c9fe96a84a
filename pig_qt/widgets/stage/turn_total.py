"""This turn's total and its rolls. How a turn ended stays in view until the next roll."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from pig_qt.game import Turn
from pig_qt.models.stage.scene import Scene
from pig_qt.widgets.kit import colours, drawing
from pig_qt.widgets.kit.labels import Line, Picture
from pig_qt.wording import moves
from pig_qt.wording.language import Context
from pig_qt.wording.names import name_of

tr = Context("TurnTotal")


class _Rolls(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._turn: Turn | None = None
        self._colour = 0

    def show_turn(self, turn: Turn | None, colour: int) -> None:
        self._turn, self._colour = turn, colour
        rolls = " ".join(map(moves.faces, turn.throws)) if turn else tr("none")
        self.setAccessibleName(tr("Rolls: {rolls}").format(rolls=rolls))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 1.45))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._turn:
            colour, box = colours.player_colour(self._colour, self.palette()), QRectF(self.rect())
            with drawing.painting(self) as painter:
                drawing.draw_throws(painter, box, self._turn, colour, self.palette(), centred=True)


class TurnTotal(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._caption = Line(1.2, name="turnTotalCaption")
        self._number = Line(4.2, bold=True, name="turnTotal")
        self._rolls = _Rolls()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addStretch()
        for widget in (self._caption, self._number, self._rolls):
            layout.addWidget(widget)
        layout.addStretch()
        scene.changed.connect(self._follow)
        self._follow()

    def clear_last_turn(self) -> None:
        """The next player has thrown."""
        if self._scene.record.state.turn_total == 0:
            self._show(None)

    def _follow(self) -> None:
        turns = self._scene.record.turns
        self._show(turns[-1] if turns else None)

    def _show(self, turn: Turn | None) -> None:
        record = self._scene.record
        player = record.players[turn.seat] if turn else record.mover
        name, colour = name_of(player, widest=5), player.colour
        self._rolls.show_turn(turn, colour)
        if turn is None or not turn.finished:
            self._caption.say(tr("Turn total"))
            self._number.say(str(record.state.turn_total), colour)
        elif turn.gain < 0:
            self._caption.say(tr("{name} lost the whole score").format(name=name))
            self._number.say(f"−{-turn.gain}")
        elif turn.lost:
            self._caption.say(
                (tr("{name} lost") if turn.total else tr("{name} got")).format(name=name)
            )
            self._number.say(str(turn.total), struck=turn.total > 0)
        else:
            self._caption.say(tr("{name} banked").format(name=name))
            self._number.say(f"+{turn.gain}", colour)
