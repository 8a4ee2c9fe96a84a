"""Personal records count every game, with or without help."""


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
    seat.menu("statistics")
    assert seat.cells("playerList")[0][:4] == ["Ann", "2", "2", "14"]
    assert seat.text("bestTurn") == "Best turn: 14"
    assert seat.text("streaks") == "Wins in a row: 2 now, 2 at best"
