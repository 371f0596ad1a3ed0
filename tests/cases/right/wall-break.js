const [first, ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = first.split(" ").map(Number);
const dist = [0, 1].map(() => Array.from({ length: n }, () => Array(m).fill(0)));
const dr = [0, 1, 0, -1];
const dc = [1, 0, -1, 0];

function solve() {
  const queue = [[0, 0, 0]];
  dist[0][0][0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const [r, c, used] = queue[head];
    if (r === n - 1 && c === m - 1) return dist[used][r][c];
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      const walls = board[nr][nc] === "1" ? used + 1 : used;
      if (walls > 1 || dist[walls][nr][nc] > 0) continue;
      dist[walls][nr][nc] = dist[used][r][c] + 1;
      queue.push([nr, nc, walls]);
    }
  }
  return -1;
}

console.log(solve());
