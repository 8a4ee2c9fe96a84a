"""What the class game's setup asks."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import ClassVar

from pig_qt.game import Mark, clean_name
from pig_qt.game.class_game import ClassGame, ClassRules
from pig_qt.game.players import trimmed_name

GREEDY_PIG = ClassRules(rounds=5, dice=1)
SKUNK = ClassRules(rounds=5, dice=2)

_HEADING = (
    r"(?i)((first|last|full|pupil|student) ?)?(names?|surname)|pupils?|students?"
    r"|(vor|nach)?namen?|schüler(in|innen)?|nombres?|apellidos?|alumn[oa]s?|(pré)?noms?|élèves?"
    r"|الاسم|الأسماء|اسم الطالب|(学生)?姓名|名字"
)
"""Of a spreadsheet's column, in each of Pig's languages, whichever the window speaks."""
_COMMAS = "[,;\uff0c\u3001\u060c]"


@dataclass(frozen=True)
class ClassSetup:
    rules: ClassRules = field(default_factory=ClassRules)
    pasted: str = ""
    """The names, as the teacher gave them."""
    real_dice: bool = False
    on_paper: bool = False
    """The names are kept for another day."""
    match: ClassVar[int] = 0

    @property
    def names(self) -> list[str]:
        """One a line, or parted by commas. A spreadsheet's columns are joined."""
        lines = [line for line in self.pasted.splitlines() if line.strip()]
        if lines and re.fullmatch(_HEADING, lines[0].strip().split("\t")[0]):
            del lines[0]
        # With one comma at most, a line of several can be "Lee, Ann".
        if len(lines) == 1 or any(len(re.findall(_COMMAS, line)) > 1 for line in lines):
            lines = [name for line in lines for name in re.split(f"\t|{_COMMAS}", line)]
        return [name for line in lines if (name := _name_in(line))]

    def record(self) -> ClassGame:
        """Raises `ValueError` for too many names."""
        game = ClassGame(self.rules, () if self.on_paper else tuple(self.names))
        return game.marked(Mark.REAL_DICE) if self.real_dice else game

    def __str__(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def parse(cls, text: str) -> ClassSetup:
        """The inverse of `str`. Anything else gives the defaults."""
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            saved = json.loads(text)
            switches = (saved.get(key) is True for key in ("real_dice", "on_paper"))
            return cls(ClassRules(**saved["rules"]), str(saved["pasted"]), *switches)
        return cls()


def as_listed(name: str) -> str:
    """`name` as a list can hold it: without commas, which part names. It may be empty."""
    return _name_in(f'"{re.sub(_COMMAS, " ", name)}"')


def list_text(names: list[str]) -> str:
    """A name that would pass for a heading, or for a numbered line, is put in quotes."""
    lines = [name if _name_in(name) == name else f'"{name}"' for name in names]
    if lines and re.fullmatch(_HEADING, lines[0]):
        lines[0] = f'"{lines[0]}"'
    return "\n".join(lines)


def _name_in(line: str) -> str:
    """Without a list's number or bullet, and a spreadsheet's quotes."""
    bare = re.sub(r"^\s*(?:\d{1,2}[.)\t]\s*(?=\D)|[-*•]\s)|[\u200b\ufeff]", "", line)
    name = " ".join(clean_name(bare).split()).strip(",;")
    return trimmed_name(re.sub(r'^"(.*)"$', r"\1", name))
