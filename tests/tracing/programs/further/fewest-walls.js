const [size, ...maze] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [m, n] = size.split(" ").map(Number);
const walls = maze.map(() => Array(m).fill(-1));
const dr = [0, 0, 1, -1], dc = [1, -1, 0, 0];
const deque = [[0, 0]];
walls[0][0] = 0;
while (deque.length) {
  const [r, c] = deque.shift(); // pops r, c
  for (let i = 0; i < 4; i++) {
    const y = r + dr[i], x = c + dc[i];
    if (y < 0 || x < 0 || y >= n || x >= m || walls[y][x] >= 0) continue;
    walls[y][x] = walls[r][c] + Number(maze[y][x]);
    if (maze[y][x] === "0") deque.unshift([y, x]);
    else deque.push([y, x]);
  }
}
console.log(walls[n - 1][m - 1]);
