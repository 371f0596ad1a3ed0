import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(input.readLine());
        int n = Integer.parseInt(sizes.nextToken()), m = Integer.parseInt(sizes.nextToken());
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = input.readLine().toCharArray();
        int[][] steps = new int[n][m], moves = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        steps[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] move : moves) {
                int y = cell[0] + move[0], x = cell[1] + move[1];
                if (y < 0 || y >= n || x < 0 || x >= m) continue;
                if (grid[y][x] != '1' || steps[y][x] > 0) continue;
                steps[y][x] = steps[cell[0]][cell[1]] + 1;
                queue.add(new int[] {y, x});
            }
        }
        System.out.println(steps[n - 1][m - 1]);
    }
}
