// The live connection: keeping it up, and stepping down to a transport that the network lets through.
// realtime/messages.py lists the messages.

import { transportsFor } from "./transports.js";

const FIRST_WORD_MILLISECONDS = 5000;
const SILENCE_MILLISECONDS = 25_000; // the server speaks every ten seconds
const REMEMBER_MILLISECONDS = 30 * 60_000;

export const room = document.querySelector("[data-stream]");

const transports = transportsFor(room);
const offlineNotice = document.getElementById("offline");
const listeners = new EventTarget();
let live = null;
let hasHeard = false;
let failures = 0;
let isLeaving = false;
let watchdog;

/** Hear the rest of every message that starts with this character. */
export function onSignal(kind, listener) {
  listeners.addEventListener(kind, (event) => listener(event.detail));
}

export function onLoss(listener) {
  listeners.addEventListener("lost", listener);
}

/** It names the round that the page was showing, so that a late one is refused. Returns whether it went. */
export function send(command) {
  if (!live || !hasHeard) return false;
  const round = room.querySelector("[data-round]")?.dataset.round;
  live.send(JSON.stringify(round ? { round, ...command } : command));
  return true;
}

/** What was blocked a moment ago is skipped, so that the next game does not wait to find out again. */
function bestTransport() {
  const isOpen = ({ name }) => Math.abs(Date.now() - sessionStorage.getItem(`blocked ${name}`)) > REMEMBER_MILLISECONDS;
  return transports.slice(0, -1).find(isOpen) ?? transports.at(-1);
}

function connect() {
  const transport = bestTransport();
  hasHeard = false;

  function expectWordWithin(milliseconds) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => lose(true), milliseconds);
  }

  /** Returns whether it is HTML to swap. */
  function hear(text) {
    if (live !== mine) return false;
    hasHeard = offlineNotice.hidden = true;
    failures = 0;
    expectWordWithin(SILENCE_MILLISECONDS);
    if (!text.startsWith("<")) listeners.dispatchEvent(new CustomEvent(text[0], { detail: text.slice(1) }));
    return text.startsWith("<");
  }

  async function lose(wasSilent) {
    if (live !== mine) return;
    hangUp();
    if (isLeaving) return;
    offlineNotice.hidden = false;
    const status = hasHeard ? null : await statusOverHttp();
    if ([401, 403, 404, 410].includes(status)) return reload(); // the page will say why
    // The server is there, yet nothing came through.
    failures = status === 200 ? failures + (wasSilent ? 2 : 1) : 0;
    if (failures >= 2) {
      sessionStorage.setItem(`blocked ${transport.name}`, Date.now());
      failures = 0;
    }
    setTimeout(connect, status === 200 ? 100 : 300 + Math.random() * 1200);
  }

  const mine = transport(room, { hear, lose: () => lose(false) });
  live = mine;
  room.dataset.transport = transport.name;
  expectWordWithin(FIRST_WORD_MILLISECONDS);
}

function hangUp() {
  const closing = live;
  live = null;
  clearTimeout(watchdog);
  closing?.close();
  listeners.dispatchEvent(new Event("lost"));
}

/** A browser does not say why a socket was refused. */
async function statusOverHttp() {
  const options = { method: "HEAD", signal: AbortSignal.timeout(FIRST_WORD_MILLISECONDS) };
  return (await fetch(room.dataset.stream, options).catch(() => null))?.status;
}

function reload() {
  if (!isLeaving) location.reload();
  isLeaving = true;
}

onSignal(">", reload);
onSignal("x", (reason) => {
  hangUp();
  offlineNotice.textContent = reason;
  offlineNotice.hidden = false;
});
addEventListener("beforeunload", () => {
  isLeaving = true;
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
// By then every module is listening.
addEventListener("DOMContentLoaded", connect);
