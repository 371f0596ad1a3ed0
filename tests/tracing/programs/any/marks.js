const [sizes, ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const m = Number(sizes.split(" ")[1]), seen = Array(999).fill(false);
const moves = [[-1, 0], [1, 0], [0, -1], [0, 1]], queue = [[1, 1]];
seen[m + 1] = true;
while (queue.length) {
  const [r, c] = queue.shift(); // pops r, c
  for (let i = 0; i < 4; i++) {
    const y = r + moves[i][0], x = c + moves[i][1];
    if (board[y][x] === "#" || seen[y * m + x]) continue;
    seen[y * m + x] = true;
    queue.push([y, x]);
  }
}
console.log(board[0][0]);
