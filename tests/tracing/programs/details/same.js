const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

const [n, m] = lines[0].split(" ").map(Number);
const maze = lines.slice(1).map((line) => [...line].map(Number));
const dist = maze.map((row) => row.map(() => 0));
const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, -1];
function inside(r, c) {
  return r >= 0 && r < n && c >= 0 && c < m;
}
function bfs() {
  const queue = [[0, 0]];
  dist[0][0] = 1;
  while (queue.length) {
    const [x, y] = queue.shift();
    if (x == n - 1 && y == m - 1)
      return dist[x][y];
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (!inside(nx, ny))
        continue;
      if (maze[nx][ny] == 1 && dist[nx][ny] == 0) {
        dist[nx][ny] = dist[x][y] + 1;
        queue.push([nx, ny]);
      }
    }
  }
  return -1;
}
console.log(bfs());
