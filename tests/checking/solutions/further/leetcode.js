const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const CORNERS = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

const holding = (grid, value) =>
  grid.flatMap((row, r) => row.flatMap((cell, c) => (cell === value ? [[r, c, 0]] : [])));

// Gives each cell that it reaches, with its depth, and erases it from the grid.
function spread(grid, queue, open, moves = SIDES) {
  for (const [r, c] of queue) grid[r][c] = null;
  for (const [r, c, depth] of queue)
    for (const [down, right] of moves)
      if (grid[r + down]?.[c + right] === open) {
        grid[r + down][c + right] = null;
        queue.push([r + down, c + right, depth + 1]);
      }
  return queue;
}

const sizes = (grid, land) =>
  holding(grid, land).flatMap(([r, c]) => (grid[r][c] ? [spread(grid, [[r, c, 0]], land).length] : []));

var numIslands = (grid) => sizes(grid, "1").length;

var maxAreaOfIsland = (grid) => Math.max(0, ...sizes(grid, 1));

var orangesRotting = function (grid) {
  const last = spread(grid, holding(grid, 2), 1).pop();
  return holding(grid, 1).length ? -1 : last?.[2] ?? 0;
};

var updateMatrix = function (mat) {
  for (const [r, c, depth] of spread(mat, holding(mat, 0), 1)) mat[r][c] = depth;
  return mat;
};

var shortestPathBinaryMatrix = function (grid) {
  if (grid[0][0]) return -1;
  const reached = spread(grid, [[0, 0, 1]], 0, [...SIDES, ...CORNERS]);
  return reached.find(([r, c]) => r === grid.length - 1 && c === r)?.[2] ?? -1;
};
