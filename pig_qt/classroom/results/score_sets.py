"""The sets of scores that can be compared: each class game, and each class's like games."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pig_qt.game import ClassGame, Mark
from pig_qt.game.ways import AnyRules
from pig_qt.models.people import People
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, isolated
from pig_qt.models.wording.names import rules_name
from pig_qt.storage import history, listing
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame

tr = Context("ScoreSets")

LATEST = 300


class ScoreSet(NamedTuple):
    title: str
    games: Sequence[int | ClassGame]
    """By their ids in the history, or at hand."""

    def read(self, database: Database) -> list[ClassGame]:
        """Those of full length, if there are any. Raises `HistoryError`."""
        found = []
        for game in self.games:
            with suppress(DamagedGame):
                record = history.load(database, game).record if isinstance(game, int) else game
                if isinstance(record, ClassGame):
                    found.append(record)
        return [game for game in found if not game.cut_short] or found


def score_sets(people: People, on_table: ClassGame | None) -> list[ScoreSet]:
    """The latest first. `on_table` is a game that the history lacks. Raises `HistoryError`."""
    games = listing.finished_at_once(people.database, LATEST)
    found, sets = listing.summaries(people.database, list(games)), list[ScoreSet]()
    alike = defaultdict[tuple[int, AnyRules], list[int]](list)
    if on_table:
        sets.append(ScoreSet(f"{tr('On the table')} · {rules_name(on_table.rules)}", [on_table]))
    for age, game in enumerate(filter(None, map(found.get, games))):
        name = isolated(people.title(group)) if (group := games[game.id]) else ""
        parts = (str(len(found) - age), name, figures.moment(game.played), rules_name(game.rules))
        sets.append(ScoreSet(" · ".join(filter(None, parts)), [game.id]))
        if group and Mark.PRACTICE not in game.marks:
            alike[group, game.rules].append(game.id)
    for (owner, rules), ids in alike.items():
        if len(ids) > 1:
            name = isolated(people.title(owner))
            sets.append(ScoreSet(f"{name} · {tr('All games')} · {rules_name(rules)}", ids))
    return sets
