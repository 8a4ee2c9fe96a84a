import pytest

from pig_qt.storage import history
from tests.support.games import game


@pytest.fixture
def keep(database):
    """Stores a game to 10, a day after the last, and gives its id. By default, the first wins."""
    times = iter(range(1_700_000_000, 1_800_000_000, 86_400))

    def keep(turns=("6 6 hold",), **setup):
        entry = history.Entry(game(*turns, **{"target": 10} | setup), played=next(times))
        return history.save(database, entry).id

    return keep
