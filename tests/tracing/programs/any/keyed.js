const [sizes, ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const m = Number(sizes.split(" ")[1]);
const seen = new Set(), queue = new Int32Array(999);
let head = 0, tail = 0;
function reach(r, c) {
  if (board[r][c] === "#" || seen.has(`${r},${c}`)) return;
  seen.add(`${r},${c}`);
  queue[tail] = r * m + c;
  tail++;
}
reach(1, 1);
while (head < tail) {
  const cell = queue[head];
  head++;
  const r = Math.floor(cell / m), c = cell % m; // pops r, c
  reach(r - 1, c), reach(r + 1, c), reach(r, c - 1), reach(r, c + 1);
}
console.log(tail);
