"""Thin wrappers for the inner functions whose arguments have changed since a release.

Each has the released signature, after `now`, the function of today, if there still is one.
`old_names` puts them in place when their old module is imported, which the app never does.
"""

from __future__ import annotations

import functools
import inspect
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, TypeVar

from pig_qt.game import Kind, Mark, Record, Step, Turn
from pig_qt.game.tally import Tally

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

WRAPPERS: dict[str, dict[str, tuple[Function, str]]] = defaultdict(dict)
_GAME_FILE = Path("pig")


def wraps(old_module: str, name: str, given: str = "") -> Callable[[F], F]:
    """The wrapper gets each call that does not fit today's signature.

    Where a released call would fit it, `given` names a class among that call's arguments.
    """

    def enter(wrapper: F) -> F:
        WRAPPERS[f"pig_qt.{old_module}"][name] = wrapper, given
        return wrapper

    return enter


def keep(old: str, module: ModuleType) -> None:
    for name, (wrapper, given) in WRAPPERS[old].items():
        owner, _, member = name.rpartition(".")
        home = getattr(module, owner) if owner else module
        now = getattr(home, member, None)
        setattr(home, member, _either(now, wrapper, given) if now else wrapper)


def _either(now: Function, wrapper: Function, given: str) -> Function:
    released = functools.partial(wrapper, now)
    today, then = inspect.signature(now), inspect.signature(released)

    @functools.wraps(now)
    def call(*arguments: Any, **named: Any) -> Any:
        told = any(kind.__name__ == given for each in arguments for kind in type(each).__mro__)
        is_old = (told or not _fits(today, arguments, named)) and _fits(then, arguments, named)
        return (released if is_old else now)(*arguments, **named)

    return call


def _fits(signature: inspect.Signature, arguments: tuple[Any, ...], named: dict[str, Any]) -> bool:
    try:
        signature.bind(*arguments, **named)
    except TypeError:
        return False
    return True


def _seats(game: Any, parent: Any) -> Any:
    """For one driver that is made by itself. The seats of the others stay still."""
    from pig_qt.models.seats.drivers import Driver, Seats

    Driver(seats := Seats(game, parent), Kind)
    return seats


def _arrivals(keeper: Any) -> Any:
    from pig_qt.models.arrivals import Arrivals

    if own := getattr(keeper.parent(), "arrivals", None):
        return own
    # Only a new game needs the settings.
    settings: Any = None
    arrivals = Arrivals(keeper._game, keeper, keeper._series, settings, keeper)
    # A keeper never asked: what is not saved yet waits, and is tried again.
    arrivals.must_ask.connect(lambda leaving: leaving.go_ahead())
    arrivals.deleteLater()
    return arrivals


@wraps("models.coach", "Coach.__init__", given="Coach")
def _coach(
    now: Function, self: Any, game: Any, presenter: Any, oracle: Any, settings: Any, parent: Any
) -> None:
    from pig_qt.models.table import Table

    def note_what_is_shown() -> None:
        standing = (self.chances or settings.coach) and game.record.moves
        if self.odds and (self.hint or standing):
            _note_help(self)

    now(self, game, presenter, oracle, settings, parent)
    if not isinstance(parent, Table):
        self.changed.connect(note_what_is_shown)


@wraps("models.coach", "Coach.ask_for_hint")
def _ask_for_hint(self: Any) -> None:
    self._scene.parent().hurry()
    if self._game.playing and self._game.record.mover.is_person:
        self.give_hint()


@wraps("models.coach", "Coach.note_help")
def _note_help(self: Any) -> None:
    if marks := getattr(self.parent(), "help_marks", None):
        marks.table_studied()
    elif self._game.record.has_person:
        self._game.mark(Mark.HELPED)


@wraps("models.computers", "Computers.__init__")
def _computers(
    now: Function, self: Any, game: Any, presenter: Any, oracle: Any, parent: Any
) -> None:
    now(self, _seats(game, parent), presenter, oracle)
    self.setParent(parent)


@wraps("models.controls", "Controls.__init__")
def _controls(now: Function, self: Any, game: Any, presenter: Any, parent: Any) -> None:
    now(self, _seats(game, parent), presenter)
    self.setParent(parent)
    presenter.scene.beat_changed.connect(self.changed)


@wraps("models.face_entry", "FaceEntry.__init__")
def _face_entry(
    now: Function, self: Any, game: Any, controls: Any, computers: Any, parent: Any
) -> None:
    def mover_rolls() -> bool:
        return bool(controls._open and (game.record.mover.is_person or computers.wants_throw))

    now(self, game, mover_rolls, parent)
    for part in (controls, computers):
        part.changed.connect(self.changed)


@wraps("models.keeper", "Keeper.__init__")
def _keeper(now: Function, self: Any, game: Any, database: Any, parent: Any) -> None:
    from pig_qt.models.play.series import Series

    now(self, game, database, Series(game, parent), parent)


@wraps("models.keeper", "Keeper.resume")
def _resume(self: Any) -> bool:
    if entry := self.to_resume():
        _arrivals(self).resume(entry)
    return entry is not None


@wraps("models.keeper", "Keeper.open")
def _open(self: Any, game: int) -> None:
    _arrivals(self).open_stored(game)


@wraps("models.keeper", "Keeper.leave")
def _leave(self: Any) -> None:
    from pig_qt.storage import history
    from pig_qt.storage.errors import HistoryError

    self._current.entry = replace(self._current.entry, left=True)
    with suppress(HistoryError):
        history.leave(self._database, self._current.entry)


@wraps("models.sound", "Sound.accompany", given="Step")
def _accompany(now: Function, self: Any, step: Step) -> None:
    from pig_qt.models.stage.sound import sound_of

    self.play(sound_of(step))


@wraps("models.strategy_map", "column_in_words")
def _column_in_words(now: Function, picture: Any) -> Any:
    return now(picture)


@wraps("strategy.cache", "store")
def _store(now: Function, folder: Path, table: Any) -> Any:
    return now(folder, table)


@wraps("widgets.charts.progress", "ProgressChart.show_values")
def _show_values(now: Function, self: Any, chances: list[float]) -> None:
    """They are `Progress.values`, whatever that measures."""
    now(self, chances)


@wraps("widgets.crash", "CrashReporter.__init__", given="Path")
def _crash_reporter(now: Function, self: Any, folder: Path) -> None:
    from pig_qt.log import LogFile, logging_to

    def log_there(error: BaseException) -> Any:
        with logging_to(folder) as self._log_file:
            return type(self)._log(self, error)

    now(self, LogFile(folder))
    self._log = log_there


@wraps("widgets.dialogs.fitting", "Fitting.__init__")
def _fitting(now: Function, self: Any, parent: Any) -> None:
    from PySide6.QtWidgets import QPushButton

    # Only its height counts.
    now(self, parent, QPushButton())


@wraps("widgets.dialogs.history", "HistoryDialog.__init__")
def _history(now: Function, self: Any, session: Any, parent: Any) -> None:
    from pig_qt.widgets.window.study_flow import show_review

    def review(entry: Any) -> None:
        session.table.help_marks.stored_game_studied(entry)
        show_review(self, session, entry.record, _GAME_FILE)

    now(self, session.database, session.autosave.backlog, session.arrivals, parent)
    self.review.connect(review)


@wraps("widgets.dialogs.players_page", "PlayersPage.__init__")
def _players_page(now: Function, self: Any, session: Any) -> None:
    now(self, session.database, session.workshop, session.rename)


@wraps("widgets.dialogs.preferences", "PreferencesDialog.__init__", given="Session")
def _preferences(now: Function, self: Any, session: Any, parent: Any) -> None:
    now(self, session.settings, parent)


@wraps("widgets.dialogs.review", "ReviewDialog.__init__")
def _review(now: Function, self: Any, session: Any, record: Record, parent: Any) -> None:
    now(self, session.workshop, record, _GAME_FILE, parent)
    self.try_again.connect(session.arrivals.try_again)
    session.arrivals.arrived.connect(self.accept)
    if (record.players, record.moves) == (session.game.record.players, session.game.record.moves):
        session.table.help_marks.table_studied()


@wraps("widgets.dialogs.seat_row", "SeatRow.__init__")
def _seat_row(now: Function, self: Any, seat: int, name: str, kind: Kind) -> None:
    from pig_qt.widgets.setup.seat_row import Sitter

    now(self, seat, Sitter(name, kind, colour=seat, head_start=0))


@wraps("widgets.dialogs.statistics", "StatisticsDialog.__init__")
def _statistics(now: Function, self: Any, session: Any, parent: Any) -> None:
    now(self, session.database, session.workshop, session.rename, parent)


@wraps("widgets.dialogs.strategy_map", "StrategyMapDialog.__init__")
def _strategy_map(now: Function, self: Any, session: Any, parent: Any) -> None:
    from pig_qt.widgets.window.study_flow import position_to_map

    now(self, session.workshop, position_to_map(session), parent)


@wraps("widgets.dialogs.winner", "WinnerDialog.__init__")
def _winner(now: Function, self: Any, record: Record, wins: Counter[int], parent: Any) -> None:
    from pig_qt.models.preferences.pace import GUARD, one_shot

    tally = Tally(wins=tuple(wins[colour] for colour in range(len(Tally().wins))))
    now(self, record, tally, (), parent)
    one_shot(self, self.wake).start(GUARD)


@wraps("widgets.drawing", "draw_throws")
def _draw_throws(
    now: Function,
    painter: Any,
    box: Any,
    turn: Turn,
    colour: Any,
    palette: Any,
    centred: bool = False,
) -> None:
    dice = len(turn.throws[0])
    width = box.height() * (len(turn.throws) * (1.24 * dice - 0.06) - 0.18 * dice)
    indent = centred * max(0, (box.width() - width) / 2)
    now(painter, box.translated(indent, 0), turn, colour, palette)


@wraps("widgets.labels", "Line.say", given="Line")
def _say(
    now: Function, self: Any, text: str, colour: int | None = None, struck: bool = False
) -> None:
    if struck != getattr(self, "_struck", False):
        self._struck, font = struck, self.font()
        font.setStrikeOut(struck)
        self.setFont(font)
    now(self, text, colour)


@wraps("widgets.move_buttons", "MoveButtons.__init__")
def _move_buttons(now: Function, self: Any, session: Any) -> None:
    table = session.table
    now(self, table.scene, table.seats, table.person, table.computers, table.coach)
    self.rematch.connect(session.arrivals.rematch)


@wraps("widgets.play_page", "PlayPage.__init__")
def _play_page(now: Function, self: Any, session: Any) -> None:
    table = session.table
    buttons = import_module("pig_qt.widgets.move_buttons").MoveButtons(session)
    parts = table.timeline, table.seats, table.coach, table.status
    now(self, buttons, *parts, session.settings, session.series)


@wraps("widgets.study_flow", "StudyFlow.__init__")
def _study_flow(now: Function, self: Any, window: Any, session: Any, menus: Any) -> None:
    now(self, window, session, menus, SimpleNamespace(proposal=lambda *_: _GAME_FILE))
