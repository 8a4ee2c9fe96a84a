"""Thin wrappers for the inner functions whose arguments have changed since a release.

Each has the released signature, after `now`, the function of today, if there still is one.
`old_names` puts them in place when their old module is imported, so the app never runs them.
"""

from __future__ import annotations

import functools
import inspect
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from pig_qt.game import Kind, Mark, Record, Step, Turn
from pig_qt.game.tally import Tally

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

WRAPPERS: dict[str, dict[str, tuple[Function, str]]] = defaultdict(dict)
_GAME_FILE = Path("pig")


def wraps(old_module: str, name: str, first: str = "") -> Callable[[F], F]:
    """The wrapper gets each call that does not fit today's signature.

    Where a released call would fit it, `first` names the class of that call's first argument.
    """

    def enter(wrapper: F) -> F:
        WRAPPERS[f"pig_qt.{old_module}"][name] = wrapper, first
        return wrapper

    return enter


def keep(old: str, module: ModuleType) -> None:
    for name, (wrapper, first) in WRAPPERS[old].items():
        owner, _, member = name.rpartition(".")
        home = getattr(module, owner) if owner else module
        now = getattr(home, member, None)
        setattr(home, member, _either(now, wrapper, first) if now else wrapper)


def _either(now: Function, wrapper: Function, first: str) -> Function:
    today, released = inspect.signature(now), functools.partial(wrapper, now)

    @functools.wraps(now)
    def call(*arguments: Any, **named: Any) -> Any:
        is_old = any(
            kind.__name__ == first for each in arguments[1:2] for kind in type(each).__mro__
        )
        if not is_old and _fits(today, arguments, named):
            return now(*arguments, **named)
        return released(*arguments, **named)

    return call


def _fits(signature: inspect.Signature, arguments: tuple[Any, ...], named: dict[str, Any]) -> bool:
    try:
        signature.bind(*arguments, **named)
    except TypeError:
        return False
    return True


def _seats(game: Any) -> Any:
    """The parts that were made one by one for a game share these."""
    from pig_qt.models.seats.drivers import Driver, Seats

    seats = game.findChild(Seats)
    if seats is None:
        seats = Seats(game, game)
        # A seat stays still until its own driver is made.
        Driver(seats, Kind)
    return seats


def _arrivals(keeper: Any) -> Any:
    from pig_qt.models.arrivals import Arrivals

    # Only a new game needs the settings.
    settings: Any = None
    arrivals = Arrivals(keeper._game, keeper, keeper._series, settings, keeper)
    # A keeper never asked: what is not saved yet waits, and is tried again.
    arrivals.must_ask.connect(lambda leaving: leaving.go_ahead())
    arrivals.deleteLater()
    return arrivals


@wraps("models.coach", "Coach.__init__")
def _coach(
    now: Function, self: Any, game: Any, presenter: Any, oracle: Any, settings: Any, parent: Any
) -> None:
    now(self, game, presenter, oracle, settings, parent)


@wraps("models.coach", "Coach.ask_for_hint")
def _ask_for_hint(self: Any) -> None:
    self._scene.parent().hurry()
    if self._game.playing and self._game.record.mover.is_person:
        self.give_hint()
        _note_help(self)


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
    now(self, _seats(game), presenter, oracle)
    self.setParent(parent)


@wraps("models.controls", "Controls.__init__")
def _controls(now: Function, self: Any, game: Any, presenter: Any, parent: Any) -> None:
    now(self, _seats(game), presenter)
    self.setParent(parent)
    presenter.scene.beat_changed.connect(self.changed)


@wraps("models.face_entry", "FaceEntry.__init__")
def _face_entry(
    now: Function, self: Any, game: Any, controls: Any, computers: Any, parent: Any
) -> None:
    def mover_rolls() -> bool:
        rolling = game.record.mover.is_person or computers.wants_throw
        return bool(controls._open and game.record.real_dice and rolling)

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

    if self.game_id is not None:
        history.leave(self._database, self.fetch(self.game_id))


@wraps("models.sound", "Sound.accompany", first="Step")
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


@wraps("widgets.crash", "CrashReporter.__init__", first="Path")
def _crash_reporter(now: Function, self: Any, folder: Path) -> None:
    from contextlib import ExitStack

    from pig_qt.log import logging_to

    stack = ExitStack()
    now(self, stack.enter_context(logging_to(folder)))
    self.destroyed.connect(lambda: stack.close())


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


@wraps("widgets.dialogs.preferences", "PreferencesDialog.__init__", first="Session")
def _preferences(now: Function, self: Any, session: Any, parent: Any) -> None:
    now(self, session.settings, parent)


@wraps("widgets.dialogs.review", "ReviewDialog.__init__")
def _review(now: Function, self: Any, session: Any, record: Record, parent: Any) -> None:
    now(self, session.workshop, record, _GAME_FILE, parent)
    self.try_again.connect(session.arrivals.try_again)
    session.arrivals.arrived.connect(self.accept)
    if record.marked(Mark.HELPED) == session.game.record.marked(Mark.HELPED):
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


@wraps("widgets.labels", "Line.say", first="str")
def _say(
    now: Function, self: Any, text: str, colour: int | None = None, struck: bool = False
) -> None:
    if struck != (font := self.font()).strikeOut():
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
    from pig_qt.widgets.play.move_buttons import MoveButtons

    table = session.table
    buttons = MoveButtons(table.scene, table.seats, table.person, table.computers, table.coach)
    buttons.rematch.connect(session.arrivals.rematch)
    parts = table.timeline, table.seats, table.coach, table.status
    now(self, buttons, *parts, session.settings, session.series)


@wraps("widgets.study_flow", "StudyFlow.__init__")
def _study_flow(now: Function, self: Any, window: Any, session: Any, menus: Any) -> None:
    from pig_qt.widgets.window.file_flow import FileFlow

    now(
        self, window, session, menus, window.findChild(FileFlow) or FileFlow(window, session, menus)
    )
