"""The setup dialog. Enter starts the game at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QRadioButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import PLAYERS, TARGETS, ClassRules, Kind, Record, Rules
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_rules import ROUNDS
from pig_qt.game.tally import MATCHES
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.models.people import People
from pig_qt.models.settings import Settings
from pig_qt.models.setup import Setup
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, figure, listed, sentences
from pig_qt.models.wording.names import match_name, name_of
from pig_qt.setup.dice_row import DiceRow
from pig_qt.setup.fair_start import FairStarts
from pig_qt.setup.house_rules import HouseRules
from pig_qt.setup.presets import (
    Preset,
    PresetButton,
    is_preset,
    party_presets,
    presets,
    rounds_for,
)
from pig_qt.setup.seat_list import SeatList
from pig_qt.setup.seating import Seating
from pig_qt.ui import fields
from pig_qt.ui.dialog import ButtonRole, Dialog, Fitting
from pig_qt.ui.labels import Paragraph

tr = Context("SetupDialog")


class SeatingDialog(Dialog):
    """A setup dialog. Guests can join its `seating`, and take its seats."""

    people_changed = Signal()
    seating: Seating

    def add_buttons(self) -> QPushButton:
        """It gives the one that starts the game."""
        self.add_dismissal(tr("Cancel"))
        start = self.buttons.addButton(tr("&Start Game"), ButtonRole.AcceptRole)
        start.setObjectName("startButton")
        start.setDefault(True)
        return start


class SetupDialog(SeatingDialog):
    chosen = Signal(Setup)

    def __init__(
        self, settings: Settings, solvers: SolverPool, people: People, parent: QWidget
    ) -> None:
        """`solvers` gives the opening chances."""
        super().__init__(parent, "setupDialog", tr("New Game"))
        last = settings.setup
        self._people, self._crown = people, last.crown
        self.opponent_for: Callable[[int | None], Kind] = lambda person: Kind.BEGINNER
        """Chooses the level that Play the Computer seats against this player."""
        self._in_turns, self._at_once = (
            QRadioButton(tr("In t&urns")),
            QRadioButton(tr("&All at once")),
        )
        self._in_turns.setObjectName("inTurns")
        self._at_once.setObjectName("allAtOnce")
        (self._at_once if last.rounds else self._in_turns).setChecked(True)
        self._party_presets: dict[ClassRules, PresetButton] = {}
        self._preset_row, self._length = QHBoxLayout(), QLabel()
        self._rounds = fields.number("rounds", ROUNDS, last.rounds or ClassRules().rounds)
        self._provider, self._fair = OddsProvider(solvers, self), FairStarts(people.database)
        self._presets = {preset: self._preset_button(preset) for preset in presets()}
        self.seating = self._seats = SeatList(last.recalled(people), people, self.accept)
        self._target = fields.number("target", TARGETS, last.rules.target)
        # Or else typing 150 would pass through 15, and cut the head starts down to that.
        self._target.setKeyboardTracking(False)
        matches = {"0": tr("One game")} | {str(wins): match_name(wins) for wins in MATCHES}
        self._match = fields.choice("match", matches, str(last.match))
        self._match.setAccessibleName(tr("Length of the match"))
        self._even = fields.button("evenButton", tr("E&ven It Up"), self._even_up)
        self._offer, self._offer_words = QWidget(), Paragraph(name="evenWords")
        self._house = HouseRules(
            last, DiceRow(last.rules.dice, lambda: self.setup.played, settings, solvers)
        )
        note = tr("Each head start, and the chance to win with it if all play their best.")
        self._chances_note = Paragraph(note, name="chancesNote")
        self._lay_out()
        self._seats.changed.connect(self._update_controls)
        self._target.valueChanged.connect(self._update_controls)
        self._house.changed.connect(self._update_controls)
        self._provider.changed.connect(self._show_chances)
        self.finished.connect(self._provider.release)
        self._rounds.valueChanged.connect(self._update_controls)
        self._at_once.toggled.connect(self._on_way)
        self._on_way()
        self._seats.rows[0].name.setFocus()

    @property
    def setup(self) -> Setup:
        house, seat_setups = self._house, self._seats.seat_setups
        party, target = self._at_once.isChecked(), fields.limit_target(self._target, house.dice)
        return Setup(
            Rules(min(len(seat_setups), PLAYERS[-1]), target, house.dice, *house.endings.chosen),
            tuple(
                each if house.head_starts else each._replace(head_start=0) for each in seat_setups
            ),
            house.real_dice,
            0 if party else int(self._match.currentData()),
            self._crown and self._presets[presets()[-1]].isChecked() and not party,
            self._rounds.value() if party else 0,
        )

    def accept(self) -> None:
        for box in self.findChildren(QSpinBox):
            box.interpretText()
        setup = self.setup
        super().accept()
        self.chosen.emit(setup)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # It grows downward, which must not take the buttons off the screen.
        frame, room = self.frameGeometry(), self.screen().availableGeometry()
        if self.isVisible() and frame.bottom() > room.bottom():
            self.move(frame.left(), max(room.top(), room.bottom() - frame.height()))

    def _preset_button(self, preset: Preset) -> QPushButton:
        button = PresetButton(preset.name, preset.text)
        button.clicked.connect(lambda: self._choose_preset(preset))
        return button

    def _lay_out(self) -> None:
        layout, buttons, offer = QVBoxLayout(self), self._preset_row, QHBoxLayout(self._offer)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        layout.addWidget(fitting := Fitting(self, self.buttons))
        layout.addWidget(self.buttons)
        for button in self._presets.values():
            buttons.addWidget(button, 1)
        count = self._seats.count
        numbers = fields.row_of(
            tr("&Players:"), count, self._length, self._target, self._rounds, self._match
        )
        for field in (count, self._target, self._rounds, self._match):
            numbers.setStretchFactor(field, 1)
        offer.setContentsMargins(0, 0, 0, 0)
        offer.addWidget(self._offer_words, 1)
        offer.addWidget(self._even)
        fitting.form.addLayout(fields.row_of(None, self._in_turns, self._at_once, None))
        fitting.form.addLayout(buttons)
        fitting.form.addLayout(numbers)
        for widget in (self._seats, self._chances_note, self._offer, self._house):
            fitting.form.addWidget(widget)
        self.setTabOrder(self._house.last_field, self.buttons)
        self._house.unfolded.connect(fitting.show_the_end)
        self.add_buttons()

    def _on_way(self) -> None:
        party = self._at_once.isChecked()
        if party and not self._party_presets:
            self._add_party_presets()
        for widget in (*self._presets.values(), self._target, self._match):
            widget.setHidden(party)
        for widget in (*self._party_presets.values(), self._rounds):
            widget.setHidden(not party)
        self._length.setBuddy(self._rounds if party else self._target)
        self._length.setText(tr("R&ounds:") if party else tr("&Target:"))
        self._seats.count.setMaximum(MOST_NAMES if party else PLAYERS[-1])
        self._house.set_way(in_turns=not party)

    def _add_party_presets(self) -> None:
        self._party_presets, before = party_presets(), list(self._presets.values())[-1]
        for preset, button in self._party_presets.items():
            button.clicked.connect(partial(self._choose_party_preset, preset))
            self._preset_row.addWidget(button, 1)
            self.setTabOrder(before, before := button)

    def _choose_party_preset(self, preset: ClassRules) -> None:
        if isinstance(rules := self.setup.played, ClassRules):
            self._rounds.setValue(rounds_for(preset, rules))
            self._house.reset_rules(preset.scoring)

    def _choose_preset(self, preset: Preset) -> None:
        self._crown = preset.computer is None
        self._house.reset_rules(Rules().dice)
        self._target.setValue(preset.target)
        self._seats.seat_all(preset.seat(self._seats.seat_setups, self._seats.held_seats))
        if preset.computer:
            person = next(each.person for each in self._seats.players if each.is_person)
            level, self._house.real_dice = self.opponent_for(person), False
            self._seats.seat_all(
                [
                    s if s.kind is Kind.HUMAN else s._replace(kind=level)
                    for s in self._seats.seat_setups
                ]
            )

    def _even_up(self) -> None:
        if offer := self._fair.offer(self.setup.rules, self._seats.players):
            seat_setups = enumerate(self.setup.seat_setups)
            self._seats.seat_all(
                [
                    s._replace(head_start=offer.head_starts.get(n, s.head_start))
                    for n, s in seat_setups
                ]
            )
            self._house.head_starts = True
            self._seats.rows[0].name.setFocus()

    def _update_controls(self) -> None:
        seat_setups, target, head_starts = (
            self._seats.seat_setups,
            self._target.value(),
            self._house.head_starts,
        )
        for preset, button in self._presets.items():
            wanted = preset.computer is not None or self._crown
            button.setChecked(wanted and target == preset.target and preset.fits(seat_setups))
        setup = self.setup
        rules, played = setup.rules, setup.played
        for party, button in self._party_presets.items():
            button.setChecked(isinstance(played, ClassRules) and is_preset(played, party))
        # Taking turns would drop somebody.
        self._in_turns.setEnabled(all(each.blank for each in seat_setups[PLAYERS[-1] :]))
        for row in self._seats.rows:
            row.adapt(rules, head_starts, solved=played == rules)
        self._provider.ask(rules if head_starts else None)
        self._show_offer(rules)
        self.people_changed.emit()
        self._show_chances()

    def _show_offer(self, rules: Rules) -> None:
        players = self._seats.players
        offer = None if self._at_once.isChecked() else self._fair.offer(rules, players)
        self._offer.setVisible(offer is not None)
        if offer:
            given = self.setup.seat_setups
            starts = (
                f"{name_of(players[seat], 6)} {figure(f'+{points}')}"
                for seat, points in offer.head_starts.items()
                if points
            )
            text = tr("For an even game: {starts}.").format(starts=listed(starts))
            guess = tr("That is a guess, until you have played five games.") if offer.guess else ""
            self._offer_words.setText(sentences(text, guess))
            self._even.setAccessibleDescription(self._offer_words.text())
            self._even.setEnabled(
                any(given[s].head_start != n for s, n in offer.head_starts.items())
            )

    def _show_chances(self) -> None:
        odds, setup = self._provider.odds, self.setup
        self._chances_note.setVisible(self._house.head_starts)
        chances = ["…"] * setup.rules.players
        record = setup.record(self._people) if odds and odds.rules == setup.played else None
        if odds and isinstance(record, Record):
            opening = record.opening
            chances = [figures.percent(chance, odds.exact) for chance in odds.win_chances(opening)]
        for row, chance in zip(self._seats.rows, chances, strict=False):
            row.show_chance(chance)
