// The live connection. htmx owns it and swaps the HTML; this passes on whatever is not HTML.
// realtime/messages.py lists the messages.

export const room = document.querySelector("[data-stream]");

const SILENCE_MILLISECONDS = 30_000;

const offlineNotice = document.getElementById("offline");
const listeners = new EventTarget();
let socket = null;
let isLeaving = false;
let heardAt = performance.now();

/** Hear the rest of every message that starts with this character. */
export function onSignal(kind, listener) {
  listeners.addEventListener(kind, (event) => listener(event.detail));
}

export function isOnline() {
  return socket?.readyState === WebSocket.OPEN;
}

/** A command names the round that the page was showing, so that a late one is refused. */
export function withRound(command) {
  const round = room.querySelector("[data-round]")?.dataset.round;
  return round ? { round: Number(round), ...command } : command;
}

/** For commands that come from no form. Returns whether it went. */
export function send(command) {
  if (isOnline()) socket.send(JSON.stringify(withRound(command)));
  return isOnline();
}

function receive(event) {
  const text = event.detail.message.data;
  offlineNotice.hidden = true;
  heardAt = performance.now();
  if (text.startsWith("<")) return;
  event.preventDefault();
  listeners.dispatchEvent(new CustomEvent(text[0], { detail: text.slice(1) }));
}

function reload() {
  if (!isLeaving) location.reload();
}

/** A browser does not say why a socket was refused, so ask over HTTP. The page will explain. */
async function reloadIfTurnedAway() {
  const response = await fetch(room.dataset.stream, { method: "HEAD" }).catch(() => null);
  if ([401, 403, 404, 410].includes(response?.status)) reload();
}

function lose(event) {
  if (isLeaving) return;
  offlineNotice.hidden = false;
  if (event.detail.connection?.attempt > 0) reloadIfTurnedAway();
}

room.addEventListener("htmx:ws:before:message:incoming", receive);
room.addEventListener("htmx:sse:before:message", receive);
room.addEventListener("htmx:ws:after:connection", (event) => {
  socket = event.detail.connection.socket;
});
room.addEventListener("htmx:ws:close", lose);
room.addEventListener("htmx:sse:error", lose);

// htmx retries an event stream only once it has worked.
for (const failure of ["htmx:error", "htmx:response:error"]) {
  room.addEventListener(failure, async (event) => {
    if (event.target !== room || !room.hasAttribute("hx-sse:connect")) return;
    lose(event);
    await reloadIfTurnedAway();
    setTimeout(() => htmx.trigger(room, "retry"), 2000);
  });
}

// The server speaks every ten seconds, so a longer silence is a connection that died unnoticed.
setInterval(async () => {
  if (performance.now() - heardAt < SILENCE_MILLISECONDS) return;
  offlineNotice.hidden = false;
  const signal = AbortSignal.timeout(4000);
  if ((await fetch("/healthz", { signal }).catch(() => null))?.ok) reload();
}, 5000);

onSignal(">", reload);
addEventListener("beforeunload", () => {
  isLeaving = true;
});
// htmx closes the socket for good when the page is put away for Back.
addEventListener("pageshow", (event) => event.persisted && location.reload());
