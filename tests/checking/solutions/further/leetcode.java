class Solution {
    static final int[] DOWN = {-1, 1, 0, 0, -1, -1, 1, 1}, RIGHT = {0, 0, -1, 1, -1, 1, -1, 1};

    List<int[]> holding(int[][] grid, int value) {
        List<int[]> cells = new ArrayList<>();
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++)
                if (grid[r][c] == value) cells.add(new int[] {r, c, 0});
        return cells;
    }

    // Gives each cell that it reaches, with its depth, and erases it from the grid.
    List<int[]> spread(int[][] grid, List<int[]> sources, int open, int moves) {
        List<int[]> queue = new ArrayList<>(sources);
        for (int[] cell : queue) grid[cell[0]][cell[1]] = -1;
        for (int head = 0; head < queue.size(); head++)
            for (int move = 0; move < moves; move++) {
                int[] cell = queue.get(head);
                int y = cell[0] + DOWN[move], x = cell[1] + RIGHT[move];
                if (y < 0 || x < 0 || y >= grid.length || x >= grid[0].length) continue;
                if (grid[y][x] != open) continue;
                grid[y][x] = -1;
                queue.add(new int[] {y, x, cell[2] + 1});
            }
        return queue;
    }

    List<Integer> sizes(int[][] grid, int land) {
        List<Integer> sizes = new ArrayList<>();
        for (int[] cell : holding(grid, land))
            if (grid[cell[0]][cell[1]] == land)
                sizes.add(spread(grid, Collections.singletonList(cell), land, 4).size());
        return sizes;
    }

    public int numIslands(char[][] grid) {
        int[][] codes = new int[grid.length][];
        for (int r = 0; r < grid.length; r++) codes[r] = new String(grid[r]).chars().toArray();
        return sizes(codes, '1').size();
    }

    public int maxAreaOfIsland(int[][] grid) {
        return sizes(grid, 1).stream().reduce(0, Math::max);
    }

    public int orangesRotting(int[][] grid) {
        int minutes = 0;
        for (int[] cell : spread(grid, holding(grid, 2), 1, 4)) minutes = cell[2];
        return holding(grid, 1).isEmpty() ? minutes : -1;
    }

    public int[][] updateMatrix(int[][] mat) {
        for (int[] cell : spread(mat, holding(mat, 0), 1, 4)) mat[cell[0]][cell[1]] = cell[2];
        return mat;
    }

    public int shortestPathBinaryMatrix(int[][] grid) {
        if (grid[0][0] == 1) return -1;
        for (int[] cell : spread(grid, holding(grid, 0).subList(0, 1), 0, 8))
            if (cell[0] == grid.length - 1 && cell[1] == cell[0]) return cell[2] + 1;
        return -1;
    }
}
