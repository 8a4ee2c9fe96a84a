// Draws the game state (the "picture") that the host sends. Names are set as text, never as HTML.

export const $ = (id) => document.getElementById(id);

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"]; // Each face's pips, as cells of a 3×3 grid.
const MOST_CROWNED = 4, MOST_LISTED = 8;

let words = {}, party = false;

export function useWords(all) {
  words = all;
  document.title = words.title;
  Object.assign(document.documentElement, { lang: words.language || "en", dir: words.direction || "ltr" });
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = words[each.dataset.text];
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", words[each.dataset.label]);
  for (const key of Object.keys(words).filter((each) => each.startsWith("picture:"))) {
    const picture = key.slice("picture:".length);
    const input = Object.assign(make("input", "unseen"), { type: "radio", name: "animal", value: picture });
    $("animals").append(make("label", "", input, Object.assign(portrait({ picture }), { alt: words[key], loading: "lazy" })));
  }
}

// Names are wrapped in Unicode isolates, so that a right-to-left name cannot reorder its sentence.
export const say = (key, values = {}) =>
  ((party && words[`party:${key}`]) || words[key] || words.failed || "").replace(/\{(\w+)\}/g, (_, name) =>
    name === "name" ? `\u2068${nameOf(values)}\u2069` : values[name]);

// The host sends the texts about the rules, the result and the players' luck in every language.
const said = (picture) => (picture.said && picture.said[words.language]) || {};

// While the round total is hidden, a score is written like "12+?".
const scoreOf = ({ score, secret }) => (secret ? `\u2066${score}+?\u2069` : score);

const nameOf = ({ name, level }) => words[`level:${level}`] || name;

export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export const portrait = ({ picture, colour }) =>
  Object.assign(new Image(), { src: `/${picture}.svg`, alt: "", className: `token c${colour}` });

// If a long name starts like another, shorten only the shared start, so that the two still differ.
function fittedName(player, players) {
  const letters = Array.from(nameOf(player));
  const common = (other) => letters.findIndex((letter, place) => letter !== other[place]);
  const split = Math.max(0, ...players.filter((each) => each !== player).map((each) => common(Array.from(nameOf(each)))));
  if (split < 4) return make("bdi", "name", make("span", "", nameOf(player)));
  const [start, mark, rest] = [[0, split], [split, split + 2], [split + 2]].map((part) => letters.slice(...part).join(""));
  return make("bdi", "name", make("span", "", start), make("span", "mark", mark), make("span", "", rest));
}

// Rebuilds the element only if its data has changed, so that taps and screen reader focus are kept.
export function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (element.dataset.key !== key) {
    element.dataset.key = key;
    element.replaceChildren(...build());
  }
}

const drawing = (name) => Object.assign(new Image(), { src: `/${name}.svg`, alt: "" });

function showPig(layers) {
  fill($("pig"), layers, () => layers.map(drawing));
}

// Shows each winner's animal with a crown. If there are too many winners, shows a crowned pig.
function showWinners(winners, pig) {
  if (winners.length > MOST_CROWNED) return showPig([...pig, "crown"]);
  const looks = winners.map(({ picture, colour }) => ({ picture, colour }));
  fill($("pig"), looks, () => looks.map((look) => make("span", "winner", portrait(look), drawing("crown"))));
}

export function showNoGame() {
  $("stage").className = "idle";
  for (const id of ["scores", "face", "facts"]) fill($(id), null, () => []);
  setText($("heading"), say("title"));
  for (const id of ["remark", "who", "spoken"]) setText($(id), "");
  lastHeading = "";
  showPig(["ears-up", "head", "calm"]);
}

const wonByPerson = ({ winners, players }) => winners && winners.some((seat) => !players[seat].computer);

export function draw(picture, me) {
  const { kind, players, winners } = picture;
  party = Boolean(picture.party);
  const colour = kind === "race" ? `c${picture.colour}` : "";
  const states = [kind === "lobby" && "idle", winners && "over", picture.tumbling && "tumbling", picture.closing];
  $("stage").className = [colour, ...states].filter(Boolean).join(" ");
  if (wonByPerson(picture)) showWinners(winners.map((seat) => players[seat]), picture.pig);
  else showPig(picture.pig);
  drawScores(picture, me);
  fill($("face"), me && [me.picture, me.colour], () => (me ? [portrait(me)] : []));
  setText($("heading"), heading(picture, me));
  setText($("remark"), remark(picture, me));
  setText($("who"), who(picture, me));
  drawRules(said(picture).rules || []);
  if (kind !== "lobby") {
    drawDice(picture);
    setText($("caption"), say(kind === "race" ? picture.closing || "turnTotal" : "roundTotal"));
    setText($("total"), picture.total);
  }
  if (!picture.tumbling) speak(picture, me);
}

function drawRules(rules) {
  fill($("facts"), rules, () => rules.map((text) => make("span", "", text)));
}

// A large game lists players only when it ends: the top three, all winners, and this phone's player.
function listed({ kind, players, winners, unrevealed }, me) {
  const all = kind === "race" || (party && players.length <= MOST_LISTED);
  if (!winners || unrevealed) return all ? players : [];
  const ranked = [...players].sort((one, other) => one.place - other.place || (other === me) - (one === me));
  return all ? ranked : ranked.filter((player, row) => row < 3 || player === me || winners.includes(player.seat));
}

function drawScores(picture, me) {
  const { current, atRisk, goal, winners } = picture, rows = listed(picture, me);
  const playing = (player) => player.seat === current || player.standing;
  $("scores").className = winners ? "places" : rows.length > 4 ? "many" : "";
  fill($("scores"), [rows, current, atRisk, goal], () => rows.map((player) => {
    const parts = [player.score, playing(player) ? atRisk : 0].map((points) => {
      const part = make("i", "");
      part.style.width = `${(100 * points) / goal}%`;
      return part;
    });
    const wins = make("small", "", player.wins ? Object.assign(new Image(), { src: "/crown.svg", alt: say("winCount", player) }) : "", player.wins > 1 ? player.wins : "");
    const cells = [portrait(player), fittedName(player, picture.players), wins, make("span", "bar", ...parts), make("b", "", player.score)];
    const marked = winners ? player === me : playing(player);
    return make("li", `c${player.colour} ${marked ? "current" : ""}`, ...(winners ? [make("span", "place", player.place)] : []), ...cells);
  }));
}

function die(face, bust) {
  const places = Array.from({ length: 9 }, (_, place) => make("i", PIPS[face].includes(place) ? "pip" : ""));
  return make("div", `die ${face ? "" : "blank"} ${bust.includes(face) ? "bust" : ""}`, ...places);
}

function drawDice({ dice, throws, bust }) {
  fill($("dice"), [dice, bust], () => dice.map((face) => die(face, bust)));
  $("dice").setAttribute("aria-label", dice[0] ? say("dice", { faces: dice.filter(Boolean).join("+") }) : say("noDice"));
  fill($("throws"), [throws, bust], () => throws.map((faces) => make("span", "", ...faces.map((face) => die(face, bust)))));
  $("throws").setAttribute("aria-label", throws.length ? say("throws", { rolls: throws.map((faces) => faces.join("+")).join(", ") }) : "");
}

function heading(picture, me) {
  const { kind, players, winners, current, round, rounds, closing } = picture;
  if (kind === "lobby") return say("settingUp");
  if (winners) {
    const winsAlone = me && winners.length === 1 && winners[0] === me.seat;
    return winsAlone ? say(picture.winsMatch ? "youWinMatch" : "youWin") : said(picture).result;
  }
  if (kind === "class") return say("round", { round, rounds });
  return me && me.seat === current && !me.computer && !closing ? say("yourTurn") : say("turn", players[current]);
}

function ending(picture, me) {
  if (picture.unrevealed) return say("unrevealed");
  const { closingWords, luck } = said(picture);
  // When a computer wins, the closing words console the players, so a spectator does not get them.
  if (!me) return wonByPerson(picture) ? closingWords : "";
  if (me.young) return closingWords;
  const level = me.score && picture.players.some((other) => other !== me && other.score === me.score);
  const caughtWords = me.rounds > 1 ? "caught" : "caughtOnce";
  const caught = me.rounds ? say(me.caught ? caughtWords : "neverCaught", me) : "";
  return [closingWords || (level ? say("shared") : ""), luck[me.seat] || caught].join(" ").trim();
}

function lastRound({ lastRound: { leader, chasers }, players }, me) {
  if (me && chasers.includes(me.seat)) return say("chasing", players[leader]);
  return say(me && me.seat === leader ? "youLead" : "leads", players[leader]);
}

function joined(players) {
  if (players.length > MOST_LISTED) return say("playerCount", { count: players.length });
  return players.map((player) => `\u2068${nameOf(player)}\u2069`).join(" · ");
}

// Returns the latest news. If there is none, says which rolls are bad, unless the next roll is free.
function newsOrRule(picture, me) {
  const { news, players, tumbling } = picture;
  if (news && !tumbling && !["rolled", "classRolled"].includes(news.say)) return say(news.say, news);
  if (picture.free) return "";
  // In a game that is scored on paper, Pig does not know who is standing.
  if (news && news.say === "classRolled" && players.length) return say("standing", { count: players.filter((each) => each.standing).length });
  return me && me.young ? "" : said(picture).badRolls;
}

function remark(picture, me) {
  const { kind, players, winners, current, throwing, closing } = picture;
  if (kind === "lobby") return joined(players);
  if (winners) return ending(picture, me);
  const myTurn = me && me.seat === current;
  if (throwing) return myTurn ? say("youThrow") : say("throwing", players[current]);
  if (myTurn && picture.lent) return say("hostMoves");
  if (me && me.computer) return say("standIn");
  const free = picture.free && !closing ? say("free", { count: picture.free }) : "";
  const first = picture.lastRound && !closing ? lastRound(picture, me) : newsOrRule(picture, me);
  return `${first} ${free}`.trim();
}

function who(picture, me) {
  const { closed, players } = picture;
  if (!me) return closed && !players.some((player) => player.person && !player.guest) ? say(closed) : say("watching");
  const needsScore = "score" in me && !listed(picture, me).includes(me);
  return needsScore ? `${say("you", me)} ${say("yourScore", { score: scoreOf(me) })}` : say("you", me);
}

let lastNews = "", lastHeading = "", wasUnrevealed = false;

// Tells a screen reader of each move and each new heading once, and of the result when it is revealed.
function speak(picture, me) {
  const { news, total, kind } = picture;
  const told = JSON.stringify(news || null), headed = heading(picture, me), parts = [];
  if (news && told !== lastNews) {
    parts.push(say(news.say, news));
    if (kind === "class" && news.say === "classRolled" && total !== "?") parts.push(say("roundTotalIs", { total }));
  }
  const revealed = wasUnrevealed && !picture.unrevealed;
  wasUnrevealed = Boolean(picture.unrevealed);
  if ((headed !== lastHeading || revealed) && !picture.closing) {
    parts.push(headed, ...(picture.winners ? [ending(picture, me)] : []));
    lastHeading = headed;
  }
  lastNews = told;
  if (parts.length) $("spoken").textContent = parts.join(" ");
}
