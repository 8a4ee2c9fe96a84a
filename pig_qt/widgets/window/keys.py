"""Makes the menus' keys work by their place, on a keyboard that lacks their letters or digits."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow

from pig_qt.widgets.kit.key_places import meant_by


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
