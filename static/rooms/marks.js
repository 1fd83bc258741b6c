// Finishing touches to each swap that shared HTML, under a policy with no inline styles, cannot make.

import { room } from "./connection.js";

const LONGEST_FEED = 150;

let marked = new Map(); // elements, by the name of their mark

function setMark(element, name, isOn) {
  element.toggleAttribute(`data-is-${name}`, isOn);
  if (name === "pressed") element.ariaPressed = isOn ? "true" : null;
}

/** `data-mark="mine" data-select="…"` sets `data-is-mine` on whatever that selects. */
function applyMarks() {
  const wanted = new Map();
  for (const { dataset } of room.querySelectorAll("[data-mark]")) {
    wanted.set(dataset.mark, new Set([...(wanted.get(dataset.mark) ?? []), ...room.querySelectorAll(dataset.select)]));
  }
  for (const [name, elements] of marked) {
    for (const element of elements) if (!wanted.get(name)?.has(element)) setMark(element, name, false);
  }
  for (const [name, elements] of wanted) {
    for (const element of elements) if (!marked.get(name)?.has(element)) setMark(element, name, true);
  }
  marked = wanted;
}

/** Styles could ask with `:has()`, but then every swap would restyle the whole room. */
function echoOnRoom(name, echoName) {
  const value = room.querySelector(`[data-${name}]`)?.dataset[name] ?? "";
  if (room.dataset[echoName] !== value) room.dataset[echoName] = value;
}

function applyFractions() {
  for (const element of room.querySelectorAll("[data-fraction]")) {
    element.style.setProperty("--fraction", element.dataset.fraction);
  }
}

function trimFeeds() {
  for (const feed of room.querySelectorAll("[data-feed]")) {
    while (feed.childElementCount > LONGEST_FEED) feed.firstElementChild.remove();
  }
}

room.addEventListener("htmx:after:swap", () => {
  echoOnRoom("phase", "inPhase");
  echoOnRoom("task", "myTask");
  applyMarks();
  applyFractions();
  trimFeeds();
});
