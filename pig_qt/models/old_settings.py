"""Moves class lists and leagues from old settings files (versions 1 and 2) into the database."""

from dataclasses import replace

from pig_qt.game.people import FAMILY, Group, LeagueRow, new_id
from pig_qt.game.players import Help
from pig_qt.models.people import People
from pig_qt.models.settings import Settings
from pig_qt.storage import settings_2
from pig_qt.storage.schema_5 import league_cells
from pig_qt.storage.schema_names import distinct_names, name_key

_CLASS_LIST = "old_class_list"
"""The settings key that holds an old class list until it is moved into the database.

It has its own key so that setting up a new class game does not overwrite it.
"""


def migrate(settings: Settings, people: People) -> None:
    """Convert old settings, and move their class list and league into the database.

    If the database is unavailable, that data stays in the settings. Call this again later.
    """
    if setup := settings_2.converted_setup(settings.texts.get("setup", "")):
        settings.put("setup", setup)
    if parts := settings_2.split_class_setup(settings.texts.get("class_setup", "")):
        settings.put("class_setup", parts[0])
        settings.put(_CLASS_LIST, parts[1])
    if not people.load():
        return
    names = settings_2.names_in(settings.texts.get(_CLASS_LIST, ""))
    league = tuple(LeagueRow(tuple(row)) for row in league_cells(settings.texts.get("league", "")))
    group = _class_of(names, people) if names else people.group(FAMILY)
    if names or league:
        # An earlier try may have brought the league over, and it may have been edited since.
        people.enrol(_missing(names, group, people), group._replace(league=group.league or league))
    if settings.texts.get("coach", "").lower() == "true":
        people.keep(replace(each, help=Help.COACH) for each in people.members(FAMILY, unnamed=True))
    if not people.unsaved:
        if names:
            settings.class_setup = replace(settings.class_setup, group=group.id)
        settings.mark_migrated(_CLASS_LIST, "league", "coach")


def _class_of(names: list[str], people: People) -> Group:
    """Return the first class in which over half of these names belong to pupils.

    If there is no such class, return a new one.
    """
    for group in people.classes:
        if 2 * len(_missing(names, group, people)) < len(names):
            return group
    return Group(new_id())


def _missing(names: list[str], group: Group, people: People) -> list[str]:
    """Return the names in `names` that do not belong to a member of the group.

    Each member matches only one name. If "Sam" is listed twice, the second one can also match a
    member called "Sam 2".
    """
    unclaimed = [name_key(each.name) for each in people.members(group.id)]
    missing = []
    for name, numbered in zip(names, distinct_names(names), strict=True):
        if name_key(numbered) in unclaimed:
            unclaimed.remove(name_key(numbered))
        elif name_key(name) in unclaimed:
            unclaimed.remove(name_key(name))
        else:
            missing.append(name)
    return missing
