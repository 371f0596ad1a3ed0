struct Cell { int r, c, depth; };
const int DOWN[] = {-1, 1, 0, 0, -1, -1, 1, 1}, RIGHT[] = {0, 0, -1, 1, -1, 1, -1, 1};

template <typename Grid> vector<Cell> holding(Grid& grid, int value) {
    vector<Cell> cells;
    for (int r = 0; r < (int) grid.size(); r++)
        for (int c = 0; c < (int) grid[0].size(); c++)
            if (grid[r][c] == value) cells.push_back({r, c, 0});
    return cells;
}

// Gives each cell that it reaches, with its depth, and erases it from the grid.
template <typename Grid> vector<Cell> spread(Grid& grid, vector<Cell> queue, int open, int moves) {
    for (Cell cell : queue) grid[cell.r][cell.c] = -1;
    for (size_t head = 0; head < queue.size(); head++)
        for (int move = 0; move < moves; move++) {
            int y = queue[head].r + DOWN[move], x = queue[head].c + RIGHT[move];
            if (y < 0 || x < 0 || y >= (int) grid.size() || x >= (int) grid[0].size()) continue;
            if (grid[y][x] != open) continue;
            grid[y][x] = -1;
            queue.push_back({y, x, queue[head].depth + 1});
        }
    return queue;
}

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int count = 0;
        for (Cell cell : holding(grid, '1'))
            if (grid[cell.r][cell.c] == '1') count++, spread(grid, {cell}, '1', 4);
        return count;
    }

    int maxAreaOfIsland(vector<vector<int>>& grid) {
        size_t most = 0;
        for (Cell cell : holding(grid, 1)) most = max(most, spread(grid, {cell}, 1, 4).size());
        return most;
    }

    int orangesRotting(vector<vector<int>>& grid) {
        int minutes = 0;
        for (Cell cell : spread(grid, holding(grid, 2), 1, 4)) minutes = cell.depth;
        return holding(grid, 1).empty() ? minutes : -1;
    }

    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        for (Cell cell : spread(mat, holding(mat, 0), 1, 4)) mat[cell.r][cell.c] = cell.depth;
        return mat;
    }

    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        if (grid[0][0]) return -1;
        for (Cell cell : spread(grid, {{0, 0, 1}}, 0, 8))
            if (cell.r == (int) grid.size() - 1 && cell.c == cell.r) return cell.depth;
        return -1;
    }
};
