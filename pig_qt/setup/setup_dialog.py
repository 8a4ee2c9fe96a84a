"""New Game, which asks which game and who is playing. Enter starts the game at once."""

from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QLabel,
    QLayout,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import PLAYERS, TARGETS, ClassRules
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_rules import ROUNDS
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.people import People
from pig_qt.models.settings import Settings
from pig_qt.models.setup import Setup
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import category_name, match_name, shortened
from pig_qt.setup.game_choice import CLASSIC_PIG, GameChoice
from pig_qt.setup.guest_names import GuestNames
from pig_qt.setup.presets import GameCards
from pig_qt.setup.seat_list import SeatList
from pig_qt.ui import drawing, fields
from pig_qt.ui.dialog import ButtonRole, Dialog, Fitting
from pig_qt.ui.fold_button import FoldButton
from pig_qt.ui.labels import Paragraph

if TYPE_CHECKING:
    from pig_qt.setup.more_options import MoreOptions

tr = Context("SetupDialog")


class SetupDialog(Dialog):
    """The New Game dialog. It implements `SetupScreen`, so guests can join it by phone."""

    chosen = Signal(Setup)
    put_aside = Signal(Setup)
    """Emitted with the dialog's choices if Escape closes it after names have been typed."""
    people_changed = Signal()
    guest_replaced = Signal(object, object)

    stored_name = "setupDialog"

    def __init__(
        self, last: Setup, settings: Settings, solvers: SolverPool, people: People, parent: QWidget
    ) -> None:
        """Show the setup `last`. `solvers` computes the win chance in the dice editor."""
        super().__init__(parent, "setupDialog", tr("New Game"))
        self._settings, self._solvers, self._people = settings, solvers, people
        self._choice = GameChoice.of(last)
        self._cards = GameCards()
        self._length_label = QLabel()
        self._target = fields.number("target", TARGETS, self._choice.target)
        # Otherwise typing 150 would pass through 15, and cut the head starts down to that.
        self._target.setKeyboardTracking(False)
        self._rounds = fields.number("rounds", ROUNDS, last.rounds or ClassRules().rounds)
        self.seating = self._seats = SeatList(last.recalled(people), people, self.accept)
        self._guest_names = GuestNames(self._seats, people)
        self._more_button = FoldButton("moreOptions", tr("&More options"))
        self._options_in_use = Paragraph(name="optionsInUse")
        self._more: MoreOptions | None = None
        self._lay_out()
        self._cards.chosen.connect(lambda game: self._choose(self._choice.switched_to(game)))
        self._target.valueChanged.connect(lambda n: self._choose(replace(self._choice, target=n)))
        self._rounds.valueChanged.connect(lambda n: self._choose(replace(self._choice, rounds=n)))
        self._seats.changed.connect(self._update_controls)
        self._guest_names.replaced.connect(self.guest_replaced)
        self._more_button.toggled.connect(self._show_more_options)
        self._update_controls()
        self._seats.rows[0].name.setFocus()

    @property
    def setup(self) -> Setup:
        return self._choice.setup_for(self._seats.seat_setups)

    def accept(self) -> None:
        for box in self.findChildren(QSpinBox):
            box.interpretText()
        self._guest_names.apply_all(then=self._start_game)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape is easily pressed once too often while closing a list of suggestions.
        if event.key() == Qt.Key.Key_Escape and any(s.typed for s in self._seats.seat_setups):
            setup = self.setup
            self.put_aside.emit(setup.to_keep(setup.record(self._people), self._people))
        super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The dialog grows downward, which must not take its buttons off the screen.
        frame, room = self.frameGeometry(), self.screen().availableGeometry()
        if self.isVisible() and frame.bottom() > room.bottom():
            self.move(frame.left(), max(room.top(), room.bottom() - frame.height()))

    def _start_game(self) -> None:
        setup = self.setup
        super().accept()
        self.chosen.emit(setup)

    def _heading(self, text: str) -> QLabel:
        label = QLabel(text)
        label.setFont(drawing.sized(self.font(), 1.15, bold=True))
        return label

    def _add_buttons(self) -> QPushButton:
        """Add Cancel and Start Game, and return the latter."""
        self.add_dismissal(tr("Cancel"))
        start = self.buttons.addButton(tr("&Start Game"), ButtonRole.AcceptRole)
        start.setObjectName("startButton")
        start.setDefault(True)
        return start

    def _lay_out(self) -> None:
        layout, line = QVBoxLayout(self), self.fontMetrics().height()
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._fitting = Fitting(self, self.buttons)
        layout.addWidget(self._fitting)
        layout.addWidget(self.buttons)
        form, count = self._fitting.form, self._seats.count
        for box in (self._target, self._rounds, count):
            box.setMinimumWidth(round(line * 3.6))
        game, players = self._heading(tr("Which game?")), self._heading(tr("Who is playing?"))
        form.addLayout(fields.row_of(game, None, self._length_label, self._target, self._rounds))
        form.addWidget(self._cards)
        form.addSpacing(line // 2)
        form.addLayout(fields.row_of(players, None, tr("&Players:"), count))
        form.addWidget(self._seats)
        form.addLayout(more := fields.row_of(self._more_button, self._options_in_use))
        more.setStretch(1, 1)
        self.setTabOrder(self._more_button, self.buttons)
        self._add_buttons()

    def _show_more_options(self, shown: bool) -> None:
        if self._more is None:
            from pig_qt.setup.more_options import MoreOptions

            self._more = MoreOptions(lambda: self.setup.played, self._settings, self._solvers)
            self._more.edited.connect(self._choose)
            self._more.even_up.connect(self._even_up)
            self._fitting.form.addWidget(self._more)
            for earlier, later in pairwise([self._more_button, *self._more.tab_order]):
                self.setTabOrder(earlier, later)
        if shown:
            self._fitting.show_the_end()
        self._update_controls()
        self._more.setVisible(shown)

    @property
    def _turns_allowed(self) -> bool:
        """Whether there are few enough players to take turns. Blank rows at the end don't count."""
        return all(seat.is_free for seat in self._seats.seat_setups[PLAYERS[-1] :])

    def _choose(self, choice: GameChoice) -> None:
        if self._turns_allowed or not choice.in_turns:
            self._choice = choice
        self._update_controls()

    def _even_up(self) -> None:
        from pig_qt.setup.fair_start import fair_head_starts

        assert self._more is not None
        offer = fair_head_starts(self._people.database, self.setup.rules, self._seats.players)
        needed = any(offer.head_starts)
        seats = zip(self._seats.seat_setups, offer.head_starts, strict=True)
        self._seats.seat_all([seat._replace(head_start=points) for seat, points in seats])
        self._choose(replace(self._choice, head_starts=needed))
        if not needed:
            self._more.explain_head_starts(tr("So far, nobody needs a head start."))
        elif offer.is_guess:
            guess = tr("These head starts are a guess until you have played five games together.")
            self._more.explain_head_starts(guess)

    def _update_controls(self) -> None:
        choice, turns_allowed = self._choice, self._turns_allowed
        self._seats.count.setMaximum(PLAYERS[-1] if choice.in_turns else MOST_NAMES)
        self._cards.show_choice(choice, self._settings.house_rules, turns_allowed)
        self._show_length()
        rules = self.setup.rules
        self._seats.show_rules(rules, choice.head_starts, choice.in_turns)
        if self._more:
            self._more.show_choice(choice, turns_allowed)
        unfolded = self._more_button.isChecked()
        self._options_in_use.setText("" if unfolded else self._describe_options())
        self.people_changed.emit()

    def _show_length(self) -> None:
        """Show the Target field if the players take turns, or the Rounds field if they don't."""
        choice = self._choice
        fields.limit_target(self._target, choice.dice)
        box, value = (self._target, choice.target)
        if not choice.in_turns:
            box, value = self._rounds, choice.rounds
        # Setting the same value again would discard a number that is being typed.
        if box.value() != value:
            with QSignalBlocker(box):
                box.setValue(value)
        self._target.setVisible(choice.in_turns)
        self._rounds.setHidden(choice.in_turns)
        self._length_label.setBuddy(box)
        self._length_label.setText(tr("&Target:") if choice.in_turns else tr("R&ounds:"))

    def _describe_options(self) -> str:
        """Return the summary beside "More options", such as "last turn, real dice".

        It lists the options in use that the dialog does not otherwise show.
        """
        choice = self._choice
        plain = choice.in_turns and choice.dice == CLASSIC_PIG.dice
        game_is_shown = plain or self._cards.has_chosen_card
        parts = (
            "" if game_is_shown else shortened(category_name(self.setup.played), 20),
            tr("finish the round") if choice.finish_round else "",
            tr("last turn") if choice.last_turn else "",
            match_name(choice.match),
            tr("real dice") if choice.real_dice else "",
            tr("head starts") if choice.head_starts else "",
        )
        return listed(filter(None, parts))
