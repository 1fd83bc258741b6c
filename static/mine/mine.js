// Emerald Mine's page: the board for everyone, and for a player the pen and the keyboard's focus.

import { room } from "../rooms/connection.js";
import "./board.js";
import { showPane } from "./panes.js";
import { takeUpPen } from "./pen.js";

const guess = document.getElementById("guess");
const title = document.title;
let task;

function followTask() {
  const newTask = room.querySelector("[data-task]")?.dataset.task;
  if (newTask === task) return;
  task = newTask;
  document.title = { draw: "Your turn to draw!", elect: "Pick your drawer!" }[task] ?? title;
  if (task === "draw") document.getElementById("tools").reset();
  if (task !== "guess") room.querySelector('[name="to"][value="team"]').checked = true;
  if (task === "rest") guess.value = "";
  const isMidMessage = document.activeElement.matches("[data-clears]") && document.activeElement.value;
  if (isMidMessage) return;
  if (task === "guess") guess.focus({ preventScroll: true });
  if (["wait", "guess", "rest"].includes(task)) showPane("team");
}

if (guess) {
  takeUpPen();
  room.addEventListener("htmx:after:swap", followTask);
}
