// Whack-a-mole's three ways to hit, and what must show sooner than the network could bring it.

import { room, send } from "../rooms/connection.js";
import { roomTime } from "../rooms/countdowns.js";
import { malletState, swingAt } from "./mallet.js";

const KEYS = ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"];
const DUCK_SECONDS = 0.15;
// A swing begun at a mole that was just there is late, not wild.
const AFTERIMAGE_SECONDS = 0.35;
const MIDDLE_HOLE = 4;

const holes = [...room.querySelectorAll("[data-hole]")];
const sums = document.getElementById("sums");
const answer = document.getElementById("answer");
const call = document.getElementById("call");
const hitsLeftByMe = new WeakMap(); // ahead of the server's count by the swings on their way to it

const game = () => document.getElementById("game")?.dataset ?? {};
const isPlaying = (mode) => game().mode === mode && game().phase === "playing" && roomTime() < game().overAt;

function moleIn(hole) {
  const mole = holes[hole].querySelector("[data-mole]");
  return mole && roomTime() < Number(mole.dataset.ducksAt) + AFTERIMAGE_SECONDS ? mole : null;
}

function strike(hole, mole, command) {
  const hitsLeft = mole ? Math.min(mole.dataset.hitsLeft, hitsLeftByMe.get(mole) ?? Number.POSITIVE_INFINITY) - 1 : 0;
  const showHit = () => mole?.setAttribute(hitsLeft ? "data-is-bare" : "data-is-bopped", "");
  if (hitsLeft < 0 || !swingAt(hole, showHit)) return;
  if (mole) hitsLeftByMe.set(mole, hitsLeft);
  send(command);
}

function swing(hole) {
  const mole = moleIn(hole);
  if (isPlaying("classic")) strike(hole, mole, { do: "swing", hole, mole_id: mole?.dataset.mole });
}

function worksOutTo(sum) {
  const [left, sign, right] = sum.split(" ");
  return { "+": +left + +right, "−": left - right, "×": left * right }[sign];
}

function submitAnswer(event) {
  event.preventDefault();
  if (!isPlaying("maths") || !answer.value) return;
  const value = Number(answer.value);
  const hole = holes.findIndex((_, at) => worksOutTo(moleIn(at)?.querySelector(".sum")?.textContent ?? "") === value);
  strike(hole < 0 ? MIDDLE_HOLE : hole, hole < 0 ? null : moleIn(hole), { do: "answer", value });
  sums.reset();
}

function type(digit) {
  answer.value = (answer.value + digit).slice(-answer.maxLength);
}

function eachFrame() {
  const now = roomTime();
  const { phase, startsAt, overAt } = game();
  for (const mole of room.querySelectorAll("[data-mole]")) {
    mole.toggleAttribute("data-is-down", now > Math.min(mole.dataset.ducksAt, overAt) - DUCK_SECONDS);
  }
  const { isQuick, isDisabled } = malletState();
  room.toggleAttribute("data-is-quick", isQuick && !isDisabled);
  room.toggleAttribute("data-is-disabled", isDisabled);
  let text = now >= overAt ? "Time!" : "";
  if (phase === "countdown") text = now < startsAt ? String(Math.ceil(startsAt - now)) : "Go!";
  if (call.textContent !== text) call.textContent = text;
  requestAnimationFrame(eachFrame);
}

holes.forEach((hole, at) => {
  hole.addEventListener("pointerdown", (event) => event.button === 0 && swing(at));
});
addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (KEYS.includes(event.code)) swing(KEYS.indexOf(event.code));
  if (game().mode === "maths" && /^\d$/.test(event.key)) answer.focus();
});
answer.addEventListener("input", () => {
  answer.value = answer.value.replace(/\D/g, "");
});
sums.addEventListener("click", (event) => event.target.matches("[type=button]") && type(event.target.value));
// The caret stays in the box, so that Enter sends the answer rather than pressing a digit again.
sums.addEventListener("mousedown", (event) => {
  event.preventDefault();
  answer.focus();
});
sums.addEventListener("submit", submitAnswer);
eachFrame();
