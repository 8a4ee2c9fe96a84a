"""The Classroom's Results tab, which charts a game's scores and compares them with another's."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidget,
    QRadioButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pig_qt.classroom.part import ClassroomModel, Part
from pig_qt.classroom.results.past_games import PastGame, classes_with_games, past_games
from pig_qt.classroom.results.score_chart import Figure, ScoreChart, View
from pig_qt.classroom.results.score_set import ScoreSet
from pig_qt.classroom.results.score_table import score_table
from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.classroom.worksheets.dialog import save_worksheet
from pig_qt.classroom.worksheets.play_and_compare import play_and_compare
from pig_qt.game import ClassGame
from pig_qt.game.players import NOBODY
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, explain, isolated, sentences
from pig_qt.models.wording.names import rules_name
from pig_qt.storage.errors import HistoryError
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Card, Paragraph, announce
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import Sheet, save_result
from pig_qt.ui.theme import outline_boxes

tr = Context("ResultsPart")


class ResultsPart(Part):
    def __init__(self, classroom: ClassroomModel) -> None:
        super().__init__(classroom, "resultsPart")
        self._own: PastGame | None = None
        self._others: list[PastGame] = []
        """The games that are offered under "Compare with", in order, after the row "Nothing"."""
        self._trouble, self._chart = Card("resultsTrouble"), ScoreChart()
        self._empty = Paragraph(name="noResults")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._words = Paragraph(name="resultsWords")
        self._older = Paragraph(tr("To see an older game, open it from History."), "olderGames")
        self._older.setAlignment(drawing.RIGHT)
        self._beside = QListWidget()
        self._beside.setObjectName("compareWith")
        self._beside.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._beside.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._views = {
            View.DOTS: QRadioButton(tr("Dot plot")),
            View.STEMS: QRadioButton(tr("Stem and leaf")),
            View.BOXES: QRadioButton(tr("Box plot")),
        }
        for view, button in self._views.items():
            button.setObjectName(f"show{view.title()}")
            outline_boxes(button)
        self._views[View.DOTS].setChecked(True)
        names = {
            Figure.MEDIAN: tr("Median"),
            Figure.QUARTILES: tr("Quartiles"),
            Figure.MEAN: tr("Mean"),
            Figure.RANGE: tr("Range"),
        }
        self._figures = {
            key: fields.check(f"show{key.title()}", text, False) for key, text in names.items()
        }
        self.add_worksheet_button(1, self._save_worksheet)
        self._copy = self.add_button("copyScoresButton", tr("Copy the Scores"), self._copy_scores)
        self._save = self.add_button("saveButton", tr("Save &As…"), self._save_as)
        self._content, self._side = QWidget(), QWidget()
        self._lay_out()
        for switch in (*self._views.values(), *self._figures.values()):
            switch.toggled.connect(self._show_scores)
        self._beside.currentRowChanged.connect(self._show_scores)
        classroom.changed.connect(self.show_game)
        self.show_game()

    def show_game(self, game: ClassGame | None = None) -> None:
        """Show the results of `game`, or of the class's latest finished game if it is None."""
        problem, self._own, self._others = "", None, []
        choices = [tr("Nothing")]
        try:
            self._own, previous = self._with_previous(game)
            others = [(tr("Previous game"), previous), *self._other_classes()]
            self._others = [past for _, past in others if past]
            choices += [title for title, past in others if past]
        except HistoryError as error:
            problem, self._own = explain(error), PastGame(game, None) if game else None
        with QSignalBlocker(self._beside):
            self._beside.clear()
            self._beside.addItems(choices)
            self._beside.setCurrentRow(0)
        self._side.setVisible(bool(self._others))
        self._content.setVisible(self._own is not None)
        self._empty.setText(
            tr("Choose a class at the top of this page to see its scores.")
            if self.classroom.people.classes and not self.classroom.group
            else tr("The scores appear here when the class has finished a game.")
        )
        self._empty.setVisible(self._own is None)
        for button in (self._copy, self._save):
            button.setEnabled(self._own is not None)
        self._show_scores()
        self._trouble.say(problem)

    def _lay_out(self) -> None:
        side = QVBoxLayout(self._side)
        side.addWidget(fields.label_for(self._beside, tr("Compare with:")))
        side.addWidget(self._beside, 1)
        middle = QHBoxLayout()
        middle.addWidget(self._chart, 4)
        middle.addWidget(self._side, 1)
        content = QVBoxLayout(self._content)
        content.addLayout(top := fields.row_of(*self._views.values(), self._older))
        top.setStretchFactor(self._older, 1)
        content.addLayout(middle, 1)
        content.addLayout(fields.row_of(*self._figures.values(), None))
        content.addWidget(self._words)
        for inner in (side, content):
            inner.setContentsMargins(0, 0, 0, 0)
        layout = QVBoxLayout(self)
        layout.addWidget(self._trouble)
        layout.addWidget(self._empty, 1)
        layout.addWidget(self._content, 1)
        layout.addWidget(self.buttons)

    def _with_previous(self, game: ClassGame | None) -> tuple[PastGame | None, PastGame | None]:
        """Return the game to show, and the one that the class played before it."""
        database, group = self.classroom.people.database, self.classroom.group
        games = past_games(database, group)
        own = next((past for past in games if game in (None, past.game)), None)
        if game and not own:
            # A game from a file is not in the history.
            return PastGame(game, None), next(past_games(database, group), None)
        return own, next(games, None)

    def _other_classes(self) -> list[tuple[str, PastGame | None]]:
        database = self.classroom.people.database
        return [
            (self._class_name(group), next(past_games(database, group), None))
            for group in classes_with_games(database)
            if group != self.classroom.group
        ]

    def _class_name(self, group: int | None) -> str:
        return self.classroom.people.title(group) if group else tr("No class")

    @property
    def _games(self) -> list[tuple[str, ClassGame]]:
        """The game that is shown and any game that it is compared with, each with its title."""
        row = self._beside.currentRow()
        shown = filter(None, [self._own, self._others[row - 1] if row > 0 else None])
        return [(self._title(past, number), past.game) for number, past in enumerate(shown)]

    def _title(self, past: PastGame, number: int) -> str:
        is_previous = number > 0 and (past.game.group or NOBODY) == self.classroom.group
        name = self._class_name(past.game.group) if past.game.group else rules_name(past.game.rules)
        when = figures.moment(past.played) if past.played else ""
        parts = tr("Previous game") if is_previous else isolated(name), when
        return " · ".join(filter(None, parts))

    def _show_scores(self) -> None:
        games = self._games
        view = next((view for view, button in self._views.items() if button.isChecked()), View.DOTS)
        shown = [key for key, box in self._figures.items() if box.isChecked()]
        sets = [ScoreSet(title, game.results) for title, game in games]
        self._chart.show_scores(sets, view, shown)
        lines = [f"{title}: {_figures_in_words(scores, shown)}" for title, scores in sets]
        self._words.setText("\n".join(lines))
        announce(self, self._words.text())
        self._trouble.say(_differences(games[0][1], games[1][1]) if len(games) > 1 else "")

    def _save_worksheet(self) -> None:
        """Save lesson 1's worksheet, which compares the two games on the screen.

        If only one game is shown, the worksheet compares it with the class's previous game.
        """
        at_hand = filter(None, [self._own, *self._others])
        group = self.classroom.group
        games = [past.game for past in at_hand if (past.game.group or NOBODY) == group]
        rules = games[0].rules if games else self.classroom.rules
        compared = self._games[1][1] if len(self._games) > 1 else None
        save_worksheet(play_and_compare(rules, games, compared), self)

    def _copy_scores(self) -> None:
        QGuiApplication.clipboard().setText(score_table(self._games))
        count = sum(len(game.results) for _, game in self._games)
        self._trouble.say(tr("Copied %n score(s), ready to paste into a spreadsheet.", "", count))

    def _save_as(self) -> None:
        save_result(self, tr("Results"), tr("Results"), self._fill, self._sheet)

    def _fill(self, page: Paper) -> None:
        page.paragraph("\n".join(dict.fromkeys(rules_name(game.rules) for _, game in self._games)))
        page.paragraph(self._words.text())
        page.chart(self._chart, 480)

    def _sheet(self) -> Sheet:
        rows = (
            (letter, title, score)
            for letter, (title, game) in zip("AB", self._games, strict=False)
            for score in sorted(game.results)
        )
        return [("set", "games", "score"), *rows]


def _differences(first: ClassGame, second: ClassGame) -> str:
    """Say how the two games' dice rules and lengths differ, or return "" if they are alike."""
    dice = tr("These games were played with different dice rules.")
    rounds = tr("These games had different numbers of rounds: {first} and {second}.")
    one, other = len(first.past), len(second.past)
    return sentences(
        dice if first.rules.scoring != second.rules.scoring else "",
        rounds.format(first=one, second=other) if one != other else "",
    )


def _figures_in_words(scores: Sequence[int], shown: Collection[Figure]) -> str:
    summary = ScoreSummary.of(scores)
    texts = {
        Figure.MEDIAN: tr("median {median}"),
        Figure.QUARTILES: tr(
            "quartiles {lower_quartile} and {upper_quartile}, interquartile range {between}"
        ),
        Figure.MEAN: f"▲ {tr('mean {mean}')}",
        Figure.RANGE: tr("range {spread}, from {lowest} to {highest}"),
    }
    values = summary._asdict() | {"spread": summary.range, "between": summary.interquartile_range}
    parts = [tr("%n score(s)", "", len(scores)), *(texts[key] for key in shown)]
    return " · ".join(parts).format_map({name: figures.short(n) for name, n in values.items()})
