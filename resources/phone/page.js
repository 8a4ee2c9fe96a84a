// Handles the guest's taps, and shows messages about them.

import { drawJoining, hideJoining, showNameField } from "/joining.js";
import { Link } from "/link.js";
import { $, draw, say, setText, showNoGame, useWords } from "/view.js";

const GUARD = 400; // Milliseconds after a tap during which another tap is ignored.
const NOTICE = 7000;

let picture = null, connected = false, trouble = "", guarded = false, sending = "";
let news = "", newsTimer = 0, sureOf = "";

const link = new Link(onPicture, onTrouble);
const me = () => picture && picture.players.find((player) => player.guest === link.you);
const stands = (of) => of.players.some((player) => player.guest === link.you && player.standing);
const stoodUp = (of) => of && of.players.some((player) => player.guest === link.you && player.stoodUp);
const mine = (of = picture) => (of && of.guests[link.you]) || { told: [0, ""] };

const takeSeat = (person) => wish({ do: "take", choice: String(person) });

function onPicture(next) {
  const before = picture, [number, sentence] = mine(next).told;
  const seated = next.players.some((player) => player.guest === link.you);
  if (sentence && number !== (before ? mine().told[0] : Number(remembered()))) tell(sentence);
  else if (before && seated && next.locked && !before.locked) tell("lockedNow");
  else if (before && next.undos > before.undos) tell(!before.winners && !stands(before) && stands(next) ? "sitUndone" : "undone");
  else if (stoodUp(next) && !stoodUp(before)) tell("stoodUp");
  else if (news === "stoodUp" && !stoodUp(next)) news = "";
  else if (news === "sitUndone" && (next.winners || !stands(next))) news = "";
  remembered(number);
  [picture, connected, trouble] = [next, true, ""];
  draw(picture, me());
  drawJoining(picture, me(), takeSeat);
  show();
}

// Stores or returns the number of the last message shown, so that a reload does not repeat it.
function remembered(number) {
  try {
    if (number !== undefined) sessionStorage[link.code] = number;
    return sessionStorage[link.code] || 0;
  } catch {
    return 0;
  }
}

function onTrouble(reason) {
  connected = false;
  // Keep showing that the host has quit while the page tries to reconnect.
  if (reason !== "connecting" || trouble !== "quit") trouble = reason;
  if (trouble !== "connecting" || !picture) {
    picture = null;
    showNoGame();
    hideJoining();
  }
  show();
}

function tell(sentence) {
  news = sentence;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => { news = ""; show(); }, NOTICE);
}

function show() {
  const own = me(), sentence = trouble || news || (mine().asking && "asking");
  setText($("notice"), sentence ? say(sentence) : "");
  document.body.classList.toggle("away", Boolean(picture) && !connected);
  $("entering").hidden = connected || !["wrongCode", "ended", "lessonOver", ""].includes(trouble);
  $("here").hidden = trouble !== "otherTab";
  $("leave").hidden = !own;
  $("leave").setAttribute("aria-disabled", String(guarded || Boolean(sending)));
  $("moves").hidden = !own || picture.kind === "lobby";
  if (!$("moves").hidden) showMoves(own);
}

// The buttons stay enabled during a brief network failure. A tap is sent when the network returns.
function showMoves(own) {
  const over = Boolean(picture.winners), race = picture.kind === "race";
  const free = !guarded && !sending, open = free && Boolean(picture.at);
  const myTurn = open && picture.current === own.seat && !own.computer;
  const holdWords = { wins: "holdWins", loses: "holdLoses", true: "holdTotal" };
  const holding = picture.current === own.seat && holdWords[picture.hold];
  offer("roll", "roll", race && !over, myTurn);
  offer("hold", holding || "hold", race && !over, myTurn && Boolean(picture.hold));
  offer("sit", own.standing ? (picture.party && (picture.free || !picture.atRisk) ? "hold" : "sit") : "sitting", !race && !over, open && own.standing);
  const [ask, asked] = picture.matchGoesOn ? ["next", "nextSent"] : ["again", "againSent"];
  offer("again", mine().again ? asked : ask, over, free && !mine().again);
}

// Uses aria-disabled, because "disabled" would make a screen reader lose its focus at every turn.
function offer(id, words, visible, enabled) {
  setText($(id).lastChild, say(sending === id ? "sending" : words, picture));
  $(id).hidden = !visible;
  $(id).setAttribute("aria-disabled", String(!enabled));
  $(id).setAttribute("aria-busy", String(sending === id));
}

async function wish(what) {
  if (guarded || sending) return;
  [guarded, sending, news] = [true, what.do, ""];
  document.body.classList.add("sending");
  show();
  setTimeout(() => { guarded = false; show(); }, GUARD);
  const reason = await link.wish(what);
  sending = "";
  document.body.classList.remove("sending");
  if (reason) tell(reason);
  if (reason === "nameIsHere") sureOf = what.name;
  show();
}

for (const id of ["roll", "hold", "sit", "again"]) {
  $(id).onclick = () => {
    if ($(id).getAttribute("aria-disabled") !== "true") return wish({ do: id, at: picture.at || "" });
    // If the next roll has begun or has ended the round, explain that this tap came too late.
    const rolled = picture.dice.includes(0) || picture.closing;
    if (id === "sit" && !guarded && !sending && me().standing && picture.total && !picture.free && rolled) {
      tell("lateSit");
      show();
    }
  };
}
$("leave").onclick = () => wish({ do: "leave" });
$("watch").onclick = () => { document.body.classList.toggle("watching"); scrollTo(0, 0); };
$("notListed").onclick = () => {
  showNameField();
  drawJoining(picture, me(), takeSeat);
  $("name").focus();
};
// Once the guest has started on the form, it stays even if names to tap arrive.
for (const event of ["focusin", "input"]) $("joining").addEventListener(event, showNameField);
$("here").onclick = () => link.open(link.code);
$("joining").onsubmit = (event) => {
  event.preventDefault();
  const name = $("name").value, choice = new FormData($("joining")).get("animal") || "";
  wish({ do: name && name === sureOf ? "joinAnyway" : "join", name, choice });
};
$("entering").onsubmit = (event) => {
  event.preventDefault();
  const code = $("code").value.replace(/\W/g, "").toUpperCase();
  history.replaceState(null, "", `/${code}`);
  link.open(code);
};

// The pig and the dice are sized to the height that the rest of the page leaves for them.
new ResizeObserver(([{ contentRect }]) => $("scene").style.setProperty("--room", `${contentRect.height}px`)).observe($("scene"));

async function begin() {
  try {
    const response = await fetch("/words.json");
    if (!response.ok) throw new Error(response.statusText);
    useWords(await response.json());
  } catch {
    return setTimeout(begin, 1000);
  }
  const code = location.pathname.replace(/%../g, "").replace(/\W/g, "").slice(0, 12);
  onTrouble(code ? "connecting" : "");
  if (code) link.open(code);
}

begin();
