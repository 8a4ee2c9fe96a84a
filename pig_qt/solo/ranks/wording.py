"""Describes trophies and ranks in words."""

from collections.abc import Collection

from pig_qt.game import Kind, Player
from pig_qt.game.characters import CHARACTERS
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import character_name, kind_name, name_of
from pig_qt.solo.ranks.rank import Rank

tr = Context("Ladder")


def rank_name(rank: Rank) -> str:
    return f"{kind_name(rank.level)}\N{NO-BREAK SPACE}{'I' * (rank.step + 1)}"


def rank_news(player: Player, before: Rank, after: Rank) -> str:
    """Name a player's rank after a game, and celebrate if they have reached a higher one."""
    promoted = after.height > before.height and rank_name(after) != rank_name(before)
    text = tr("{name}’s rank, based on choices: {rank}")
    if promoted:
        text = tr("{name} has reached {rank}!")
    return text.format(name=name_of(player, 6), rank=rank_name(after))


def rank_pending() -> str:
    return tr("Working out the rank…")


def new_trophies(player: Player, beaten: Collection[Kind]) -> str:
    if len(beaten) == 1:
        text = tr("{name} wins a trophy for beating {characters} for the first time!")
    else:
        text = tr("{name} wins trophies for beating {characters} for the first time!")
    return text.format(name=name_of(player, 7), characters=_characters(beaten))


def trophy_list(beaten: Collection[Kind]) -> str:
    if not beaten:
        return tr("No trophies yet. To win one, beat a computer player outside the challenges.")
    return tr("Has beaten {characters}.").format(characters=_characters(beaten))


def _characters(kinds: Collection[Kind]) -> str:
    return listed(character_name(kind) for kind in CHARACTERS if kind in kinds)
