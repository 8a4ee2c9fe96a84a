"""The verdict on the dice, in plain words."""

from collections.abc import Sequence

from pig_qt.models.wording.language import Context, sentences
from pig_qt.records import fairness
from pig_qt.records.fairness import Finding
from pig_qt.storage.history import Source

tr = Context("Fairness")


def source_name(source: Source) -> str:
    return {
        Source.PEOPLE: tr("People"),
        Source.COMPUTERS: tr("Computers"),
        Source.REAL: tr("Real dice"),
    }[source]


def verdict(counts: Sequence[int]) -> str:
    text = {
        Finding.TOO_FEW: tr("Too few to tell. It takes at least {fewest}."),
        Finding.FAIR_SO_FAR: tr("Nothing odd so far, but only a heavy bias would show yet."),
        Finding.FAIR: tr("They look fair: no more uneven than fair dice often are."),
        Finding.UNEVEN: tr("A little uneven, but fair dice sometimes are. It proves nothing."),
        Finding.UNUSUAL: tr(
            "Unusual: fair dice are this uneven less than 1 time in 100. "
            "That does happen, so look again after more games."
        ),
        Finding.LOADED: tr(
            "They do not look fair: fair dice are this uneven less than 1 time in 10,000."
        ),
    }[fairness.finding(counts)]
    rolls = tr("%n roll(s).", "", sum(counts))
    return sentences(rolls, text.format(fewest=fairness.FEWEST))
