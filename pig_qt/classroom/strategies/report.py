"""Exports the ranking of pupils' strategies as a printable document or a spreadsheet."""

from pig_qt.classroom.strategies import wording
from pig_qt.classroom.strategies.contest import Contest, Measure
from pig_qt.classroom.strategies.curve import MeanCurve
from pig_qt.classroom.strategies.ranking import ranking_headings, ranking_row
from pig_qt.models.wording.names import rules_name
from pig_qt.storage.lists.columns import OWN_RESULT
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import Sheet


def fill(contest: Contest, measure: Measure, paper: Paper) -> None:
    paper.paragraph(rules_name(contest.rules))
    paper.chart(MeanCurve(contest), 280)
    rows = [ranking_row(*each) for each in contest.ranking(measure)]
    paper.table(
        [ranking_headings(), *rows], widths=[1.35, 2.3, 1.15, 1.15, 1.15], text_columns=(0, 1)
    )
    for each in Measure:
        paper.paragraph(wording.explanation(contest, each), 0.9)
    paper.paragraph(wording.about_ties(), 0.9)


def sheet(contest: Contest, measure: Measure) -> Sheet:
    """Return the ranking as spreadsheet rows, starting with the headings.

    Each entry has one row, which starts with its place, name, strategy and results. The remaining
    columns give its chance of beating each of the entries.
    """
    entries = [
        (place, player.name, standing)
        for place, standing in contest.ranking(measure)
        for player in standing.players
    ]
    rows = (
        [
            *(place, name, wording.strategy_name(own.strategy)),
            *("" if figure is None else figure for figure in (own.wins, own.mean, own.top)),
            *(own.chances[other.strategy] for _, _, other in entries),
        ]
        for place, name, own in entries
    )
    headings = [*OWN_RESULT, "mean_points", "top_simulated", *(name for _, name, _ in entries)]
    return [headings, *rows]
