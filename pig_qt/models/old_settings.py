"""Moves what settings of versions 1 and 2 held about people to the people themselves."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from pig_qt.game import Kind, name_key
from pig_qt.game.people import FAMILY, Group, new_id
from pig_qt.game.players import COLOURS, Help, trimmed_name
from pig_qt.models.people import People
from pig_qt.models.settings import Settings
from pig_qt.models.setup import Setup
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import columns, preview, tables
from pig_qt.storage.lists.headings import Role

_DAMAGE = (ValueError, TypeError, LookupError, RecursionError)


def migrate(settings: Settings, people: People) -> None:
    """While the history cannot be used, the old values stay, and it is done at a later start."""
    with suppress(*_DAMAGE):
        settings.setup = _setup(settings.texts["setup"])
    if not people.load():
        return
    group = people.group(FAMILY)
    if names := _pasted_names(settings.texts.get("class_setup", "")):
        group = _class_of(names, people)
    if league := settings.texts.get("league"):
        group = group._replace(league=league)
    if names or league:
        known = Counter(name_key(each.name) for each in people.members(group.id))
        missing = []
        for name in names:
            known[name_key(name)] -= 1
            missing += [name] * (known[name_key(name)] < 0)
        people.enrol(missing, group)
    if settings.texts.get("coach", "").lower() == "true":
        people.keep(replace(each, help=Help.COACH) for each in people.members(FAMILY, unnamed=True))
    if not people.unsaved:
        if names:
            settings.class_setup = replace(settings.class_setup, group=group.id)
        settings.mark_migrated("league", "coach")


def _setup(text: str) -> Setup:
    saved = dict(json.loads(text))
    colours = saved.get("colours", range(len(COLOURS)))
    seats = zip_longest(saved["names"], saved["kinds"], colours, saved.get("head_starts", ()))
    sitters = [
        [name or "", kind or Kind.HUMAN, colour or 0, head_start or 0, 0]
        for name, kind, colour, head_start in seats
    ]
    crown = (saved["rules"]["variant"], saved["rules"]["target"]) == ("pig", 50)
    kept = {"sitters": sitters[: saved["rules"]["players"]], "crown": crown}
    return Setup.parse(json.dumps(saved | kept))


def _pasted_names(text: str) -> list[str]:
    """Every row stays. Where no column is clearly the name, it is read as it was then."""
    with suppress(*_DAMAGE, GameFileError):
        table = tables.table_in(pasted := json.loads(text)["pasted"])
        layout = columns.propose(table, league=False)
        if Role.NAME not in layout.columns:
            every = {Role.NAME: columns.EVERY}
            joined = {Role.NAME: 0, Role.LAST: 1}
            layout = layout._replace(columns=every if re.search("[,;].*[,;]", pasted) else joined)
        lines = preview.lines_of(table, layout, for_league=False)
        return [name for line in lines if (name := trimmed_name(line.entry.name))]
    return []


def _class_of(names: list[str], people: People) -> Group:
    """The one that has most of them from its games, or else a new one."""
    keys = set(map(name_key, names))
    for group in people.classes:
        if 2 * sum(name_key(each.name) in keys for each in people.members(group.id)) > len(keys):
            return group
    return Group(new_id())
