"""The platform's file dialogs, opened without blocking."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from pig_qt.models.wording.language import Context, explain
from pig_qt.storage.errors import ReadableError, reason_for
from pig_qt.ui import messages

tr = Context("FileDialogs")


def choose_file(
    parent: QWidget,
    title: str,
    folder: Path | None,
    kinds: dict[str, str],
    then: Callable[[Path], None],
) -> None:
    """Ask for an existing file, and call `then` with its path once the dialog has closed.

    `kinds` maps a suffix, or several separated by spaces, to the name of the file type.
    """
    dialog = _dialog(parent, title, folder, {**kinds, "": tr("All files")})
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    dialog.open()


def save_file(
    parent: QWidget,
    title: str,
    proposal: Path,
    kinds: dict[str, str],
    write: Callable[[Path], None],
    also: Sequence[str] = (),
) -> None:
    """Ask where to save a file, and call `write` with the path. If that fails, say why.

    `proposal` is the suggested path, without a suffix. `also` lists further suffixes that `write`
    supports but the dialog does not offer.
    """

    def save(path: Path) -> None:
        try:
            write(path)
        except (OSError, ReadableError) as error:
            if isinstance(error, OSError):
                error = ReadableError("{reason}", reason=reason_for(error))
            text = tr("“{file}” could not be saved.").format(file=path.name)
            messages.warn(parent, text, explain(error))

    def on_accepted() -> None:
        typed = Path(dialog.selectedFiles()[0])
        path = with_suffix(typed, chosen_kind(), [*kinds, *also], picked=bool(picks))
        # The dialog confirmed overwriting only for the typed name, not for the changed suffix.
        if path != typed and os.path.lexists(path):
            text = tr("“{file}” exists already.").format(file=path.name)
            detail = tr("Do you want to replace it?")
            messages.confirm(parent, text, detail, tr("&Replace"), partial(save, path))
        else:
            save(path)

    def chosen_kind() -> str:
        suffixes = dict(zip(dialog.nameFilters(), kinds, strict=True))
        return suffixes.get(dialog.selectedNameFilter(), next(iter(kinds)))

    dialog = _dialog(parent, title, proposal.parent if proposal.is_absolute() else None, kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(f"{proposal.name}.{next(iter(kinds))}")
    picks: list[str] = []
    dialog.filterSelected.connect(lambda kind: picks.append(kind))
    dialog.accepted.connect(on_accepted)
    _keep_dots(dialog, kinds)
    dialog.open()


def _keep_dots(dialog: QFileDialog, kinds: dict[str, str]) -> None:
    """Keep a typed name that contains dots when the user changes the file type.

    Qt's own dialog would treat everything after the last dot as a suffix and replace it.
    """
    typed: list[str] = []

    def restore() -> None:
        if field and typed and Path(typed[-1]).suffix[1:].lower() not in kinds:
            field.setText(typed[-1])

    if field := dialog.findChild(QLineEdit, "fileNameEdit"):
        field.textEdited.connect(lambda text: typed.append(text))
        dialog.filterSelected.connect(restore)


def with_suffix(typed: Path, chosen: str, known: Sequence[str], picked: bool = False) -> Path:
    """Return the path to save to, which is `typed` with a suitable suffix.

    `chosen` is the suffix of the file type selected in the dialog. `known` lists all supported
    suffixes, starting with the one that the dialog suggested. `picked` is true if the user selected
    the file type themselves.

    If `typed` has no supported suffix, `chosen` is appended. If it has the suggested suffix, or if
    `picked` is true, `chosen` replaces the suffix. Otherwise `typed` is returned unchanged.
    """
    suffix = typed.suffix.removeprefix(".").lower()
    if suffix not in known:
        return typed.with_name(f"{typed.name.rstrip('.')}.{chosen}")
    return (
        typed.with_suffix(f".{chosen}")
        if suffix != chosen and (picked or suffix == known[0])
        else typed
    )


def _dialog(parent: QWidget, title: str, folder: Path | None, kinds: dict[str, str]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places = (folder, documents, Path.home(), Path())
    start = next(each for each in places if os.path.isdir(each or ""))  # noqa: PTH112
    dialog = QFileDialog(parent, title, str(start))
    patterns = {name: " ".join(f"*.{s}" for s in key.split()) or "*" for key, name in kinds.items()}
    dialog.setNameFilters([f"{name} ({pattern})" for name, pattern in patterns.items()])
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
