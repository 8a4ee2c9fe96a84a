"""Real browsers as phones, against the whole program."""

import re

import pytest

from pig_qt.storage import write_game
from tests.support.desktop import need, poll
from tests.support.games import game


def invited(start, *flags):
    program = start("--invite", "127.0.0.1:0", *flags)
    link = program.process.stdout.readline().decode().strip()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\w{6}", link)
    return program, link


def test_two_phones_play_a_whole_game_and_the_qr_code_is_their_link(
    desktop, start, phones, tmp_path
):
    need("import", "zbarimg")
    # With these dice the game is short, and yet each player both holds and loses a turn.
    program, link = invited(start, "--seed", "4937", "--pace", "instant")
    desktop.wait_for("New Game")
    desktop.press("alt+i")
    desktop.wait_for("Invite Phones")

    def scanned():
        desktop.run("import", "-window", "root", tmp_path / "screen.png")
        return desktop.run("zbarimg", "-q", "--nodbus", "--raw", tmp_path / "screen.png")

    assert poll(scanned, "the QR code") == link
    players = [phones(320, 568), phones(568, 320)]
    for phone, name in zip(players, ("<b>A&B</b>", "Zoë"), strict=True):
        phone.open(link)
        phone.join(name)
    desktop.press("Escape")
    desktop.wait_for("New Game")
    desktop.press("alt+w", "alt+s")
    desktop.wait_for("Take the Crown")
    players[1].sees("scores", "<b>A&B</b>")

    def play_on():
        for phone in players:
            if phone.can("roll"):
                assert phone.fits()
                holding = "win" in phone.text("hold") or int(phone.text("total")) >= 20
                phone.tap("hold" if holding else "roll")
        return any("win" in phone.text("heading") for phone in players)

    poll(play_on, "the end of the game", 120)
    desktop.wait_for_winner()
    record = program.record()
    winner, loser = players[record.state.winner], players[1 - record.state.winner]
    winner.sees("heading", "You win!")
    loser.sees("heading", f"{record.mover.name} wins!")
    high, low = sorted(record.state.scores, reverse=True)
    assert re.findall(r"\d+", loser.text("scores")) == ["1", str(high), "2", str(low)]
    assert "to 50" in loser.text("facts")
    loser.sees("remark", "luck")
    assert [phone.driver.get_log("browser") for phone in players] == [[], []]
    desktop.press("Escape")
    desktop.wait_for("Take the Crown")
    program.quit()


def test_a_phone_gets_over_a_double_tap_a_reload_old_tabs_and_a_killed_host(desktop, start, phones):
    program, link = invited(start, "--seed", "18", "--pace", "instant")
    desktop.wait_for("New Game")
    desktop.press("Return")
    phone = phones()
    phone.open(link.rpartition("/")[0])
    for code, sign in (
        ("AAAAAA", ("notice", "code is not right")),
        (link[-6:].lower(), ("scores", "Red")),
    ):
        poll(phone.find("code").is_displayed, "the code's field")
        phone.find("code").clear()
        phone.find("code").send_keys(f"{code}\n")
        phone.sees(*sign)
    phone.take("Red")
    poll(lambda: phone.can("roll"), "Roll")
    # The second tap comes as soon as the new picture has, which is what would make it count.
    phone.driver.execute_async_script("""
        const roll = document.getElementById("roll"), done = arguments[0];
        new MutationObserver(() => { roll.click(); done(); }).observe(total, { childList: true });
        roll.click();""")
    assert phone.find("roll").value_of_css_property("touch-action") == "none"
    poll(lambda: phone.can("roll"), "Roll")
    assert program.record().moves == ((2,),)
    assert "rolled 2. Turn total 2." in phone.find("spoken").get_attribute("textContent")
    assert phone.find("dice").accessible_name == "Dice: 2"

    phone.driver.refresh()
    phone.sees("who", "You are Red.")
    for _ in range(7):
        phone.driver.switch_to.new_window("tab")
        phone.open(link)
        phone.sees("who", "You are Red.")
    program.close()
    phone.sees("notice", "Connecting to the game")
    program, again = invited(start)
    assert again == link
    poll(lambda: not phone.text("notice"), "the table")
    phone.tap("hold")
    poll(lambda: program.record().state.scores == (2, 0), "the hold")


@pytest.mark.parametrize("language", ["ar", "zh-CN"])
def test_a_name_in_another_script_stays_beside_its_marker(start, phones, tmp_path, language):
    kinds = ("human", "human", "steady", "human", "human")
    write_game(
        game("6 5", names=("Bo", "ليلى", "Steady", "Di", "Ed"), kinds=kinds), tmp_path / "five.pig"
    )
    _, link = invited(start, "five.pig")
    phone = phones(320, 568, language)
    phone.open(link)
    phone.sees("scores", "Bo")
    assert "Steady" not in phone.text("scores")
    gaps = phone.driver.execute_script("""
        return [...document.querySelectorAll("#scores li")].map((row) => {
          const letters = document.createRange();
          letters.selectNodeContents(row.querySelector("bdi span"));
          const name = letters.getBoundingClientRect();
          const token = row.querySelector(".token").getBoundingClientRect();
          return Math.max(name.left - token.right, token.left - name.right);
        });""")
    assert len(gaps) == 5
    assert max(gaps) < 12
