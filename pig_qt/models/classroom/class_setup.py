"""What the class game's setup asks."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from pig_qt.game import MAX_NAME, clean_name
from pig_qt.game.class_game import ClassGame, ClassRules

GREEDY_PIG = ClassRules(rounds=5, dice=1)
SKUNK = ClassRules(rounds=5, dice=2)


@dataclass(frozen=True)
class ClassSetup:
    rules: ClassRules = field(default_factory=ClassRules)
    pasted: str = ""
    """The names, as the teacher gave them."""
    real_dice: bool = False

    @property
    def names(self) -> list[str]:
        """One a line, or all on one line with commas. A spreadsheet's columns are joined."""
        lines = [line for line in self.pasted.splitlines() if line.strip()]
        if len(lines) == 1:
            lines = re.split("[,;\t\uff0c\u3001\u060c]", lines[0])
        names = [name for line in lines if (name := _name_in(line))]
        return names[1:] if names and names[0].casefold() in ("name", "names") else names

    def game(self) -> ClassGame:
        """Raises `ValueError` for too many names."""
        return ClassGame(self.rules, tuple(self.names))

    def __str__(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def parse(cls, text: str) -> ClassSetup:
        """The inverse of `str`. Anything else gives the defaults."""
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            saved = json.loads(text)
            return cls(
                ClassRules(**saved["rules"]), str(saved["pasted"]), saved["real_dice"] is True
            )
        return cls()


def _name_in(line: str) -> str:
    """Without a list's number or bullet, and a spreadsheet's quotes."""
    bare = re.sub(r"^\s*(?:\d{1,2}[.)\t]\s*(?=\D)|[-*•]\s)|[\u200b\ufeff]", "", line)
    name = " ".join(clean_name(bare).split()).strip(",;")
    return clean_name(re.sub(r'^"(.*)"$', r"\1", name)[:MAX_NAME])
