"""Creates the application's models and connects them to each other."""

import json
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from pig_qt.game import Variant
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.autosave import Autosave
from pig_qt.models.chosen_class import ChosenClass
from pig_qt.models.game_loader import GameLoader
from pig_qt.models.game_model import Dice, GameModel
from pig_qt.models.known_phones import KnownPhones
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.pace import Pace
from pig_qt.models.people import People
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings
from pig_qt.storage.database import Database
from pig_qt.storage.name_matching import path_mentions


class Session(QObject):
    """Creates and owns every model.

    The window and the features get the session. Other code gets only the models that it needs.
    """

    closing = Signal()

    def __init__(
        self,
        folder: Path,
        dice: Dice,
        pace: Pace | None = None,
        may_write: Callable[[], bool] = lambda: True,
    ) -> None:
        """Create the models for a data folder.

        If `pace` is given, it is used instead of the saved pace until Pig quits or the user chooses
        another. `may_write` is a function that returns False if another Pig has locked the folder.
        """
        super().__init__()
        self.settings = settings = Settings(folder, self)
        settings.pace_for_this_run = pace
        self.database = Database(folder / "history.sqlite")
        settings.may_write = self.database.may_write = may_write
        self.solvers = SolverPool(folder / "cache")
        self.game = game = GameModel(dice, self)
        self.series = Series(game, self)
        self.autosave = Autosave(game, self.database, self.series, self)
        self.people = people = People(self.database, self.autosave.write_queue, self)
        self.loader = GameLoader(game, self.autosave, self.series, settings, people, self)
        self.chosen_class = ChosenClass(game, self.loader, people, self)
        self.known_phones = KnownPhones(settings, people, self)
        game.identify = people.identify
        people.changed.connect(game.refresh_players)
        people.deleted.connect(self._on_deleted)
        people.renamed.connect(self._on_renamed)
        # Queued, because the signal comes from the middle of a write.
        self.autosave.write_queue.trouble_over.connect(
            self.migrate_settings, Qt.ConnectionType.QueuedConnection
        )

    def migrate_settings(self) -> None:
        """Bring old settings up to date.

        This may be the first use of the history database, and so may report an error. Call it only
        once the language is set and something is connected to `WriteQueue.trouble`.
        """
        if self.settings.is_old:
            from pig_qt.models.old_settings import migrate

            migrate(self.settings, self.people)

    @property
    def own_dice(self) -> list[Variant]:
        """The custom dice rules that the user has saved, plus the current game's dice rules."""
        named, record = self.settings.house_rules, self.game.record
        if record is None or record.rules.scoring in named:
            return [*named]
        return [*named, record.rules.scoring]

    def _on_renamed(self, old: Person, new: Person) -> None:
        """Update the settings after a person was renamed or merged.

        If the saved New Game setup has the old name, that name is replaced by the person's id.
        Files with the old name in their path are dropped from the recent files. If two players of
        the current game were merged, that game is closed.
        """
        settings, seated = self.settings, {player.person for player in self.game.players}
        if old.id != new.id and {old.id, new.id} <= seated:
            # Nobody can play against themselves. This game is not in the history, because
            # people who have a stored game against each other cannot be merged.
            self.game.start(None)
        if old.group == FAMILY and (setup := settings.setup.pointing_at(old)) != settings.setup:
            settings.setup = setup
        self._forget_files(
            lambda path: path_mentions(path, old.name) and not path_mentions(path, new.name)
        )

    def _on_deleted(self, gone: tuple[list[Person], set[int]]) -> None:
        """Remove deleted people from the current game and from the settings.

        The game is closed if nobody is left to play it, or if it was open only for viewing.
        """
        (people, groups), record, settings = gone, self.game.record, self.settings
        ids, names = {each.id for each in people}, [each.name for each in people]
        seated = {each.person for each in self.game.players if each.seats_person and each.person}
        if record and record.player_group in groups:
            self.game.start(None)
        elif seated & ids:
            if self.game.is_copy or seated <= ids:
                self.game.start(None)
            else:
                self.game.remove_deleted(ids)
        settings.setup = settings.setup.without_strangers(self.people)
        self._forget_files(lambda path: any(path_mentions(path, name) for name in names))
        if any(json.dumps(name).lower() in settings.invitation.lower() for name in names):
            # If the invitation is still open, the phones feature saves it again.
            settings.invitation = ""
        settings.store_now()

    def _forget_files(self, unwanted: Callable[[str], bool]) -> None:
        recent = self.settings.recent_files
        self.settings.recent_files = tuple(path for path in recent if not unwanted(str(path)))

    def close(self) -> None:
        self.closing.emit()
        self.solvers.close()
        self.autosave.write_queue.close()
        self.settings.close()
        self.deleteLater()
