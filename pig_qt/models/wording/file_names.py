"""Suggests names for saved files."""

import re
import time

from pig_qt.game import Record
from pig_qt.game.ways import Game
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import rules_name, shown

tr = Context("FileNames")

# The characters that Windows refuses in a file name, including path separators.
_REFUSED = r'[<>:"/\\|?*\x00-\x1f…]'


def game_name(record: Game, played: float | None = None) -> str:
    """Suggest a file name for a game, without a suffix.

    The players' names are shortened, because a file name can have at most 255 bytes.
    """
    names = [shown(player)[:12].strip() for player in record.players[:4]]
    date = time.strftime("%Y-%m-%d", time.localtime(played))
    if not isinstance(record, Record):
        text = tr("{names} {date}").format(names=rules_name(record.rules), date=date)
    elif len(record.players) == 2:
        text = tr("{first} vs {second} {date}").format(first=names[0], second=names[1], date=date)
    else:
        text = tr("{names} {date}").format(names=listed(names), date=date)
    return re.sub(_REFUSED, "", text).lstrip(". ")


def review_name(game: str) -> str:
    return tr("{game} review").format(game=game)
