"""The sounds, with a stand-in for Windows' multimedia library."""

import re
import shutil
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject

from pig_qt.assets import resource
from pig_qt.table import sound
from tests.support.seat import ring

WAVE = resource("sounds/roll.wav")
SND_ASYNC, SND_MEMORY = 0x1, 0x4


class Winmm:
    """Like Windows, it refuses a path of more than 127 characters, and an alias that is in use."""

    def __init__(self):
        self.opened, self.heard = set(), []

    def mciSendStringW(self, command, *_):
        if opening := re.fullmatch(r'open "(.*)" alias (\S+)', command):
            if len(opening[1]) > 127 or opening[2] in self.opened:
                return 1
            self.opened.add(opening[2])
        elif (alias := re.fullmatch(r"play (\S+) from 0", command)[1]) in self.opened:
            self.heard.append(alias)
        else:
            return 1
        return 0

    def PlaySoundW(self, data, _module, flags):
        assert data is None or (flags & SND_ASYNC and flags & SND_MEMORY)
        self.heard.append(data or "stop")


@pytest.mark.parametrize("is_long", [False, True])
def test_each_sound_plays_once_however_long_its_path_is(app, monkeypatch, tmp_path, is_long):
    winmm, folder = Winmm(), tmp_path / ("x" * 128 if is_long else "")
    folder.mkdir(exist_ok=True)
    shutil.copy(WAVE, folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sound, "resource", lambda _: folder.relative_to(tmp_path) / WAVE.name)
    monkeypatch.setattr(sound, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(sound, "ctypes", SimpleNamespace(windll=SimpleNamespace(winmm=winmm)))
    player = sound.Sound(SimpleNamespace(sound=True), _owner := QObject())
    for _ in range(2):
        player.play("roll")
        ring(player)
    player.close()
    assert winmm.heard == [WAVE.read_bytes() if is_long else "roll"] * 2 + ["stop"]
