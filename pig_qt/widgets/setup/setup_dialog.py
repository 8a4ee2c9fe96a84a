"""The setup dialog. Enter starts the game at once."""

from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import PLAYERS, TARGETS, Kind, Rules
from pig_qt.game.tally import MATCHES
from pig_qt.models.setup import SEATS, Setup
from pig_qt.models.study.odds_provider import OddsProvider, SolverPool
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.statistics import recent_names
from pig_qt.widgets.common import fields
from pig_qt.widgets.common.dialog import ButtonRole, Dialog, Fitting
from pig_qt.widgets.common.labels import Paragraph
from pig_qt.widgets.setup.house_rules import HouseRules
from pig_qt.widgets.setup.presets import Preset, PresetButton, presets
from pig_qt.widgets.setup.seat_row import KnownNames, SeatRow, Sitter
from pig_qt.wording import figures
from pig_qt.wording.language import Context
from pig_qt.wording.names import default_name, match_name

tr = Context("SetupDialog")

USUAL_SEATS = 4
"""The rows for the others are made when they are asked for, so that the dialog opens sooner."""


class SeatingDialog(Dialog):
    """A setup dialog, as the phones see it: guests can join it, and take its seats."""

    people_changed = Signal()
    retyped = Signal()
    """A name has changed, and everybody sits where they did. `people_changed` follows."""
    invite = Signal()

    def people(self) -> dict[int, str]:
        """The name in each person's seat."""
        raise NotImplementedError

    def add_person(self, name: str, held: frozenset[int]) -> int | None:
        raise NotImplementedError

    def rename_person(self, seat: int, name: str) -> None:
        raise NotImplementedError


class SetupDialog(SeatingDialog):
    chosen = Signal(Setup)

    def __init__(
        self,
        last: Setup,
        parent: QWidget,
        solvers: SolverPool,
        database: Database,
    ) -> None:
        """`solvers` gives the opening chances, and `database` the names of earlier games."""
        super().__init__(parent, "setupDialog", tr("New Game"))
        self._last, self._database = last, database
        self._provider = OddsProvider(solvers, self)
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._count = fields.number("playerCount", PLAYERS, last.rules.players)
        self._target = fields.number("target", TARGETS, last.rules.target)
        # Or else typing 150 would pass through 15, and cut the head starts down to that.
        self._target.setKeyboardTracking(False)
        matches = {"0": tr("One game")} | {str(wins): match_name(wins) for wins in MATCHES}
        self._match = fields.choice("match", matches, str(last.match))
        self._match.setAccessibleName(tr("Length of the match"))
        self._presets = {preset: self._preset_button(preset) for preset in presets()}
        self._seats: list[SeatRow] = []
        self._rows = QVBoxLayout()
        self._house = HouseRules(last)
        note = tr("Each head start, and the chance to win with it if all play their best.")
        self._chances_note = Paragraph(note, name="chancesNote")
        layout.addWidget(fitting := Fitting(self, self.buttons))
        layout.addWidget(self.buttons)
        self._lay_out(fitting.form)
        self.add_button("inviteButton", tr("&Invite Phones…"), self.invite.emit).setAutoDefault(
            False
        )
        self.add_dismissal(tr("Cancel"))
        self.buttons.addButton(tr("&Start Game"), ButtonRole.AcceptRole).setDefault(True)
        self._count.valueChanged.connect(self._follow)
        self._target.valueChanged.connect(self._follow)
        self._house.changed.connect(self._follow)
        self._house.unfolded.connect(fitting.show_the_end)
        self._provider.changed.connect(self._show_chances)
        self.finished.connect(self._provider.release)
        self._add_rows(USUAL_SEATS)
        self._follow()
        self._seats[0].name.setFocus()

    @property
    def setup(self) -> Setup:
        house = self._house
        sitters = [row.sitter for row in self._seats]
        sitters += map(self._last_sitter, SEATS[len(sitters) :])
        names, kinds, colours, head_starts, _ = zip(*sitters, strict=True)
        return Setup(
            Rules(self._count.value(), self._target.value(), house.variant, house.finish_round),
            names,
            kinds,
            house.real_dice,
            colours,
            head_starts if house.head_starts else (),
            int(self._match.currentData()),
        )

    def people(self) -> dict[int, str]:
        """The name in each person's seat."""
        players = enumerate(self.setup.record().players)
        return {seat: player.name for seat, player in players if player.is_person}

    def add_person(self, name: str, held: frozenset[int]) -> int | None:
        """In a person's seat that has no name and is not `held`, or else in one more."""
        blank = (s for s in self.people() if s not in held and not self._seats[s].name.text())
        if (seat := next(blank, self._count.value())) == len(SEATS):
            return None
        self._count.setValue(max(seat + 1, self._count.value()))
        self._seats[seat].kind = Kind.HUMAN
        self.rename_person(seat, name)
        return seat

    def rename_person(self, seat: int, name: str) -> None:
        self._seats[seat].name.setText(name)
        self._seats[seat].name.setModified(True)

    def accept(self) -> None:
        for box in self.findChildren(QSpinBox):
            box.interpretText()
        super().accept()
        self.chosen.emit(self.setup)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # It grows downward, which must not take the buttons off the screen.
        frame, room = self.frameGeometry(), self.screen().availableGeometry()
        if self.isVisible() and frame.bottom() > room.bottom():
            self.move(frame.left(), max(room.top(), room.bottom() - frame.height()))

    def _preset_button(self, preset: Preset) -> QPushButton:
        button = PresetButton(preset.name, preset.text)
        button.clicked.connect(self._choose_preset)
        return button

    def _lay_out(self, layout: QVBoxLayout) -> None:
        buttons, numbers = QHBoxLayout(), QHBoxLayout()
        layout.addLayout(buttons)
        layout.addLayout(numbers)
        for button in self._presets.values():
            buttons.addWidget(button, 1)
        for text, box in ((tr("&Players:"), self._count), (tr("&Target:"), self._target)):
            label = QLabel(text)
            label.setBuddy(box)
            numbers.addWidget(label)
            numbers.addWidget(box, 1)
        numbers.addWidget(self._match, 1)
        layout.addSpacing(self.fontMetrics().height() // 3)
        layout.addLayout(self._rows)
        for widget in (self._chances_note, self._house):
            layout.addWidget(widget)
        self.setTabOrder(self._house.last_field, self.buttons)

    def _last_sitter(self, seat: int) -> Sitter:
        last = self._last
        return Sitter(
            last.names[seat], last.kinds[seat], last.colours[seat], last.head_starts[seat]
        )

    def _add_rows(self, count: int) -> None:
        for seat in range(len(self._seats), count):
            row = SeatRow(seat, self._last_sitter(seat))
            KnownNames(row.name, self._known_names, self.accept)
            self._rows.addWidget(row)
            row.follow_in_tab_order(self._seats[-1].up if self._seats else self._match)
            self._seats.append(row)
            row.changed.connect(self._follow)
            row.name.textChanged.connect(self.retyped)
            row.name.textChanged.connect(self.people_changed)
            row.move_up.connect(self._move_up)

    def _known_names(self) -> list[str]:
        defaults = {default_name(colour, Kind.HUMAN) for colour in SEATS}
        with suppress(HistoryError):
            return [name for name in recent_names(self._database) if name not in defaults]
        return []

    def _move_up(self, seat: int) -> None:
        above, below = self._seats[seat - 1 : seat + 1]
        rising, sinking = below.sitter, above.sitter
        with QSignalBlocker(self):
            above.seat(rising)
            below.seat(sinking)
        (above.up if above.up.isEnabled() else above.name).setFocus()
        self._follow()

    def _choose_preset(self) -> None:
        preset = next(key for key, button in self._presets.items() if button is self.sender())
        self._count.setValue(min(self._count.value(), preset.players[-1]))
        self._target.setValue(preset.target)
        self._house.reset_rules()
        first, second = self._seats[:2]
        if preset.computer and not self._against_computer():
            first.kind, second.kind = Kind.HUMAN, Kind.BEGINNER
        elif preset.computer is False:
            first.kind = second.kind = Kind.HUMAN
        self._follow()

    def _against_computer(self) -> bool:
        return [row.kind for row in self._seats[:2]].count(Kind.HUMAN) == 1

    def _follow(self) -> None:
        count, target, head_starts = (
            self._count.value(),
            self._target.value(),
            self._house.head_starts,
        )
        self._add_rows(len(SEATS) if count > USUAL_SEATS else 0)
        for preset, button in self._presets.items():
            fits = count in preset.players and target == preset.target
            button.setChecked(fits and preset.computer in (None, self._against_computer()))
        rules = self.setup.rules
        for seat, row in enumerate(self._seats):
            row.setVisible(seat < count)
            row.adapt(rules, head_starts)
        self._provider.ask(rules if head_starts else None)
        self.people_changed.emit()
        self._show_chances()

    def _show_chances(self) -> None:
        odds, opening = self._provider.odds, self.setup.record().opening
        self._chances_note.setVisible(self._house.head_starts)
        chances = ["…"] * len(opening.scores)
        if odds and odds.rules == opening.rules:
            chances = [figures.percent(chance, odds.exact) for chance in odds.win_chances(opening)]
        for row, chance in zip(self._seats, chances, strict=False):
            row.show_chance(chance)
