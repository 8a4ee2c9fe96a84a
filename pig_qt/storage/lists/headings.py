"""Recognises column headings in any of Pig's languages, including a form's long questions."""

import difflib
import re
import unicodedata
from enum import Enum, IntEnum, auto
from functools import lru_cache

from pig_qt.storage.seats import search_key


class Role(Enum):
    NAME = auto()
    FIRST = auto()
    LAST = auto()
    HOLD = auto()
    ROLLS = auto()
    CATCH = auto()
    RACE = auto()


NUMBERS = (Role.HOLD, Role.ROLLS, Role.CATCH, Role.RACE)
"""The columns that give a league entry's strategy, in their usual order."""


class Fit(IntEnum):
    """How well a cell matches a known heading: it contains the heading, or it equals it."""

    MENTIONED = 1
    EXACT = 2


def _keys(words: str) -> list[str]:
    return [_bare(word).replace(" ", "") for word in words.split(",")]


def _bare(heading: str) -> str:
    """Return the heading in lower case, without accents, punctuation or text in brackets."""
    spaced = re.sub("(?<=[a-z])(?=Name)", " ", heading[:200])
    plain = search_key(unicodedata.normalize("NFKC", spaced))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", plain)))


_EXACT = {
    Role.NAME: _keys(
        "name,names,full name,student,students,pupil,pupils,student name,pupil name,learner,child,"
        "player,naam,leerling,nome,alunno,namn,navn,elev,uczeń,"
        "имя,фио,ученик,氏名,名前,이름,성명,họ và tên,"
        "namen,schüler,schülerin,schüler/innen,kind,nombre,nombres,alumno,alumna,alumnos,"
        "alumno/a,estudiante,nom,noms,élève,élèves,"
        "الاسم,الأسماء,اسم الطالب,الطالب,姓名,学生姓名,学生,名字"
    ),
    Role.FIRST: _keys(
        "first name,first,forename,given name,legal forename,voornaam,vorname,prénom,förnamn,"
        "fornavn,imię,الاسم الأول,名"
    ),
    Role.LAST: _keys(
        "last name,last,surname,family name,legal surname,nachname,familienname,achternaam,"
        "cognome,sobrenome,efternamn,etternavn,nazwisko,фамилия,apellido,apellidos,primer apellido,"
        "nom de famille,اسم العائلة,姓"
    ),
    Role.HOLD: _keys("hold at,sichern bei,halten bei,guardar con,garder à,احتفظ عند,存分线"),
    Role.ROLLS: _keys("rolls,würfe,tiradas,lancers,الرميات,掷骰次数"),
    Role.CATCH: _keys("catch up,aufholen,remontar,rattraper,اللحاق,追赶"),
    Role.RACE: _keys("race from,endspurt ab,carrera desde,sprint dès,السباق من,冲刺线"),
}
_ALSO_NAMES = _keys("child,kind,player,learner,first,last,nome,rolls")
"""Heading words that are also people's names. One alone does not make a row the headings."""
_NAME_WORDS = {*_EXACT[Role.NAME], *_EXACT[Role.FIRST], *_EXACT[Role.LAST]} - set(_ALSO_NAMES)
_FIRST = r"first ?name|forename|given name|vorname|prenom|الأول"
_LAST = r"last ?name|surname|family name|nachname|familienname|apellido|de famille|العائلة"
_NAME = (
    r"\b(names?|namen|heisst|nombre(?! de (lancers|points|fois))|llamas|nom|appelles)\b"
    r"|اسم|姓名|名字"
)
_MENTIONS = (
    (Role.CATCH, r"catch ?up|aufhol|remont|rattrap|اللحاق|追赶"),
    (Role.RACE, r"\brace\b(?! (number|no|id)\b)|endspurt|carrera|sprint|السباق|冲刺"),
    (Role.ROLLS, r"\brolls\b|\btimes\b.* roll|wurfe|tiradas|lancers|رميات|几次|次数"),
    (Role.HOLD, r"\b(hold|bank|stop|strateg)|sicher|guard[ae]r|garde|احتفظ|存分"),
)
_OTHERS = (
    r"\b(parent|guardian|mother|father|carer|contact|teacher|tutor|user|login|file|class|course"
    r"|group|school|middle|mail|email|id|number|no|eltern|lehrer|klasse|benutzer|padre|madre"
    r"|usuario|utilisateur|classe|clase|responsable)s?\b|ولي|المعلم|家长|老师|班级|用户"
)
"""A heading with one of these words is not about the pupil's own name."""


@lru_cache(1000)
def meaning(heading: str) -> tuple[Role, Fit] | None:
    """Work out what a column holds from its heading, or return None for an unknown heading.

    The result is a pair: the column's `Role`, such as first name, and a `Fit` that says how closely
    the heading matched.
    """
    bare = _bare(heading)
    key = bare.replace(" ", "")
    for role, keys in _EXACT.items():
        if key in keys:
            return role, Fit.EXACT
    words = bare.split()
    if len(words) > 1 and all(word in _NAME_WORDS for word in words):
        return Role.NAME, Fit.EXACT
    role_of_name = None if re.search(_OTHERS, bare) else _mentioned_name(bare)
    found = role_of_name or next((r for r, words in _MENTIONS if re.search(words, bare)), None)
    # A misspelt heading would otherwise pass for an extra column, and its numbers be ignored.
    near = (r for r in NUMBERS if difflib.get_close_matches(key, _EXACT[r][:1], cutoff=0.75))
    found = found or (next(near, None) if len(key) < 12 and key != "roll" else None)
    return (found, Fit.MENTIONED) if found else None


def _mentioned_name(bare: str) -> Role | None:
    first, last = (bool(re.search(words, bare)) for words in (_FIRST, _LAST))
    both = first + last + bool(re.search(r"\b(and|und|y|et)\b|^(nom|name) \w+$", bare)) > 1
    if both or (not (first or last) and re.search(_NAME, bare)):
        return Role.NAME
    return Role.FIRST if first else Role.LAST if last else None


def weight(cells: list[str]) -> int:
    """Return a score for how much the cells look like a row of headings. 0 means not at all."""
    best: dict[Role, Fit] = {}
    for role, fit in filter(None, map(meaning, cells[:60])):
        best[role] = max(fit, best.get(role, fit))
    return sum(best.values())


def is_unmistakable(cells: list[str]) -> bool:
    """Return whether the cells are certainly headings, and could not be a pupil's name."""
    exact = [cell for cell in cells[:60] if (found := meaning(cell)) and found[1] is Fit.EXACT]
    keys = {_bare(cell).replace(" ", "") for cell in exact}
    asks = any(meaning(cell) and re.search("[?\uff1f\u061f]", cell) for cell in cells[:60])
    return len(keys) > 1 or bool(keys - set(_ALSO_NAMES)) or (asks and len(cells) > 1)


def is_about_others(heading: str) -> bool:
    """Return whether the heading suggests data other than a pupil's name, such as "Parent"."""
    return bool(re.search(_OTHERS, _bare(heading)))
