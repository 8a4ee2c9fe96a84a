import contextlib
import json
import os

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_qt.game import VARIANTS, Player, Record, Rules
from pig_qt.storage import GameFileError, game_file, history, read_game, write_game
from tests.support.any_game import class_games, records
from tests.support.games import EIGHT, NAMES, game

RECORD = game(
    "3+4 2+2 hold",
    "6+1",
    "5+5",
    names=("Zoë", "Bo"),
    kinds=("human", "sharp"),
    target=60,
    variant="big-pig",
    finish_round=True,
)
CLEAN = {
    "format": "pig-game",
    "version": 1,
    "rules": {"variant": "big-pig", "target": 60, "finish_round": True},
    "players": [{"name": "Zoë"}, {"name": "Bo", "kind": "sharp"}],
    "turns": ["3+4 2+2 hold", "6+1", "5+5"],
}
TEXT = json.dumps(CLEAN, ensure_ascii=False, indent=1)


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "a.pig").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_game(tmp_path / "a.pig")

    return read


def changed(**fields):
    return json.dumps(
        {"format": "pig-game", "version": 1, "players": CLEAN["players"], "turns": []} | fields
    )


@given(records())
def test_every_game_survives_a_round_trip(tmp_path, record):
    write_game(record, str(tmp_path / "a.pig"))
    assert read_game(str(tmp_path / "a.pig")) == record


@given(class_games())
def test_every_class_game_survives_a_round_trip_and_the_history(tmp_path, database, record):
    write_game(record, tmp_path / "a.pig")
    assert read_game(tmp_path / "a.pig") == record
    assert history.load(database, history.save(database, history.Entry(record)).id).record == record


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"turns": ["5 sit(3)"]}, "Round 1 contains “sit.3.”, which is not a valid move"),
        ({"turns": ["sit(1)"]}, "not a valid move"),
        ({"turns": ["5", "4"]}, "Round 1 is unfinished"),
        ({"turns": ["1 5"]}, "after the round or the game ended"),
        ({"turns": ["5 " * 10_001]}, "at most 10000 moves"),
        ({"rounds": 0}, "rounds, not 0"),
    ],
)
def test_a_class_game_that_cannot_be_is_refused_with_its_cause(read, change, cause):
    with pytest.raises(GameFileError, match=cause):
        read(changed(version=3, way="all-at-once", players=[{"name": "Ann"}], **change))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_however_it_was_saved(read, encoding, newline):
    assert read(TEXT.replace("\n", newline).encode(encoding)) == RECORD


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("hold", "HOLD"),
        ("sharp", " Sharp "),
        ("big-pig", "Big Pig"),
        ("pig-game", "PIG-GAME"),
        ('"turns"', '"Turns"'),
        ("finish_round", "Finish Round"),
        ("finish_round", "finishRound"),
        ("finish_round", "Finish the round"),
        ("big-pig", "BigPig"),
        ('"sharp"', '"Computer: Sharp"'),
        ('"version"', '"target": "60", "version"'),
        ('"variant"', '"players": 2, "variant"'),
        ("3+4 2+2 hold", " 3 + 4,2+2;  hold, "),
        ("3+4 2+2", "3+4\u00a0\u2009\t2+2\u200b"),
        ("6+1", "\uff16\uff0b\uff11"),
        ('"6+1",', '"", "6+1", "  ",'),
        ('"5+5"', '"5+5", "",'),
        ("60", '" 60 "'),
        ("60", "60.0"),
        ("60,", "60, // Sunday's game"),
        ('"5+5"', '"5+5", // Zoë again\n // to be continued'),
        ('"Zoë"', '"Zoë", "kind": "Person"'),
        (TEXT, f"```json\n{TEXT}\n```"),
        (": 1,", ': "1",'),
        ("true", "True"),
        ("true", '"TRUE"'),
        ('"Bo"', "“Bo”"),
        (": ", ":\u00a0"),
        ('"version"', '"seen": {"by": [1, null]}, "version"'),
    ],
)
def test_a_file_reads_however_it_was_typed(read, clean, typed):
    assert clean in TEXT
    assert read(TEXT.replace(clean, typed)) == RECORD


@pytest.mark.parametrize("key", VARIANTS)
def test_a_variant_may_go_by_its_name_on_screen(read, key):
    assert read(changed(rules={"variant": VARIANTS[key].name})).rules.variant == key


def test_numbers_of_other_types_are_written_as_plain_ones(tmp_path):
    record = game(target=np.int64(50), finish_round=1).play((np.int8(5),)).play((True,))
    write_game(record, tmp_path / "a.pig")
    assert read_game(tmp_path / "a.pig") == game("5 1", target=50, finish_round=True)


def test_mending_leaves_names_alone(read):
    names = ["TRUE,]", 'a\u00a0“b” \\"']
    players = read(changed(players=[{"name": name} for name in names])).players
    assert [player.name for player in players] == names


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n", "not a Pig game"),
        ("[]", "not a Pig game"),
        (TEXT[:100], "incomplete"),
        (TEXT.encode("utf-16")[:101], "incomplete"),
        (TEXT.replace(",", "", 1), "line 3"),
        ("[" * 400_000, "nested too deeply"),
        ('{"a": "' + '\\"' * 400_000, "incomplete"),
        (TEXT + " " * 1_000_000, "too large"),
        (TEXT.replace("60", "9" * 900_000), "far too large"),
        (TEXT.replace("60", "1e999"), "target"),
        (TEXT.replace("60", "true"), "target.* not true"),
        (TEXT.replace("60", "NaN"), "whole number, not NaN"),
        (TEXT.replace("60", "501"), "from 10 to 500"),
        (TEXT.replace('"version"', '"turns": [], "version"'), "twice"),
        (TEXT.replace('"turns"', '"turn"'), "“turns” is missing"),
        (changed(version=5), "newer"),
        (changed(target=50, rules={"target": 60}), "“target” is given twice: as 50, and as 60"),
        (changed(finishRound=True, rules={"finish_round": False}), "finish_round.* twice"),
        (
            changed(target=60, variant="Take the Crown"),
            "target of 50, but the file sets the target to 60",
        ),
        (changed(rules={"players": 3}), "“players” is given twice: as 3, and as 2"),
        (changed(marks=["With help"], helped=False), "“helped” is given twice"),
        (
            changed(players=[{"name": "A", "head_start": 100}, {"name": "B"}]),
            "A must be from 0 to 99",
        ),
        (changed(players=[{"name": "A", "Head start": -1}, {"name": "B"}]), "from 0 to 99, not -1"),
        (changed(rules={"variant": "hog"}), "variant"),
        (changed(players=[{"name": "A"}]), "2 to 8 players"),
        (changed(players=[{"name": "A"}, {"name": "B" * 41}]), "player 2"),
        (changed(players=[{"name": "A"}, {"name": "B", "kind": "robot"}]), "robot"),
        (changed(turns=["2 hold", 5]), "Turn 2 must be text"),
        (changed(turns=["", "2 hold", " ", 5]), "Turn 2 must be text"),
        (changed(turns=["\u0301" * 80_000 + "\u0316" * 80_000]), "Turn 1 contains"),
        (changed(turns=["2 hold", "7"]), "Turn 2 contains “7”"),
        (changed(turns=["3+4"]), r"Turn 1 contains the roll “3\+4”.* variant"),
        (changed(turns=["hold"]), "Turn 1 starts with “hold”"),
        (changed(turns=["1", "2 3", "4"]), "Turn 2 is unfinished"),
        (changed(turns=["2 1 3"]), "Turn 1 has a move after “1”"),
        (changed(turns=["2 hold 3"]), "Turn 1 has a move after “hold”"),
        (
            changed(rules={"target": 10}, turns=["6 6 hold", "2"]),
            "Turn 2 has a move after the game was won",
        ),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_anything_else_is_refused_with_its_cause(read, data, cause):
    with pytest.raises(GameFileError, match=cause) as refusal:
        read(data)
    assert len(str(refusal.value)) < 200


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("wrong", [None, 2.5, [[]], {"a": {}}, "\ud800?" * 30], ids=ascii)
def test_a_wrong_type_anywhere_is_refused(read, wrong):
    for *parents, last in list(places(CLEAN))[1:]:
        part = document = json.loads(TEXT)
        for key in parents:
            part = part[key]
        if not (isinstance(wrong, dict) and last == "rules"):
            part[last] = wrong
            with pytest.raises(GameFileError) as refusal:
                read(json.dumps(document))
            assert str(refusal.value).encode()


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, len(TEXT)), st.integers(0, 4), st.binary(max_size=3)), max_size=3
    )
)
def test_no_damage_raises_anything_else(read, edits):
    data = bytearray(TEXT.encode())
    for start, length, new in edits:
        data[start : start + length] = new
    with contextlib.suppress(GameFileError):
        assert len(read(bytes(data)).players) >= 2


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path, cause in ((tmp_path / "none.pig", "cannot be read"), (tmp_path, "folder")):
        with pytest.raises(GameFileError, match=cause):
            read_game(path)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    write_game(RECORD, tmp_path / "a.pig")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        write_game(game(), tmp_path / "a.pig")
    assert [read_game(path) for path in tmp_path.iterdir()] == [RECORD]


@pytest.mark.parametrize(
    ("fields", "meant"),
    [
        ({"target": 50}, {"target": 50}),
        (
            {"finishRound": True, "Variant": "two dice"},
            {"finish_round": True, "variant": "two-dice"},
        ),
        ({"rules": {"variant": "Take the Crown"}}, {"target": 50}),
        ({"rules": "take the crown", "target": 50}, {"target": 50}),
        ({"rules": {"variant": "Classic Pig"}}, {}),
        ({"variant": "classic", "target": None, "finishRound": "yes"}, {"finish_round": True}),
        ({"rules": {"players": "2", "turns": 1, "marks": "none"}, "practice": "no"}, {}),
        ({"helped": 0, "real_dice": None, "practice": "twice a week"}, {}),
        ({"marks": ["With help", "Real dice", "shiny"]}, {"marks": ["helped", "real-dice"]}),
        (
            {"rules": {"marks": ["Practice"], "realDice": True}},
            {"marks": ["practice", "real-dice"]},
        ),
    ],
)
def test_a_known_key_counts_in_the_wrong_place_and_as_the_screen_spells_it(read, fields, meant):
    assert read(changed(**fields)) == game(names=("Zoë", "Bo"), kinds=("human", "sharp"), **meant)


def test_a_colour_may_be_a_color(read):
    players = [{"name": "A", "color": "Gold"}, {"name": "B", "colour": "red"}]
    assert [player.colour for player in read(changed(players=players)).players] == [3, 0]


@pytest.mark.parametrize("size", [460, 1000])
def test_any_game_that_opens_can_be_saved_and_opened_again(read, tmp_path, monkeypatch, size):
    monkeypatch.setattr(game_file, "LIMIT", 10_000)
    start = '{"format":"pig-game","version":1,"players":[{"name":"A"},{"name":"B"}],"turns":['
    text = start + ",".join(['"1"'] * ((10 * size - len(start) - 2) // 4)) + "]}"
    write_game(record := read(text), tmp_path / "again.pig")
    assert read_game(tmp_path / "again.pig") == record


@pytest.mark.parametrize(
    ("record", "version"),
    [
        (game("5", names=NAMES, finish_round=True), 1),
        (Record(Rules(), (Player("A", "steady", shared=True), Player("B", colour=3))), 1),
        (game("5", names=EIGHT[:5]), 2),
        (game("6 hold", head_starts=(94, 0)), 2),
        (Record(Rules(), (Player("A"), Player("B", colour=4))), 2),
    ],
)
def test_a_game_is_written_in_the_oldest_version_that_holds_it(tmp_path, record, version):
    write_game(record, tmp_path / "a.pig")
    assert json.loads((tmp_path / "a.pig").read_bytes())["version"] == version
    assert read_game(tmp_path / "a.pig") == record
