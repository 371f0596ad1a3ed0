var shortestPathBinaryMatrix = function (grid) {
  if (grid[0][0]) return -1;
  const last = grid.length - 1, queue = [[0, 0, 1]];
  grid[0][0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const [r, c, length] = queue[head]; // pops r, c
    if (r === last && c === last) return length;
    for (let y = r - 1; y <= r + 1; y++)
      for (let x = c - 1; x <= c + 1; x++)
        if (grid[y]?.[x] === 0) {
          grid[y][x] = 1;
          queue.push([y, x, length + 1]);
        }
  }
  return -1;
};
