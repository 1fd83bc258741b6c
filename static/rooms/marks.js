// Finishing touches to each swap that shared HTML, under a policy with no inline styles, cannot make.

import { room } from "./connection.js";

const LONGEST_FEED = 150;

let marked = [];

function setMark(element, attribute, isOn) {
  element.toggleAttribute(attribute, isOn);
  if (attribute === "data-is-pressed") element.ariaPressed = isOn ? "true" : null;
}

/** `data-mark="mine" data-select="…"` sets `data-is-mine` on whatever that selects. */
function applyMarks() {
  for (const [element, attribute] of marked) setMark(element, attribute, false);
  marked = [...room.querySelectorAll("[data-mark]")].flatMap(({ dataset }) =>
    [...room.querySelectorAll(dataset.select)].map((element) => [element, `data-is-${dataset.mark}`]),
  );
  for (const [element, attribute] of marked) setMark(element, attribute, true);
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
  applyMarks();
  applyFractions();
  trimFeeds();
});
