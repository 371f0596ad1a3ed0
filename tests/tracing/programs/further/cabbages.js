const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let next = 0;
for (let cases = numbers[next++]; cases > 0; cases--) {
  const m = numbers[next++], n = numbers[next++];
  const field = Array.from({ length: m }, () => Array(n).fill(0)); // transposed
  for (let k = numbers[next++]; k > 0; k--) field[numbers[next++]][numbers[next++]] = 1;
  let count = 0;
  for (let a = 0; a < m; a++)
    for (let b = 0; b < n; b++) {
      if (!field[a][b]) continue;
      count++;
      field[a][b] = 0;
      const queue = [[a, b]];
      while (queue.length) {
        const [x, y] = queue.shift(); // pops y, x
        for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])
          if (nx >= 0 && nx < m && field[nx][ny]) {
            field[nx][ny] = 0;
            queue.push([nx, ny]);
          }
      }
    }
  console.log(count);
}
