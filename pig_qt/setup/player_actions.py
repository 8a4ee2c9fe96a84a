"""The Edit, Merge and Delete actions, which are shared by all lists of players or pupils."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pig_qt.game.people import FAMILY, Person
from pig_qt.game.ways import Game
from pig_qt.models.people import Entry, People
from pig_qt.models.wording.language import Context, isolated, listed, sentences
from pig_qt.setup.merge_dialog import MergeDialog
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.storage import leftovers
from pig_qt.storage import people as stored
from pig_qt.ui import messages
from pig_qt.ui.fields import check

tr = Context("PlayerActions")

_Delete = Callable[[list[Entry], list[Path]], list[Path]]
"""A function that deletes a player or class, plus the given league entries and damaged files.

It returns the files that could not be removed.
"""


class PlayerActions:
    """Opens the dialogs that change a player. `People.changed` reports the result."""

    def __init__(self, people: People, owner: QWidget) -> None:
        self._people, self._owner = people, owner

    @property
    def _window(self) -> QWidget:
        """The parent window for the dialogs.

        The widget that owns these actions is not used as the parent, because deleting a player may
        close that widget.
        """
        return self._owner.window()

    def edit(self, person: Person) -> None:
        PersonDialog(self._window, self._people, person).open()

    def can_merge(self, person: Person) -> bool:
        return len(self._people.members(person.group, unnamed=True)) > 1

    def merge(self, person: Person) -> None:
        """Open the dialog that merges another player of the same family or class into this one."""
        MergeDialog(self._window, self._people, person).open()

    def delete(self, person: Person, current: Game | None = None) -> None:
        """Say what deleting the player does, and delete them if the user agrees.

        `current` is the game that is being played, if there is one.
        """
        with messages.reporting(self._window):
            games = stored.games_of(self._people.database, person)
            if person.group == FAMILY:
                detail = _effects_for_player(person, games, current)
            else:
                detail = _effects_for_pupil(games)
            delete = partial(self._people.delete, person)
            self._confirm(person.name, detail, person.group, [person], delete)

    def delete_class(self, group: int) -> None:
        """Say what deleting the whole class removes, and delete it if the user agrees."""
        with messages.reporting(self._window):
            pupils = self._people.members(group)
            games = stored.count_class_games(self._people.database, group, pupils)
            detail = tr(
                "Pig will delete this class, its %n pupil(s) and their strategies.", "", len(pupils)
            )
            if games:
                played = tr("Its %n game(s) will be removed from History.", "", games)
                detail = sentences(detail, played)
            delete = partial(self._people.delete_class, group)
            self._confirm(self._people.title(group), detail, group, pupils, delete, whole=True)

    def _confirm(
        self,
        name: str,
        detail: str,
        group: int,
        people: Sequence[Person],
        delete: _Delete,
        whole: bool = False,
    ) -> None:
        """Ask the user to confirm deleting `people`, and call `delete` if the user agrees.

        `name` is shown in the question, and `detail` under it. The dialog has a check box for each
        league entry or damaged history file that may belong to these people. The ticked ones are
        passed to `delete`.

        Pass `whole=True` when all of `group` is being deleted. The entries in that group's league
        are then not listed.
        """
        window, skipped = self._window, group if whole else None
        certain = dict.fromkeys(
            self._describe(entry, group)
            for entry in self._people.league_entries_of(people)
            if entry.group != skipped
        )
        if certain:
            text = tr("Their strategies will be deleted too: {entries}.")
            detail = sentences(detail, text.format(entries=listed(certain)))
        entries, copies = {}, {}
        for entry, likely in self._people.similar_entries(people, skipped).items():
            text = tr("Also delete the strategy named {entry}")
            text = text.format(entry=self._describe(entry, group))
            entries[entry] = check("deleteEntry", text.replace("&", "&&"), likely)
        names = [person.name for person in people]
        for copy, likely in leftovers.damaged_copies(self._people.database.path, names).items():
            text = tr("Also delete the damaged history file {file}").format(
                file=isolated(copy.name)
            )
            copies[copy] = check("deleteCopy", text.replace("&", "&&"), likely)

        def delete_ticked() -> None:
            with messages.reporting(window):
                remaining = delete(
                    [entry for entry, box in entries.items() if box.isChecked()],
                    [copy for copy, box in copies.items() if box.isChecked()],
                )
                if remaining:
                    _warn_about(remaining, window)

        messages.confirm(
            window,
            tr("Delete {name}?").format(name=isolated(name)),
            sentences(detail, tr("This cannot be undone.")),
            tr("Delete"),
            delete_ticked,
            [*entries.values(), *copies.values()],
        )

    def _describe(self, entry: Entry, own_group: int) -> str:
        """Return a league entry's name. If it is not in `own_group`, add its group's name."""
        if entry.group == own_group:
            return isolated(entry.row.name)
        return f"{isolated(entry.row.name)} ({isolated(self._people.title(entry.group))})"


def _effects_for_player(person: Person, games: stored.GamesOfPlayer, current: Game | None) -> str:
    """Say what deleting a family member does, leaving out whatever does not apply to them."""
    seated = {each.person for each in current.players if each.seats_person} if current else set()
    is_playing = person.id in seated
    now, past = [], []
    if is_playing:
        now.append(tr("{name} is in the current game.").format(name=isolated(person.name)))
    if games.unfinished or (is_playing and len(seated) > 1):
        now.append(tr("A computer player will take their place in unfinished games and matches."))
    if games.played or (is_playing and len(seated) == 1):
        past.append(tr("Their records and their games against the computer will be deleted."))
    if games.with_others:
        past.append(tr("Games with other people will stay in History, without this player’s name."))
    return "\n\n".join(sentences(*part) for part in (now, past) if part)


def _effects_for_pupil(games: stored.GamesOfPlayer) -> str:
    goes_on = tr("Unfinished games will go on without this pupil.")
    stays = tr("The class’s games will stay in History, without this pupil’s name.")
    return sentences(goes_on if games.unfinished else "", stays if games.with_others else "")


def _warn_about(files: Sequence[Path], window: QWidget) -> None:
    text = tr("Pig could not remove these files, which may still contain a deleted player’s name:")
    messages.warn(window, text, "\n".join(isolated(str(path)) for path in files))
