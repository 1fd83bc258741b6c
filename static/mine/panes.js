// A phone shows one pane at a time: this counts the messages that wait behind the Chat tab.

import { room } from "../rooms/connection.js";

const panes = document.getElementById("panes");
const chat = document.getElementById("region-chat");
const chatTab = panes?.querySelector('[value="chat"]');
const read = new Set();

export function showPane(name) {
  panes.querySelector(`[value="${name}"]`).checked = true;
  countUnread();
}

function countUnread() {
  const lines = [...chat.querySelectorAll(".line:not([data-is-mine])")];
  if (chatTab.checked) for (const line of lines) read.add(line.id);
  const unread = lines.filter((line) => !read.has(line.id)).length;
  if (unread) chatTab.parentElement.dataset.unread = unread;
  else delete chatTab.parentElement.dataset.unread;
}

if (chatTab) {
  room.addEventListener("htmx:after:swap", countUnread);
  panes.addEventListener("change", countUnread);
}
