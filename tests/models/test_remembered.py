"""Settings that hold JSON, with any part of it replaced by something else."""

import json
from contextlib import closing
from functools import reduce
from operator import getitem
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QObject

from pig_qt.models.known_phones import KnownPhones
from pig_qt.models.people import People
from pig_qt.models.settings import OpenInvitation, Settings
from pig_qt.models.setup import ClassSetup, Setup
from pig_qt.models.write_queue import WriteQueue
from pig_qt.phones.invitation import Invitation
from pig_qt.phones.seating import PhoneSeating
from pig_qt.phones.server import access
from pig_qt.storage.database import Database

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)
GUEST = ["id", "playing", 7, 7]


def recalled(kept):
    kept.evening = OpenInvitation(OpenInvitation.today(), 0.0)
    with TemporaryDirectory() as folder, closing(Database(Path(folder, "pig.db"))) as database:
        people = People(database, WriteQueue(database, kept), kept)
        seating = PhoneSeating(people, KnownPhones(kept, people, kept), kept)
        invitation = Invitation(kept, seating, ("127.0.0.1", 0), kept)
        return access.is_code(invitation.code) and json.dumps(invitation.seating.picture())


READERS = {
    "setup": (json.loads(str(Setup())), lambda kept: kept.setup.rules.target > 0),
    "recent_files": (["a.pig"], lambda kept: isinstance(kept.recent_files, tuple)),
    "class_setup": (
        json.loads(str(ClassSetup())),
        lambda kept: kept.class_setup.rules.rounds > 0,
    ),
    "invitation": (
        [access.new_code(), "127.0.0.1", 5000, True, False, [GUEST], [[7, "Ann", "owl", 1]], 1],
        recalled,
    ),
    "known_phones": (
        {"id": [7, 8]},
        lambda kept: all(id_ > 0 for ids in kept.known_phones.values() for id_ in ids),
    ),
    "evening": (
        [OpenInvitation.today(), 1.5, "newGame"],
        lambda kept: type(kept.evening.began) is float,
    ),
}
"""For each key: a sound value, and whether what is read from the settings can be used."""


def places(value, place=()):
    yield place
    if isinstance(value, list | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*place, key))


@pytest.mark.parametrize("key", READERS)
@settings(max_examples=150)
@given(data=st.data())
def test_whatever_was_remembered_gives_something_usable(app, tmp_path, key, data):
    sound, usable = READERS[key]
    whole = json.loads(json.dumps([sound]))
    *way, last = data.draw(st.sampled_from(list(places(sound, (0,)))))
    reduce(getitem, way, whole)[last] = data.draw(ANYTHING)
    owner = QObject()
    kept = Settings(tmp_path, owner)
    kept.texts[key] = json.dumps(whole[0])
    assert usable(kept)
