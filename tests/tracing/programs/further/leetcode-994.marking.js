var orangesRotting = function (grid) {
  const queue = [];
  let minutes = 0;
  grid.forEach((row, r) => row.forEach((cell, c) => cell === 2 && queue.push([r, c, 0])));
  for (const [r, c] of queue) grid[r][c] = 0;
  for (const [r, c, minute] of queue) {
    minutes = minute; // pops r, c
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
      if (grid[y]?.[x] === 1) {
        grid[y][x] = 0;
        queue.push([y, x, minute + 1]);
      }
  }
  return grid.flat().includes(1) ? -1 : minutes;
};
