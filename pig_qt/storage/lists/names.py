"""The name in a cell, without what schools' systems put around it."""

import re
from collections import Counter
from collections.abc import Sequence

from pig_qt.game import MAX_NAME, clean_name, name_key
from pig_qt.storage.seats import search_key

_NEEDS = (
    r"(?i:asthma|asma|\w*allerg\w*|alergi\w*|diabet\w*|epilep\w*|dysle[xk]\w*|dislexia|dysprax\w*"
    r"|autis\w*|epipen|inhaler|wheelchair|glasses|medic\w*|legasthen\w*|vegetarian|vegan|absent)"
    r"|ADH[DS]|ADD|ASD|SEND?|EHCP?|EAL|ELL|IEP|FSM|LRS|TDAH"
)
"""What registers note most. No list can be whole, so the preview has the last word."""
_AROUND = (
    r"^(?:\d{1,3}[.):] ?(?=\D)|\d{1,12} (?:- )?(?=\D)|[-*•·] ?(?=\w))"  # Numbering, or an id.
    r"|<[^<>@]*+@[^<>]*+>|(?<!\S)[^\s@]++@\w\S*"  # An e-mail address.
    rf"|(?: [MF])?(?:^| |[,;(\[] ?)(?:[a-z]+ )?(?:{_NEEDS})\b.*"
    r"| \d[\d./-]{3,}.*| \d{1,2}[A-Za-z]\b.*"  # A date, an id or a class.
)
_REMARK = r"[(\[\uff08][^()\[\]\uff08\uff09]{3,}+[)\]\uff09]| [-–—|] .*|: .*"
_TOTALS = (
    r"(grand |class )?totals?( students| pupils)?|points possible|summe|gesamt|المجموع|合计|总计"
)
_NO_PUPILS = (
    rf"{_TOTALS}|(class )?(sum|average|mean|count|out of|max(imum)?( points| score)?)"
    r"|\d+ (students|pupils|schuler|alumnos|eleves)|student,? test|test student"
    r"|anzahl|durchschnitt|promedio|moyenne|effectif|平均分?|stand|date|datum|printed|page"
    r"|table|group|team|tisch|gruppe|mesa|grupo|groupe|boys|girls|[mf]"
    r"|(mrs?|ms|miss|frau|herr|mme|sra?)\.? .+"
)
_TITLE = (
    r"\b(class|list|register|roster|year|grade|period|form|names|teacher|klassen?(liste)?|liste"
    r"|lista|clase|curso|classe)\b|:$|الصف|قائمة|名单|年级|\d班"
)


def name_in(cell: str, remarks: bool = False) -> str:
    """With `remarks`, it keeps what may tell two namesakes apart, such as "(tall)"."""
    bare = re.sub(_AROUND, "", cell)
    bare = " ".join((bare if remarks else re.sub(_REMARK, "", bare)).split()).strip(" ,;-")
    # After a whole name, a lone M or F is no initial.
    return clean_name(re.sub(r'^"(.*)"$|^(\S+ .+) [MF]$', r"\1\2", bare))


def could_be_name(cell: str) -> bool:
    name = name_in(cell)
    words = re.fullmatch(r"[^\W\d_][^\d@/?!]*(?: \d\d?)?", name)
    return bool(words) and len(name) <= MAX_NAME and name.count(" ") < 6


def is_total(cell: str) -> bool:
    return bool(re.fullmatch(_TOTALS, _label(cell)))


def is_no_pupil(cell: str) -> bool:
    """A sum, a date, a table's number, the teacher, or a note. Max is a boy too."""
    label = _label(cell)
    return bool(
        re.match(rf"([a-z]+ )?({_NEEDS})\b", cell)
        or (label != "max" and re.fullmatch(_NO_PUPILS, label))
    )


def _label(cell: str) -> str:
    return re.sub(r" ?[:=(].*| \d+$", "", search_key(cell))


def is_title(cell: str) -> bool:
    return bool(re.search(_TITLE, search_key(cell)))


def first_names(names: Sequence[tuple[str, str]]) -> list[str]:
    """Each with an initial where it would not be enough, or with all of the last name.

    A name is a pair, of which the second part is empty if the first has the whole.
    """
    halves = [(first, last) if last else _halves(first) for first, last in names]
    forms = [
        (first, f"{first} {last[0]}." if last else first, f"{first} {last}".strip())
        for first, last in halves
    ]
    counts = [Counter(name_key(form[n]) for form in set(forms)) for n in range(2)]
    return [
        next((form[n] for n in range(2) if counts[n][name_key(form[n])] == 1), form[2])
        for form in forms
    ]


def _halves(name: str) -> tuple[str, str]:
    last, comma, rest = name.partition(",")
    if comma and (first := rest.partition(",")[0].strip()):
        return first, last
    words = name.split()
    if len(words) > 1 and words[0].isupper() and not words[-1].isupper():
        # As in France: DUBREUIL Chloé.
        return words[-1], " ".join(words[:-1])
    return (words[0], words[-1]) if len(words) > 1 else (name, "")
