"""Every action, with its keys and its place in the menus."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from pig_qt.game import FACES
from pig_qt.models.settings import Settings
from pig_qt.widgets.common.key_places import meant_by
from pig_qt.widgets.common.theme import outline_boxes
from pig_qt.wording.language import Context
from pig_qt.wording.names import SEAT_KEYS, hand_over_key, hold_key, roll_key

tr = Context("Menus")

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Menus(QObject):
    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._settings = settings
        self.switches: dict[str, QAction] = {}
        """Each by the name of the setting that it shows and changes."""
        bar = window.menuBar()
        self._game_menu(bar.addMenu(tr("&Game")))
        self._move_menu(bar.addMenu(tr("&Move")))
        self._view_menu(bar.addMenu(tr("&View")))
        self._learn_menu(bar.addMenu(tr("&Learn")))
        self._help_menu(bar.addMenu(tr("&Help")))
        for menu in bar.findChildren(QMenu):
            menu.aboutToShow.connect(self._outline_boxes)
        moves = (self.roll, self.hold, *self.faces.actions(), self.hint, self.undo, self.redo)
        others = (self.pause, self.stand_in.menuAction(), self.rematch, self.save_as, self.review)
        for needs_a_game in (*moves, *others, self.home):
            needs_a_game.setEnabled(False)
        for rare in (self.faces.menuAction(), self.seat_keys.menuAction(), self.hand_over):
            rare.setVisible(False)
        for setting, action in self.switches.items():
            action.toggled.connect(partial(setattr, settings, setting))
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def add_seat_keys(self) -> list[QAction]:
        return [_add(self.seat_keys, f"seat{n}", key, key) for n, key in enumerate(SEAT_KEYS, 1)]

    def _follow_settings(self) -> None:
        for setting, action in self.switches.items():
            with QSignalBlocker(action):
                action.setChecked(getattr(self._settings, setting))
        self.recent.menuAction().setEnabled(bool(self._settings.recent_files))

    def _outline_boxes(self) -> None:
        if isinstance(menu := self.sender(), QMenu):
            outline_boxes(menu)

    def _game_menu(self, menu: QMenu) -> None:
        self.new_game = _add(menu, "newGame", tr("&New Game…"), Key.New)
        self.rematch = _add(menu, "rematch", tr("Re&match"), "Ctrl+R")
        self.home = _add(menu, "home", tr("&Close the Game"), "Ctrl+W")
        self.invite = _add(menu, "invite", tr("&Invite Phones…"))
        menu.addSeparator()
        self.open = _add(menu, "open", tr("&Open…"), Key.Open)
        self.recent = menu.addMenu(tr("Open R&ecent"))
        self.recent.setObjectName("recentMenu")
        self.recent.setToolTipsVisible(True)
        self.save_as = _add(menu, "saveAs", tr("Save &As…"), Key.Save, Key.SaveAs)
        menu.addSeparator()
        self.people = _add(menu, "people", tr("Peop&le"))
        self.history = _add(menu, "history", tr("&History"), "Ctrl+Shift+H")
        self.statistics = _add(menu, "statistics", tr("&Statistics"), "Ctrl+I")
        menu.addSeparator()
        self.preferences = _add(menu, "preferences", tr("&Preferences…"), Key.Preferences, "Ctrl+,")
        self.preferences.setMenuRole(Role.PreferencesRole)
        self.quit = _add(menu, "quit", tr("&Quit"), Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(Role.QuitRole)

    def _move_menu(self, menu: QMenu) -> None:
        self.roll = _add(menu, "roll", tr("&Roll"), roll_key())
        self.hold = _add(menu, "hold", tr("&Hold"), hold_key())
        self.faces = menu.addMenu(tr("Enter a &Face"))
        for face in FACES:
            _add(self.faces, f"face{face}", str(face), str(face)).setData(face)
        self.seat_keys = menu.addMenu(tr("H&old For"))
        self.hand_over = _add(menu, "handOver", tr("Ha&nd Over"), hand_over_key())
        self.hint = _add(menu, "hint", tr("Hin&t"), tr("T", "the key for Hint"), "?")
        menu.addSeparator()
        self.undo = _add(menu, "undo", tr("&Undo"), Key.Undo)
        self.redo = _add(menu, "redo", tr("Re&do"), Key.Redo)
        menu.addSeparator()
        pause_key = tr("P", "the key for Pause")
        self.pause = _add(menu, "pause", tr("&Pause the Computer"), pause_key, checkable=True)
        self.stand_in = menu.addMenu(tr("&Computer Plays For"))
        self.stand_in.setObjectName("standInMenu")

    def _view_menu(self, menu: QMenu) -> None:
        self.switches["turn_log"] = _add(menu, "turnLog", tr("&Turns"), checkable=True)
        self.switches["win_chances"] = _add(menu, "winChances", tr("&Win Chances"), checkable=True)
        self.switches["talk"] = _add(menu, "talk", tr("The Computer’s &Remarks"), checkable=True)
        menu.addSeparator()
        mute_key = tr("M", "the key for Sound")
        self.switches["sound"] = _add(menu, "sound", tr("&Sound"), mute_key, checkable=True)
        self.full_screen = _add(
            menu, "fullScreen", tr("&Full Screen"), Key.FullScreen, "F11", checkable=True
        )

    def _learn_menu(self, menu: QMenu) -> None:
        self.review = _add(menu, "review", tr("&Review: Was It Luck?"), "Ctrl+L")
        self.strategy_map = _add(menu, "strategyMap", tr("Strategy &Map"), "Ctrl+B")
        self.drill = _add(menu, "drill", tr("Roll or &Hold?"), "Ctrl+D")
        self.daily = _add(menu, "daily", tr("&Today’s Five"), "Ctrl+T")
        menu.addSeparator()
        self.class_game = _add(menu, "classGame", tr("&Class Game…"))
        self.compare = _add(menu, "compare", tr("Com&pare Games"))
        self.lab = _add(menu, "lab", tr("Strategy &Lab"))
        self.sheets = _add(menu, "sheets", tr("&Worksheets…"))

    def _help_menu(self, menu: QMenu) -> None:
        self.help = _add(menu, "help", tr("&How to Play"), Key.HelpContents, "F1")
        self.about = _add(menu, "about", tr("&About Pig"))
        self.about.setMenuRole(Role.AboutRole)


def _add(menu: QMenu, name: str, text: str, *keys: Key | str, checkable: bool = False) -> QAction:
    """Of `keys`, the platform's own come first. A platform may have none for a standard key."""
    action = menu.addAction(text)
    action.setObjectName(f"{name}Action")
    action.setCheckable(checkable)
    action.setMenuRole(Role.NoRole)
    action.setAutoRepeat(False)
    sequences: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        sequences += [each for each in found if each not in sequences]
    # Some platforms list a keyboard's rare extra key, such as "Settings", before the usual one.
    action.setShortcuts(sorted(sequences, key=lambda each: each.toString() in ("Settings", "Exit")))
    return action


class KeysByPlace(QObject):
    """An event filter. It sees only the keys that were no shortcut as they are."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and self.take(event)
        )

    def take(self, event: QKeyEvent) -> bool:
        """Trigger the action whose key is in this one's place. Whether there was one."""
        if (wanted := meant_by(event)) is None:
            return False
        bar = self._window.menuBar()
        for menu in bar.actions():
            if wanted == QKeySequence.mnemonic(menu.text()):
                bar.setActiveAction(menu)
                return True
        for action in bar.findChildren(QAction):
            if action.isEnabled() and wanted in action.shortcuts():
                action.trigger()
                return True
        return False
