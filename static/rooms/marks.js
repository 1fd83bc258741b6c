// Finishing touches to each swap that shared HTML, under a policy with no inline styles, cannot make.

import { room } from "./connection.js";

const LONGEST_FEED = 150;

let marked = [];

/** `data-mark="mine" data-select="…"` sets `data-is-mine` on whatever that selects. */
function applyMarks() {
  for (const [element, attribute] of marked) element.removeAttribute(attribute);
  marked = [...room.querySelectorAll("[data-mark]")].flatMap(({ dataset }) =>
    [...room.querySelectorAll(dataset.select)].map((element) => [element, `data-is-${dataset.mark}`]),
  );
  for (const [element, attribute] of marked) element.setAttribute(attribute, "");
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
