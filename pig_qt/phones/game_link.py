"""Links the phones to a game that is being set up, or to the presenter of one being played."""

import os
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from pig_qt.coach import luck_of
from pig_qt.game import Kind, Record
from pig_qt.models.series import Series
from pig_qt.phones.page_wording import luck_key
from pig_qt.phones.table_seating import TableSeating
from pig_qt.setup.seating import Seating
from pig_qt.strategy.levels import STAND_IN
from pig_qt.table.moods import Mood, layers_of
from pig_qt.table.remote import PhoneDriver, PhoneMove, Picture, player_picture
from pig_qt.table.scene import mood_of
from pig_qt.table.table import Table

MOST_THROWS = 12


class GameLink(QObject):
    """Shows phones a game that is being set up. `TableLink` shows one that is being played."""

    changed = Signal()

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self.seating, self._stamp = seating, os.urandom(4).hex()

    def picture(self) -> Picture:
        return {
            "kind": "lobby",
            "players": [*map(player_picture, self.seating.players)],
            "pig": layers_of(Mood.EAGER),
        }

    def play(self, moves: Sequence[PhoneMove]) -> list[str]:
        """Make moves that arrived together. Return "" for each, or why it was refused."""
        return ["late"] * len(moves)

    def has_played(self, seat: int) -> bool:
        """Return whether taking this seat out would change a result."""
        return False

    def standing_in(self, seat: int) -> bool | None:
        """Return whether a computer is playing this seat, or None if no computer can."""
        return None

    def stand_in(self, seat: int, computer: bool) -> None:
        pass

    def _at(self, position: int) -> str:
        """Return a name for the position that no other link uses, even after a restart."""
        return f"{self._stamp}-{position}"


class TableLink(GameLink):
    """Passes the phones' moves to the presenter, and adds the stage to the presenter's picture."""

    def __init__(self, table: Table, series: Series) -> None:
        driver = PhoneDriver(table.seats)
        super().__init__(TableSeating(table, driver))
        self._table, self._driver, self._series = table, driver, series
        self._game, self._scene, self._seats = table.game, table.scene, table.seats
        self._undos = 0
        self.destroyed.connect(driver.deleteLater)
        self._game.undone.connect(self._count_undo)
        for signal in (
            self._game.started,
            self._game.jumped,
            self._scene.beat_changed,
            self._seats.changed,
        ):
            signal.connect(self.changed)

    def has_played(self, seat: int) -> bool:
        return self._seats.presenter.has_played(seat)

    def standing_in(self, seat: int) -> bool | None:
        presenter = self._table.presenter
        if presenter is None or not presenter.allows_stand_ins:
            return None
        return not self._game.players[seat].is_person

    def stand_in(self, seat: int, computer: bool) -> None:
        self._game.stand_in(seat, STAND_IN if computer else Kind.HUMAN)

    def play(self, moves: Sequence[PhoneMove]) -> list[str]:
        return self._seats.presenter.play_phone_moves(moves, self._open_at, self._driver)

    def picture(self) -> Picture:
        if self._table.presenter is None:
            # The table has just been cleared, and this link is about to be replaced.
            return super().picture()
        scene, game, tumbling = self._scene, self._scene.game, self._table.timeline.tumbling
        lying = scene.last_throw[0] if scene.turn and not tumbling else ()
        tally = self._series.tally if scene.decided else self._series.before
        picture = self._table.presenter.phone_picture(tally)
        if scene.decided and isinstance(game, Record):
            # The coach measures luck, and it knows only games in turns.
            for seat, player in enumerate(picture["players"]):
                player["luck"] = luck_key(luck_of(game, seat))
        winners = [seat for seat in game.winners if game.scores[seat]]
        return picture | {
            # Dice in the air have no faces yet.
            "dice": lying or [0] * scene.dice_count,
            "tumbling": tumbling,
            "bust": scene.bust,
            "free": game.free_rolls,
            "pig": layers_of(mood_of(scene), scene.character),
            "colour": scene.colour,
            "at": self._open_at(),
            "total": "?" if scene.total_hidden else scene.turn.total if scene.turn else 0,
            "throws": scene.turn.throws[-MOST_THROWS:] if scene.turn else (),
            "lent": self._seats.is_lent(game),
            "throwing": self._driver.wants_throw,
            "winners": winners if scene.decided else None,
            "closing": scene.closing and ("lost" if scene.busted else "banked"),
            "undos": self._undos,
        }

    def _count_undo(self) -> None:
        self._undos += 1

    def _open_at(self) -> str | None:
        """Return the name of the position in view, or None if no phone can move in it now."""
        game = self._game.current
        in_view = self._scene.game.moment == game.moment
        waiting = self._table.timeline.guarding or self._driver.wants_throw or game.over
        if in_view and self._seats.presenter.phones_can_move and not waiting:
            return self._at(self._game.position)
        return None
