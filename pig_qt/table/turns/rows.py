"""The item models of a game in turns: the scoreboard and the turn log."""

from enum import IntEnum

from PySide6.QtCore import QObject

from pig_qt.game import Record, State, Turn
from pig_qt.game.tally import Tally
from pig_qt.models.wording import dice as dice_text
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import full_name, titled
from pig_qt.table.scene import Scene
from pig_qt.table.wording import moves
from pig_qt.ui.text_rows import ROOT, TextRows

tr = Context("ScoreboardRows")


class Column(IntEnum):
    NAME = 0
    PROGRESS = 1
    SCORE = 2
    CHANCE = 3
    MATCH = 4


class _RecordRows(TextRows):
    """A base for item models of the game on screen. It is empty in party and class games."""

    def __init__(self, scene: Scene, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.scene = scene
        self._record = scene.staging.turns
        scene.changed.connect(self._on_scene_changed)

    @property
    def record(self) -> Record:
        """The game that the rows show. Use it only while there are rows."""
        assert self._record is not None
        return self._record

    def _on_scene_changed(self) -> None:
        record = self.scene.staging.turns
        if record and self._record and record.players == self._record.players:
            self._move_to(record)
        else:
            self._reset_to(record)

    def _reset_to(self, record: Record | None) -> None:
        self.beginResetModel()
        self._record = record
        self.endResetModel()

    def _move_to(self, record: Record) -> None:
        """Update the rows for another position in a game with the same players."""
        self._reset_to(record)


class ScoreboardModel(_RecordRows):
    def __init__(self, scene: Scene, parent: QObject | None = None) -> None:
        super().__init__(scene, parent)
        self.chances: list[str] = []
        """Each player's win chance in words, if it is asked for."""
        self.tally = Tally()

    @property
    def ending(self) -> Turn | None:
        """The turn whose hold or loss is being animated, or None."""
        record = self.scene.staging.turns
        return record.latest_turn if record and self.scene.closing else None

    def at_risk(self, seat: int) -> int:
        state = self.record.state
        return state.turn_total if seat == state.current else 0

    def counted_score(self, seat: int) -> float:
        """Return the score to paint, which counts up or down while a hold or a loss is animated."""
        score, ending = self.record.scores[seat], self.ending
        if ending and seat == ending.seat:
            return score - ending.gain * (1 - self.scene.paid)
        return score

    def counted_risk(self, seat: int) -> float:
        ending = self.ending
        if ending is None:
            return self.at_risk(seat)
        return ending.total * (1 - self.scene.paid) if seat == ending.seat else 0

    def head_start(self, seat: int) -> float:
        """Return how much of the player's score is their head start.

        It is 0 once a roll has wiped out their whole score.
        """
        given = self.record.players[seat].head_start
        turns = self.record.turns[:-1] if self.ending else self.record.turns
        if given and any(turn.gain < 0 for turn in turns if turn.seat == seat):
            return 0
        return min(given, self.counted_score(seat))

    @property
    def standing(self) -> State:
        """The game state from which the scale of the score bars is calculated.

        This is usually the current state. While the final move of the last round is being animated,
        it is the state before that move.
        """
        ending, state = self.ending, self.record.state
        chased = ending and ending.last.before.last_round and state.winner is not None
        return ending.last.before if ending and chased else state

    @property
    def to_beat(self) -> int | None:
        """The leader's score if the game is in its last round, or else None."""
        return max(self.standing.scores) if self.standing.last_round else None

    def show_chances(self, chances: list[str]) -> None:
        if chances != self.chances:
            self.chances = chances
            self.refresh()

    def show_tally(self, tally: Tally) -> None:
        if tally != self.tally:
            self.tally = tally
            self.refresh()

    def wins(self, seat: int) -> int:
        return self.tally.wins[self.record.players[seat].colour]

    def headings(self) -> list[str]:
        return [tr("Player"), tr("Target"), tr("Score"), tr("Win chance"), tr("Match")]

    def length(self) -> int:
        return len(self._record.players) if self._record else 0

    def cell(self, row: int, column: int) -> str:
        if column == Column.NAME:
            return titled(self.record.players[row])
        if column == Column.PROGRESS:
            return str(self.to_beat or self.record.rules.target)
        if column == Column.SCORE:
            return str(self.record.state.scores[row])
        if column == Column.MATCH:
            text = tr("{wins} of {needed} wins") if self.tally.to_win else ""
            return text.format(wins=self.wins(row), needed=self.tally.to_win)
        return self.chances[row] if row < len(self.chances) else ""

    def spoken(self, row: int, column: int) -> str:
        state = self.record.state
        if column == Column.NAME:
            return moves.seat_text(self.record, row)
        if column == Column.PROGRESS and self.to_beat and row != state.leader:
            return tr("Score {score}, turn total {total}, score to beat {lead}").format(
                score=state.scores[row], total=self.at_risk(row), lead=self.to_beat
            )
        if column == Column.PROGRESS:
            return tr("Score {score} of {target}, turn total {total}").format(
                score=state.scores[row], target=state.rules.target, total=self.at_risk(row)
            )
        return self.cell(row, column)

    def _move_to(self, record: Record) -> None:
        one_more_move = self.scene.turn and record.moves[:-1] == self.record.moves
        self._record = record
        if one_more_move and not record.rules.has_last_round:
            seat = self.scene.seat
            self.dataChanged.emit(self.index(seat, Column.PROGRESS), self.index(seat, Column.SCORE))
        else:
            self.refresh()


class TurnLogModel(_RecordRows):
    def headings(self) -> list[str]:
        return [tr("Turns")]

    def length(self) -> int:
        return len(self._record.turns) if self._record else 0

    def cell(self, row: int, column: int) -> str:
        turn = self.record.turns[row]
        return tr("{name}: {rolls}, {result}").format(
            name=full_name(self.record.players[turn.seat]),
            rolls=" ".join(map(dice_text.faces, turn.throws)),
            result=moves.turn_result(turn),
        )

    def _move_to(self, record: Record) -> None:
        known = self.length()
        if record.moves[:-1] != self.record.moves:
            self._reset_to(record)
        elif len(record.turns) > known:
            self.beginInsertRows(ROOT, known, known)
            self._record = record
            self.endInsertRows()
        else:
            self._record = record
            self.refresh(max(0, known - 1))
