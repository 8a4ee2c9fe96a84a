"""The sentences that say whether the dice look fair."""

from collections.abc import Sequence

from pig_qt.models.wording.language import Context, sentences
from pig_qt.records import fairness
from pig_qt.records.fairness import Finding
from pig_qt.storage.history import Source

tr = Context("Fairness")


def source_name(source: Source) -> str:
    return {
        Source.PEOPLE: tr("Players"),
        Source.COMPUTERS: tr("Computers"),
        Source.REAL: tr("Real dice"),
    }[source]


def verdict(counts: Sequence[int]) -> str:
    text = {
        Finding.TOO_FEW: tr("Pig needs at least {fewest} rolls to judge the dice."),
        Finding.FAIR_SO_FAR: tr("The dice look fair so far. More rolls will give a surer answer."),
        Finding.FAIR: tr("The dice look fair."),
        Finding.UNEVEN: tr("The rolls are a little uneven, which also happens with fair dice."),
        Finding.UNUSUAL: tr(
            "The rolls are unusually uneven. With fair dice, this happens less than 1 time in "
            "100. It can still be chance, so look again after more games."
        ),
        Finding.LOADED: tr(
            "The dice do not look fair. Fair dice give such uneven rolls less than 1 time in "
            "10,000."
        ),
    }[fairness.finding(counts)]
    rolls = tr("%n roll(s).", "", sum(counts))
    return sentences(rolls, text.format(fewest=fairness.FEWEST))
