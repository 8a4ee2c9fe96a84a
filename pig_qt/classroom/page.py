"""The Classroom page: the choice of a class, and a tab for each thing to do with it."""

from enum import IntEnum

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from pig_qt.classroom.group_choice import GroupChoice
from pig_qt.classroom.part import ClassroomModel, Part
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.ui.fields import row_of
from pig_qt.ui.page import Page

tr = Context("Classroom")


class Tab(IntEnum):
    PLAY = 0
    RESULTS = 1
    SIMULATE = 2
    STRATEGIES = 3


def _make_part(tab: Tab, classroom: ClassroomModel) -> Part:
    match tab:
        case Tab.PLAY:
            return Part(classroom, "playPart")
        case Tab.RESULTS:
            from pig_qt.classroom.results.part import ResultsPart

            return ResultsPart(classroom)
        case Tab.SIMULATE:
            return Part(classroom, "simulatePart")
        case Tab.STRATEGIES:
            from pig_qt.classroom.strategies.part import StrategiesPart

            return StrategiesPart(classroom)


class ClassroomPage(Page):
    roomy_size = (46.0, 32.0)

    def __init__(self, session: Session, tab: Tab = Tab.PLAY) -> None:
        super().__init__("classroomPage", tr("Classroom"))
        self.classroom = ClassroomModel(session, self)
        self._parts: dict[Tab, Part] = {}
        self._classes = GroupChoice(session.people, self.classroom.group, may_be_empty=True)
        self._tabs = QTabWidget()
        self._tabs.setObjectName("classroomParts")
        self._layouts = [
            self._add_tab(title)
            for title in (tr("Play"), tr("Results"), tr("Simulate"), tr("Strategies"))
        ]
        self.buttons.hide()
        layout = QVBoxLayout(self)
        layout.addLayout(row_of(self._classes, None))
        layout.addWidget(self._tabs, 1)
        self.show_part(tab)
        self._tabs.currentChanged.connect(lambda index: self.show_part(Tab(index)))
        self._classes.currentIndexChanged.connect(
            lambda: session.chosen_class.choose(self._classes.group)
        )
        self.classroom.changed.connect(self._show_class)

    def show_part(self, tab: Tab) -> Part:
        """Bring a part to the front. It is imported and built when it is first shown."""
        if tab not in self._parts:
            self._parts[tab] = part = _make_part(tab, self.classroom)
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

    def _show_class(self) -> None:
        with QSignalBlocker(self._classes):
            self._classes.choose(self.classroom.group)
