// Draws the table's picture. Names are only ever set as text.

export const $ = (id) => document.getElementById(id);

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"]; // By their place in three rows of three.

let words = {};

export function useWords(all) {
  words = all;
  document.title = words.title;
  Object.assign(document.documentElement, { lang: words.language || "en", dir: words.direction || "ltr" });
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = words[each.dataset.text];
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", words[each.dataset.label]);
}

// A name is fenced off, so that one that reads right to left cannot reorder its sentence.
export const say = (key, values = {}) =>
  (words[key] || words.failed || "").replace(/\{(\w+)\}/g, (_, name) =>
    name === "name" ? `\u2068${shortened(values.name)}\u2069` : values[name]);

export const shown = (name) => name;

function shortened(name) {
  const letters = Array.from(shown(name));
  return letters.length > 14 ? `${letters.slice(0, 12).join("")}…` : shown(name);
}

export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

const portrait = ({ picture }) => Object.assign(new Image(), { src: `/${picture}.svg`, alt: "", className: "token" });

// Only on a change, or else a finger or a screen reader would lose what it is on.
function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (element.dataset.key !== key) {
    element.dataset.key = key;
    element.replaceChildren(...build());
  }
}

export function showPig(layers) {
  fill($("pig"), layers, () => layers.map((layer) => Object.assign(new Image(), { src: `/${layer}.svg`, alt: "" })));
}

export function draw(picture, me, takeSeat) {
  const { kind, players, winners } = picture;
  const crowned = winners && winners.some((seat) => !players[seat].computer);
  const colour = kind === "race" ? `c${picture.colour}` : "";
  const states = [kind === "lobby" && "idle", winners && "over", picture.tumbling && "tumbling", picture.closing];
  $("stage").className = [colour, ...states].filter(Boolean).join(" ");
  showPig(crowned ? [...picture.pig, "crown"] : picture.pig);
  drawScores(picture);
  drawSeats(picture, me, takeSeat);
  setText($("heading"), heading(picture, me));
  setText($("remark"), remark(picture, me));
  setText($("who"), footer(picture, me));
  if (kind !== "lobby") {
    drawDice(picture);
    setText($("caption"), say(picture.closing || (kind === "race" ? "turnTotal" : "roundTotal")));
    setText($("total"), picture.total);
  }
  if (!picture.tumbling) speak(picture, me);
}

function drawScores({ kind, players, current, atRisk, goal }) {
  const rows = kind === "race" ? players : [];
  $("scores").classList.toggle("many", rows.length > 4);
  fill($("scores"), [rows, current, atRisk, goal], () => rows.map((player, seat) => {
    const parts = [player.score, seat === current ? atRisk : 0].map((points) => {
      const part = make("i", "");
      part.style.width = `${(100 * points) / goal}%`;
      return part;
    });
    const cells = [portrait(player), make("bdi", "", words[`level:${player.level}`] || player.name), make("span", "bar", ...parts, make("small", "", goal)), make("b", "", player.score)];
    return make("li", `c${player.colour} ${seat === current ? "current" : ""}`, ...cells);
  }));
}

function drawDice({ dice, bust }) {
  fill($("dice"), [dice, bust], () => dice.map((face) => {
    const places = Array.from({ length: 9 }, (_, place) => make("i", PIPS[face].includes(place) ? "pip" : ""));
    return make("div", `die ${face ? "" : "blank"} ${face === bust ? "bust" : ""}`, ...places);
  }));
  $("dice").setAttribute("aria-label", dice[0] ? say("dice", { faces: dice.join("+") }) : say("noDice"));
}

// A seat keeps its button while others are taken, so that none moves under a finger.
function drawSeats({ players, joinable }, me, takeSeat) {
  const people = players.filter((player) => player.free || player.guest);
  $("seating").hidden = Boolean(me) || !people.some((player) => player.free);
  $("joining").hidden = Boolean(me) || !joinable;
  document.body.classList.toggle("choosing", !($("seating").hidden && $("joining").hidden));
  fill($("seats"), people.map(({ name, colour, picture }) => [name, colour, picture]), () => people.map(({ name, colour, picture }) => {
    const token = colour === undefined ? [] : [portrait({ picture })];
    const button = make("button", `c${colour}`, ...token, make("bdi", "", shown(name)));
    button.onclick = () => takeSeat(name);
    return button;
  }));
  people.forEach((player, place) => { $("seats").children[place].disabled = !player.free; });
}

function heading({ kind, players, winners, current, round, rounds, closing }, me) {
  if (kind === "lobby") return say("settingUp");
  if (winners && me && winners.includes(me.seat)) return say("youWin");
  if (winners) return winners.length === 1 ? say("wins", players[winners[0]]) : say("over");
  if (kind === "class") return say("round", { round, rounds });
  return me && me.seat === current && !closing ? say("yourTurn") : say("turn", players[current]);
}

function remark({ kind, news, players, winners, tumbling, toBeat, throwing, closing }, me) {
  if (kind === "lobby") return players.map((player) => `\u2068${shown(player.name)}\u2069`).slice(-8).join(" · ");
  if (winners) {
    const better = me && players.filter((player) => player.score > me.score).length;
    return kind === "class" && me ? say("place", { place: better + 1 }) : "";
  }
  if (throwing) return say("throwing");
  if (me && me.computer) return say("standIn");
  if (toBeat && !closing) return say("toBeat", { score: toBeat });
  if (news && news.say === "classRolled") return say("standing", { count: players.filter((p) => p.standing).length });
  return news && !tumbling && news.say !== "rolled" ? say(news.say, news) : "";
}

function footer({ kind, locked }, me) {
  if (!me) return say(locked ? "locked" : "watching");
  return kind === "class" ? say("yourScore", me) : say("you", me);
}

let lastNews = "", lastHeading = "";

// Each move once, and each new heading once.
function speak(picture, me) {
  const { news, total, kind } = picture;
  const told = JSON.stringify(news || null), headed = heading(picture, me), parts = [];
  if (news && told !== lastNews) {
    parts.push(say(news.say, news));
    if (kind === "class" && news.say === "classRolled") parts.push(say("roundTotalIs", { total }));
  }
  if (headed !== lastHeading && !picture.closing) {
    parts.push(headed);
    lastHeading = headed;
  }
  lastNews = told;
  if (parts.length) $("spoken").textContent = parts.join(" ");
}
