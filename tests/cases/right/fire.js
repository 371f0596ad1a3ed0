const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [R, C] = input[0].split(" ").map(Number);
const maze = input.slice(1).map((line) => line.split(""));
const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function spread(symbol) {
  const time = Array.from({ length: R }, () => Array(C).fill(Infinity));
  const queue = [];
  for (let i = 0; i < R; i++) {
    for (let j = 0; j < C; j++) {
      if (maze[i][j] === symbol) {
        time[i][j] = 0;
        queue.push([i, j]);
      }
    }
  }
  let head = 0;
  while (head < queue.length) {
    const [y, x] = queue[head++];
    for (const [dy, dx] of dirs) {
      const ny = y + dy;
      const nx = x + dx;
      if (ny < 0 || ny >= R || nx < 0 || nx >= C) continue;
      if (maze[ny][nx] === "#" || time[ny][nx] !== Infinity) continue;
      time[ny][nx] = time[y][x] + 1;
      queue.push([ny, nx]);
    }
  }
  return time;
}

const fire = spread("F");
const person = spread("J");
let best = Infinity;
for (let i = 0; i < R; i++) {
  for (let j = 0; j < C; j++) {
    const onEdge = i === 0 || i === R - 1 || j === 0 || j === C - 1;
    if (onEdge && person[i][j] < fire[i][j]) best = Math.min(best, person[i][j] + 1);
  }
}
console.log(best === Infinity ? "IMPOSSIBLE" : best);
