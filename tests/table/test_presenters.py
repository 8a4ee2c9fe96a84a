"""The presenters, tested on the table's models without a window."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QWidget

from pig_qt.game import HOLD, ClassGame, ClassRules, Kind, Mark, Player
from pig_qt.game.class_game import PartyGame
from pig_qt.game.tally import Tally
from tests.support.rig import ANN, class_game, in_turns, open_rig, party_game
from tests.support.seat import settle


@pytest.fixture
def rig(app, tmp_path, monkeypatch):
    with open_rig(tmp_path, monkeypatch) as rig:
        yield rig


def test_an_empty_table_has_no_game_and_ignores_every_move(rig):
    rig.game.start(in_turns())
    rig.game.start(None)
    for source in (rig.game, rig.keyboard):
        source.roll()
        source.hold()
        source.undo()
    assert (rig.game.record, rig.game.state, rig.presenter, rig.table.scene.record) == (None,) * 4


def test_each_game_gets_the_presenter_for_its_way_to_play(rig):
    chosen = []
    for game in (in_turns(), party_game(), class_game()):
        rig.game.start(game)
        chosen.append(type(rig.presenter).__name__)
    assert chosen == ["TurnsPresenter", "PartyPresenter", "ClassPresenter"]


def test_party_rules_make_a_party_game_which_stays_one():
    game = ClassGame(ClassRules(2, party=True), ("Ann", "Bo")).roll(5).roll(4)
    assert {type(each) for each in (game, game.undo(), game.rematch())} == {PartyGame}
    assert (game.undo().marks, class_game().roll(5).undo().marks) == ({Mark.HELPED}, set())


@pytest.mark.parametrize(
    "hold",
    [
        lambda rig: rig.keyboard.hold(),
        lambda rig: rig.keyboard.press_seat_key(0),
        lambda rig: rig.presenter.choose_seat(0, by_mouse=True),
    ],
    ids=["button", "key", "click"],
)
def test_a_party_player_cannot_hold_while_the_dice_are_in_the_air(rig, hold):
    rig.game.start(party_game())
    rig.land(5)
    rig.throw(6)
    assert not rig.keyboard.can_hold
    hold(rig)
    assert rig.game.record.scores == (0, 0, 0)
    rig.table.timeline.finish()
    hold(rig)
    assert rig.game.record.scores[0] == 11


@pytest.mark.parametrize("new_game", [party_game, class_game])
def test_a_phone_cannot_sit_while_the_dice_are_in_the_air(rig, new_game):
    rig.game.start(new_game())
    rig.give_phone(1)
    assert rig.link.picture()["at"] is None
    rig.land(5)
    before = rig.link.picture()["at"]
    rig.throw(6)
    assert (rig.link.picture()["dice"], rig.link.picture()["at"]) == ([0], None)
    assert rig.tap(1, "sit", before) == "lateSit"
    rig.table.timeline.finish()
    assert (rig.tap(1, "sit"), rig.game.record.scores) == ("", (0, 11, 0))
    # Undo takes back the host's roll, not the phone's move.
    rig.keyboard.undo()
    assert rig.game.record.at_risk == 5


def test_a_party_cannot_roll_until_the_countdown_has_run_out(rig):
    rig.game.start(party_game())
    rig.land(5)
    rig.script.append(4)
    rig.keyboard.roll()
    assert (rig.keyboard.can_roll, rig.game.record.at_risk) == (False, 5)
    rig.presenter.countdown.setCurrentTime(rig.presenter.countdown.duration())
    rig.keyboard.roll()
    assert rig.game.record.at_risk == 9


def test_a_party_with_real_dice_has_no_countdown(rig):
    rig.game.start(party_game().marked(Mark.REAL_DICE))
    rig.keyboard.enter(5)
    assert (rig.game.record.at_risk, rig.presenter.delays_roll) == (5, False)


def test_a_party_holds_for_a_phone_only_by_a_click_on_its_seat(rig):
    rig.game.start(party_game())
    rig.give_phone(1)
    rig.land(5)
    rig.keyboard.press_seat_key(1)
    assert [bool(tile.key) for tile in rig.presenter.tiles()] == [True, False, True]
    rig.keyboard.hold()
    assert rig.game.record.scores == (5, 0, 5)
    rig.presenter.choose_seat(1, by_mouse=True)
    assert rig.game.record.scores == (5, 5, 5)


def test_a_party_hold_is_final_and_a_tie_is_not_a_lead(rig):
    rig.game.start(party_game())
    rig.land(5)
    for _ in range(2):
        rig.presenter.choose_seat(0, by_mouse=True)
    tiles = [(tile.score, tile.would_have, tile.would_lead) for tile in rig.presenter.tiles()]
    assert tiles == [(5, None, False), (0, 5, False), (0, 5, False)]


def test_computers_play_a_party_round_on_alone(rig):
    rig.game.start(party_game((ANN, Player("Bolt", Kind.STEADY, 1))))
    rig.land(5)
    rig.presenter.choose_seat(1, by_mouse=True)
    rig.keyboard.hold()
    assert rig.table.seats.to_move(rig.game.record) is rig.table.computers
    rig.land(6, 6, 6)
    assert rig.game.record.scores == (5, 23)


def test_a_party_ends_in_its_winners_colour_and_outside_the_tally(rig):
    rig.game.start(party_game(rounds=1).roll(5).sit(2).roll(1))
    result, staging = rig.presenter.result(Tally()), rig.table.scene.staging
    assert (result.places, result.shows_wins) == ({2: 1, 0: 2, 1: 2}, False)
    assert (staging.colour, staging.wide) == (rig.game.players[2].colour, False)
    assert (rig.link.picture()["party"], rig.presenter.has_room) == (True, False)


def test_a_click_on_a_pupil_who_has_just_sat_by_phone_changes_nothing(rig):
    rig.game.start(class_game().roll(6).roll(6).roll(6))
    rig.give_phone(1)
    rig.tap(1, "sit")
    rig.presenter.choose_seat(1, by_mouse=True)
    rig.land(6, 6)
    rig.presenter.choose_seat(1, by_mouse=True)
    assert rig.game.record.scores == (0, 18, 0)


def test_a_pupil_who_is_stood_up_is_told_and_undo_gives_their_points_back(rig):
    rig.game.start(class_game().roll(5))
    rig.give_phone(1)
    rig.tap(1, "sit")
    rig.land(6)
    rig.presenter.stand_up(1)
    assert [each.get("stoodUp") for each in rig.link.picture()["players"]] == [None, True, None]
    rig.tap(1, "sit")
    assert (rig.game.record.scores, rig.game.record.stood_up) == ((0, 11, 0), set())
    rig.keyboard.undo()
    assert (rig.game.record.scores, rig.game.record.at_risk) == ((0, 5, 0), 11)


@pytest.mark.parametrize("party", [False, True])
def test_nobody_can_sit_between_the_faces_of_two_real_dice(rig, party):
    game = ClassGame(ClassRules(2, dice=2, party=party), ("Ann", "Bo", "Cy"), {Mark.REAL_DICE})
    rig.game.start(game.roll(3, 4))
    rig.give_phone(1)
    before = rig.link.picture()["at"]
    rig.keyboard.enter(1)
    assert (rig.link.picture()["at"], rig.link.picture()["dice"]) == (None, [1, 0])
    rig.presenter.choose_seat(0, by_mouse=True)
    rig.keyboard.press_seat_key(0)
    rig.keyboard.hold()
    assert (rig.tap(1, "sit", before), rig.game.record.scores) == ("lateSit", (0, 0, 0))
    rig.keyboard.undo()
    assert (rig.tap(1, "sit"), rig.game.record.scores) == ("", (0, 7, 0))


def test_no_key_seats_a_pupil_who_has_a_phone(rig):
    rig.game.start(class_game().roll(5))
    rig.give_phone(1)
    refused = []
    rig.presenter.refused.connect(refused.append)
    rig.presenter.choose_seat(1)
    assert refused == ["Bo has a phone. To make them sit down anyway, click their name."]
    assert rig.game.record.scores == (0, 0, 0)


def test_a_hidden_total_is_hidden_from_a_class_and_its_phones_but_not_from_a_party(rig):
    rig.game.start(class_game().roll(5).sit(0))
    rig.session.settings.class_total_hidden = True
    picture = rig.link.picture()
    assert (picture["total"], picture["atRisk"], picture["players"][0]["score"]) == ("?", 0, 0)
    assert [each.get("secret") for each in picture["players"]] == [True, None, None]
    rig.game.start(party_game().roll(5))
    assert rig.link.picture()["total"] == 5


def test_a_hasty_roll_does_not_throw_away_a_win(rig):
    rig.game.start(in_turns(target=10))
    rig.land(5)
    rig.throw(6)
    rig.script.append(1)
    rig.keyboard.roll()
    assert rig.game.record.at_risk == 11


def test_a_phone_moves_only_in_its_own_turn(rig):
    rig.game.start(in_turns())
    rig.give_phone(1)
    assert (rig.tap(1, "roll"), rig.presenter.waiting_for_phone) == ("notYourTurn", None)
    before = rig.link.picture()["at"]
    rig.land(1)
    assert (rig.presenter.waiting_for_phone, rig.keyboard.can_roll) == (1, False)
    assert (rig.tap(1, "roll", before), rig.tap(1, "hold")) == ("late", "late")


def test_the_mouse_must_be_handed_to_a_young_player_again_after_undo(rig):
    rig.game.start(in_turns())
    young = replace(rig.session.people.get(rig.game.players[1].person), young=True)
    rig.session.people.keep([young])
    for _ in range(2):
        rig.land(1)
        assert (rig.keyboard.awaited, rig.keyboard.can_roll) == (1, False)
        rig.keyboard.hand_over()
        assert rig.keyboard.can_roll
        rig.keyboard.undo()


@pytest.mark.parametrize("game", [class_game(), ClassGame(ClassRules(2))], ids=["names", "paper"])
def test_a_stored_class_game_can_be_finished_without_any_feature(launch, game):
    seat = launch(begin=False)
    seat.game.start(game)
    seat.play("5")
    seat.close()
    seat = launch(features=())
    seat.click("holdButton")
    seat.let_guard_pass()
    seat.play("1")
    seat.winner_dialog()
    assert seat.game.record.over
    assert seat.game.record.scores == (5,) * len(game.names)


def test_a_party_cannot_roll_again_while_the_dice_are_in_the_air(rig):
    rig.game.start(party_game())
    rig.throw(5)
    rig.script.append(4)
    rig.keyboard.roll()
    assert rig.game.record.moves == ((5,),)


def test_computers_alone_in_a_party_round_get_no_countdown(rig):
    rig.game.start(party_game((ANN, Player("Bolt", Kind.STEADY, 1))).roll(2).sit(0))
    rig.land(3)
    assert (rig.game.record.standing, rig.presenter.delays_roll) == ({1}, False)


def test_the_people_roll_real_dice_for_computers_alone_in_a_party_round(rig):
    game = party_game((ANN, Player("Bolt", Kind.STEADY, 1))).marked(Mark.REAL_DICE)
    rig.game.start(game.roll(2).sit(0))
    assert rig.table.seats.to_move(rig.game.record) is rig.keyboard


def test_the_teacher_is_told_which_phones_stand_again_after_undo(rig):
    rig.game.start(class_game().roll(5).roll(4))
    rig.give_phone(1)
    rig.tap(1, "sit")
    told = []
    rig.presenter.stood_again.connect(told.append)
    rig.keyboard.undo()
    assert told == [[1]]


def test_one_window_shows_only_the_board_of_the_game_on_the_table(seat):
    names = ("scoreboard", "turnLog", "partySeats", "pupils", "classUndo", "saveResultButton")

    def visible_for(game):
        seat.game.start(game)
        settle()
        widgets = seat.window.findChildren(QWidget)
        return {each.objectName() for each in widgets if each.isVisible()}.intersection(names)

    assert visible_for(party_game()) == {"partySeats"}
    assert visible_for(class_game()) == {"pupils", "classUndo"}
    assert visible_for(class_game().roll(1).roll(1)) == {"classUndo", "saveResultButton"}
    assert seat.find("saveResultButton").font() == seat.find("tableRematch").font()
    assert visible_for(in_turns(target=10).play((6,)).play((6,)).play(HOLD)) == set(names[:2])
