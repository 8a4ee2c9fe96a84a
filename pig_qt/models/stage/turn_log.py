"""The turn log: a row for each turn."""

from PySide6.QtCore import QObject

from pig_qt.models.stage.scene import Scene
from pig_qt.models.text_rows import ROOT, TextRows
from pig_qt.wording import moves
from pig_qt.wording.language import Context
from pig_qt.wording.names import full_name

tr = Context("TurnLogRows")


class TurnLogModel(TextRows):
    def __init__(self, scene: Scene, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._scene = scene
        self.record = scene.record
        scene.changed.connect(self._follow)

    def headings(self) -> list[str]:
        return [tr("Turns")]

    def length(self) -> int:
        return len(self.record.turns)

    def cell(self, row: int, column: int) -> str:
        turn = self.record.turns[row]
        return tr("{name}: {rolls}, {result}").format(
            name=full_name(self.record.players[turn.seat]),
            rolls=" ".join(map(moves.faces, turn.throws)),
            result=moves.turn_result(turn),
        )

    def _follow(self) -> None:
        record, known = self._scene.record, self.length()
        if record.players != self.record.players or record.moves[:-1] != self.record.moves:
            self.beginResetModel()
            self.record = record
            self.endResetModel()
        elif len(record.turns) > known:
            self.beginInsertRows(ROOT, known, known)
            self.record = record
            self.endInsertRows()
        else:
            self.record = record
            self.refresh(max(0, known - 1))
