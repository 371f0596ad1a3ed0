const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(input[0]);
const map = input.slice(1).map((line) => line.split(" ").map(Number));
const dist = Array.from({ length: n }, () => Array(n).fill(0));
const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, -1];

function label(i, j, id) {
  const stack = [[i, j]];
  map[i][j] = id;
  while (stack.length) {
    const [x, y] = stack.pop();
    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx >= 0 && nx < n && ny >= 0 && ny < n && map[nx][ny] === 1) {
        map[nx][ny] = id;
        stack.push([nx, ny]);
      }
    }
  }
}

let id = 2;
const queue = [];
for (let i = 0; i < n; i++) {
  for (let j = 0; j < n; j++) {
    if (map[i][j] === 1) label(i, j, id++);
    if (map[i][j] !== 0) queue.push([i, j]);
  }
}
let answer = Infinity;
while (queue.length) {
  const [x, y] = queue.shift();
  for (let d = 0; d < 4; d++) {
    const nx = x + dx[d];
    const ny = y + dy[d];
    if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
    if (map[nx][ny] === 0) {
      map[nx][ny] = map[x][y];
      dist[nx][ny] = dist[x][y] + 1;
      queue.push([nx, ny]);
    } else if (map[nx][ny] !== map[x][y]) {
      answer = Math.min(answer, dist[x][y] + dist[nx][ny]);
    }
  }
}
console.log(answer);
