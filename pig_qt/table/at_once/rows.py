"""The item model behind the players' tiles."""

from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QFont, QFontMetricsF

from pig_qt.game import ClassGame
from pig_qt.models.wording.language import Context, isolated, sentences
from pig_qt.models.wording.names import shown, titled
from pig_qt.table.scene import Scene
from pig_qt.ui.text_rows import TextRows

tr = Context("ScoreboardRows")


class Tile(NamedTuple):
    """What one player's tile shows."""

    name: str
    short_name: str
    """The name without a computer's level, for a tile that is too narrow for both."""
    picture: tuple[str, int]
    """The animal and its colour."""
    score: int
    standing: bool
    caught: bool = False
    """Whether the player had not held when a bad roll ended the round that is being shown."""
    secret: bool = False
    """Whether `score` omits this round's points, because pupils must add those up themselves."""
    remote: bool = False
    key: str = ""
    """The key that holds for this player, if there is one."""
    leads: bool = False
    would_have: int | None = None
    """The score that holding now would give, if the tile shows it."""
    would_lead: bool = False

    @property
    def score_text(self) -> str:
        return "?" if self.secret else str(self.score)

    def name_within(self, width: float, font: QFont) -> str:
        """Return the player's full name if it fits in `width`, or else their short name."""
        fits = QFontMetricsF(font).horizontalAdvance(self.name) <= width
        return self.name if fits else self.short_name


class TileLettering(NamedTuple):
    """The names and the widest score, which are measured to choose one font size for all tiles."""

    names: tuple[str, ...]
    widest_score: str
    """A stand-in for the longest score, with at least two digits."""

    @classmethod
    def of(cls, tiles: list[Tile]) -> "TileLettering":
        length = max([2, *(len(tile.score_text) for tile in tiles)])
        return cls(tuple(tile.short_name for tile in tiles), "0" * length)


def tiles_in(game: ClassGame, scene: Scene, remote: frozenset[int]) -> list[Tile]:
    """Return a tile for each player, with their score and whether they are still in the round.

    A bad roll ends the round. While that roll is being shown, the players who lost points still
    appear to be in the round.
    """
    tiles = []
    for seat, (player, score, banked) in enumerate(
        zip(game.players, game.scores, game.banked, strict=True)
    ):
        who = titled(player), shown(player), (player.portrait, player.colour)
        if scene.closing:
            caught = seat in game.past[-1].caught
            tiles.append(Tile(*who, score, standing=caught, caught=caught))
        elif banked and scene.total_hidden:
            tiles.append(Tile(*who, score - banked, standing=False, secret=True))
        else:
            tiles.append(Tile(*who, score, banked is None, remote=seat in remote))
    return tiles


class TilesModel(TextRows):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tiles: list[Tile] = []
        self.lettering = TileLettering((), "")

    def show(self, tiles: list[Tile]) -> None:
        before, lettering = self.tiles, self.lettering
        if len(tiles) != len(before):
            self.beginResetModel()
            self.tiles, self.lettering = tiles, TileLettering.of(tiles)
            self.endResetModel()
            return
        self.tiles, self.lettering = tiles, TileLettering.of(tiles)
        for row, (old, new) in enumerate(zip(before, tiles, strict=True)):
            if old != new or lettering != self.lettering:
                self.dataChanged.emit(self.index(row, 0), self.index(row, 0))

    def headings(self) -> list[str]:
        return [tr("Player")]

    def length(self) -> int:
        return len(self.tiles)

    def cell(self, row: int, column: int) -> str:
        return self.tiles[row].name

    def spoken(self, row: int, column: int) -> str:
        tile = self.tiles[row]
        text = sentences(
            tr("{name}, still in, score {score}.")
            if tile.standing
            else tr("{name}, has held, score {score}."),
            tr("Holding now would bring their score to {total}.") if tile.would_have else "",
            tr("That would put them in the lead.") if tile.would_lead else "",
            tr("Press {key} to hold.") if tile.key else "",
        )
        return text.format(
            name=isolated(tile.name), score=tile.score, total=tile.would_have, key=tile.key
        )
