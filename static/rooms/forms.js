// Forms that send commands, and the server's reasons for refusing them.

import { isOnline, onSignal, room, withRound } from "./connection.js";

const REFUSAL_MILLISECONDS = 4000;

const refusal = document.getElementById("refusal");
let hideRefusal;
let lastTyped = null;

function explain(reason) {
  refusal.textContent = reason;
  refusal.hidden = false;
  clearTimeout(hideRefusal);
  hideRefusal = setTimeout(() => {
    refusal.hidden = true;
  }, REFUSAL_MILLISECONDS);
}

room.addEventListener("htmx:ws:before:message:outgoing", (event) => {
  // htmx would queue it and send it on reconnecting, however stale.
  if (!isOnline()) {
    event.preventDefault();
    explain("You're offline. Send it again when you're back.");
    return;
  }
  const { message } = event.detail;
  message.data = JSON.stringify(withRound(message.values));
  refusal.hidden = true;
  event.target.closest("[popover]:not([data-stays-open])")?.hidePopover();
  const input = event.target.querySelector("[data-clears]");
  lastTyped = input && { input, text: input.value, at: performance.now() };
  if (input) input.value = "";
  if (message.values.do === "report") explain("Thank you. A teacher has been told.");
});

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
