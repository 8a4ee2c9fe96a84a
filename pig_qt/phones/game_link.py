"""Connects the phones to the game that is being set up or played."""

import os
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Rules
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Playable
from pig_qt.models.series import Series
from pig_qt.models.wording.dice import bad_rolls
from pig_qt.models.wording.names import match_name, rules_name
from pig_qt.phones.page_wording import translations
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
        """Play a batch of moves from phones. For each, return "" or the reason it was refused."""
        return ["late"] * len(moves)

    @property
    def is_over(self) -> bool:
        return False

    @property
    def why_closed(self) -> str:
        """The key of the message, such as "noRoom", that a phone shows when it cannot join."""
        return "noRoom" if self.seating.players else "onPaper"

    def standing_in(self, seat: int) -> bool | None:
        """Return whether the computer has taken over the moves of the player at index `seat`.

        Return None if this game does not let the computer take over.
        """
        return None

    def stand_in(self, seat: int, computer: bool) -> None:
        pass

    def _at(self, position: int) -> str:
        """Return an id for a game position, which a phone sends back with its move.

        The id has a random prefix, so that it never matches one from another `GameLink`, even after
        Pig restarts.
        """
        return f"{self._stamp}-{position}"


class TableLink(GameLink):
    """Connects the phones to the game being played: plays their moves and builds what they show."""

    def __init__(
        self,
        table: Table,
        series: Series,
        describe_luck: Callable[[Playable, int], str] | None = None,
    ) -> None:
        driver = PhoneDriver(table.seats)
        super().__init__(TableSeating(table, driver))
        self._table, self._driver, self._series = table, driver, series
        self._game, self._scene, self._seats = table.game, table.scene, table.seats
        self._describe_luck = describe_luck
        self._undos = 0
        self._places: dict[str, tuple[int, int]] = {}
        """Maps each position id that was sent to phones to its `place` in the game.

        This is used to explain why a move came too late.
        """
        self._hosts_words: dict[bool, Picture] = {}
        """A cache of `_say_as_host` in every language, keyed by whether the result is shown."""
        self._game.started.connect(self._forget_places)
        self._game.jumped.connect(self._forget_words)
        self.destroyed.connect(driver.deleteLater)
        self._game.undone.connect(self._count_undo)
        for signal in (
            self._game.started,
            self._game.jumped,
            self._scene.beat_changed,
            self._seats.changed,
        ):
            signal.connect(self.changed)

    @property
    def is_over(self) -> bool:
        return not self._game.playing

    @property
    def why_closed(self) -> str:
        has_spare_seats = 0 < len(self._game.players) < MOST_NAMES
        return "nextGame" if has_spare_seats else super().why_closed

    def standing_in(self, seat: int) -> bool | None:
        presenter = self._table.presenter
        if presenter is None or not presenter.allows_stand_ins:
            return None
        return not self._game.players[seat].is_person

    def stand_in(self, seat: int, computer: bool) -> None:
        self._game.stand_in(seat, STAND_IN if computer else Kind.HUMAN)

    def play(self, moves: Sequence[PhoneMove]) -> list[str]:
        presenter = self._seats.presenter
        reasons = presenter.play_phone_moves(moves, self._open_at, self._driver)
        return [
            presenter.why_late(move.seat, self._places[move.at])
            if reason == "late" and move.at in self._places
            else reason
            for move, reason in zip(moves, reasons, strict=True)
        ]

    def picture(self) -> Picture:
        if self._table.presenter is None:
            # The game has just been closed, and this link is about to be replaced.
            return super().picture()
        scene, game, tumbling = self._scene, self._scene.game, self._table.timeline.tumbling
        lying = scene.last_throw[0] if scene.turn and not tumbling else ()
        tally = self._series.tally if scene.decided else self._series.before
        if scene.decided not in self._hosts_words:
            self._hosts_words[scene.decided] = translations(lambda: self._say_as_host(tally))
        # Dice in the air have no faces yet, and nor has a real die that is still to be entered.
        faces = [*(scene.entered or lying), 0, 0][: scene.dice_count]
        winners = [seat for seat in game.winners if game.scores[seat]]
        stage = {
            "said": self._hosts_words[scene.decided],
            "dice": faces,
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
            "matchGoesOn": tally.is_open_match,
        }
        return stage | self._table.presenter.phone_picture(tally)

    def update_words(self) -> None:
        """Send the phones the host's texts again, because one of them has changed."""
        self._forget_words()
        self.changed.emit()

    def _say_as_host(self, tally: Tally) -> Picture:
        """Return the texts that phones copy from the host's screen, in the current language.

        The texts give the name of the rules and say which rolls are bad. After the game, they also
        give the result and a sentence about each player's luck.
        """
        game = self._scene.game
        facts = (rules_name(game.rules), match_name(tally.to_win))
        words: Picture = {
            "rules": [fact for fact in facts if fact],
            "badRolls": bad_rolls(game.rules.scoring, in_rounds=not isinstance(game.rules, Rules)),
        }
        if self._scene.decided:
            result = self._seats.presenter.result(tally)
            words |= {"result": result.heading, "closingWords": result.closing_words}
            words["luck"] = [
                self._describe_luck(game, seat) if self._describe_luck and each.seats_person else ""
                for seat, each in enumerate(game.players)
            ]
        return words

    def _forget_places(self) -> None:
        self._places.clear()

    def _forget_words(self) -> None:
        self._hosts_words.clear()

    def _count_undo(self) -> None:
        self._undos += 1

    def _open_at(self) -> str | None:
        """Return the id of the position on screen, or None if no phone may move in it now."""
        game = self._game.current
        in_view = self._scene.game.moment == game.moment
        # With real dice a roll has begun once it is asked for, or its first face is entered.
        rolling = self._driver.wants_throw or self._seats.faces
        waiting = self._table.timeline.guarding or rolling or game.over
        if waiting or not (in_view and self._seats.presenter.phones_can_move):
            return None
        at = self._at(self._game.position)
        self._places[at] = game.place
        return at
