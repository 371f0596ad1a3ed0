const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [m, n] = lines[0].split(" ").map(Number);
const box = lines.slice(1).map((line) => line.split(" ").map(Number));
const moves = [[0, 1], [0, -1], [1, 0], [-1, 0]];
const queue = [];
let unripe = 0;
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (box[i][j] === 1) queue.push([i, j, 0]);
    else if (box[i][j] === 0) unripe++;
  }
}
let head = 0;
let days = 0;
while (head < queue.length) {
  const [r, c, day] = queue[head++];
  days = day;
  for (const [dr, dc] of moves) {
    const nr = r + dr;
    const nc = c + dc;
    if (nr >= 0 && nr < n && nc >= 0 && nc < m && box[nr][nc] === 0) {
      box[nr][nc] = 1;
      unripe--;
      queue.push([nr, nc, day + 1]);
    }
  }
}
console.log(unripe === 0 ? days : -1);
