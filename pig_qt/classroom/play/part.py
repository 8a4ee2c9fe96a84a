"""The Classroom's Play tab, which sets up a class game."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from pig_qt.classroom.part import ClassroomModel, Part
from pig_qt.classroom.play.register import Register
from pig_qt.classroom.play.wording import ClassWording
from pig_qt.classroom.worksheets.dialog import save_score_sheet, save_worksheet
from pig_qt.classroom.worksheets.own_games import own_games
from pig_qt.classroom.worksheets.play_and_compare import play_and_compare
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_rules import ROUNDS, ClassRules
from pig_qt.game.people import FAMILY
from pig_qt.models.setup import ClassSetup
from pig_qt.models.wording import figures
from pig_qt.models.wording.dice import variant_summary
from pig_qt.models.wording.language import Context, sentences
from pig_qt.setup.dice_row import DiceRow
from pig_qt.setup.presets import party_presets
from pig_qt.storage import listing
from pig_qt.storage.errors import HistoryError
from pig_qt.ui import drawing, fields, messages
from pig_qt.ui.labels import Card, Paragraph
from pig_qt.window.game_flow import CLASS_SETUP

tr = Context("ClassSetup")


class PlayPart(Part):
    """The Play tab, where the teacher chooses the rules and the pupils for a class game.

    It implements `SetupScreen`, so pupils can join from their phones while the tab is open.
    """

    people_changed = Signal()
    guest_replaced = Signal(object, object)
    finished = Signal()

    stored_name = CLASS_SETUP

    def __init__(self, classroom: ClassroomModel) -> None:
        super().__init__(classroom, "playPart")
        settings = classroom.session.settings
        last, rules = settings.class_setup, classroom.rules
        self._suggested_rules = rules
        self._unfinished_id, self._unfinished = 0, Card("unfinishedGame")
        self._unfinished.row.addWidget(
            fields.button("continueGameButton", tr("Continue Game"), self._ask_to_continue)
        )
        self._presets = party_presets()
        self._rounds = fields.number("classRounds", ROUNDS, rules.rounds)
        self._dice = DiceRow(rules.scoring, lambda: self.rules, settings, classroom.solvers)
        self._real = fields.check("classRealDice", tr("Us&e real dice"), last.real_dice)
        self._paper = fields.check("classOnPaper", tr("Keep s&cores on paper"), last.on_paper)
        self.seating = Register(classroom)
        self._how, self._count = Paragraph(name="classRules"), Paragraph(name="classCount")
        self.add_worksheet_button(1, self._save_worksheet)
        self._score_sheet = fields.button(
            "scoreSheetButton",
            tr("Save Score Sheet…"),
            lambda: save_score_sheet(self.rules, self),
        )
        self._start = fields.button("startButton", tr("&Start Game"), self._ask_to_start)
        self.buttons.addButton(self._start, QDialogButtonBox.ButtonRole.AcceptRole)
        self._start.setDefault(True)
        self.default_button = self._start
        self._lay_out()
        for preset, card in self._presets.items():
            card.clicked.connect(partial(self._show_rules, preset))
        self._rounds.valueChanged.connect(self._update_controls)
        self._dice.choice.currentIndexChanged.connect(self._update_controls)
        self._paper.toggled.connect(self._update_controls)
        self.seating.changed.connect(self._update_controls)
        classroom.changed.connect(self._suggest_rules)
        classroom.changed.connect(self._offer_unfinished_game)
        self._offer_unfinished_game()
        self._update_controls()

    @property
    def rules(self) -> ClassRules:
        """The rules that are currently chosen on this tab."""
        return ClassRules(self._rounds.value(), variant=self._dice.choice.dice)

    def stop(self) -> None:
        self.finished.emit()

    def _lay_out(self) -> None:
        form, names, sides = QFormLayout(), QVBoxLayout(), QHBoxLayout()
        form.addRow(fields.row_of(*self._presets.values()))
        fields.add_row(form, tr("&Rounds:"), self._rounds)
        fields.add_row(form, tr("&Dice:"), self._dice)
        form.addRow(self._real)
        form.addRow(self._paper)
        form.addRow(fields.row_of(self._score_sheet, None))
        self._how.setAlignment(drawing.TOP)
        form.addRow(self._how)
        form.setContentsMargins(0, 0, 0, 0)
        # In a short window the rules scroll, so that the cards are never squashed.
        rules = QScrollArea(widgetResizable=True)
        rules.setFrameShape(QScrollArea.Shape.NoFrame)
        rules.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        rules.setWidget(content := QWidget())
        content.setLayout(form)
        for widget in (content, rules.viewport()):
            widget.setAutoFillBackground(False)
        names.addWidget(self.seating, 1)
        names.addWidget(self._count)
        sides.addWidget(rules, 4)
        sides.addSpacing(self.fontMetrics().height() // 2)
        sides.addLayout(names, 3)
        layout = QVBoxLayout(self)
        layout.addWidget(self._unfinished)
        layout.addLayout(sides, 1)
        layout.addWidget(self.buttons)

    def _offer_unfinished_game(self) -> None:
        """Offer to continue the class's latest game, if that game is unfinished."""
        latest, text = None, ""
        if group := self.classroom.group:
            with suppress(HistoryError):
                latest = listing.latest_of_group(self.classroom.session.database, group)
        if latest and not latest.finished:
            self._unfinished_id = latest.id
            text = tr("This class has an unfinished game ({when}).")
            text = text.format(when=figures.moment(latest.played))
        self._unfinished.say(text)

    def _suggest_rules(self) -> None:
        """Show the rules that the class last played, unless the teacher has chosen others."""
        if self.rules == self._suggested_rules:
            self._show_rules(self.classroom.rules)
        self._suggested_rules = self.classroom.rules

    def _show_rules(self, rules: ClassRules) -> None:
        self._rounds.setValue(rules.rounds)
        self._dice.choice.choose(rules.scoring)
        self._update_controls()

    def _update_controls(self) -> None:
        rules = self.rules
        for preset, card in self._presets.items():
            card.setChecked(preset.scoring == rules.scoring)
        dice = variant_summary(rules.variant, in_rounds=True) if rules.variant else ""
        self._how.setText(sentences(ClassWording().how_it_goes(rules), dice))
        self.seating.setEnabled(not self._paper.isChecked())
        has_list = self.seating.model().rowCount() > 0
        self.seating.setVisible(has_list)
        self._count.setAlignment(drawing.LEFT if has_list else drawing.CENTRE)
        self._score_sheet.setVisible(self._paper.isChecked() or not self.seating.present)
        problem = self._problem()
        self._count.setText(problem or self._who_plays())
        self._start.setEnabled(not problem)
        self.people_changed.emit()

    def _problem(self) -> str:
        """Return why the game cannot start, or "" if it can."""
        if self._paper.isChecked():
            return ""
        if self.classroom.people.classes and not self.classroom.group:
            return tr("Choose the class that is playing, or keep scores on paper.")
        if (count := len(self.seating.present)) > MOST_NAMES:
            text = tr("%n pupil(s) are ticked, but only {most} can play.", "", count)
            return text.format(most=MOST_NAMES)
        return ""

    def _who_plays(self) -> str:
        if self._paper.isChecked():
            return tr("Pupils keep their own scores, and you type the totals at the end.")
        if count := len(self.seating.present):
            return tr("%n pupil(s). Untick anybody who is absent.", "", count)
        if not self.classroom.group:
            return tr(
                "To play with your pupils’ names, press New Class. Without names, the pupils keep "
                "their scores on paper."
            )
        return tr("No names are ticked, so the pupils keep their scores on paper.")

    def _save_worksheet(self) -> None:
        save_worksheet(play_and_compare(self.rules, own_games(self.classroom)), self)

    def _ask_to_start(self) -> None:
        self._rounds.interpretText()
        session = self.classroom.session
        start = partial(session.loader.before_setup, self._start_game)
        # A game without a class uses the family's invitation.
        session.chosen_class.switch_to(self.classroom.group or FAMILY, start)

    def _ask_to_continue(self) -> None:
        self.classroom.session.chosen_class.switch_to(self.classroom.group, self._continue_game)

    def _continue_game(self) -> None:
        with messages.reporting(self):
            self.classroom.session.loader.open_stored(self._unfinished_id)

    def _start_game(self) -> None:
        setup = ClassSetup(
            self.rules,
            self.classroom.group,
            real_dice=self._real.isChecked(),
            on_paper=self._paper.isChecked(),
            present=tuple(pupil.id for pupil in self.seating.present),
        )
        # Detach the phones from this tab first, so that they connect to the game as it starts.
        self.finished.emit()
        self.classroom.session.loader.new_game(setup)
