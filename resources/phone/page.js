// What the guest does, and what they are told of it.

import { Link } from "/link.js";
import { $, draw, say, setText, shown, showPig, useWords } from "/view.js";

const GUARD = 400; // Milliseconds after a tap, in which a second one is the same tap.
const NOTICE = 4000;

let picture = null, connected = false, guarded = false, noticeTimer = 0;

const link = new Link(onPicture, onTrouble);
const me = () => picture && picture.players.find((player) => player.guest === link.you);

function onPicture(next) {
  if (!connected) notify("");
  picture = next;
  connected = true;
  document.body.classList.remove("away");
  $("entering").hidden = $("here").hidden = true;
  draw(picture, me(), (name) => wish({ do: "take", name }));
  showMoves();
}

function onTrouble(reason) {
  connected = false;
  notify(reason && say(reason));
  $("entering").hidden = !["wrongCode", "ended", ""].includes(reason);
  $("here").hidden = reason !== "otherTab";
  $("seating").hidden = $("joining").hidden = true;
  document.body.classList.remove("choosing");
  document.body.classList.toggle("away", Boolean(picture) && reason === "connecting");
  if (reason !== "connecting" || !picture) showNoGame();
  showMoves();
}

function showNoGame() {
  picture = null;
  $("stage").className = "idle";
  $("scores").replaceChildren();
  $("scores").dataset.key = "";
  setText($("heading"), say("title"));
  for (const id of ["remark", "who"]) setText($(id), "");
  showPig(["ears-up", "head", "calm"]);
}

function notify(text, briefly = false) {
  clearTimeout(noticeTimer);
  setText($("notice"), text);
  if (briefly) noticeTimer = setTimeout(() => notify(""), NOTICE);
}

function showMoves() {
  const own = me();
  // So that the next game needs no typing.
  if (own && picture.kind === "lobby" && shown(own.name) === own.name) $("name").value = own.name;
  const playing = Boolean(own) && picture.kind !== "lobby" && !picture.winners;
  $("moves").hidden = !playing;
  $("leave").hidden = !own || !connected || picture.locked;
  if (!playing) return;
  const race = picture.kind === "race", open = connected && !guarded && Boolean(picture.at);
  const myTurn = open && picture.current === own.seat && !own.computer;
  const holdWords = { wins: "holdWins", loses: "holdLoses", true: "holdTotal" };
  const holding = picture.current === own.seat && holdWords[picture.hold];
  setText($("hold").lastChild, say(holding || "hold", picture));
  setText($("sit").lastChild, say(own.standing ? "sit" : "sitting"));
  offer("roll", race, myTurn);
  offer("hold", race, myTurn && Boolean(picture.hold));
  offer("sit", !race, open && own.standing);
}

// Not "disabled", which would take a screen reader's place away at every turn.
function offer(id, visible, enabled) {
  $(id).hidden = !visible;
  $(id).setAttribute("aria-disabled", String(!enabled));
}

async function wish(what) {
  if (guarded) return;
  guarded = true;
  showMoves();
  setTimeout(() => { guarded = false; showMoves(); }, GUARD);
  const reason = await link.wish(what);
  if (connected) notify(reason && say(reason), true);
}

for (const id of ["roll", "hold", "sit"]) {
  $(id).onclick = () => {
    if ($(id).getAttribute("aria-disabled") !== "true") wish({ do: id, at: picture.at });
    // The dice are in the air or have ended the round, so this pupil meant the throw before.
    else if (id === "sit" && connected && !guarded && me().standing && (picture.tumbling || picture.closing)) {
      notify(say("lateSit"), true);
    }
  };
}
$("leave").onclick = () => wish({ do: "leave" });
$("watch").onclick = () => { document.body.classList.add("watching"); scrollTo(0, 0); };
$("here").onclick = () => link.open(link.code);
$("joining").onsubmit = (event) => {
  event.preventDefault();
  wish({ do: "join", name: $("name").value });
};
$("entering").onsubmit = (event) => {
  event.preventDefault();
  const code = $("code").value.replace(/\W/g, "").toUpperCase();
  history.replaceState(null, "", `/${code}`);
  link.open(code);
};

async function begin() {
  try {
    const response = await fetch("/words.json");
    if (!response.ok) throw new Error(response.statusText);
    useWords(await response.json());
  } catch {
    return setTimeout(begin, 1000);
  }
  const code = location.pathname.replace(/\W/g, "");
  onTrouble(code ? "connecting" : "");
  if (code) link.open(code);
}

begin();
