import java.util.*;

public class Main {
    static int n, m;
    static int[][] maze = new int[9][9], dist = new int[9][9];
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};
    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < m;
    }
    static int bfs() {
        Queue<int[]> queue = new ArrayDeque<>(); queue.add(new int[] {0, 0});
        dist[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll(); int x = cell[0], y = cell[1];
            if (x == n - 1 && y == m - 1)
                return dist[x][y];
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[i];
                int ny = y + dy[i];
                if (!inside(nx, ny))
                    continue;
                if (maze[nx][ny] == 1 && dist[nx][ny] == 0) {
                    dist[nx][ny] = dist[x][y] + 1;
                    queue.add(new int[] {nx, ny});
                }
            }
        }
        return -1;
    }
    static void answer() { System.out.println(bfs()); }
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        m = input.nextInt();
        for (int i = 0; i < n; i++) maze[i] = input.next().chars().map(c -> c - '0').toArray();
        answer();
    }
}
