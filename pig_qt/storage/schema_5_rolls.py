"""Adds the rolls of old party and class games to the counts of how often each face was rolled.

Version 4 left those games out of the counts. This is part of a migration, so it reads the tables
and the moves as version 4 wrote them, and uses none of the current game code.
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
    """Add the rolls of the stored party and class games to the `faces` table.

    Run this only once, during the migration from version 4, or the rolls are counted twice.
    """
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
    """Return the die faces rolled in moves such as `2+5 sit(1 3) 4+3 hold`.

    Numbers in brackets are not rolls, and are ignored.
    """
    words = re.sub(r"\([^()]*\)", "", turns).split()
    rolls = [word for word in words if re.fullmatch(r"[1-6](\+[1-6])?", word)]
    return [int(face) for roll in rolls for face in roll.split("+")]
