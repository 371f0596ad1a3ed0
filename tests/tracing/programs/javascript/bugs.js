// Ripens tomatoes, with the bug that STYLE in the environment names. It is a module.
import { readFileSync } from "fs";

const bug = process.env.STYLE;
const box = readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
box.shift();
const moves = [[-1, 0], [0, 1], [1, 0], [0, -1], [1, 1]];
const q = [];
box.forEach((row, r) => row.forEach((cell, c) => {
  if (cell === 1 && (bug !== "start" || q.length === 0)) q.push([r, c, 0]);
}));
if (bug === "after") q.push(q[0]); // harmless
let last = 0;
while (q.length) {
  const [r, c, day] = bug === "order" ? q.pop() : q.shift(); // start, missed, order, after.
  box[r][c] = 1;
  last = Math.max(last, day);
  for (const [dr, dc] of moves.slice(bug === "missed" ? 1 : 0, bug === "jumped" ? 5 : 4)) {
    const cell = box[r + dr]?.[c + dc];
    if (cell !== 0 && !(cell === -1 && bug === "forbidden")) continue;
    if (bug !== "repeated") box[r + dr][c + dc] = 1;
    q.push([r + dr, c + dc, day + 1]); // forbidden, jumped, repeated.
  }
}
console.log(box.flat().includes(0) ? -1 : last + (bug === "after"));
