"""Adds the rolls of stored party and class games to the counts of faces, which left them out.

This is part of a migration, so it reads the tables and the moves as version 4 wrote them, and
uses none of today's game code.
"""

import re
import sqlite3
from collections import Counter

# A practice game repeats the rolls of the game or file that it was copied from. A game with no
# rounds is a damaged class game from version 3, whose text is not in version 4's notation.
_GAMES = """
    SELECT turns, CASE
        WHEN real_dice THEN 'real'
        WHEN (SELECT min(kind != 'human') FROM seats WHERE seats.game = id) THEN 'computers'
        ELSE 'people'
    END
    FROM games JOIN moves ON moves.game = id
    WHERE way IN ('party', 'all-at-once') AND NOT practice AND rounds > 0
    AND typeof(turns) = 'text'
"""


def count_party_and_class_rolls(db: sqlite3.Connection) -> None:
    """Run this exactly once, on a history whose counts come from version 4 or earlier."""
    counts = Counter(
        (source, face) for turns, source in db.execute(_GAMES) for face in _faces(turns)
    )
    db.executemany(
        "INSERT INTO faces (source, face, count) VALUES (?, ?, ?) "
        "ON CONFLICT (source, face) DO UPDATE SET count = count + excluded.count "
        "WHERE typeof(count) = 'integer'",
        [(source, face, count) for (source, face), count in counts.items()],
    )


def _faces(turns: str) -> list[int]:
    """Return the faces in text such as `2+5 sit(1 3) 4+3 hold`. Brackets never hold a roll."""
    words = re.sub(r"\([^()]*\)", "", turns).split()
    rolls = [word for word in words if re.fullmatch(r"[1-6](\+[1-6])?", word)]
    return [int(face) for roll in rolls for face in roll.split("+")]
