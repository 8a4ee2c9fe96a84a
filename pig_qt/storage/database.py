"""Opens the history database, and copes with whatever is wrong with it."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pig_qt.game.text import QT_TR_NOOP
from pig_qt.storage import migration
from pig_qt.storage.errors import HistoryError, HistorySetAside
from pig_qt.storage.schema import MIGRATIONS

PATIENCE = 0.5
"""Seconds to wait for another copy of the app."""
MOST_SET_ASIDE = 3
"""In one run. If new files keep going bad, the disk is at fault, and more of them help nobody."""

_UNUSABLE = QT_TR_NOOP("{path} cannot be used: {reason}.")
_NEWER = QT_TR_NOOP("{path} is from a newer Pig, and is left as it is. Update Pig to use it.")
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)

log = logging.getLogger(__name__)


class Database:
    """The history's file. Each use raises `HistoryError` if it fails.

    It connects when it is first used, and afresh after each failure.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_set_aside: Callable[[HistorySetAside], object] = lambda error: None
        self._connection: sqlite3.Connection | None = None
        self._file: os.stat_result | None = None
        self._patience = PATIENCE
        self._times_set_aside = 0
        self._last_failure = ""

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction(write=False) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """What the block did is on the disk when it ends, or else none of it is."""
        with self._transaction(write=True) as connection:
            yield connection

    @contextmanager
    def hurrying(self, hurry: bool) -> Iterator[None]:
        """In a hurry it does not wait for a lock, so that one that stays holds up no click."""
        self._patience = 0 if hurry else PATIENCE
        try:
            yield
        finally:
            self._patience = PATIENCE
            if hurry:
                self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def _transaction(self, write: bool) -> Iterator[sqlite3.Connection]:
        try:
            if not self._still_there():
                self.close()
            connection = self._connection or self._connect(write)
            with connection:
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                # A newer Pig may have migrated it since it was opened.
                self._version(connection)
                yield connection
        except _FAILURES as error:
            self.close()
            raise self._explain(error) from error

    def _connect(self, write: bool) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = self._open("mode=rwc")
            self._prepare(self._connection)
        except BaseException as error:
            self.close()
            if write or not _read_only(error) or Path(f"{self.path}-wal").exists():
                raise
            # SQLite cannot make its lock file here, so nothing can be changing the database.
            self._connection = self._open("immutable=1")
        return self._connection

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
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if version < len(MIGRATIONS):
            migration.migrate(connection, MIGRATIONS, before=self._keep_old_version)

    def _keep_old_version(self, version: int) -> None:
        if version:
            copy = self.path.with_stem(f"{self.path.stem}-version-{version}")
            with closing(self._open("mode=rw")) as old:
                migration.write_copy(old, copy)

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
        reason = getattr(error, "strerror", None) or error
        return HistoryError(_UNUSABLE, path=self.path, reason=reason)

    def _damaged(self, error: Exception) -> bool:
        """Whether the file is to blame. "No such column" can as well be a mistake in our SQL."""
        if _code(error) in _CORRUPT:
            return True
        if _code(error) not in (0, sqlite3.SQLITE_ERROR) or isinstance(error, OSError):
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
        """Another copy of the app may have set the file aside, and begun a sound one."""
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


def _address(path: Path) -> str:
    address = path.absolute().as_uri()
    if path.drive.startswith("\\"):
        # An empty host, so that a Windows network path is read as a path.
        return address.replace("file://", "file:////", 1)
    return address


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _read_only(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
