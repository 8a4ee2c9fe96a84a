"""The Players page, used as a player would use it."""


def standings(seat):
    """Open the page, and return the name, games and wins on each card."""
    seat.menu("statistics")
    return [(row.person.name, row.games, row.wins) for row in seat.find("playerList").model().rows]


def open_player(seat, name):
    seat.click_row("playerList", [row[0] for row in standings(seat)].index(name))
