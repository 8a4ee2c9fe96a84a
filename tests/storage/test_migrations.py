"""What each step of the migration carries over."""

import ast
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_qt.game import ClassGame, ClassRules, IllegalMove, Kind, Mark, Rules, name_key
from pig_qt.game.class_moves import END, Join, Sit, Stand
from pig_qt.game.people import FAMILY
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.storage import answers, history, listing, people, schema_names, settings_2
from pig_qt.storage.errors import DamagedGame
from pig_qt.storage.notation import write_turns
from pig_qt.storage.schema_3_classes import OldClassGame
from pig_qt.storage.seats import search_key
from tests.support.desktop import ROOT
from tests.support.disk import person, stored
from tests.support.games import ODD_NAMES
from tests.support.released import add_class_game, add_row, old_history, released_folder


@pytest.fixture
def old(database, request):
    """Return the folder of a history of version 3, or of the version that the test asks for."""
    return released_folder(getattr(request, "param", 3), database.path.parent)


def add_win(db, name, level="steady", own=(), other=(), turns="6 6 hold", **columns):
    """Add a game of version 3, in which a person beats a computer. Return its id."""
    game = {"revision": 1, "started": 5, "played": 7, "status": "finished", "variant": "pig"}
    game |= {"target": 10, "finish_round": 0, "practice": 0, "helped": 0, "real_dice": 0}
    number = add_row(db, "games", **game | columns)
    add_row(db, "moves", game=number, turns=turns)
    shelf = None if columns.get("practice") else "helped" if columns.get("helped") else "unaided"
    winner = {"name": name, "kind": "human", "player": f"human:{name.lower()}", "won": 1}
    loser = {"name": level.title(), "kind": level, "player": f"{level}:", "won": 0}
    for seat, row in enumerate((winner | dict(own), loser | dict(other))):
        usual = {"colour": seat, "folded": row["name"].lower(), "shelf": shelf}
        figures = {"score": 0, "turns": 0, "best_turn": 0}
        add_row(db, "seats", game=number, seat=seat, **usual | figures | row)
    return number


def rows(database, query, *values):
    with database.reading() as db:
        return db.execute(query, values).fetchall()


def test_the_migrations_import_nothing_from_pig_but_each_other():
    storage = ROOT / "pig_qt/storage"
    frozen = [*storage.glob("schema*.py"), *storage.glob("settings_*.py"), storage / "migration.py"]
    imported = {
        getattr(node, "module", None) or node.names[0].name
        for path in frozen
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    own = {name for name in imported if name.startswith("pig_qt")}
    assert own
    assert own <= {f"pig_qt.storage.{path.stem}" for path in frozen}


@pytest.mark.parametrize("name", [*ODD_NAMES, "İpek", "O’Neil\u200b", "Łucja  Øst", "Straße"])
def test_todays_keys_find_what_the_migrations_stored(name):
    """If today's keys have to change, add a step that makes the stored keys again."""
    assert name_key(name) == schema_names.name_key(name)
    assert search_key(name) == schema_names.search_key(name)


def test_a_trophy_is_given_for_the_first_fair_win_and_for_no_other(old, database):
    with old_history(old) as db:
        first = add_win(db, "Fair")
        add_win(db, "Fair")
        sharp = add_win(db, "Fair", "sharp", other={"head_start": 3})
        add_win(db, "Helped", helped=1)
        add_win(db, "Practice", practice=1)
        add_win(db, "Ahead", own={"head_start": 3})
        add_win(db, "Loser", own={"won": 0}, other={"won": 1})
        add_win(db, "Shared", own={"shared": 1, "shelf": None})
    assert trophies_of(database, person(database, "Fair").id) == {
        Kind.STEADY: first,
        Kind.SHARP: sharp,
    }
    assert rows(database, "SELECT count(*) FROM trophies") == [(2,)]


def test_a_game_keeps_its_rules_marks_times_and_match(old, database):
    with old_history(old) as db:
        match = {"match_to": 3, "match_wins": "2 1 0 0 0 0 0 0", "sequence": 40}
        rules = {"variant": "two-dice", "target": 30, "finish_round": 1}
        marked = add_win(
            db, "Al", turns="2+3", status="left", helped=1, real_dice=1, **match | rules
        )
        practice = add_win(db, "Al", practice=1)
    entry = history.load(database, marked)
    assert (entry.tally.to_win, entry.tally.wins[:3]) == (3, (2, 1, 0))
    assert (entry.started, entry.played) == (5, 7)
    assert entry.record.rules == Rules(2, 30, "two-dice", finish_round=True)
    assert (entry.record.marks, entry.record.helped) == ({Mark.HELPED, Mark.REAL_DICE}, {0})
    assert history.load(database, practice).record.marks == {Mark.PRACTICE}
    query = "SELECT status, sequence, group_id FROM games WHERE id = ?"
    assert rows(database, query, marked) == [("left", 40, FAMILY)]


def test_a_seat_keeps_its_figures_and_its_grade(old, database):
    figures = {"colour": 5, "head_start": 2, "shared": 1, "score": 14, "alone": 1, "points": 12}
    figures |= {"turns": 3, "best_turn": 9, "real_choices": 6, "height": 1.5, "exact": 1}
    with old_history(old) as db:
        game = add_win(db, "Al", "sharp", own=figures)
    query = "SELECT {} FROM seats WHERE game = ? ORDER BY seat"
    assert rows(database, query.format(", ".join(figures)), game)[0] == tuple(figures.values())
    assert rows(database, query.format("player, folded, category, won"), game) == [
        (person(database, "Al").id, "al", "in-turns|pig|", 1),
        (-3, "sharp", "in-turns|pig|", 0),
    ]


def test_a_person_has_their_latest_spelling_and_their_answers(old, database):
    with old_history(old) as db:
        add_win(db, "AL", played=100)
        add_win(db, "Al", played=200, own={"colour": 6})
        add_win(db, "Green", own={"colour": 2})
        position = {"variant": "pig", "target": 50, "finish_round": 1, "head_starts": "3 0"}
        answer = {"player": "human:quiz", "name": "Quiz", "drill": 300, "correct": 1, "turns": "5"}
        add_row(db, "answers", **answer | position)
    al, quiz = person(database, "Al"), person(database, "Quiz")
    assert (al.played, al.colour, al.group, al.unnamed) == (200, 6, FAMILY, False)
    assert (person(database, "Green").unnamed, person(database, "Green").picture) == (True, "frog")
    assert answers.given_by(database, quiz.id) == [
        answers.Answer(answers.Position(Rules(2, 50, finish_round=True), "3 0", "5"), 300, True)
    ]


@pytest.mark.parametrize("old", [1], indirect=True)
def test_the_games_of_version_1_keep_their_order_and_their_points(old, database):
    with old_history(old) as db:
        db.execute("UPDATE games SET played = 1000 - id")
    assert rows(database, "SELECT id FROM games ORDER BY sequence") == [(2,), (1,)]
    assert rows(database, "SELECT points FROM seats WHERE game = 1") == [(2,), (12,)]


def test_class_games_keep_their_results_and_are_sorted_into_classes(old, database):
    with old_history(old) as db:
        moves = "2+3, sit 0, 1+1, end, 4+4, sit 1, 6+6"
        add_class_game(db, "Ada, Bo, Di", moves, dice=2, bust=6, played=1_791_000_000)
        add_class_game(db, "Ada, Xi, Yo", "5", played=1_792_000_000)
    query = (
        "SELECT name, score, won, status, group_id FROM seats JOIN games ON id = game "
        "WHERE played = ? ORDER BY seat"
    )
    assert rows(database, query, 1_791_000_000) == [
        ("Ada", 0, 0, "finished", 2),
        ("Bo", 15, 1, "finished", 2),
        ("Di", 0, 0, "finished", 2),
    ]
    assert {row[2:] for row in rows(database, query, 1_792_000_000)} == {(0, "left", 3)}
    game = next(each for each in stored(database) if each.players[-1].name == "Di")
    assert (game.rules, game.scores) == (ClassRules(2, 2, 6), (0, 15, 0))
    assert rows(database, "SELECT group_id FROM people WHERE name = 'Ada'") == [(2,), (3,)]


@pytest.mark.parametrize("moves", ["sit 0", "5, sit 0 0", "5, sit 9", "5, stand 0", "7", "1, 1, 5"])
def test_a_damaged_class_game_is_kept_and_reported(old, database, moves):
    with old_history(old) as db:
        add_class_game(db, "Xi, Yo", moves, played=1_799_000_000)
    with pytest.raises(DamagedGame):
        history.load(database, listing.find(database)[0])


SEATS, FACES = st.integers(0, 3), st.integers(1, 6)
MOVES = st.one_of(
    st.tuples(FACES),
    st.tuples(FACES, FACES),
    st.builds(Sit, st.lists(SEATS, min_size=1, max_size=2).map(tuple)),
    st.builds(Stand, SEATS),
    st.sampled_from([END, Join("Sam")]),
)


def line_in_version_3(move):
    match move:
        case Sit(seats):
            return f"sit {' '.join(map(str, seats))}"
        case Stand(seat):
            return f"stand {seat}"
        case Join(name):
            return f"join {name}"
    return "end" if move is END else "+".join(map(str, move))


@given(st.integers(1, 2), FACES, st.integers(0, 3), st.lists(MOVES, min_size=30, max_size=50))
def test_todays_rules_agree_with_the_frozen_ones_about_a_class_game(dice, bust, pupils, moves):
    names = ("Sam", "Bo", "Cy")[:pupils]
    game = ClassGame(ClassRules(3, dice, bust), names)
    for move in moves:
        lines = "\n".join(map(line_in_version_3, [*game.moves, move]))
        try:
            game = game.play(move)
        except IllegalMove:
            with pytest.raises(ValueError, match="cannot have stored"):
                OldClassGame(3, dice, bust, "\n".join(names), lines)
        else:
            old = OldClassGame(3, dice, bust, "\n".join(names), lines)
            assert (tuple(old.names), tuple(old.scores)) == (game.names, game.scores)
            assert (old.over, old.turns) == (game.over, "\n".join(write_turns(game)))


@pytest.mark.parametrize("old", [4], indirect=True)
@pytest.mark.parametrize(
    ("league", "cells"),
    [
        (
            json.dumps([["Zoë", "20", "", "8", "71"], [""] * 5, ["Team", "", "4", "x", ""]]),
            [("Zoë", "20", "", "8", "71"), ("",) * 5, ("Team", "", "4", "x", "")],
        ),
        ('[["Ann\\ud800"]]', [("Ann?", "", "", "", "")]),
        *((damaged, []) for damaged in ("", "7", "[7]", '{"a": 1}')),
    ],
)
def test_a_class_of_version_4_keeps_its_name_and_its_league(old, database, league, cells):
    with old_history(old) as db:
        add_row(db, "groups", id=9, name="7A", league=league)
    family, group = people.read_all(database)[1]
    assert (family.league, group.id, group.name) == ((), 9, "7A")
    assert [row.cells for row in group.league] == cells


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Asma Khan\nLorenzo Medici\nTom Page", ["Asma Khan", "Lorenzo Medici", "Tom Page"]),
        ("Smith, John\nSmith, Mary", ["Smith, John", "Smith, Mary"]),
        ("Ann, Bo; Cy", ["Ann", "Bo", "Cy"]),
        ("Ann, Bo", ["Ann", "Bo"]),
        ("Ann, Bo, Cy\nDi", ["Ann", "Bo", "Cy", "Di"]),
        ("First name\tSurname\nAda\tKim\n\nBo\tLind", ["Ada Kim", "Bo Lind"]),
        ('"Name"\n1. Ann\n2)Bo\n• Cy\n"3. Di"\n17', ["Name", "Ann", "Bo", "Cy", "3. Di", "17"]),
        ("张伟、李娜", ["张伟", "李娜"]),
        (f"{'x' * 50}\nSam\nSam\n\u3164", ["x" * 40, "Sam", "Sam", "?"]),
    ],
)
def test_the_class_list_of_1_1_is_read_as_it_was_then(pasted, names):
    assert settings_2.names_in(pasted) == names
