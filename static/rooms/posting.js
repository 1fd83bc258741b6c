// Commands without a socket. One request at a time keeps them in order, and whatever piles up
// meanwhile, such as a drawing, goes together in the next.

const MOST_AT_ONCE = 100;

const waiting = [];
let isPosting = false;

export async function post(room, command, hear) {
  waiting.push(command);
  if (isPosting) return;
  isPosting = true;
  while (waiting.length) {
    const body = new URLSearchParams(waiting.splice(0, MOST_AT_ONCE).map((each) => ["command", each]));
    const headers = { "X-CSRFToken": document.querySelector('meta[name="csrf-token"]').content };
    try {
      const response = await fetch(room.dataset.post, {
        method: "POST",
        body,
        headers,
        signal: AbortSignal.timeout(10_000),
      });
      for (const reason of await response.json()) hear(`!${reason}`);
    } catch {
      waiting.length = 0;
      hear("!That didn't get through. Try again.");
    }
  }
  isPosting = false;
}
