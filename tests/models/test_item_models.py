"""Qt's own tester watches each item model while it changes."""

import pytest
from PySide6.QtTest import QAbstractItemModelTester

from pig_qt.models.records.history_rows import HistoryModel
from pig_qt.models.records.statistics_rows import MeetingsModel, PlayersModel
from pig_qt.models.scene import Scene
from pig_qt.models.study.review import MovesModel, VerdictsModel
from pig_qt.models.table_rows import ScoreboardModel, TurnLogModel
from pig_qt.storage import history, statistics
from pig_qt.storage.seats import Category
from pig_qt.strategy import review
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
    scene = Scene()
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


def test_the_historys_models(qtmodeltester, database):
    games, players, meetings = map(watch, (HistoryModel(database), PlayersModel(), MeetingsModel()))
    history.save(database, history.Entry(RECORD))
    totals = statistics.players(database, Category.UNAIDED)
    games.sort(1)
    players.show(totals)
    meetings.show(statistics.head_to_head(database, Category.UNAIDED, totals[0].key), totals)
    for model in (games, players, meetings):
        qtmodeltester.check(model)
    assert [model.rowCount() for model in (games, players, meetings)] == [1, 3, 2]
