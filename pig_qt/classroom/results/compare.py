"""Sets two class games, or two classes, side by side."""

from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from pig_qt.classroom.results.compare_charts import (
    BOXES,
    DOTS,
    LETTERS,
    STEMS,
    CompareChart,
    Comparison,
)
from pig_qt.classroom.results.score_sets import ScoreSet, score_sets
from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.game import ClassGame
from pig_qt.models.people import People
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, explain, isolated, sentences
from pig_qt.storage.errors import HistoryError
from pig_qt.ui import fields, messages
from pig_qt.ui.labels import Card, Paragraph, announce
from pig_qt.ui.page import Page
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import Sheet, save_result
from pig_qt.ui.zoom import Zoom

tr = Context("Compare")


class ComparePage(Page):
    def __init__(self, people: People, on_table: ClassGame | None) -> None:
        """`on_table` is a finished game that the history lacks."""
        super().__init__("comparePage", tr("Compare Games"))
        self._database, self._sets = people.database, list[ScoreSet]()
        self._games: list[list[ClassGame]] = [[], []]
        self._trouble, self._chart = Card("compareTrouble"), CompareChart()
        self._words = Paragraph(name="compareWords")
        try:
            self._sets = score_sets(people, on_table)
        except HistoryError as error:
            self._trouble.say(explain(error))
        titles = {str(number): each.title for number, each in enumerate(self._sets)}
        first = ("1" if len(titles) > 1 else "0", "0")
        self._choices = [
            fields.choice(f"compare{n}", titles, at) for n, at in zip(LETTERS, first, strict=True)
        ]
        views = {DOTS: tr("Dot plot"), STEMS: tr("Stem and leaf"), BOXES: tr("Box plot")}
        self._view = fields.choice("compareView", views, DOTS)
        self._view.setAccessibleName(tr("Kind of chart"))
        names = {
            "median": tr("Me&dian"),
            "quartiles": tr("&Quartiles"),
            "mean": tr("M&ean"),
            "range": tr("&Range"),
        }
        self._switches = {
            key: fields.check(f"show{key.title()}", text, False) for key, text in names.items()
        }
        self._lay_out()
        for box in self._choices:
            box.currentIndexChanged.connect(self._read)
        self._view.currentIndexChanged.connect(self._show_comparison)
        for switch in self._switches.values():
            switch.toggled.connect(self._show_comparison)
        self._read()

    @property
    def _scores(self) -> list[list[int]]:
        return [[score for game in games for score in game.results] for games in self._games]

    def _lay_out(self) -> None:
        save = self.add_button("saveButton", tr("Save &As…"), self._save_as)
        save.setEnabled(bool(self._sets))
        zoom, layout, inner = (
            Zoom(columns=40, rows=24),
            QVBoxLayout(self),
            QVBoxLayout(page := QWidget()),
        )
        inner.setContentsMargins(0, 0, 0, 0)
        inner.addWidget(self._trouble)
        top = fields.row_of(LETTERS[0], self._choices[0], LETTERS[1], self._choices[1])
        inner.addLayout(top)
        for box in self._choices:
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            top.setStretchFactor(box, 1)
        inner.addWidget(self._chart, 1)
        inner.addWidget(self._words)
        inner.addLayout(fields.row_of(self._view, None, *self._switches.values()))
        zoom.addWidget(page)
        layout.addWidget(zoom, 1)
        layout.addWidget(self.buttons)
        self._choices[0].setFocus()

    def _read(self) -> None:
        if self._sets:
            with messages.reporting(self):
                self._games = [
                    self._sets[box.currentIndex()].read(self._database) for box in self._choices
                ]
            kinds = {
                (game.rules.scoring, len(game.past)) for games in self._games for game in games
            }
            unlike = tr("These games differ in their rules, or in the number of rounds played.")
            self._trouble.say(unlike if len(kinds) > 1 else "")
        elif not self._trouble.text.text():
            self._trouble.say(tr("Finish a class game first."))
        self._show_comparison()

    def _show_comparison(self) -> None:
        shown = {key for key, switch in self._switches.items() if switch.isChecked()}
        self._chart.compare(Comparison(self._scores, self._view.currentData(), shown))
        lines = [
            f"{isolated(n)}: {_figures(s, shown)}"
            for n, s in zip(LETTERS, self._scores, strict=True)
        ]
        if "quartiles" in shown or self._view.currentData() == BOXES:
            lines.append(
                tr(
                    "Quartiles lie a quarter and three quarters of the way from the first score in "
                    "order to the last, as with a spreadsheet’s QUARTILE."
                )
            )
        self._words.setText("\n".join(lines))
        announce(self, self._words.text())

    def _save_as(self) -> None:
        save_result(self, self.windowTitle(), self.windowTitle(), self._fill, self._sheet)

    def _fill(self, page: Paper) -> None:
        for letter, box in zip(LETTERS, self._choices, strict=True):
            page.paragraph(f"{letter}: {box.currentText()}")
        if self._view.currentData() == STEMS:
            page.picture(
                480,
                lambda painter, box: self._chart.draw_stems(painter, box, page.font, page.palette),
            )
        else:
            page.chart(self._chart, 480)
        page.paragraph(sentences(self._words.text(), self._trouble.text.text()))

    def _sheet(self) -> Sheet:
        sets = zip(LETTERS, self._choices, self._scores, strict=True)
        rows = (
            (n, box.currentText(), score) for n, box, scores in sets for score in sorted(scores)
        )
        return [("set", "games", "score"), *rows]


def _figures(scores: list[int], shown: set[str]) -> str:
    if not scores:
        return tr("no scores")
    summary = ScoreSummary.of(scores)
    texts = {
        "median": tr("median {median}"),
        "quartiles": tr("quartiles {lower_quartile} and {upper_quartile}"),
        "mean": f"▲ {tr('mean {mean}')}",
        "range": tr("range {spread}, from {lowest} to {highest}"),
    }
    values = {name: figures.short(value) for name, value in summary._asdict().items()}
    parts = [tr("%n score(s)", "", len(scores)), *(t for key, t in texts.items() if key in shown)]
    return " · ".join(parts).format(spread=summary.highest - summary.lowest, **values)
