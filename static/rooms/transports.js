// Three ways to hear the server, best first. Each is given `hear` and `lose`, and returns its closer.

import { post } from "./posting.js";

/** htmx opens the connection that the element names, and swaps the HTML that comes down it. */
function withHtmx(room, attribute, url, listeners) {
  const holder = room.appendChild(document.createElement("div"));
  const link = holder.appendChild(document.createElement("div"));
  holder.hidden = true;
  link.setAttribute(attribute, url);
  link.setAttribute("hx-swap", "none");
  for (const [name, listener] of Object.entries(listeners)) link.addEventListener(`htmx:${name}`, listener);
  htmx.process(link);
  return () => {
    htmx.trigger(link, "htmx:abort");
    htmx.swap({ sourceElement: holder, target: holder, swap: "delete", text: "" });
  };
}

function leaveHtmlToHtmx(hear) {
  return (event) => hear(event.detail.message.data) || event.preventDefault();
}

function webSocket(room, { hear, lose }) {
  let socket;
  const close = withHtmx(room, "hx-ws:connect", room.dataset.socket, {
    "ws:after:connection": (event) => {
      socket = event.detail.connection.socket;
    },
    "ws:before:message:incoming": leaveHtmlToHtmx(hear),
    "ws:close": lose,
  });
  return { close, send: (command) => socket.send(command) };
}

function eventStream(room, { hear, lose }) {
  const close = withHtmx(room, "hx-sse:connect", room.dataset.stream, {
    "sse:before:message": leaveHtmlToHtmx(hear),
    "sse:close": lose,
    "response:error": lose,
    error: lose,
  });
  return { close, send: (command) => post(room, command, hear) };
}

function polling(room, { hear, lose }) {
  const stopper = new AbortController();
  const url = new URL(room.dataset.stream, location.href);
  url.searchParams.set("poll", Math.random().toString(36).slice(2));
  (async () => {
    for (let had = 0; ; ) {
      url.searchParams.set("had", had);
      const messages = await (await fetch(url, { signal: stopper.signal })).json();
      had += messages.length;
      for (const text of messages) {
        if (hear(text)) await htmx.swap({ sourceElement: room, target: room, swap: "none", text });
      }
    }
  })().catch(lose);
  return { close: () => stopper.abort(), send: (command) => post(room, command, hear) };
}

export function transportsFor(room) {
  return room.dataset.socket ? [webSocket, eventStream, polling] : [eventStream, polling];
}
