"""Scores as text for the clipboard, with one row for each pupil."""

import csv
import io
from collections.abc import Sequence

from pig_qt.game import ClassGame
from pig_qt.models.wording.language import Context
from pig_qt.storage.sheets import as_text

tr = Context("ResultsPart")

_WITHOUT_DIRECTION_MARKS = dict.fromkeys(range(0x2066, 0x206A))


def score_table(games: Sequence[tuple[str, ClassGame]]) -> str:
    """Return the scores as tab-separated text, with headings and a row for each pupil.

    If there are several games, an extra column names the game. Pupils who kept their scores on
    paper have numbers in place of names.
    """
    rows: list[list[str | int]] = [[tr("Pupil"), tr("Score"), tr("Game")]]
    for title, game in games:
        label = as_text(title.translate(_WITHOUT_DIRECTION_MARKS))
        for seat, score in enumerate(game.results):
            rows.append([as_text(game.names[seat]) if game.names else seat + 1, score, label])
    text, columns = io.StringIO(), 3 if len(games) > 1 else 2
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(row[:columns] for row in rows)
    return text.getvalue()
