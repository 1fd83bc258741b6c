// Forms that send commands, and what the server has to say: refusals, and why play has stopped.

import { onSignal, room, send } from "./connection.js";

const REFUSAL_MILLISECONDS = 4000;

const refusal = document.getElementById("refusal");
const outage = document.getElementById("outage");
let hideRefusal;
let lastTyped = null;

function explain(reason, isGoodNews = false) {
  refusal.textContent = reason;
  refusal.classList.toggle("good", isGoodNews);
  refusal.hidden = false;
  clearTimeout(hideRefusal);
  hideRefusal = setTimeout(() => {
    refusal.hidden = true;
  }, REFUSAL_MILLISECONDS);
}

room.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-command]")) return;
  event.preventDefault();
  const command = Object.fromEntries(new FormData(form));
  if (event.submitter?.name) command[event.submitter.name] = event.submitter.value;
  if (form.dataset.undo && event.submitter?.hasAttribute("data-is-pressed")) command.do = form.dataset.undo;
  // Nothing is queued, since it would be stale by the time it went.
  if (!send(command)) return explain("You're offline. Send it again when you're back.");

  refusal.hidden = true;
  form.closest("[popover]:not([data-stays-open])")?.hidePopover();
  const input = form.querySelector("[data-clears]");
  lastTyped = input && { input, text: input.value, at: performance.now() };
  if (input) input.value = "";
  if (command.do === "report") explain("Thank you. A teacher has been told.", true);
});

room.addEventListener("change", (event) => event.target.matches("[data-sends]") && event.target.form.requestSubmit());

onSignal("!", (reason) => {
  explain(reason);
  // Hand back what was refused, unless they have started on something else.
  const isRecent = lastTyped && performance.now() - lastTyped.at < REFUSAL_MILLISECONDS;
  if (isRecent && !lastTyped.input.value) {
    lastTyped.input.value = lastTyped.text;
    if (document.activeElement === lastTyped.input) lastTyped.input.select();
  }
  lastTyped = null;
});

// The clock is sent when play goes on, and to every new connection.
onSignal("@", () => {
  outage.hidden = true;
});
onSignal("#", (reason) => {
  outage.textContent = reason;
  outage.hidden = false;
});
