"""Keeps alive each name that a release had, and that has since moved."""

import importlib
import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any

MOVED = {
    "models.advice": "wording.advice",
    "models.coach": "models.study.coach",
    "models.computers": "models.seats.computers",
    "models.controls": "models.seats.person",
    "models.dice": "models.play.dice",
    "models.face_count": "models.records.face_count",
    "models.face_entry": "models.seats.real_dice",
    "models.fairness_text": "wording.fairness",
    "models.figures": "wording.figures",
    "models.game_model": "models.play.game_model",
    "models.history_list": "models.records.history_rows",
    "models.keeper": "models.records.autosave",
    "models.language": "wording.language",
    "models.names": "wording.names",
    "models.narration": "wording.moves",
    "models.oracle": "models.study.oracle",
    "models.pace": "models.preferences.pace",
    "models.presenter": "models.stage.timeline",
    "models.progress": "models.records.accuracy",
    "models.resources": "assets",
    "models.review_tables": "models.study.review_rows",
    "models.reviewing": "models.study.reviewer",
    "models.scene": "models.stage.scene",
    "models.scoreboard": "models.stage.scoreboard",
    "models.series": "models.play.series",
    "models.settings": "models.preferences.settings",
    "models.setup": "models.preferences.setup",
    "models.sound": "models.stage.sound",
    "models.statistics_tables": "models.records.statistics_rows",
    "models.story": "wording.review",
    "models.strategy_map": "models.study.strategy_map",
    "models.table_model": "models.text_rows",
    "models.turn_log": "models.stage.turn_log",
    "storage.typed_json": "storage.lenient_json",
    "strategy.cache": "strategy.background.cache",
    "strategy.job": "strategy.background.job",
    "strategy.last_round": "strategy.maths.last_round",
    "strategy.race": "strategy.maths.race",
    "strategy.reviewer": "strategy.judging",
    "strategy.solver": "strategy.maths.solver",
    "strategy.table": "strategy.maths.solution",
    "strategy.turn": "strategy.maths.turn",
    "strategy.worker": "strategy.background.worker",
    "widgets.buttons": "widgets.kit.buttons",
    "widgets.card": "widgets.kit.card",
    "widgets.charts.best_play": "widgets.study.map_chart",
    "widgets.charts.faces": "widgets.records.faces_chart",
    "widgets.charts.plot": "widgets.kit.plot",
    "widgets.charts.progress": "widgets.records.accuracy_chart",
    "widgets.charts.win_chances": "widgets.study.win_chart",
    "widgets.colours": "widgets.kit.colours",
    "widgets.crash": "widgets.window.crash",
    "widgets.dialogs.about": "widgets.window.about",
    "widgets.dialogs.base": "widgets.kit.dialog",
    "widgets.dialogs.fields": "widgets.kit.fields",
    "widgets.dialogs.fitting": "widgets.kit.fitting",
    "widgets.dialogs.history": "widgets.records.history",
    "widgets.dialogs.house_rules": "widgets.setup.house_rules",
    "widgets.dialogs.how_to_play": "widgets.window.how_to_play",
    "widgets.dialogs.players_page": "widgets.records.players_page",
    "widgets.dialogs.position_form": "widgets.study.position_form",
    "widgets.dialogs.preferences": "widgets.window.preferences",
    "widgets.dialogs.rename": "widgets.records.rename",
    "widgets.dialogs.review": "widgets.study.review",
    "widgets.dialogs.seat_row": "widgets.setup.seat_row",
    "widgets.dialogs.setup": "widgets.setup.setup_dialog",
    "widgets.dialogs.statistics": "widgets.records.statistics",
    "widgets.dialogs.strategy_map": "widgets.study.strategy_map",
    "widgets.dialogs.winner": "widgets.play.winner",
    "widgets.dice_tray": "widgets.stage.dice_tray",
    "widgets.drawing": "widgets.kit.drawing",
    "widgets.file_dialogs": "widgets.kit.file_dialogs",
    "widgets.file_flow": "widgets.window.file_flow",
    "widgets.game_flow": "widgets.window.game_flow",
    "widgets.handout": "widgets.study.handout",
    "widgets.hint": "widgets.play.hint",
    "widgets.labels": "widgets.kit.labels",
    "widgets.main_window": "widgets.window.main_window",
    "widgets.menu_links": "widgets.window.menu_links",
    "widgets.menus": "widgets.window.menus",
    "widgets.messages": "widgets.kit.messages",
    "widgets.move_buttons": "widgets.play.move_buttons",
    "widgets.play_page": "widgets.play.play_page",
    "widgets.scoreboard": "widgets.stage.scoreboard",
    "widgets.speech": "widgets.kit.speech",
    "widgets.study_flow": "widgets.window.study_flow",
    "widgets.table": "widgets.stage.scene_view",
    "widgets.tables": "widgets.kit.rows_view",
    "widgets.theme": "widgets.kit.theme",
    "widgets.turn_log": "widgets.stage.turn_log",
    "widgets.turn_total": "widgets.stage.turn_total",
    "widgets.welcome": "widgets.window.welcome",
    "widgets.zoom": "widgets.kit.zoom",
}
"""Each old module and its new name, both without the leading `pig_qt.`"""


def _rematch(series: Any) -> None:
    game = series._game
    game.start(game.record.rematch(), origin=type(game.origin).REMATCH)


def _switch(name: str) -> property:
    return property(lambda menus: menus.switches[name])


def _nothing(*_: object, **__: object) -> None:
    """For a call that told a part of something that it now follows by itself."""


RENAMED: dict[str, dict[str, str | float | property | Callable[..., object]]] = {
    "models.controls": {"Controls": "Person", "Controls.open": "_open"},
    "models.face_entry": {"FaceEntry": "RealDice", "FaceEntry.open": "wants_face"},
    "models.keeper": {
        "Keeper": "Autosave",
        "Keeper.at_risk": "unsaved",
        "Keeper.close": "backlog.close",
        "Keeper.failing": "backlog.failing",
        "Keeper.flush": "backlog.flush",
        "Keeper.trouble": "backlog.trouble",
        "RETRY": "models.records.backlog:RETRY",
    },
    "models.names": {"elision": "widgets.kit.drawing:elision"},
    "models.presenter": {"Presenter": "Timeline", "Presenter.land": "hurry"},
    "models.progress": {"Progress": "AccuracyTrend"},
    "models.reviewing": {"SLICE": "models.slices:SLICE"},
    "models.series": {"Series.rematch": _rematch},
    "models.session": {
        "Series.rematch": _rematch,
        "Session.can_hold": "table.person.can_hold",
        "Session.can_undo": "table.person.can_undo",
        "Session.changed": "table.seats.changed",
        "Session.choose_pace": "settings.choose_pace",
        "Session.coach": "models.coach:table.coach",
        "Session.computers": "table.computers",
        "Session.controls": "models.controls:table.person",
        "Session.faces": "models.face_entry:table.seats._real_dice",
        "Session.keeper": "models.keeper:autosave",
        "Session.new_game": "arrivals.new_game",
        "Session.oracle": "table.oracle",
        "Session.pace": "table.timeline.pace",
        "Session.presenter": "models.presenter:table.timeline",
        "Session.scene": "table.scene",
        "Session.status": "table.status.text",
        "Session.undo": "table.person.undo",
    },
    "models.sound": {"PLAYERS": "PROGRAMS"},
    "models.story": {"CLEAR_LUCK": 0.05, "CLEAR_SKILL": 0.005},
    "models.strategy_map": {
        "Picture": "BestPlay",
        "picture": "best_play",
        "answer": "wording.positions:answer",
    },
    "models.table_model": {"TableModel": "TextRows"},
    "strategy.odds": {"Source": "BetweenTurns"},
    "strategy.solver": {"solve_table": "solve_exactly"},
    "strategy.table": {"Table": "Solution"},
    "widgets.charts.best_play": {"BestPlayChart.show_picture": "show_best_play"},
    "widgets.charts.progress": {"ProgressChart": "AccuracyChart"},
    "widgets.crash": {"LOG_LIMIT": "log:LIMIT"},
    "widgets.dialogs.seat_row": {"SeatRow.describe_for": "describe"},
    "widgets.dice_tray": {"DiceTray.tumble": _nothing},
    "widgets.handout": {
        "LINE": "widgets.kit.page:LINE",
        "MARGIN": "widgets.kit.page:MARGIN",
        "PAGE": "widgets.kit.page:A4",
    },
    "widgets.menus": {
        f"Menus.{name}": _switch(name) for name in ("coach", "sound", "turn_log", "win_chances")
    },
    "widgets.messages": {"confirm_leaving": "widgets.window.game_flow:confirm_leaving"},
    "widgets.play_page": {"PlayPage.review": "_buttons.review"},
    "widgets.table": {"Table": "SceneView", "Table.tumble": _nothing},
    "widgets.turn_total": {"TurnTotal.clear_last_turn": _nothing},
}
"""By old module, each old name and its new one: after `module:`, if that is another.

For a member of a class, it is the way to the new one from the object, and `module:` is the old
module that gives what is found there its own old names. Anything but text is the value itself.
"""

_PREFIX = "pig_qt."
_EMPTIED = ("widgets.charts", "widgets.dialogs")
"""Packages whose modules have all moved."""


class _OldModules:
    """Python asks this for a module that it has not found, and gets the one that moved."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        old = name.removeprefix(_PREFIX) if name.startswith(_PREFIX) else ""
        if old in _EMPTIED:
            return ModuleSpec(name, None, is_package=True)
        return ModuleSpec(name, self) if old in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, stand_in: ModuleType) -> None:
        old = stand_in.__name__
        new = _PREFIX + MOVED[old.removeprefix(_PREFIX)]
        sys.modules[old] = importlib.import_module(new)
        keep(old)
        importlib.import_module(f"{_PREFIX}old_calls").keep(old, sys.modules[old])


def keep(old: str) -> None:
    """Give a module its old names again. One that has not moved calls this at its end."""
    module = sys.modules[old]
    for name, place in RENAMED.get(old.removeprefix(_PREFIX), {}).items():
        owner, _, member = name.rpartition(".")
        value: object = place
        if isinstance(place, str):
            value = property(partial(_member, place)) if owner else _name(place, module)
        setattr(getattr(module, owner) if owner else module, member, value)


def _name(place: str, module: ModuleType) -> object:
    home, _, new = place.rpartition(":")
    return getattr(importlib.import_module(_PREFIX + home) if home else module, new)


def _member(place: str, owner: object) -> object:
    old_module, _, way = place.rpartition(":")
    if old_module:
        importlib.import_module(_PREFIX + old_module)
    return attrgetter(way)(owner)


def install() -> None:
    sys.meta_path.append(_OldModules())
