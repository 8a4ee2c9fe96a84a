"""The Classroom page: a class chooser, and the tabs Play, Results, Simulate and Strategies."""

from enum import IntEnum

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from pig_qt.classroom.class_choice import ClassChoice
from pig_qt.classroom.part import ClassroomModel, Part
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.ui import fields
from pig_qt.ui.page import Page
from pig_qt.window.hooks import Hooks

tr = Context("Classroom")


class Tab(IntEnum):
    PLAY = 0
    RESULTS = 1
    SIMULATE = 2
    STRATEGIES = 3


def _make_part(tab: Tab, classroom: ClassroomModel, hooks: Hooks) -> Part:
    match tab:
        case Tab.PLAY:
            from pig_qt.classroom.play.part import PlayPart

            hooks.setup_opened.emit(part := PlayPart(classroom))
            return part
        case Tab.RESULTS:
            from pig_qt.classroom.results.part import ResultsPart

            return ResultsPart(classroom)
        case Tab.SIMULATE:
            from pig_qt.classroom.simulate.part import SimulatePart

            return SimulatePart(classroom)
        case Tab.STRATEGIES:
            from pig_qt.classroom.strategies.part import StrategiesPart

            return StrategiesPart(classroom)


class ClassroomPage(Page):
    edit_requested = Signal()
    """The teacher wants to change the chosen class or its pupils."""

    roomy_size = (42.0, 27.5)

    def __init__(self, session: Session, hooks: Hooks) -> None:
        """Create the page with all its tabs empty. Call `show_part` before opening it."""
        super().__init__("classroomPage", tr("Classroom"))
        self.classroom, self._hooks = ClassroomModel(session, self), hooks
        self._parts: dict[Tab, Part] = {}
        self._edit = fields.button("editClassButton", tr("Edit…"), self.edit_requested.emit)
        self._edit.setToolTip(tr("Change this class and its pupils"))
        choice = ClassChoice(session.people, session.chosen_class)
        choice.picked.connect(self._choose_class)
        self.beside_title = (
            choice,
            self._edit,
            fields.button("newClassButton", tr("New Class…"), self._add_class),
        )
        self._tabs = QTabWidget()
        self._tabs.setObjectName("classroomParts")
        self._layouts = [
            self._add_tab(title)
            for title in (tr("Play"), tr("Results"), tr("Simulate"), tr("Strategies"))
        ]
        self.buttons.hide()
        QVBoxLayout(self).addWidget(self._tabs)
        self._tabs.setFocus()
        self._tabs.currentChanged.connect(lambda index: self.show_part(Tab(index)))
        self.classroom.changed.connect(self._update_buttons)
        self._update_buttons()

    def show_part(self, tab: Tab | None) -> Part:
        """Switch to a tab and return its widget, which is built when it is first shown.

        If `tab` is None, show Results if the class has just finished a game, and otherwise Play.
        """
        if tab is None:
            game = self.classroom.game_on_table
            tab = Tab.RESULTS if game and game.over else Tab.PLAY
        if tab not in self._parts:
            self._parts[tab] = part = _make_part(tab, self.classroom, self._hooks)
            self._layouts[tab].addWidget(part)
            self.closed.connect(part.stop)
        self._tabs.setCurrentIndex(tab)
        self.default_button = self._parts[tab].default_button
        return self._parts[tab]

    def _add_tab(self, title: str) -> QVBoxLayout:
        self._tabs.addTab(holder := QWidget(), title)
        layout = QVBoxLayout(holder)
        layout.setContentsMargins(0, 0, 0, 0)
        return layout

    def _update_buttons(self) -> None:
        self._edit.setEnabled(bool(self.classroom.group))

    def _choose_class(self, group: int) -> None:
        """Make `group` the chosen class.

        On the Play tab, this also closes the previous class's game and disconnects its phones. On
        the other tabs, that game stays open and the phones stay connected.
        """
        chosen = self.classroom.session.chosen_class
        if self._tabs.currentIndex() == Tab.PLAY:
            chosen.switch_to(group)
        else:
            chosen.choose(group, only_looking=True)

    def _add_class(self) -> None:
        from pig_qt.classroom.lists.dialog import add_pupils

        add_pupils(self.window(), self.classroom.people, None, self._choose_class)
