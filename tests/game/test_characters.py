import pytest

from pig_qt.assets import resource
from pig_qt.game import Kind, Rules
from pig_qt.game.characters import CHARACTERS, GRADES, Style
from pig_qt.models.wording.names import character_name, kind_name, manner
from pig_qt.storage.seats import is_key, kind_in
from pig_qt.table.wording.characters import Occasion, lines


def test_the_stored_ids_keys_and_grades_keep_their_meaning():
    released = {0: "human", -1: "beginner", -2: "steady", -3: "sharp", -4: "perfect"}
    assert {key: kind_in(key) for key in released} == released
    assert GRADES == ("beginner", "steady", "sharp", "perfect")
    assert kind_in(12345) is Kind.HUMAN
    assert not is_key(min(kind.key for kind in Kind) - 1)


def test_no_two_characters_share_a_key_or_a_strength():
    assert len({kind.key for kind in Kind}) == len({kind.strength for kind in Kind}) == len(Kind)
    assert [kind for kind in Kind if kind.style is Style.BY_SOLVER] == [Kind.PERFECT]


@pytest.mark.parametrize("kind", CHARACTERS)
def test_each_character_has_its_art_and_its_words(app, kind):
    assert resource(f"pig/robot-{kind}.svg").is_file()
    assert resource(f"portraits/{kind}.svg").is_file()
    assert all([character_name(kind), kind_name(kind), manner(kind, Rules().dice)])
    assert all(lines(kind, occasion) for occasion in Occasion)
