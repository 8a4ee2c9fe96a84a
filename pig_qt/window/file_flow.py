"""Opening and saving game files: by menu, by drag and drop, or from the desktop."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QWidget

from pig_qt import storage
from pig_qt.game.ways import Game
from pig_qt.models.game_model import Origin
from pig_qt.models.session import Session
from pig_qt.models.wording import file_names
from pig_qt.models.wording.language import Context, explain, plain_tooltip
from pig_qt.storage.history import Entry
from pig_qt.ui import messages
from pig_qt.window.menus import Menus

tr = Context("FileFlow")

MAX_RECENT_FILES = 8


class FileFlow(QObject):
    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session, self._recent = window, session, menus.recent
        self._opened: tuple[Game, Path] | None = None
        self._file: Path | None = None
        """The file that the game on the table was opened from or saved to, if any."""
        session.game.started.connect(self._on_started)
        menus.open.triggered.connect(self._choose_file)
        menus.save_as.triggered.connect(self._save_as)
        self._recent.aboutToShow.connect(self._list_recent)
        self._recent.triggered.connect(self._open_recent)

    def open(self, path: Path) -> None:
        """Load the game in this file and show it. The game that it replaces stays in History."""
        try:
            record = storage.read_game(path)
        except storage.GameFileError as error:
            text = tr("“{file}” could not be opened.").format(file=path.name)
            messages.warn(self._window, text, explain(error))
            return
        self._add_to_recent(path)
        self._opened = record, path.absolute()
        self._session.loader.open_file(record)

    def proposal(self, entry: Entry | None = None) -> Path:
        """Return the path to suggest for saving a game, without a file extension.

        `entry` is the game from History that is being saved. Pass None for the current game.
        """
        if entry is None and self._file:
            return self._file.with_suffix("") if self._file.suffix.lower() == ".pig" else self._file
        entry = entry or Entry(self._session.game.current)
        return (self._recent_folder or Path()) / file_names.game_name(entry.record, entry.played)

    def take_drop(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.open(Path(urls[0].toLocalFile()))

    @property
    def _recent_folder(self) -> Path | None:
        return next((path.parent for path in self._session.settings.recent_files), None)

    def _on_started(self) -> None:
        record, path = self._opened or (None, None)
        self._file = (
            path
            if self._session.game.origin is Origin.FILE
            and record
            and record.moves == self._session.game.current.moves
            else None
        )

    def _choose_file(self) -> None:
        kinds = {"pig": tr("Pig games")}
        from pig_qt.ui.file_dialogs import choose_file

        choose_file(self._window, tr("Open Game"), self._recent_folder, kinds, self.open)

    def _save_as(self) -> None:
        kinds = {"pig": tr("Pig games")}
        from pig_qt.ui.file_dialogs import save_file

        save_file(self._window, tr("Save Game"), self.proposal(), kinds, self._save)

    def _save(self, path: Path) -> None:
        storage.write_game(self._session.game.current, path)
        self._file = path.absolute()
        self._add_to_recent(path)

    def _add_to_recent(self, path: Path) -> None:
        settings = self._session.settings
        paths = dict.fromkeys([path.absolute(), *settings.recent_files])
        settings.recent_files = tuple(paths)[:MAX_RECENT_FILES]

    def _list_recent(self) -> None:
        self._recent.clear()
        metrics = self._recent.fontMetrics()
        for path in self._session.settings.recent_files:
            name = " ".join(path.name.split())
            name = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, metrics.height() * 25)
            action = self._recent.addAction(name.replace("&", "&&"))
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.setToolTip(plain_tooltip(str(path)))
            action.setData(path)

    def _open_recent(self, action: QAction) -> None:
        self.open(action.data())
