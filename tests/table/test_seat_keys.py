"""The players' keys in a party game, on the usual keyboards of each language."""

import pytest

from pig_qt.game import PLAYERS
from pig_qt.languages import LANGUAGES
from pig_qt.models.wording.language import Context, in_language
from pig_qt.models.wording.names import hand_over_key, hold_key, roll_key, seat_keys
from pig_qt.window import menus

QWERTY = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
QWERTZ = ("QWERTZUIOP", "ASDFGHJKL", "YXCVBNM")
AZERTY = ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN")
KEYBOARDS = {
    "en": [QWERTY],
    "de": [QWERTZ],
    "es": [QWERTY],
    "fr": [AZERTY, QWERTY, QWERTZ],
    "ar": [QWERTY, AZERTY],
    "zh_CN": [QWERTY],
}
ROW_INDENTS = (0, 0.25, 0.75)


def neighbours(key, keyboard):
    places = {
        letter: (row, ROW_INDENTS[row] + column)
        for row, letters in enumerate(keyboard)
        for column, letter in enumerate(letters)
    }
    row, across = places[key]
    return {each for each, (y, x) in places.items() if abs(y - row) <= 1 and abs(x - across) <= 1}


def test_six_keys_touch_h():
    assert neighbours("H", QWERTY) == set("HYUGJBN")


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_players_key_is_next_to_hold_or_has_another_use(app, code):
    with in_language(code):
        keys, hold = seat_keys(), hold_key()
        used = {roll_key(), hand_over_key(), Context("Coaching")("T", "the key for Hint")}
        used |= {menus.tr("P", "the key for Pause"), menus.tr("M", "the key for Sound")}
    assert len(keys) == len(set(keys) - used) == PLAYERS[-1]
    for keyboard in KEYBOARDS[code]:
        assert not set(keys) & neighbours(hold, keyboard)
