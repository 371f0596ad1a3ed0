const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(input[0]);
const town = input.slice(1).map((line) => line.split(""));
const dy = [1, -1, 0, 0];
const dx = [0, 0, 1, -1];

const bfs = (i, j) => {
  const queue = [[i, j]];
  town[i][j] = "0";
  let count = 1;
  while (queue.length) {
    const [y, x] = queue.shift();
    for (let d = 0; d < 4; d++) {
      const ny = y + dy[d];
      const nx = x + dx[d];
      if (ny < 0 || ny >= n || nx < 0 || nx >= n) continue;
      if (town[ny][nx] === "1") {
        town[ny][nx] = "0";
        count++;
        queue.push([ny, nx]);
      }
    }
  }
  return count;
};

const sizes = [];
for (let i = 0; i < n; i++) {
  for (let j = 0; j < n; j++) {
    if (town[i][j] === "1") sizes.push(bfs(i, j));
  }
}
sizes.sort((a, b) => a - b);
console.log(sizes.length);
for (const size of sizes) console.log(size);
