"""The menu bar and its built-in actions and shortcuts. Features add their own items to it."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from pig_qt.game import FACES
from pig_qt.models.settings import Settings
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import hand_over_key, hold_key, roll_key, seat_keys
from pig_qt.ui.key_places import meant_by
from pig_qt.ui.theme import outline_boxes

tr = Context("Menus")

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Section(Enum):
    """A place in the menus to which features add their items."""

    GUESTS = auto()
    RECORDS = auto()
    MOVES = auto()
    STUDY = auto()
    TEACHING = auto()


class Menus(QObject):
    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._settings = settings
        self.switches: dict[str, QAction] = {}
        """The checkable actions, by the name of the setting that each shows and changes."""
        self.table_input = QActionGroup(self)
        """The game's own actions, such as Roll and Undo.

        They are disabled while a page covers the game.
        """
        self.table_input.setExclusive(False)
        self._sections: dict[Section, tuple[QMenu, QAction]] = {}
        bar = window.menuBar()
        self._fill_game_menu(bar.addMenu(tr("&Game")))
        self._fill_move_menu(bar.addMenu(tr("&Move")))
        self._fill_view_menu(bar.addMenu(tr("&View")))
        self._fill_learn_menu(bar.addMenu(tr("&Learn")))
        self._fill_help_menu(bar.addMenu(tr("&Help")))
        for menu in bar.findChildren(QMenu):
            menu.aboutToShow.connect(self._outline_boxes)
        moves = (self.roll, self.hold, *self.faces.actions(), self.undo, self.redo)
        for action in (*moves, self.pause, self.stand_in.menuAction(), self.hand_over):
            self.table_input.addAction(action)
        for needs_a_game in (*self.table_input.actions(), self.rematch, self.save_as, self.home):
            needs_a_game.setEnabled(False)
        for rare in (self.faces.menuAction(), self.seat_keys.menuAction(), self.hand_over):
            rare.setVisible(False)
        settings.changed.connect(self._show_settings)
        self._show_settings()

    @property
    def winner_dialog_actions(self) -> list[QAction]:
        """The actions whose shortcuts also work in the winner dialog."""
        menus = dict.fromkeys(self._sections[each][0] for each in (Section.RECORDS, Section.STUDY))
        actions = (action for menu in menus for action in menu.actions())
        return [action for action in actions if not action.shortcut().isEmpty()]

    def add(self, section: Section, name: str, text: str, *keys: Key | str) -> QAction:
        """Add a menu item at the end of a section, and return its action.

        The action's `objectName` is `name` followed by "Action", such as "inviteAction".
        """
        menu, end = self._sections[section]
        action = _add(menu, name, text, *keys)
        menu.insertAction(end, action)
        menu.menuAction().setVisible(True)
        if section is Section.MOVES:
            self.table_input.addAction(action)
        return action

    def add_switch(self, name: str, text: str, setting: str, *keys: str) -> QAction:
        """Add a checkable item to the View menu. It turns the named `setting` on and off."""
        action = _add(self._view, name, text, *keys, checkable=True)
        self._view.insertAction(self._end_of_switches, action)
        action.setChecked(getattr(self._settings, setting))
        action.toggled.connect(partial(setattr, self._settings, setting))
        self.switches[setting] = action
        return action

    def add_seat_keys(self) -> list[QAction]:
        keys = [_add(self.seat_keys, f"seat{n}", key, key) for n, key in enumerate(seat_keys(), 1)]
        return [*map(self.table_input.addAction, keys)]

    def _end_section(self, menu: QMenu, section: Section) -> None:
        self._sections[section] = menu, menu.addSeparator()

    def _show_settings(self) -> None:
        for setting, action in self.switches.items():
            with QSignalBlocker(action):
                action.setChecked(getattr(self._settings, setting))
        self.recent.menuAction().setEnabled(bool(self._settings.recent_files))

    def _outline_boxes(self) -> None:
        if isinstance(menu := self.sender(), QMenu):
            outline_boxes(menu)

    def _fill_game_menu(self, menu: QMenu) -> None:
        self.new_game = _add(menu, "newGame", tr("&New Game…"), Key.New)
        self.rematch = _add(menu, "rematch", tr("Re&match"), "Ctrl+R")
        self.home = _add(menu, "home", tr("&Close the Game"), "Ctrl+W")
        self._end_section(menu, Section.GUESTS)
        self.open = _add(menu, "open", tr("&Open…"), Key.Open)
        self.recent = menu.addMenu(tr("Open R&ecent"))
        self.recent.setObjectName("recentMenu")
        self.recent.setToolTipsVisible(True)
        self.save_as = _add(menu, "saveAs", tr("Save &As…"), Key.Save, Key.SaveAs)
        menu.addSeparator()
        self._end_section(menu, Section.RECORDS)
        self.preferences = _add(menu, "preferences", tr("&Preferences…"), Key.Preferences, "Ctrl+,")
        self.preferences.setMenuRole(Role.PreferencesRole)
        self.quit = _add(menu, "quit", tr("&Quit"), Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(Role.QuitRole)

    def _fill_move_menu(self, menu: QMenu) -> None:
        self.roll = _add(menu, "roll", tr("&Roll"), roll_key())
        self.hold = _add(menu, "hold", tr("&Hold"), hold_key())
        self.faces = menu.addMenu(tr("&Enter a Roll"))
        for face in FACES:
            _add(self.faces, f"face{face}", str(face), str(face)).setData(face)
        self.seat_keys = menu.addMenu(tr("H&old For"))
        self.hand_over = _add(menu, "handOver", tr("Ha&nd Over"), hand_over_key())
        self._end_section(menu, Section.MOVES)
        self.undo = _add(menu, "undo", tr("&Undo"), Key.Undo)
        self.redo = _add(menu, "redo", tr("Re&do"), Key.Redo)
        menu.addSeparator()
        pause_key = tr("P", "the key for Pause")
        self.pause = _add(menu, "pause", tr("&Pause the Computer"), pause_key, checkable=True)
        self.stand_in = menu.addMenu(tr("&Computer Plays For"))
        self.stand_in.setObjectName("standInMenu")

    def _fill_view_menu(self, menu: QMenu) -> None:
        self._view, self._end_of_switches = menu, menu.addSeparator()
        self.add_switch("turnLog", tr("&Turns"), "turn_log")
        self.add_switch("talk", tr("The Computer’s &Remarks"), "talk")
        self.add_switch("sound", tr("&Sound"), "sound", tr("M", "the key for Sound"))
        self.full_screen = _add(
            menu, "fullScreen", tr("&Full Screen"), Key.FullScreen, "F11", checkable=True
        )

    def _fill_learn_menu(self, menu: QMenu) -> None:
        """Create the Learn menu's empty sections, and hide the menu until it has an item."""
        self._end_section(menu, Section.STUDY)
        self._end_section(menu, Section.TEACHING)
        menu.menuAction().setVisible(False)

    def _fill_help_menu(self, menu: QMenu) -> None:
        self.help = _add(menu, "help", tr("&How to Play"), Key.HelpContents, "F1")
        self.about = _add(menu, "about", tr("&About Pig"))
        self.about.setMenuRole(Role.AboutRole)


def _add(menu: QMenu, name: str, text: str, *keys: Key | str, checkable: bool = False) -> QAction:
    """Add an action to a menu, with `keys` as its shortcuts.

    A `StandardKey` adds the platform's shortcuts for that command, if it has any.
    """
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
    """Matches the menus' shortcuts by key position, for keyboards without Latin letters.

    It sees only the key presses that Qt has not already matched to a shortcut.
    """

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
        """Trigger the action whose shortcut is at the pressed key's position on the keyboard.

        Return whether there was such an action.
        """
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
