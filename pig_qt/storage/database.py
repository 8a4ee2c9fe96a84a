"""Opens the history database, and recovers from locks, full disks and damage."""

import errno
import logging
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path

from pig_qt.atomic import replacing_path
from pig_qt.game.ways import Game
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage import migration
from pig_qt.storage.errors import HistoryError, HistorySetAside, OwnMistake, reason_for
from pig_qt.storage.schema import MIGRATIONS

PATIENCE = 0.5
"""Seconds to wait for another program that has the file, such as a backup tool."""
MOST_SET_ASIDE = 3
"""The most times in one run that a damaged database is renamed and a new one started.

If more files go bad, the disk is at fault.
"""
MOST_MIGRATIONS = 3
"""The most times in one run that a failing migration is tried. Each try copies the whole file."""

_UNUSABLE = QT_TR_NOOP("{path} cannot be used: {reason}.")
_NEWER = QT_TR_NOOP(
    "{path} was saved by a newer version of Pig, and has not been changed. Update Pig to use it."
)
_IN_USE = QT_TR_NOOP("Another copy of Pig is using your game history.")
_ITSELF = QT_TR_NOOP("Pig keeps your game history in that file. Choose another name or folder.")
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OURS = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_AUTH)
"""The error codes that a bug in Pig's SQL gives. Code 0 comes from Python's sqlite3 module."""
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)

log = logging.getLogger(__name__)


class Database:
    """The history database. Each use raises `HistoryError` if it fails.

    It connects on first use, and reconnects after each failure.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_set_aside: Callable[[HistorySetAside], object] = lambda error: None
        self.may_write: Callable[[], bool] = lambda: True
        self.on_game_saved: list[Callable[[sqlite3.Connection, int, Game], None]] = []
        """Features add to this list to store something with a game, in the same transaction."""
        self._connection: sqlite3.Connection | None = None
        self._file: os.stat_result | None = None
        self._patience = PATIENCE
        self._times_set_aside = 0
        self._last_failure = ""
        self._failed_migrations: list[sqlite3.Error] = []

    @property
    def exists(self) -> bool:
        """Whether the file exists. Unlike `Path.exists`, this never raises `PermissionError`."""
        return os.path.exists(self.path)  # noqa: PTH110

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction(write=False) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Run the `with` block as one transaction, which is safely on disk when the block ends."""
        if not self.may_write():
            raise HistoryError(_IN_USE)
        with self._transaction(write=True) as connection:
            yield connection

    @contextmanager
    def hurrying(self, hurry: bool) -> Iterator[None]:
        """Within the `with` block, do not wait for a locked database if `hurry` is true.

        An operation then fails at once. Normally Pig waits briefly for the lock, but that wait
        would delay its response to a click.
        """
        self._patience = 0 if hurry else PATIENCE
        try:
            yield
        finally:
            self._patience = PATIENCE
            if hurry:
                self.close()

    def back_up(self, path: Path) -> None:
        """Copy the database to `path`, even while it is in use.

        Raises `OSError` if the copy cannot be written.
        """
        if os.path.realpath(path) == os.path.realpath(self.path):
            raise HistoryError(_ITSELF)
        refusal = None
        with replacing_path(path) as partial:
            with self.reading() as db:
                try:
                    migration.write_copy(db, partial)
                except sqlite3.Error as error:
                    if not _cannot_write(error):
                        raise
                    refusal = OSError(errno.EIO, _reason(error, partial))
            # Raise this outside the transaction, which would blame the database for it.
            if refusal:
                raise refusal

    @contextmanager
    def erasing(self) -> Iterator[sqlite3.Connection]:
        """Like `writing`, but afterwards rebuild the file so that deleted data is unrecoverable."""
        with self.writing() as connection:
            yield connection
            connection.execute("INSERT INTO pending_wipes DEFAULT VALUES")
        _wipe_if_pending(connection)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def _transaction(self, write: bool) -> Iterator[sqlite3.Connection]:
        try:
            if not self._still_there():
                self.close()
            with self._connected(write) as connection, connection:
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield connection
        except _FAILURES as error:
            self.close()
            raise self._explain(error) from error

    def _connected(self, write: bool) -> AbstractContextManager[sqlite3.Connection]:
        if self._connection is None:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = self._open("mode=rwc")
                self._prepare(self._connection)
            except BaseException as error:
                self.close()
                if write or not _cannot_write(error):
                    raise
                return self._reading_only()
        return nullcontext(self._connection)

    @contextmanager
    def _reading_only(self) -> Iterator[sqlite3.Connection]:
        """Open the database for reading when the disk is full or the folder is read-only.

        This avoids creating SQLite's `-shm` file. An old database is migrated in memory.
        """
        log_file = Path(f"{self.path}-wal")
        has_log = log_file.exists() and log_file.stat().st_size > 0
        with closing(self._open("mode=rw" if has_log else "immutable=1")) as file:
            # This keeps the log's index in memory.
            file.execute("PRAGMA locking_mode = EXCLUSIVE")
            file.execute("PRAGMA temp_store = MEMORY")
            if self._version(file) == len(MIGRATIONS):
                yield file
                return
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                copy.text_factory = file.text_factory
                copy.execute("PRAGMA temp_store = MEMORY")
                file.backup(copy)
                migration.migrate(copy, MIGRATIONS, before=lambda version: None)
                yield copy

    def _open(self, option: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{_address(self.path)}?{option}",
            timeout=self._patience,
            isolation_level=None,
            uri=True,
        )
        connection.text_factory = lambda data: data.decode(errors="replace")
        self._file = self.path.stat()
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        version = self._version(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")
        if version < len(MIGRATIONS):
            self._migrate(connection)
        connection.execute("PRAGMA foreign_keys = ON")
        if self._patience and self.may_write():
            _wipe_if_pending(connection)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if len(self._failed_migrations) >= MOST_MIGRATIONS:
            raise self._failed_migrations[-1].with_traceback(None)
        try:
            migration.migrate(connection, MIGRATIONS, before=self._keep_old_version)
        except sqlite3.Error as error:
            if _code(error) in _OURS:
                self._failed_migrations.append(error)
            raise

    def _keep_old_version(self, version: int) -> None:
        if version:
            copy = self.path.with_stem(f"{self.path.stem}-version-{version}")
            with replacing_path(copy) as partial, closing(self._open("mode=rw")) as old:
                migration.write_copy(old, partial)

    def _version(self, connection: sqlite3.Connection) -> int:
        version = migration.version_of(connection)
        if version > len(MIGRATIONS):
            raise HistoryError(_NEWER, path=self.path)
        return version

    def _explain(self, error: Exception) -> HistoryError:
        if str(error) != self._last_failure:
            log.error("The history failed", exc_info=error)
        self._last_failure = str(error)
        if self._times_set_aside < MOST_SET_ASIDE and self._still_there() and self._damaged(error):
            with suppress(OSError):
                set_aside = HistorySetAside(self._set_aside())
                self._times_set_aside += 1
                self.on_set_aside(set_aside)
                return set_aside
        reason = _reason(error, self.path)
        ours = isinstance(error, sqlite3.Error) and _code(error) in _OURS
        return (OwnMistake if ours else HistoryError)(_UNUSABLE, path=self.path, reason=reason)

    def _damaged(self, error: Exception) -> bool:
        """Whether the error was caused by a damaged file, rather than by a bug in Pig's SQL."""
        if _code(error) in _CORRUPT:
            return True
        if _code(error) not in _OURS or isinstance(error, OSError):
            return False
        try:
            with closing(self._open("mode=rw")) as db:
                newer = migration.version_of(db) > len(MIGRATIONS)
                return not (newer or migration.has_its_tables(db, MIGRATIONS))
        except _FAILURES as second:
            # SQLite cannot even list the tables, or its complaint about them is not text.
            unreadable = str(second) == "unsupported file format"
            return unreadable or _code(second) in _CORRUPT or isinstance(second, UnicodeDecodeError)

    def _still_there(self) -> bool:
        """Whether the open file is still at its path, and has not been deleted or replaced."""
        try:
            return self._file is not None and os.path.samestat(self._file, self.path.stat())
        except OSError:
            return False

    def _set_aside(self) -> Path:
        stamp = f"{time.strftime('%Y-%m-%d')}-{os.urandom(3).hex()}"
        aside = self.path.with_stem(f"{self.path.stem}-damaged-{stamp}")
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{self.path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        return aside


def _wipe_if_pending(connection: sqlite3.Connection) -> None:
    """Rebuild the database file to remove all traces of deleted data, if a wipe is pending.

    `Database.erasing` requests the wipe. The write-ahead log is emptied too. If the wipe fails, the
    next connection tries again.

    SQLite's `secure_delete` setting is not enough. It does not clear pages that were freed before
    it was turned on.
    """
    with suppress(sqlite3.Error):
        if connection.execute("SELECT count(*) FROM pending_wipes").fetchone()[0]:
            connection.execute("VACUUM")
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                connection.execute("DELETE FROM pending_wipes")


def _address(path: Path) -> str:
    address = path.absolute().as_uri()
    if path.drive.startswith("\\"):
        # Add an empty host, so that a Windows network path is read as a path.
        return address.replace("file://", "file:////", 1)
    return address


def _reason(error: Exception, path: Path) -> str:
    """Return the reason for an error, to show to the player.

    This checks for a full disk, which SQLite often reports only as "disk I/O error".
    """
    with suppress(OSError):
        if _cannot_write(error) and shutil.disk_usage(path.parent).free < 2**16:
            error = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    return reason_for(error)


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _cannot_write(error: BaseException) -> bool:
    codes = (
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
    )
    return _code(error) in codes or isinstance(error, OSError)
