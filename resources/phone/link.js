// The connection to the host's computer. It reconnects after sleep, a reload or a network failure.

const SILENCE = 10000; // Milliseconds without a heartbeat before reconnecting. One is due every 4 seconds.
const RETRY = 1000;
const PATIENCE = 30000; // Milliseconds for which an unanswered request is retried.
const FINAL = ["wrongCode", "otherTab", "ended", "lessonOver"];

// crypto.randomUUID is not available over plain HTTP.
const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (b) => b.toString(16).padStart(2, "0")).join("");

function ownToken() {
  const fresh = randomHex(16);
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.pigToken)) localStorage.pigToken = fresh;
    return localStorage.pigToken;
  } catch {
    return fresh; // Storage is switched off, so a reload will make this phone a new guest.
  }
}

// Returns the last code that the host accepted from this phone, even before a reload.
function storedCode() {
  try {
    return localStorage.pigCode;
  } catch {
    return undefined;
  }
}

export class Link {
  // onTrouble is given "connecting", or the reason for a refusal.
  constructor(onPicture, onTrouble) {
    Object.assign(this, { onPicture, onTrouble, token: ownToken(), acceptedCode: storedCode(), attempt: 0, stopped: true });
    // Reconnect when this tab becomes visible, which disconnects any other tab that has the game open.
    const wake = () => { if (!this.stopped || this.stopped === "otherTab") this.open(this.code); };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
  }

  async open(code) {
    Object.assign(this, { code, stopped: false });
    if (document.hidden) return;
    const attempt = this.drop();
    // An EventSource cannot tell why it is refused, so ask first.
    const answer = await this.post("/hello", {});
    if (attempt !== this.attempt) return;
    // The host does not recognise the codes of earlier days, so this page has to.
    if (answer.reason === "wrongCode" && code === this.acceptedCode) return this.fail("ended");
    if (!answer.you) return this.fail(answer.reason);
    this.you = answer.you;
    this.noteAccepted(code);
    const events = this.events = new EventSource(`/events?${new URLSearchParams({ code, token: this.token })}`);
    events.onmessage = (event) => { this.expectMore(); this.onPicture(JSON.parse(event.data)); };
    events.addEventListener("beat", () => this.expectMore());
    events.addEventListener("end", (event) => this.fail(event.data));
    events.onerror = () => this.fail("failed");
    this.expectMore();
  }

  noteAccepted(code) {
    this.acceptedCode = code;
    try {
      localStorage.pigCode = code;
    } catch {
      // Storage is switched off, so the code is remembered only until a reload.
    }
  }

  // Sends a request, and returns "" or the reason it was refused. Retries share an id, so it counts once.
  async wish(wish) {
    const body = { ...wish, id: randomHex(8) };
    const end = Date.now() + PATIENCE;
    for (;;) {
      const { reason = "" } = await this.post("/wish", body);
      if (!["failed", "busy"].includes(reason)) return reason;
      if (Date.now() > end) return "failed";
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  }

  async post(path, body) {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), path === "/hello" ? 6000 : 2500);
    try {
      const response = await fetch(path, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ ...body, code: this.code, token: this.token }),
        signal: timeout.signal,
      });
      return await response.json();
    } catch {
      return { reason: "failed" };
    } finally {
      clearTimeout(timer);
    }
  }

  expectMore() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fail("failed"), SILENCE);
  }

  drop() {
    clearTimeout(this.timer);
    if (this.events) this.events.close();
    return ++this.attempt;
  }

  fail(reason) {
    this.drop();
    this.stopped = FINAL.includes(reason) && reason;
    this.onTrouble(reason === "failed" ? "connecting" : reason);
    // The delay is random, so that a whole class's phones do not reconnect at the same moment.
    if (!this.stopped) this.timer = setTimeout(() => this.open(this.code), RETRY * (1 + Math.random()));
  }
}
