package boj.gold;

import java.util.*;

// 섬은 재귀로 번호를 매기고, 해안의 칸마다 지도 전체를 탐색한다. public class Decoy
public class 다리만들기 {
    static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};
    static int n;
    static int[][] grid;

    record Visit(int r, int c, int depth) {}

    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n;
    }

    static void label(int r, int c, int island) {
        if (!inside(r, c) || grid[r][c] != 1) return;
        grid[r][c] = island;
        for (int way = 0; way < 4; way++) label(r + DOWN[way], c + RIGHT[way], island);
    }

    static boolean onCoast(int r, int c) {
        for (int way = 0; way < 4; way++) {
            int y = r + DOWN[way], x = c + RIGHT[way];
            if (inside(y, x) && grid[y][x] == 0) return grid[r][c] != 0;
        }
        return false;
    }

    static int nearest(int r, int c) {
        int best = n * n;
        boolean[][] seen = new boolean[n][n];
        Queue<Visit> queue = new LinkedList<>(List.of(new Visit(r, c, 0)));
        seen[r][c] = true;
        while (!queue.isEmpty()) {
            Visit at = queue.poll();
            if (grid[at.r][at.c] != 0 && grid[at.r][at.c] != grid[r][c]) best = Math.min(best, at.depth);
            for (int way = 0; way < 4; way++) {
                int y = at.r + DOWN[way], x = at.c + RIGHT[way];
                if (!inside(y, x) || seen[y][x]) continue;
                seen[y][x] = true;
                queue.add(new Visit(y, x, at.depth + 1));
            }
        }
        return best - 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        grid = new int[n][n];
        for (int[] row : grid) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        int island = 2, best = n * n;
        for (int i = 0; i < n * n; i++) if (grid[i / n][i % n] == 1) label(i / n, i % n, island++);
        for (int i = 0; i < n * n; i++) if (onCoast(i / n, i % n)) best = Math.min(best, nearest(i / n, i % n));
        System.out.println(best);
    }
}
