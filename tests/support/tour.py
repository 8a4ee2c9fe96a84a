"""Opens every dialog and page in turn."""

from functools import partial

from tests.support.classroom import begin, paste_list, sit, throw, wait_for_list
from tests.support.games import CLASS, finished, game
from tests.support.seat import settle, wait_until
from tests.support.strategies import compare, open_strategies, paste


def tour(seat):
    """It gives each one's name while it is in front."""

    def visit(action, *steps):
        seat.menu(action)
        for number, step in enumerate(steps or [settle]):
            step()
            settle()
            yield f"{action}-{number}"
        while seat.dialog:
            seat.dialog.close()
        seat.window.pages.close_all()

    def tab(name, number):
        return lambda: seat.find(name).setCurrentIndex(number)

    def simulate(subject):
        """Return two steps, since Stop shows only during a run."""
        start = lambda: (seat.choose("simulationSubject", subject), seat.click("runSimulation"))  # noqa: E731
        return start, lambda: wait_until(seat.find("saveSimulation").isEnabled)

    def enter_numbers():
        open_strategies(seat)
        paste(seat, "Ann,20\nBo,,4\nCy,21,,8,71")

    def unfold():
        seat.click("moreOptions")
        seat.find("headStarts").setChecked(True)

    def play_the_class():
        begin(seat, CLASS, rounds=1)
        throw(seat, 6, 4)
        sit(seat, 1, 5)

    def win_the_challenge():
        seat.play("6 6 6 6 6 hold")
        seat.winner_dialog()

    def import_numbers():
        open_strategies(seat)
        paste(seat, "Ann,20\nAnn,25", confirm=False)
        wait_for_list(seat)

    def reveal():
        for _ in range(4):
            seat.click("revealButton")

    def correct():
        seat.click("correctButton")

    def results(view):
        seat.find("classroomParts").setCurrentIndex(1)
        seat.find(f"show{view}").setChecked(True)
        for figure in ("Median", "Quartiles", "Mean", "Range"):
            seat.find(f"show{figure}").setChecked(True)

    def clicks(*names):
        return [partial(seat.click, name) for name in names]

    yield from visit("newGame", settle, unfold, *clicks("editDiceButton"))
    yield from visit("newGame", *clicks("bankPreset"), seat.more_options)
    record = finished(5, ("beginner", "sharp"), kinds=("human", "steady"), names=("Red", "Steady"))
    seat.start(game("4 5 hold", "6 6 1", "3 6"))
    seat.menu("hint")
    seat.wait_for_odds()
    yield "table"
    seat.start(game("6 6", kinds=("human", "steady"), names=("Red", "Steady"), target=10))
    seat.play("hold")
    seat.winner_dialog()
    yield "winner"
    seat.dialog.close()
    seat.game.start(record, copy=True)
    reviewed = lambda: wait_until(lambda: seat.page.review and seat.page.review.exact)  # noqa: E731
    yield from visit("review", reviewed, tab("reviewPages", 1), tab("reviewPages", 2))
    yield from visit("strategyMap", lambda: wait_until(lambda: seat.text("mapWords")))
    dealt = lambda: wait_until(lambda: seat.page.quiz.questions)  # noqa: E731
    yield from visit("drill", dealt, lambda: seat.click("drillRoll"))
    seat.give("Ann")
    yield from visit("challenges", settle, *clicks("changePlayer", "addChallenger"))
    yield from visit("challenges", *clicks("playChallenge"), win_the_challenge)
    yield from visit("home")
    yield from visit("statistics", settle, lambda: seat.click("fairDiceButton"))
    for button in ("editPersonButton", "mergeButton"):
        first_player = partial(seat.click_row, "playerList", 0)
        yield from visit("statistics", first_player, *clicks(button))
    for action in ("history", "preferences", "help"):
        yield from visit(action)
    yield from visit("about", settle, *clicks("licencesButton"))

    def preview():
        seat.click("newClassButton")
        paste_list(seat, "Name\tNotes\nAda Kim\tx\nAda Kim\nAda Kim (Ann)\n\tAnn")

    yield from visit("classroom", settle, preview)
    yield from visit("classGame", settle, play_the_class, lambda: throw(seat, 1), reveal, correct)
    yield from visit("classroom", *clicks("editClassButton", "renameClassButton"))
    yield from visit("classGame", *clicks("worksheetButton"))
    views = (partial(results, view) for view in ("Dots", "Stems", "Boxes"))
    yield from visit("classroom", *views)
    yield from visit("lab", *simulate("turn"), *simulate("game"))
    reveal_a_place = partial(seat.click, "revealPlace")
    yield from visit("classroom", enter_numbers, partial(compare, seat), reveal_a_place)
    yield from visit("classroom", import_numbers)
    yield from visit("invite")
