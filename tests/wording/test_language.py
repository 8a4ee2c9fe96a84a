from xml.etree import ElementTree

import pytest

from pig_qt.models.wording import figures
from pig_qt.models.wording.language import tr
from pig_qt.models.wording.names import shortened
from scripts import translations

pytestmark = pytest.mark.usefixtures("app")


def test_english_has_its_plurals():
    assert [tr("%n win(s)", "", n) for n in (0, 1, 2)] == ["0 wins", "1 win", "2 wins"]


def test_every_text_reaches_the_translators_in_a_context_of_its_subject(tmp_path):
    translations.collect(tmp_path / "pig_de.ts")
    contexts = {
        context.findtext("name"): [source.text for source in context.iter("source")]
        for context in ElementTree.parse(tmp_path / "pig_de.ts").iter("context")
    }
    written = {(text.context, text.source) for text in translations.all_texts()}
    assert written == {(name, text) for name, texts in contexts.items() for text in texts}
    assert len(written) > 350
    assert all(contexts)
    assert max(map(len, contexts.values())) < 100


@pytest.mark.parametrize("letter", ["e\u0301", "👩\u200d👩\u200d👧", "👍🏽", "कि"], ids=ascii)
def test_a_long_name_is_never_cut_within_a_letter(letter):
    short = shortened(letter * 20, 4)
    assert short == letter * short.count(letter) + "…" != "…"


def test_an_estimate_keeps_its_sign_however_high_or_low_it_is():
    shown = [figures.percent(chance, exact=False) for chance in (0.001, 0.53, 0.999)]
    assert shown == ["≈1%", "≈53%", "≈99%"]


@pytest.mark.parametrize(
    ("chance", "whole", "fine"),
    [
        (0, "<1%", "<0.1%"),
        (0.004, "<1%", "0.4%"),
        (0.5306, "53%", "53.1%"),
        (0.9996, ">99%", ">99.9%"),
    ],
)
def test_an_undecided_chance_is_never_0_or_100(chance, whole, fine):
    assert (figures.percent(chance, True), figures.percent(chance, True, 1)) == (whole, fine)
