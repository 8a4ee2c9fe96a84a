"""The platform's file dialogs, opened without blocking."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QWidget

from pig_qt.storage.errors import ReadableError
from pig_qt.widgets.kit import messages
from pig_qt.wording.language import Context, explain

tr = Context("FileDialogs")


def choose_file(
    parent: QWidget,
    title: str,
    folder: Path | None,
    kinds: dict[str, str],
    then: Callable[[Path], None],
) -> None:
    """`kinds` maps each suffix to its name."""
    dialog = _dialog(parent, title, folder, {**kinds, "": tr("All files")})
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def save_file(
    parent: QWidget,
    title: str,
    proposal: Path,
    kinds: dict[str, str],
    write: Callable[[Path], None],
) -> None:
    """Ask where, and call `write`. If that fails, say why."""

    def save(name: str) -> None:
        try:
            write(Path(name))
        except (OSError, ReadableError) as error:
            why = explain(error) if isinstance(error, ReadableError) else error.strerror
            text = tr("“{file}” could not be saved.").format(file=Path(name).name)
            messages.warn(parent, text, why or str(error))

    dialog = _dialog(parent, title, proposal.parent if proposal.is_absolute() else None, kinds)
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    suffixes = dict(zip(dialog.nameFilters(), kinds, strict=True))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.selectFile(f"{proposal.name}.{dialog.defaultSuffix()}")
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes.get(chosen, "")))
    dialog.fileSelected.connect(save)
    dialog.open()


def _dialog(
    parent: QWidget, title: str, folder: Path | None, kinds: dict[str, str]
) -> QtWidgets.QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = folder or (Path(documents) if Path(documents).is_dir() else Path.home())
    dialog = QtWidgets.QFileDialog(parent, title, str(start))
    patterns = {name: f"*.{suffix}" if suffix else "*" for suffix, name in kinds.items()}
    dialog.setNameFilters([f"{name} ({pattern})" for name, pattern in patterns.items()])
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
