const [size, ...grid] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const depth = grid.map(() => Array(m).fill(0));
const queue = [[0, 0]];
depth[0][0] = 1;
for (const [r, c] of queue) {
  for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
    if (grid[y]?.[x] === "1" && !depth[y][x]) {
      depth[y][x] = depth[r][c] + 1;
      queue.push([y, x]);
    }
  }
}
console.log(depth[n - 1][m - 1]);
