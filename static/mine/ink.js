// The steps of a drawing, as games/mine/board.py describes them.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

export const UNDO = "u";
export const CLEAR = "c";

function encode(points) {
  return points
    .flat()
    .map((number) => DIGITS[number >> 6] + DIGITS[number & 63])
    .join("");
}

function decode(digits) {
  const number = (at) => DIGITS.indexOf(digits[at]) * 64 + DIGITS.indexOf(digits[at + 1]);
  return Array.from({ length: digits.length / 4 }, (_, index) => [number(index * 4), number(index * 4 + 2)]);
}

export const beginStep = (colour, size, points) => `b${DIGITS[colour]}${DIGITS[size]}${encode(points)}`;
export const moreStep = (points) => `m${encode(points)}`;
export const fillStep = (colour, point) => `f${DIGITS[colour]}${encode([point])}`;

/** Change a list of marks by one step. */
export function applyStep(marks, step) {
  if (step === UNDO) marks.pop();
  else if (step[0] !== "m") marks.push(step);
  else if (marks.at(-1)?.[0] === "b") marks[marks.length - 1] += step.slice(1);
}

/** Paint a mark, or only the part of a stroke that follows its first `done` digits. */
export function paintMark(raster, mark, done = 0) {
  const colour = DIGITS.indexOf(mark[1]);
  if (mark[0] === "b") {
    raster.line(decode(mark.slice(Math.max(3, done - 4))), colour, DIGITS.indexOf(mark[2]));
  } else if (mark[0] === "f") {
    raster.fill(decode(mark.slice(2))[0], colour);
  } else {
    raster.clear();
  }
}
