"""A class game as item models: its pupils, its rounds, its result, and the stored games."""

from PySide6.QtCore import QObject

from pig_qt.game.class_game import ClassGame
from pig_qt.models.classroom.class_scene import ClassScene, Pupil
from pig_qt.models.text_rows import TextRows
from pig_qt.storage import class_games
from pig_qt.storage.class_games import ClassEntry
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.wording import class_game as class_text
from pig_qt.wording import figures
from pig_qt.wording.language import Context, isolated

tr = Context("ClassRows")


class PupilsModel(TextRows):
    def __init__(self, scene: ClassScene, parent: QObject) -> None:
        super().__init__(parent)
        self._scene = scene
        self.pupils: list[Pupil] = []
        scene.changed.connect(self._follow)
        self._follow()

    def headings(self) -> list[str]:
        return [tr("Pupils")]

    def length(self) -> int:
        return len(self.pupils)

    def cell(self, row: int, column: int) -> str:
        return self.pupils[row].name

    def spoken(self, row: int, column: int) -> str:
        pupil = self.pupils[row]
        text = tr("{name}, standing, score {score}")
        if not pupil.standing:
            text = tr("{name}, sitting, score {score}")
        return text.format(name=isolated(pupil.name), score=pupil.score)

    def _follow(self) -> None:
        pupils = [self._scene.pupil(seat) for seat in range(len(self._scene.game.names))]
        if len(pupils) != len(self.pupils):
            self.beginResetModel()
            self.pupils = pupils
            self.endResetModel()
            return
        before, self.pupils = self.pupils, pupils
        for row, (old, new) in enumerate(zip(before, pupils, strict=True)):
            if old != new:
                self.dataChanged.emit(self.index(row, 0), self.index(row, 0))


class GameRows(TextRows):
    """With names, the standings. Without, what each round came to."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._headings, self._rows = ["", ""], list[tuple[str, int]]()

    def show(self, game: ClassGame) -> None:
        self.beginResetModel()
        if game.names:
            self._headings = [tr("Pupil"), tr("Score")]
            self._rows = [
                (f"{place}.  {isolated(game.names[seat])}", game.scores[seat])
                for seat, place in class_text.places(game).items()
            ]
        else:
            self._headings = [tr("Round"), tr("Reached")]
            self._rows = [
                (class_text.round_text(number, played), played.total)
                for number, played in enumerate(game.past, 1)
            ]
        self.endResetModel()

    def headings(self) -> list[str]:
        return self._headings

    def length(self) -> int:
        return len(self._rows)

    def cell(self, row: int, column: int) -> str:
        return str(self._rows[row][column])


class PastGames(TextRows):
    """Latest first. It reads only the rows that are looked at."""

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self.ids: list[int] = []
        self._read: dict[int, ClassEntry | None] = {}

    def reload(self) -> None:
        """Raises `HistoryError`."""
        ids = class_games.stored(self._database)
        self.beginResetModel()
        self.ids, self._read = ids, {}
        self.endResetModel()

    def entry(self, row: int) -> ClassEntry | None:
        """None if it cannot be read."""
        if row not in self._read:
            try:
                self._read[row] = class_games.load(self._database, self.ids[row])
            except HistoryError:
                self._read[row] = None
        return self._read[row]

    def headings(self) -> list[str]:
        return [tr("Result"), tr("Game"), tr("Pupils"), tr("Played")]

    def length(self) -> int:
        return len(self.ids)

    def cell(self, row: int, column: int) -> str:
        if (entry := self.entry(row)) is None:
            return "" if column else tr("(damaged or deleted)")
        game = entry.game
        result = class_text.result(game) if game.names else tr("Scored on paper")
        if not game.over:
            result = class_text.unfinished(game)
        name = class_text.game_name(game.rules)
        return (result, name, str(len(game.names)), figures.moment(entry.played))[column]
