"""Guests who come, go and tap at random."""

from tests.support.games import ODD_NAMES
from tests.support.phones import Party
from tests.support.seat import wait_until

MOST = 4


class Crowd(Party):
    def __init__(self, seat, chance):
        super().__init__(seat)
        self._chance, self.moves = chance, 0

    def act(self):
        invitation, chance = self.invitation, self._chance
        place = invitation.port, invitation.code
        gone = [p for p in self.phones if (p.port, p.code) != place or chance.random() < 0.004]
        for phone in gone:
            phone.leave()
            self.phones.remove(phone)
        if len(self.phones) < MOST and (not self.phones or chance.random() < 0.3):
            if self.phone(chance.choice("abcdefghijklmnop").encode().hex() * 16).come():
                self.phones.pop()
        else:
            due = [p for p in self.phones if p.me and p.me["seat"] == p.picture.get("current")]
            self._tap(chance.choice(due * 8 + self.phones))

    def check(self):
        """Each phone that is still let in comes to see the scores that the host shows."""
        for phone in self.phones if self.invitation else ():
            if phone.code == self.invitation.code:
                wait_until(lambda phone=phone: self._agrees(phone) or phone.stream.closed, 10)

    def _agrees(self, phone):
        shown = self.invitation.seating.picture()
        return all(
            [each.get(part) for each in phone.picture["players"]]
            == [each.get(part) for each in shown["players"]]
            for part in ("name", "score", "guest")
        )

    def _tap(self, phone):
        chance, picture = self._chance, phone.picture
        if not phone.me and chance.random() < 0.8:
            people = [str(each["person"]) for each in picture["players"]]
            do, name = (
                chance.choice(["take", "take", "join", "joinAnyway"]),
                chance.choice(["Red", *ODD_NAMES]),
            )
            phone.wish(do, name=name, choice=chance.choice([*people, "owl"]))
        else:
            usual = ["sit"] * 3 if picture["kind"] == "class" else ["roll", "roll", "hold"]
            do = chance.choice([*usual * 8, "roll", "sit", "leave", "again"])
            at = picture.get("at") if chance.random() < 0.9 else "stale"
            self.moves += phone.wish(do, at=at or "") == "" and do not in ("leave", "again")
