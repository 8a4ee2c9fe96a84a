"""The keys that several windows share."""

from pig_qt.wording.language import Context

tr = Context("Keys")


def roll_key() -> str:
    return tr("R", "the key for Roll")


def hold_key() -> str:
    return tr("H", "the key for Hold")
