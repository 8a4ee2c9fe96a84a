"""The setup dialog. Enter starts the game at once."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import PLAYERS, TARGETS, VARIANTS, Kind, Rules
from pig_qt.models.preferences.setup import SEATS, Setup
from pig_qt.widgets.kit import art, drawing, fields
from pig_qt.widgets.kit.dialog import ButtonRole, Dialog
from pig_qt.widgets.kit.fitting import Fitting
from pig_qt.widgets.setup.house_rules import HouseRules
from pig_qt.widgets.setup.seat_row import SeatRow
from pig_qt.wording.language import Context
from pig_qt.wording.names import CROWN_TARGET

tr = Context("SetupDialog")


class _Preset(NamedTuple):
    name: str
    text: str
    players: range
    target: int
    computer: bool | None
    """Whether the second seat is a computer's. None leaves that open."""


def _presets() -> list[_Preset]:
    two, crown = range(2, 3), tr("Take the Cro&wn\n2 to 4 players, to 50")
    return [
        _Preset("classic", tr("&Classic Pig\n2 players, to 100"), two, 100, False),
        _Preset("computer", tr("Play the Co&mputer\n1 player, to 100"), two, 100, True),
        _Preset("crown", crown, range(2, 5), CROWN_TARGET, None),
    ]


class _PresetButton(QPushButton):
    """A preset's picture over its name. A ring marks it when chosen: in Dark, little else does."""

    def __init__(self, preset: _Preset) -> None:
        super().__init__(preset.text, autoDefault=False)
        self.setObjectName(f"{preset.name}Preset")
        self.setCheckable(True)
        self._picture = preset.name
        line = self.fontMetrics().height()
        self.setMinimumHeight(round(line * 5.8))

    def paintEvent(self, event: QPaintEvent) -> None:
        option, line = QStyleOptionButton(), self.fontMetrics().height()
        self.initStyleOption(option)
        option.text = ""
        with drawing.painting(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            option.text, option.rect = self.text(), self.rect().adjusted(0, line * 3, 0, 0)
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonLabel, option, painter, self
            )
            picture = drawing.square(QPointF(self.width() / 2, line * 1.85), line * 2.9)
            art.draw(painter, picture, f"icons/{self._picture}")
            if self.isChecked():
                painter.setPen(QPen(self.palette().accent().color(), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 3, 3)


class SetupDialog(Dialog):
    chosen = Signal(Setup)

    def __init__(self, last: Setup, parent: QWidget) -> None:
        super().__init__(parent, "setupDialog", tr("New Game"))
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._count = fields.number("playerCount", PLAYERS, last.rules.players)
        self._target = fields.number("target", TARGETS, last.rules.target)
        self._presets = {preset: self._preset_button(preset) for preset in _presets()}
        self._seats = [SeatRow(seat, last.names[seat], last.kinds[seat]) for seat in SEATS]
        self._house = HouseRules(last)
        layout.addWidget(fitting := Fitting(self))
        layout.addWidget(self.buttons)
        self._lay_out(fitting.form)
        self.add_dismissal(tr("Cancel"))
        self.buttons.addButton(tr("&Start Game"), ButtonRole.AcceptRole).setDefault(True)
        self._count.valueChanged.connect(self._follow)
        self._target.valueChanged.connect(self._follow)
        self._seats[1].changed.connect(self._follow)
        self._house.changed.connect(self._follow)
        self._follow()
        self._seats[0].name.setFocus()

    @property
    def setup(self) -> Setup:
        house = self._house
        return Setup(
            Rules(self._count.value(), self._target.value(), house.variant, house.finish_round),
            tuple(seat.name.text() for seat in self._seats),
            tuple(seat.kind for seat in self._seats),
            house.real_dice,
        )

    def accept(self) -> None:
        self._count.interpretText()
        self._target.interpretText()
        super().accept()
        self.chosen.emit(self.setup)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # It grows downward, which must not take the buttons off the screen.
        frame, room = self.frameGeometry(), self.screen().availableGeometry()
        if self.isVisible() and frame.bottom() > room.bottom():
            self.move(frame.left(), max(room.top(), room.bottom() - frame.height()))

    def _preset_button(self, preset: _Preset) -> QPushButton:
        button = _PresetButton(preset)
        button.clicked.connect(self._choose_preset)
        return button

    def _lay_out(self, layout: QVBoxLayout) -> None:
        presets, numbers = QHBoxLayout(), QHBoxLayout()
        layout.addLayout(presets)
        layout.addLayout(numbers)
        for button in self._presets.values():
            presets.addWidget(button, 1)
        for text, box in ((tr("&Players:"), self._count), (tr("&Target:"), self._target)):
            label, pair = QLabel(text), QHBoxLayout()
            label.setBuddy(box)
            numbers.addLayout(pair, 1)
            pair.addWidget(label)
            pair.addWidget(box, 1)
        layout.addSpacing(self.fontMetrics().height() // 3)
        for widget in (*self._seats, self._house):
            layout.addWidget(widget)
        self.setTabOrder(self._house.last_field, self.buttons)

    def _choose_preset(self) -> None:
        preset = next(key for key, button in self._presets.items() if button is self.sender())
        self._count.setValue(min(self._count.value(), preset.players[-1]))
        self._target.setValue(preset.target)
        self._house.reset_rules()
        first, second = self._seats[:2]
        if preset.computer:
            first.kind = Kind.HUMAN
        if preset.computer not in (None, second.kind is not Kind.HUMAN):
            second.kind = Kind.BEGINNER if preset.computer else Kind.HUMAN
        self._follow()

    def _follow(self) -> None:
        count, target = self._count.value(), self._target.value()
        computer = self._seats[1].kind is not Kind.HUMAN
        for preset, button in self._presets.items():
            fits = count in preset.players and target == preset.target
            button.setChecked(fits and preset.computer in (None, computer))
        for number, seat in enumerate(self._seats):
            seat.setVisible(number < count)
            seat.describe_for(VARIANTS[self._house.variant])
