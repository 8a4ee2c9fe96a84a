"""Opens the history database, and copes with whatever is wrong with it."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pig_qt.game.text import QT_TR_NOOP
from pig_qt.storage.errors import HistoryError, HistorySetAside
from pig_qt.storage.schema import MIGRATIONS

PATIENCE = 0.5
"""Seconds to wait for another copy of the app."""

_UNUSABLE = QT_TR_NOOP("{path} cannot be used: {reason}.")
_NEWER = QT_TR_NOOP("{path} is from a newer Pig, and is left as it is. Update Pig to use it.")


class Database:
    """Connects when it is first used, and afresh after each failure. Raises `HistoryError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_set_aside: Callable[[HistorySetAside], object] = lambda error: None
        self._connection: sqlite3.Connection | None = None
        self._file: os.stat_result | None = None
        self._patience = PATIENCE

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
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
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
        # An empty host, so that a Windows network path is read as a path.
        uri = (
            self.path.absolute()
            .as_uri()
            .replace("file://", "file:////", self.path.drive.startswith("\\"))
        )
        address = f"{uri}?{option}"
        connection = sqlite3.connect(address, self._patience, isolation_level=None, uri=True)
        connection.text_factory = lambda data: data.decode(errors="replace")
        self._file = self.path.stat()
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        version = self._version(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if version < len(MIGRATIONS):
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for step in MIGRATIONS[self._version(connection) :]:
                    for statement in step:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise HistoryError(_NEWER, path=self.path)
        return version

    def _explain(self, error: Exception) -> HistoryError:
        if _damaged(error) and self._still_there():
            with suppress(OSError):
                set_aside = HistorySetAside(self._set_aside())
                self.on_set_aside(set_aside)
                return set_aside
        reason = getattr(error, "strerror", None) or error
        return HistoryError(_UNUSABLE, path=self.path, reason=reason)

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


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _read_only(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


def _damaged(error: Exception) -> bool:
    signs = ("no such table", "no such column", "unsupported file format", "table ")
    return (
        _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or isinstance(error, UnicodeDecodeError)
        or str(error).startswith(signs)
    )
