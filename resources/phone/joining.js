// Draws the three ways to join: play as last time, tap a name in the list, or type a new name.
// The list grows as guests arrive, so the form opens above it, where the Join button cannot move.

import { $, fill, make, portrait, say, setText } from "/view.js";

const PARTS = ["playAs", "joining", "seating", "notListed"];

// While there are names to tap, the form appears only on request, so that nobody joins twice.
let wantsNameField = false;

export function showNameField() {
  wantsNameField = true;
}

export function hideJoining() {
  wantsNameField = false;
  for (const id of PARTS) $(id).hidden = true;
  for (const id of ["playAs", "seats"]) fill($(id), null, () => []);
  setText($("className"), "");
  document.body.classList.remove("choosing");
}

export function drawJoining({ players, closed, hasList, className, playAs }, me, takeSeat) {
  const people = players.filter((player) => player.person);
  // Wait for playAs (this phone's last player), which arrives just after the first game state.
  const choosing = !me && playAs !== undefined;
  const typing = wantsNameField || !(hasList || people.some((player) => !player.guest));
  if (me) wantsNameField = false;
  setText($("className"), className);
  $("playAs").hidden = !(choosing && playAs);
  $("joining").hidden = !(choosing && !closed && typing);
  $("notListed").hidden = !(choosing && !closed && !typing);
  $("seating").hidden = !(choosing && people.length);
  document.body.classList.toggle("choosing", PARTS.some((id) => !$(id).hidden));
  fill($("playAs"), playAs || null, () => (playAs ? [portrait(playAs), make("span", "", say("playAs", playAs))] : []));
  $("playAs").onclick = () => takeSeat(playAs.person);
  drawSeats(people, takeSeat);
}

// A name keeps its button after another phone picks it, so that no button moves under a finger.
// Tapping such a name asks the host for permission, which lets a guest switch to another phone.
function drawSeats(people, takeSeat) {
  fill($("seats"), people.map(({ person, name, colour, picture }) => [person, name, colour, picture]), () => people.map((player) => {
    const button = make("button", "", portrait(player), make("bdi", "", player.name));
    button.onclick = () => takeSeat(player.person);
    return button;
  }));
  people.forEach((player, place) => $("seats").children[place].classList.toggle("held", Boolean(player.guest)));
}
