"""All at once, as a party game."""

import random
from itertools import pairwise
from statistics import fmean

import pytest
from PySide6.QtWidgets import QWidget

from pig_qt.game import ClassGame, ClassRules, Kind, Player
from pig_qt.game.class_rules import SKUNK
from pig_qt.game.variants import BANK, VARIANTS
from pig_qt.storage import read_game, write_game
from pig_qt.strategy import party as computers
from pig_qt.table.stage import felt
from pig_qt.ui import colours
from tests.support.disk import IN_TURNS, stored, totals
from tests.support.pictures import written_on
from tests.support.seat import settle, wait_until


def begin(seat, *players, preset="greedy", rounds=1):
    seat.menu("newGame")
    if preset == "bank":
        seat.click("bankPreset")
    else:
        seat.more_options()
        seat.choose("otherGames", preset)
    seat.find("rounds").setValue(rounds)
    seat.find("playerCount").setValue(len(players))
    for number, player in enumerate(players, 1):
        if isinstance(player, Kind):
            kinds = seat.find(f"playerKind{number}")
            kinds.setCurrentIndex(kinds.findData(str(player)))
        else:
            seat.find(f"playerName{number}").setText(player)
    seat.press("Return")


def throw(seat, *throws):
    for each in throws:
        seat.play(str(each))
        let_moment_pass(seat)


def let_moment_pass(seat):
    moment = seat.table.presenter.countdown
    moment.setCurrentTime(moment.duration())
    settle()


def spoken(seat):
    model = seat.find("partySeats").model()
    return [model.spoken(row, 0) for row in range(model.length())]


def test_each_banks_by_a_key_and_the_game_ends_as_any_other(seat, database, tmp_path):
    begin(seat, "Ann", "Bo", "Cy", preset="bank")
    throw(seat, "3+4", "2+2", "1+5")
    seat.press("Q")
    throw(seat, "5+5")
    seat.press("Q")
    assert spoken(seat)[:2] == [
        "Ann, has held, score 80. Press Q to hold.",
        "Bo, still in, score 0. Holding now would bring their score to 160. "
        "That would put them in the lead. Press K to hold.",
    ]
    seat.press("K")
    throw(seat, "6+1")
    seat.winner_dialog()
    assert (seat.banner(), seat.text("score2")) == ("Bo wins!", "80")
    stage = seat.window.findChild(QWidget, "stage")
    assert seat.dialog.geometry().bottom() < stage.mapToGlobal(stage.rect().bottomLeft()).y() + 20
    (game,) = stored(database)
    write_game(game, tmp_path / "party.pig")
    assert read_game(tmp_path / "party.pig") == game
    counted = {
        name: (each.wins, each.best_turn) for name, each in totals(database, "party").items()
    }
    assert (counted, totals(database, IN_TURNS)) == (
        {"Ann": (0, 80), "Bo": (1, 160), "Cy": (0, 0)},
        {},
    )
    seat.click("rematchButton")
    assert (seat.game.record.rules, seat.game.record.moves) == (game.rules, ())
    seat.menu("statistics")
    assert [row[0] for row in seat.cells("playerList")] == ["Bo", "Ann", "Cy"]


def test_after_each_throw_there_is_a_moment_to_bank(seat, monkeypatch):
    begin(seat, "Ann", "Bo")
    seat.play("5")
    (moment := seat.table.presenter.countdown).setCurrentTime(moment.duration() // 2)
    assert list(written_on(seat.find("bankMoment"), monkeypatch)) == ["Does anybody want to hold?"]
    bar = seat.find("bankMoment").grab().toImage()
    gold = [
        bar.pixelColor(bar.width() * n // 8, bar.height() // 2).rgb()
        == colours.CROWN.darker(110).rgb()
        for n in (7, 3)
    ]
    assert (gold, seat.find("rollButton").isEnabled()) == ([False, True], False)
    seat.table.keyboard.roll()
    assert len(seat.game.record.moves) == 1
    let_moment_pass(seat)
    seat.script.append(4)
    seat.press("Space")
    assert seat.game.record.at_risk == 9


def test_a_seat_has_its_players_colour_until_they_bank(seat):
    begin(seat, "Ann", "Bo")
    throw(seat, 5)
    seat.press("Q")
    view = seat.find("partySeats")
    boxes = [view.visualRect(view.model().index(row, 0)) for row in (0, 1)]
    image = view.viewport().grab().toImage()
    seen = [
        image.pixelColor(box.right() - box.width() // 8, box.bottom() - box.height() // 5)
        for box in boxes
    ]
    own = [felt.on_ivory(player.colour) for player in seat.game.record.players]
    assert [a.rgb() == b.rgb() for a, b in zip(seen, own, strict=True)] == [False, True]


def test_a_computers_seat_drops_its_level_before_its_name_is_cut(seat, monkeypatch):
    begin(seat, "Ann", "Bo", Kind.BEGINNER)
    written = written_on(seat.find("partySeats"), monkeypatch)
    assert {text for text in written if text.startswith("Pip")} == {"Pip"}


def test_computers_bank_and_throw_by_themselves_and_undo_passes_over_them(seat):
    begin(seat, "Ann", Kind.STEADY, rounds=2)
    throw(seat, 6, 6)
    seat.script.extend([6, 5])
    seat.click("holdButton")
    wait_until(lambda: seat.game.record.scores == (12, 23))
    seat.let_guard_pass()
    seat.menu("undo")
    assert (seat.game.record.scores, seat.game.record.at_risk) == ((0, 0), 12)
    throw(seat, 6, 5)
    assert (seat.game.record.standing, seat.game.record.helped) == ({0}, {0})


def test_no_computer_is_perfect_and_sixty_can_play(seat):
    seat.menu("newGame")
    kinds = seat.find("playerKind2")
    kinds.setCurrentIndex(kinds.findData("perfect"))
    seat.click("bankPreset")
    assert (kinds.currentData(), kinds.findData("perfect")) == ("sharp", -1)
    seat.find("playerCount").setValue(60)
    seat.find("playerName60").setText("Zoe")
    assert not seat.find("classicPreset").isEnabled()
    seat.press("Return")
    assert (len(set(seat.game.record.names)), seat.session.settings.setup.rounds) == (60, 10)


def test_a_phone_banks_in_a_party(seat, party):
    begin(seat, "Ann", "Bo", rounds=2)
    party.invite()
    bo = party.guest("Bo")
    throw(seat, 5)
    seat.press("K")
    bo.sees(party=True, atRisk=5)
    assert (seat.game.record.scores, bo.move("sit"), seat.game.record.scores) == (
        (0, 0),
        "",
        (0, 5),
    )


def test_the_big_button_does_not_claim_to_hold_for_players_on_phones(seat, party):
    begin(seat, "Ann", "Bo", "Cy")
    assert seat.text("holdButton") == "Everybody Holds"
    party.invite()
    party.guest("Bo")
    assert seat.text("holdButton") == "Players Without Phones Hold"
    throw(seat, 5)
    seat.click("holdButton")
    assert seat.game.record.standing == {1}


def test_the_hold_button_is_left_out_while_everybody_is_on_a_phone(seat, party):
    begin(seat, "Ann", "Bo")
    party.invite()
    party.guest("Ann")
    bo = party.guest("Bo")
    assert not seat.find("holdButton").isVisible()
    bo.wish("leave")
    assert seat.find("holdButton").isVisible()


def table(dice, rounds, *kinds):
    players = [Player(str(n), kind) for n, kind in enumerate(kinds)]
    return ClassGame.of(ClassRules(rounds, variant=dice, party=True), players)


def test_a_computer_never_sees_who_has_just_banked():
    game = table(SKUNK.scoring, 1, Kind.HUMAN, Kind.HUMAN, Kind.SHARP).roll(6, 6)
    assert computers.Position.of(game.sit(0)) == computers.Position.of(game)
    assert computers.Position.of(game.sit(0).roll(2, 2)).scores == (12, 0, 0)


@pytest.mark.parametrize(("dice", "rounds"), [(VARIANTS["pig"], 5), (SKUNK.scoring, 5), (BANK, 10)])
def test_the_computers_are_in_order_of_strength(dice, rounds):
    chance, throws = random.Random(1), list(dice.throws)
    for pair in pairwise(computers.LEVELS):
        wins = []
        for _ in range(400):
            game = table(dice, rounds, *pair)
            while not game.over:
                seats = computers.banking(game)
                game = game.sit(*seats) if seats else game.play(chance.choice(throws))
            wins.append((1 in game.winners) / len(game.winners))
        assert fmean(wins) > 0.52, pair


@pytest.mark.parametrize("kind", computers.LEVELS)
def test_in_the_last_round_a_computer_takes_a_certain_win_and_no_certain_loss(kind):
    game = table(VARIANTS["pig"], 1, Kind.HUMAN, kind).with_moves([(6,)] * 12).sit(0)
    assert (computers.banking(game.roll(2)), computers.banking(game.roll(2).sit(1))) == ((1,), ())
    behind = computers.Position(VARIANTS["pig"], 0, 60, (72, 0), frozenset({1}))
    assert not computers.banks(kind, behind, 1)


def test_a_computer_answers_the_last_throw_of_a_file(seat, tmp_path):
    game = table(VARIANTS["pig"], 2, Kind.HUMAN, Kind.STEADY).with_moves([(6,)] * 4)
    write_game(game, tmp_path / "party.pig")
    seat.window.open_file(tmp_path / "party.pig")
    throw(seat, 1)
    assert seat.game.record.scores == (0, 24)


def test_a_guest_who_is_taken_off_leaves_a_computer_in_the_seat(seat):
    begin(seat, "Ann", "Rude")
    seat.game.expel(1, Player("Steady", Kind.STEADY))
    throw(seat, 1)
    seat.winner_dialog()
    assert seat.game.record.names == ("Ann", "Steady")


def test_sharps_who_are_level_bank_in_the_end():
    game = table(VARIANTS["pig"], 1, Kind.SHARP, Kind.SHARP).with_moves([(6,)] * 5)
    assert computers.banking(game) == (0, 1)
