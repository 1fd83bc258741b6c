// The one mallet. It swings in the next frame; the server alone says what that was worth.

import { roomTime } from "../rooms/countdowns.js";

const mallet = document.getElementById("mallet");
const SWING = [{ rotate: "25deg" }, { rotate: "-38deg", offset: 0.3 }, { rotate: "0deg" }];

let busyUntil = 0;
let isOneWaiting = false;

export function malletState() {
  const { swingSeconds = 0, quickUntil, disabledUntil } = document.getElementById("mallet-state")?.dataset ?? {};
  const isQuick = roomTime() < quickUntil;
  return { isQuick, isDisabled: roomTime() < disabledUntil, milliseconds: swingSeconds * (isQuick ? 500 : 1000) };
}

/** One swing may wait for the one under way. Returns false for any other, which is then not sent. */
export function swingAt(hole, onLanding) {
  const { isDisabled, milliseconds } = malletState();
  if (isDisabled || isOneWaiting) return false;
  const wait = busyUntil - performance.now();
  busyUntil = performance.now() + Math.max(0, wait) + milliseconds;

  function swing() {
    isOneWaiting = false;
    mallet.className = `at-${hole}`;
    mallet.firstElementChild.animate(SWING, milliseconds);
    onLanding();
  }

  if (wait > 0) {
    isOneWaiting = true;
    setTimeout(swing, wait);
  } else {
    swing();
  }
  return true;
}
