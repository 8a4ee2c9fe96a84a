"""The pages of the drill and of today's five."""

from datetime import date

from PySide6.QtWidgets import QApplication, QComboBox

from pig_qt.game import Rules
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.write_queue import WriteQueue
from pig_qt.solo.puzzles import wording as drill_text
from pig_qt.solo.puzzles.drill import LENGTH, Drill
from pig_qt.solo.puzzles.drill_notes import who_drills
from pig_qt.solo.puzzles.questions import DAILY, PuzzleTheme
from pig_qt.solo.puzzles.quiz import Daily
from pig_qt.solo.puzzles.quiz_page import QuizPage
from pig_qt.solo.puzzles.ticks import Ticks
from pig_qt.strategy import steady_threshold
from pig_qt.table.moods import Mood
from pig_qt.ui import fields
from pig_qt.ui.labels import announce

tr = Context("Drill")


class DrillPage(QuizPage):
    def __init__(
        self, people: People, write_queue: WriteQueue, solvers: SolverPool, seated: list[int | None]
    ) -> None:
        """`seated` are the people at the table."""
        super().__init__("drillPage", tr("Roll or Hold?"))
        self.drill = Drill(people, write_queue, solvers, self)
        self._themes = fields.choice(
            "drillTheme", {"": tr("All themes")} | dict.fromkeys(PuzzleTheme, ""), ""
        )
        self._themes.setAccessibleName(tr("Theme"))
        self._themes.setMinimumContentsLength(12)
        self._themes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._themes.currentIndexChanged.connect(self._start)
        self.drill.changed.connect(self._name_themes)
        self._set_up(self.drill, who_drills(people, seated), Ticks(LENGTH), self._themes)

    @property
    def _usual(self) -> int:
        return steady_threshold((self.drill.provider.rules or Rules()).dice)

    def _start(self) -> None:
        theme = self._themes.currentData()
        self.drill.start(
            self._people[self._who.currentIndex()], PuzzleTheme(theme) if theme else None
        )

    def _after_the_end(self) -> None:
        self._start()

    def _show_the_end(self) -> None:
        drill = self.drill
        heading, words = drill_text.summary(drill.missed, LENGTH, drill.earlier)
        mastery = drill_text.mastery(drill.mastered, self._usual)
        self._say(heading, sentences(words, mastery), Mood.CHEER)
        self._next.setText(tr("Ten More"))

    def _name_themes(self) -> None:
        mastered = self.drill.mastered
        for place, theme in enumerate(PuzzleTheme, 1):
            name = drill_text.theme_name(theme, self._usual)
            self._themes.setItemText(place, f"★ {name}" if theme in mastered else name)


class DailyPage(QuizPage):
    def __init__(
        self, people: People, write_queue: WriteQueue, solvers: SolverPool, seated: list[int | None]
    ) -> None:
        """`seated` are the people at the table."""
        super().__init__("dailyPage", tr("Today’s Five"))
        self.drill = Daily(people, write_queue, solvers, self)
        self._set_up(self.drill, who_drills(people, seated), Ticks(DAILY, lines=2))

    def _start(self) -> None:
        self.drill.start(self._people[self._who.currentIndex()])

    def _after_the_end(self) -> None:
        line = drill_text.daily_line(self.drill.day or date.today(), self.drill.results)
        QApplication.clipboard().setText(line)
        self._next.setText(tr("Copied! Paste It to a Friend"))
        announce(self, self._next.text())

    def _show_the_end(self) -> None:
        self._say(*drill_text.daily_summary(self.drill.results, self.drill.days), Mood.CHEER)
        self._next.setText(tr("Copy My Five Marks"))
