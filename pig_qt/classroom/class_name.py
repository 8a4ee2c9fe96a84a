"""Keeps the names of classes distinct, so that the teacher can tell the classes apart."""

from pig_qt.game import name_key
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, isolated
from pig_qt.storage.errors import ReadableError

tr = Context("ClassName")


def check_class_name(people: People, name: str, group: int) -> None:
    """Raise `ReadableError` if a class other than `group` already has this name."""
    others = (people.title(each.id) for each in people.classes if each.id != group)
    if taken := next((title for title in others if name_key(title) == name_key(name)), None):
        text = tr(
            "There is already a class called “{name}”. Type another name. To add pupils to that "
            "class instead, choose it in the Classroom and press Edit."
        )
        raise ReadableError(text, name=isolated(taken))
