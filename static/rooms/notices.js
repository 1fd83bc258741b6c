// Keeps the notices under the top bar, however it wraps, and above any dialog and its dimming.

const notices = document.getElementById("notices");
const bar = document.querySelector(".bar");

function bringToFront() {
  notices.togglePopover(false);
  notices.showPopover();
}

new ResizeObserver(() => notices.style.setProperty("--bar-height", `${bar.offsetHeight}px`)).observe(bar);
// The popover that opened last is on top, whatever its z-index.
addEventListener("toggle", (event) => event.target !== notices && event.newState === "open" && bringToFront(), true);
bringToFront();
