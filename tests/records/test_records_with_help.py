"""Personal records count every game, with or without help."""

from tests.support.players import open_player


def test_a_player_with_hints_has_a_best_turn_and_wins_in_a_row(seat):
    seat.give("Ann", help="hints")
    seat.set_up(("Ann", "Bo"), target=10)
    seat.play("6 6 hold")
    seat.winner_dialog()
    seat.click("rematchButton")
    seat.play("1", "4 4 6 hold")
    seat.winner_dialog()
    assert seat.game.record.helped == {1}
    assert seat.text("closingWords").splitlines()[:2] == [
        "New record for Ann: 14 points in one turn! The old record was 12.",
        "New record for Ann: 2 wins in a row!",
    ]
    seat.dialog.close()
    open_player(seat, "Ann")
    assert seat.text("personalRecords") == (
        "Best turn: 14, Points per turn: 13.0, Wins in a row now: 2, Most wins in a row: 2"
    )
