const [sizes, ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = sizes.split(" ").map(Number);
const dist = board.map(() => Array(m).fill(0));
const queue = [m + 1];
dist[1][1]++;
for (let head = 0; head < queue.length; head++) {
  const r = Math.floor(queue[head] / m), c = queue[head] % m; // pops r, c
  for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
    if (board[y][x] === "#" || dist[y][x]) continue;
    dist[y][x] = dist[r][c] + 1;
    queue.push(y * m + x);
  }
}
console.log(queue.length);
