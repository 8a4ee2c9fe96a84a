"""Plays the sounds through the operating system's own audio player.

Audio libraries cost too much. QtMultimedia would add 60 MiB to each installer. miniaudio loads
NumPy, which uses 30 MiB of memory, and prints ALSA errors if there is no sound device.
"""

from __future__ import annotations

import ctypes
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QStandardPaths

from pig_qt.assets import resource
from pig_qt.models.pace import one_shot
from pig_qt.models.settings import Settings
from pig_qt.table.scene import BIG, Beat, Scene

PROGRAMS = ("afplay", "pw-play", "paplay", "aplay")
VOICES = 3
"""How many sounds can play at once. Any more are dropped."""
_FROM_MEMORY = 0x1 | 0x2 | 0x4
"""The flags SND_ASYNC, SND_NODEFAULT and SND_MEMORY of Windows' `PlaySound`."""


def sound_for(scene: Scene) -> str:
    """Return the name of the sound for the current animation step, such as "throw", or ""."""
    if scene.beat is Beat.THROW:
        return "throw"
    if scene.beat is Beat.WIN:
        return "kind" if scene.consoling else "win"
    if scene.closing:
        name = "hold" if scene.banking else "lost"
        return f"big-{name}" if scene.stake >= BIG else name
    return "roll" if scene.beat is Beat.GAIN else ""


class Sound(QObject):
    """Plays the sound for each move.

    The system's audio programs are tried in order. A program that fails moves to the end of the
    list.
    """

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._programs = list(PROGRAMS)
        self._next = Path()
        self._timer = one_shot(self, self._play)

    def accompany(self, scene: Scene) -> None:
        self.play(sound_for(scene))

    def play(self, name: str) -> None:
        if name and self._settings.sound:
            self._next = resource(f"sounds/{name}.wav")
            # Play the sound after the repaint, and only for the latest of several quick moves.
            self._timer.start(15)

    def close(self) -> None:
        self._timer.stop()
        if sys.platform == "win32":
            # Windows must stop reading a sound from memory before Python frees that memory.
            ctypes.windll.winmm.PlaySoundW(None, None, 0)
        for process in self.findChildren(QProcess):
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()

    def _play(self) -> None:
        if sys.platform == "win32":
            _play_on_windows(self._next)
        else:
            program = next(filter(QStandardPaths.findExecutable, self._programs), None)
            if program and len(self.findChildren(QProcess)) < VOICES:
                self._start(program)

    def _start(self, program: str) -> None:
        process = QProcess(self)
        process.setProcessEnvironment(_system_environment())
        process.setStandardOutputFile(os.devnull)
        process.setStandardErrorFile(os.devnull)
        process.finished.connect(self._on_ended)
        process.errorOccurred.connect(self._on_ended)
        process.start(program, [str(self._next)])

    def _on_ended(self) -> None:
        process = self.sender()
        assert isinstance(process, QProcess)
        process.deleteLater()
        failed = process.exitCode() or process.error() != QProcess.ProcessError.UnknownError
        if failed:
            self._programs.sort(key=lambda program: program == process.program())


def _play_on_windows(path: Path) -> None:
    """Play through MCI, which lets sounds overlap, or from memory if MCI fails.

    MCI refuses a path of more than 127 characters. `PlaySound` needs no path, but it cuts off the
    previous sound.
    """
    if sys.platform == "win32":
        winmm = ctypes.windll.winmm
        # Opening fails harmlessly if the sound is already open, so only the second result counts.
        winmm.mciSendStringW(f'open "{path}" alias {path.stem}', None, 0, None)
        if winmm.mciSendStringW(f"play {path.stem} from 0", None, 0, None):
            with suppress(OSError):
                winmm.PlaySoundW(_kept_in_memory(path), None, _FROM_MEMORY)


@cache
def _kept_in_memory(path: Path) -> bytes:
    """Return the file's bytes, which must stay alive for as long as Windows plays them."""
    return path.read_bytes()


def _system_environment() -> QProcessEnvironment:
    """Return the environment without the frozen app's libraries, for a system program."""
    environment = QProcessEnvironment.systemEnvironment()
    if getattr(sys, "frozen", False):
        environment.insert("LD_LIBRARY_PATH", environment.value("LD_LIBRARY_PATH_ORIG"))
    return environment
