// Drawing with a mouse, touchpad, finger or stylus.

import { onSignal } from "../rooms/connection.js";
import { canvas, draw } from "./board.js";
import { beginStep, CLEAR, fillStep, moreStep, UNDO } from "./ink.js";

const BATCH_MILLISECONDS = 33;
const SHORTEST_MOVE = 4; // in board units: less only spends ink

const tools = document.getElementById("tools");
let stroke = null;

function isMyTurn() {
  return tools.offsetParent !== null;
}

function boardPoint(event) {
  const box = canvas.getBoundingClientRect();
  const scale = (fraction, size) => Math.round(Math.min(1, Math.max(0, fraction)) * size);
  return [
    scale((event.clientX - box.left) / box.width, canvas.width),
    scale((event.clientY - box.top) / box.height, canvas.height),
  ];
}

function sendBatch() {
  if (stroke.points.length && isMyTurn()) draw(moreStep(stroke.points.splice(0)));
}

function liftPen() {
  if (!stroke) return;
  sendBatch();
  clearInterval(stroke.batcher);
  stroke = null;
}

function extend(event) {
  const point = boardPoint(event);
  if (Math.hypot(point[0] - stroke.last[0], point[1] - stroke.last[1]) < SHORTEST_MOVE) return;
  stroke.points.push(point);
  stroke.last = point;
}

function press(event) {
  if (stroke || event.button !== 0 || !isMyTurn()) return;
  event.preventDefault();
  const { tool, colour, size } = Object.fromEntries(new FormData(tools));
  const point = boardPoint(event);
  if (tool === "fill") {
    draw(fillStep(colour, point));
    return;
  }
  canvas.setPointerCapture(event.pointerId); // so that the line goes on, and ends, off the board
  draw(beginStep(tool === "eraser" ? canvas.dataset.paper : colour, size, [point]));
  stroke = { pointerId: event.pointerId, last: point, points: [], batcher: setInterval(sendBatch, BATCH_MILLISECONDS) };
}

export function takeUpPen() {
  canvas.addEventListener("pointerdown", press);
  // Unless the board takes clicks, Chromium gives a finger near its edge to the nearest button.
  canvas.addEventListener("click", (event) => event.preventDefault());
  canvas.addEventListener("pointermove", (event) => event.pointerId === stroke?.pointerId && extend(event));
  for (const ending of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(ending, (event) => event.pointerId === stroke?.pointerId && liftPen());
  }
  // After a refusal or a reconnection the server may not have this line's start.
  for (const signal of ["!", "="]) {
    onSignal(signal, () => {
      stroke?.points.splice(0);
      liftPen();
    });
  }

  tools.undo.addEventListener("click", () => draw(UNDO));
  tools.clear.addEventListener("click", () => draw(CLEAR));
  tools.addEventListener("change", (event) => {
    if (event.target.name === "colour" && tools.tool.value === "eraser") tools.tool.value = "pen";
  });
  addEventListener("keydown", (event) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (isUndo && isMyTurn() && !stroke && !event.target.matches("[data-clears]")) draw(UNDO);
  });
}
