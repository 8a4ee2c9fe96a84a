"""Qt's own tester watches each item model while it changes."""

import pytest
from PySide6.QtTest import QAbstractItemModelTester

from pig_qt.classroom.lists.preview_table import PreviewTable
from pig_qt.coach.reviewer import MovesModel, VerdictsModel
from pig_qt.game.people import FAMILY
from pig_qt.records.history_rows import HistoryModel
from pig_qt.records.records_panel import MeetingsModel
from pig_qt.records.standings import StandingsModel, standings
from pig_qt.setup.people_rows import PeopleModel
from pig_qt.storage import history, statistics
from pig_qt.storage.lists.preview import Preview
from pig_qt.storage.lists.text_tables import table_in
from pig_qt.strategy import review
from pig_qt.table.scene import Scene
from pig_qt.table.turns.rows import ScoreboardModel, TurnLogModel
from pig_qt.table.turns.staging import describe_turns
from tests.support.disk import IN_TURNS
from tests.support.games import NAMES, finished

RECORD = finished(names=NAMES[:3], target=30)
pytestmark = pytest.mark.usefixtures("app")


def watch(model):
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)
    return model


@pytest.mark.parametrize(
    ("kind", "rows"), [(ScoreboardModel, 3), (TurnLogModel, len(RECORD.turns))]
)
def test_the_tables_models(qtmodeltester, kind, rows):
    scene = Scene(describe=describe_turns)
    model = watch(kind(scene))
    for moves in (*range(len(RECORD.moves)), 2, 0, len(RECORD.moves)):
        scene.show(RECORD.first(moves))
    qtmodeltester.check(model)
    assert model.rowCount() == rows


@pytest.mark.parametrize(
    ("kind", "rows"), [(MovesModel, len(RECORD.moves) + 1), (VerdictsModel, 3)]
)
def test_the_reviews_models(qtmodeltester, solve, kind, rows):
    model = watch(kind())
    model.show(review(RECORD, solve(RECORD.rules)))
    qtmodeltester.check(model)
    assert model.rowCount() == rows


def test_the_historys_models(qtmodeltester, seat, database):
    history.save(database, history.Entry(RECORD))
    people = seat.session.people
    models = (
        HistoryModel(database),
        StandingsModel(people),
        MeetingsModel(people),
        PeopleModel(people, True),
    )
    games, players, meetings, family = map(watch, models)
    games.sort(1)
    players.show(standings(people.members(FAMILY), statistics.totals(database), set()))
    meetings.show(statistics.head_to_head(database, IN_TURNS, players.rows[0].person.id))
    family.show(people.members(FAMILY))
    family.tick({family.people[0].id})
    for model in models:
        qtmodeltester.check(model)
    assert [model.rowCount() for model in models] == [1, 3, 2, 3]


def test_the_previews_model(qtmodeltester, seat):
    model = watch(PreviewTable(Preview([], True), seat.window))
    model.show(Preview(table_in("Name,Hold at\nAnn,20\nBo,x1"), True))
    assert model.setData(model.index(2, 1), "25")
    qtmodeltester.check(model)
    assert model.rowCount() == 3
