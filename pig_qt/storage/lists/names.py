"""The name in a cell, without what schools' systems put around it."""

import re
from collections import Counter
from collections.abc import Sequence

from pig_qt.game import MAX_NAME, clean_name, name_key
from pig_qt.storage.seats import search_key

_AROUND = (
    r"^(?:\d{1,3}[.):] ?(?=\D)|\d{1,12} (?:- )?(?=\D)|[-*•·] ?(?=\w))"  # Numbering, or an id.
    r"|<[^<>@]*@[^<>]*>|\S*\w@\w\S*"  # An e-mail address.
    r"|[(\[\uff08][^()\[\]\uff08\uff09]{3,}[)\]\uff09]| [-–—|] .*|: .*| \d{4,}\b.*"  # A note.
)
_SUMS = (
    r"(grand |class )?(totals?|sum|average|mean|count|points possible|out of"
    r"|max(imum)?( points| score)?)( (students|pupils))?"
    r"|\d+ (students|pupils|schuler|alumnos|eleves)|student,? test|test student"
    r"|summe|gesamt|anzahl|durchschnitt|promedio|media|moyenne|effectif|المجموع|合计|总计|平均分?"
)
_TITLE = (
    r"\b(class|list|register|roster|year|grade|period|form|names|teacher|klassen?(liste)?|liste"
    r"|lista|clase|curso|classe)\b|:$|الصف|قائمة|名单|年级|\d班"
)


def name_in(cell: str) -> str:
    bare = " ".join(re.sub(_AROUND, "", cell).split()).strip(" ,;")
    return clean_name(re.sub(r'^"(.*)"$', r"\1", bare))


def could_be_name(cell: str) -> bool:
    name = name_in(cell)
    words = re.fullmatch(r"[^\W\d_][^\d@/?!]*(?: \d\d?)?", name)
    return bool(words) and len(name) <= MAX_NAME and name.count(" ") < 6


def is_sum(cell: str) -> bool:
    """Max is a boy too, so alone he is none."""
    key = re.sub(r" ?[:=(].*| \d+$", "", search_key(cell))
    return key != "max" and bool(re.fullmatch(_SUMS, key))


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
