"""Converts settings of versions 1 and 2, reading them exactly as Pig 1.0 and 1.1 did.

Old settings must always convert to the same result, so this behaviour must never change.
"""

import json
import re
from contextlib import suppress
from itertools import zip_longest

from pig_qt.storage.schema_names import LONGEST, on_one_line, stored_name

_DAMAGE = (ValueError, TypeError, LookupError, RecursionError)
_SEATS = range(8)
_HEADING = (
    r"(?i)((first|last|full|pupil|student) ?)?(names?|surname)|pupils?|students?"
    r"|(vor|nach)?namen?|schüler(in|innen)?|nombres?|apellidos?|alumn[oa]s?|(pré)?noms?|élèves?"
    r"|الاسم|الأسماء|اسم الطالب|(学生)?姓名|名字"
)
_COMMAS = "[,;\uff0c\u3001\u060c]"


def converted_setup(text: str) -> str | None:
    """Convert an old `setup` setting to version 3. Return None if it is not in the old format."""
    with suppress(*_DAMAGE):
        saved = dict(json.loads(text))
        rules, colours = saved["rules"], saved.get("colours", _SEATS)
        colours = colours if sorted(colours) == list(_SEATS) else _SEATS
        seats = zip_longest(saved["names"], saved["kinds"], colours, saved.get("head_starts", ()))
        sitters = [
            [name or "", kind or "human", colour, head_start or 0, 0]
            for name, kind, colour, head_start in seats
        ]
        return json.dumps(
            {
                "rules": rules,
                "sitters": sitters[: rules["players"]],
                "real_dice": saved["real_dice"],
                "match": saved.get("match", 0),
                "crown": (rules["variant"], rules["target"]) == ("pig", 50),
            }
        )
    return None


def split_class_setup(text: str) -> tuple[str, str] | None:
    """Take the pasted class list out of an old `class_setup` setting.

    Return a pair of texts: the rest of the setting as JSON, and the class list. Return None if the
    setting has no class list.
    """
    with suppress(*_DAMAGE):
        saved = dict(json.loads(text))
        pasted = str(saved.pop("pasted"))
        return json.dumps(saved), pasted
    return None


def names_in(pasted: str) -> list[str]:
    """Parse a class list that has a name on each line, or commas between names.

    Tab-separated cells on one line, such as a first name and a surname, are joined into one name.
    """
    lines = [line for line in pasted.splitlines() if line.strip()]
    if lines and re.fullmatch(_HEADING, lines[0].strip().split("\t")[0]):
        del lines[0]
    # With one comma at most, a line of several can be "Lee, Ann".
    if len(lines) == 1 or any(len(re.findall(_COMMAS, line)) > 1 for line in lines):
        lines = [name for line in lines for name in re.split(f"\t|{_COMMAS}", line)]
    return [stored_name(name) for line in lines if (name := _name_in(line))]


def _name_in(line: str) -> str:
    """Return the name on a line, without any list number, bullet or enclosing quotes."""
    bare = re.sub(r"^\s*(?:\d{1,2}[.)\t]\s*(?=\D)|[-*•]\s)|[\u200b\ufeff]", "", line)
    name = " ".join(on_one_line(bare).split()).strip(",;")
    unquoted = re.sub(r'^"(.*)"$', r"\1", name)
    return on_one_line(on_one_line(unquoted)[:LONGEST])
