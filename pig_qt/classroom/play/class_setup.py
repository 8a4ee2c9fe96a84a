"""The dialog that sets up a class game."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from pig_qt.classroom.play.register import Register
from pig_qt.classroom.play.wording import ClassWording
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_rules import ROUNDS, ClassRules
from pig_qt.game.players import NOBODY
from pig_qt.models.session import Session
from pig_qt.models.setup import ClassSetup
from pig_qt.models.wording.dice import variant_summary
from pig_qt.models.wording.language import Context, sentences
from pig_qt.setup.dice_row import DiceRow
from pig_qt.setup.presets import party_presets
from pig_qt.setup.setup_dialog import SeatingDialog
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Paragraph

tr = Context("ClassSetup")


def _suggested_class(session: Session) -> int:
    """Return the class that played last. While phones are invited, the teacher has to choose."""
    classes = [each.id for each in session.people.classes]
    if session.settings.evening.day or not classes:
        return NOBODY
    last = session.settings.class_setup.group
    return last if last in classes else classes[0]


class SetupPage(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        settings, solvers = session.settings, session.solvers
        last = settings.class_setup
        self._presets = dict(list(party_presets().items())[:2])
        self._rounds = fields.number("classRounds", ROUNDS, last.rules.rounds)
        self._dice = DiceRow(last.rules.scoring, lambda: self.setup.rules, settings, solvers)
        self._real = fields.check("classRealDice", tr("We thro&w real dice"), last.real_dice)
        self._paper = fields.check(
            "classOnPaper", tr("No names: they s&core on paper"), last.on_paper
        )
        self.register = Register(session.people, session.chosen_class, _suggested_class(session))
        self._how, self._count = Paragraph(), Paragraph(name="classCount")
        self._lay_out()
        for rules, button in self._presets.items():
            button.clicked.connect(partial(self._choose, rules))
        self._rounds.valueChanged.connect(self._update_descriptions)
        self._dice.choice.currentIndexChanged.connect(self._update_descriptions)
        self._paper.toggled.connect(self._update_descriptions)
        self.register.changed.connect(self._update_descriptions)
        self._update_descriptions()

    @property
    def setup(self) -> ClassSetup:
        rules = ClassRules(self._rounds.value(), variant=self._dice.choice.dice)
        present = tuple(person.id for person in self.register.present)
        switches = self._real.isChecked(), self._paper.isChecked()
        return ClassSetup(rules, self.register.group, *switches, present)

    def _lay_out(self) -> None:
        form, presets, names = QFormLayout(), QHBoxLayout(), QVBoxLayout()
        for button in self._presets.values():
            presets.addWidget(button)
        form.addRow(presets)
        fields.add_row(form, tr("&Rounds:"), self._rounds)
        fields.add_row(form, tr("&Dice:"), self._dice)
        form.addRow(self._real)
        form.addRow(self._paper)
        self._how.setAlignment(drawing.TOP)
        form.addRow(self._how)
        for widget in (self.register, self._count):
            names.addWidget(widget)
        sides = QHBoxLayout(self)
        sides.setContentsMargins(0, 0, 0, 0)
        sides.setSpacing(self.fontMetrics().height())
        for side in (form, names):
            sides.addLayout(side, 1)

    def _choose(self, rules: ClassRules) -> None:
        self._rounds.setValue(rules.rounds)
        self._dice.choice.choose(rules.scoring)
        self._update_descriptions()

    def _update_descriptions(self) -> None:
        rules, count = self.setup.rules, len(self.setup.present)
        for preset, button in self._presets.items():
            button.setChecked(preset == rules)
        self._how.setText(
            sentences(
                ClassWording().how_it_goes(rules),
                variant_summary(rules.variant) if rules.variant else "",
            )
        )
        text = tr("%n pupil(s). Untick who is absent.", "", count)
        self.register.rows.setEnabled(not self.setup.on_paper)
        if self.register.needs_choice and not self.setup.on_paper:
            text = tr("Choose the class that is playing.")
        elif not count or self.setup.on_paper:
            text = tr("With no names, the pupils keep their scores on paper.")
        elif count > MOST_NAMES:
            text = tr("That is %n name(s). The most is {most}.", "", count).format(most=MOST_NAMES)
        self._count.setText(text)
        self.changed.emit()


class ClassSetupDialog(SeatingDialog):
    chosen = Signal(ClassSetup)

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, "classSetupDialog", tr("Class Game"))
        self._page = SetupPage(session)
        self.seating = self._page.register
        layout = QVBoxLayout(self)
        layout.addWidget(self._page)
        layout.addWidget(self.buttons)
        self.setTabOrder(self._page.register.last_field, self.buttons)
        self._start = self.add_buttons()
        self.resize_in_lines(41, 27)
        self._page.register.first_field.setFocus()
        self._page.changed.connect(self._update_start_button)
        self._page.changed.connect(self.people_changed)
        self._update_start_button()

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self._page.setup)

    def _update_start_button(self) -> None:
        setup = self._page.setup
        has_pupils = not self._page.register.needs_choice and len(setup.present) <= MOST_NAMES
        self._start.setEnabled(setup.on_paper or has_pupils)
