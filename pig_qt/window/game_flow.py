"""Opens the setup dialogs, and asks before the players leave a game."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.game import Record
from pig_qt.game.rules import Way
from pig_qt.game.ways import Game
from pig_qt.models.game_loader import LeaveQuestion
from pig_qt.models.game_model import Origin
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup
from pig_qt.models.wording.language import Context, isolated, listed
from pig_qt.models.wording.names import lists_not_saved, name_of, rules_name, shortened
from pig_qt.setup.setup_dialog import SetupDialog
from pig_qt.ui import messages
from pig_qt.window.hooks import Hooks
from pig_qt.window.menus import Menus

tr = Context("GameFlow")

NEW_GAME, CLASS_SETUP = SetupDialog.stored_name, "classSetupDialog"
"""The names of the setup dialogs in `Hooks.setup_dialogs`."""

_MOST_NAMED = 4


class GameFlow(QObject):
    moving_on = Signal()
    """The players have asked for another game, so any pending winner dialog is cancelled."""

    def __init__(self, window: QWidget, session: Session, menus: Menus, hooks: Hooks) -> None:
        super().__init__(window)
        self._window, self._session, self._hooks = window, session, hooks
        self._put_aside: Setup | None = None
        """What New Game showed when Escape closed it. It is kept until another game starts."""
        session.game.started.connect(self._put_setup_aside)
        hooks.setup_dialogs[NEW_GAME] = self._show_new_game
        menus.new_game.triggered.connect(lambda: self.set_up(NEW_GAME))
        session.loader.must_ask.connect(self._ask_before_leaving)
        session.loader.lists_at_risk.connect(self._ask_about_lists)

    def can_set_up(self, dialog_name: str) -> bool:
        return dialog_name in self._hooks.setup_dialogs

    def set_up(self, dialog_name: str) -> None:
        """Show a setup dialog, once the players have agreed to leave any game in progress."""
        self.moving_on.emit()
        self._session.people.load()
        self._session.loader.before_setup(self._hooks.setup_dialogs[dialog_name])

    def name_of_game(self, game: Game) -> str:
        """Return a game's name, such as "Pig, to 100". A class game's name includes the class."""
        name = rules_name(game.rules)
        if isinstance(game, Record) and game.challenge:
            return self._hooks.name_challenge(game.challenge) or name
        if game.rules.way is Way.CLASS and game.player_group:
            title = self._session.people.title(game.player_group)
            return f"{isolated(shortened(title, 20))} · {name}"
        return name

    def _with_players(self, game: Game) -> str:
        """Return a game's name, followed by the players' names.

        The players are left out in a class game, or if there are too many to list.
        """
        has_names = game.rules.way is not Way.CLASS and len(game.players) <= _MOST_NAMED
        names = [listed(map(name_of, game.players))] if has_names else []
        return " · ".join([self.name_of_game(game), *names])

    def _ask_about_lists(self, go_ahead: Callable[[], None]) -> None:
        front = QApplication.activeModalWidget() or self._window
        messages.confirm(front, tr("Quit without saving?"), lists_not_saved(), tr("Quit"), go_ahead)

    def _ask_before_leaving(self, leaving: LeaveQuestion) -> None:
        verbs = {
            None: tr("Quit"),
            Origin.SETUP: tr("Start Challenge") if leaving.for_challenge else tr("New Game"),
            Origin.REMATCH: tr("Rematch"),
            Origin.HISTORY: tr("Open"),
            Origin.FILE: tr("Open"),
            Origin.REVIEW: tr("Try Again"),
        }
        front = QApplication.activeModalWidget() or self._window
        text = tr("Leave this game?") if leaving.finished else tr("Leave this game unfinished?")
        detail = tr("You can continue this game later from History.")
        if leaving.unsaved:
            detail = tr(
                "This game is not saved, and may be lost. To keep it, press Cancel and choose "
                "Save As in the Game menu."
            )
        # A page may be covering the game, so say which game is meant.
        detail = f"{self._with_players(self._session.game.current)}\n\n{detail}"
        messages.confirm(front, text, detail, verbs[leaving.making_way_for], leaving.go_ahead)

    def _show_new_game(self) -> None:
        session = self._session
        last, self._put_aside = self._put_aside or session.settings.setup, None
        dialog = SetupDialog(last, session.settings, session.solvers, session.people, self._window)
        dialog.chosen.connect(session.loader.new_game)
        dialog.put_aside.connect(self._put_setup_aside)
        self._hooks.setup_opened.emit(dialog)
        dialog.open()

    def _put_setup_aside(self, setup: Setup | None = None) -> None:
        self._put_aside = setup
