"""Plays the sounds through the system's own player. Qt's would add 60 MiB to each installer."""

from __future__ import annotations

import contextlib
import os
import sys

from PySide6 import QtCore
from PySide6.QtCore import QObject, QStandardPaths

from pig_qt.assets import resource
from pig_qt.models.pace import one_shot
from pig_qt.models.scene import BIG, Beat, Spectacle
from pig_qt.models.settings import Settings

PROGRAMS = ("afplay", "pw-play", "paplay", "aplay")
VOICES = 3
"""How many sounds can play at once. One more is dropped."""


def sound_for(scene: Spectacle) -> str:
    """The sound with which the scene's beat begins, if it has one."""
    if scene.beat is Beat.THROW:
        return "throw"
    if scene.beat is Beat.WIN:
        return "kind" if scene.consoling else "win"
    if scene.closing:
        name = "hold" if scene.banking else "lost"
        return f"big-{name}" if scene.stake >= BIG else name
    return "roll" if scene.beat is Beat.GAIN else ""


class Sound(QObject):
    """Plays each move's sound.

    A program that fails is dropped for the next, so without an audio device none is left.
    """

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._programs = list(PROGRAMS)
        self._next = ""
        self._timer = one_shot(self, self._play)

    def accompany(self, scene: Spectacle) -> None:
        self.play(sound_for(scene))

    def play(self, name: str) -> None:
        if name and self._settings.sound:
            self._next = str(resource(f"sounds/{name}.wav"))
            # After the repaint, and only the latest of several quick moves.
            self._timer.start(15)

    def close(self) -> None:
        self._timer.stop()
        for process in self.findChildren(QtCore.QProcess):
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()

    def _play(self) -> None:
        if sys.platform == "win32":
            import winsound

            with contextlib.suppress(RuntimeError):
                flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
                winsound.PlaySound(self._next, flags)
        else:
            self._programs = [
                name for name in self._programs if QStandardPaths.findExecutable(name)
            ]
            if self._programs and len(self.findChildren(QtCore.QProcess)) < VOICES:
                self._start(self._programs[0])

    def _start(self, program: str) -> None:
        process = QtCore.QProcess(self)
        process.setProcessEnvironment(_system_environment())
        process.setStandardOutputFile(os.devnull)
        process.setStandardErrorFile(os.devnull)
        process.finished.connect(self._on_ended)
        process.errorOccurred.connect(self._on_ended)
        process.start(program, [self._next])

    def _on_ended(self) -> None:
        process = self.sender()
        assert isinstance(process, QtCore.QProcess)
        process.deleteLater()
        failed = process.exitCode() or process.error() != QtCore.QProcess.ProcessError.UnknownError
        if failed and process.program() in self._programs:
            self._programs.remove(process.program())


def _system_environment() -> QtCore.QProcessEnvironment:
    """Without the frozen app's own libraries, which a system program must not load."""
    environment = QtCore.QProcessEnvironment.systemEnvironment()
    if getattr(sys, "frozen", False):
        environment.insert("LD_LIBRARY_PATH", environment.value("LD_LIBRARY_PATH_ORIG"))
    return environment
