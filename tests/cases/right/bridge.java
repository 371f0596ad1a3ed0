import java.util.*;

public class Main {
    static int n;
    static int[][] map;
    static int[] dy = {-1, 0, 1, 0};
    static int[] dx = {0, 1, 0, -1};

    static void label(int y, int x, int id) {
        map[y][x] = id;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d];
            int nx = x + dx[d];
            if (ny < 0 || ny >= n || nx < 0 || nx >= n) continue;
            if (map[ny][nx] == 1) label(ny, nx, id);
        }
    }

    static int bridge(int id) {
        boolean[][] visited = new boolean[n][n];
        Queue<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (map[i][j] == id) {
                    visited[i][j] = true;
                    q.add(new int[] {i, j, 0});
                }
            }
        }
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int ny = cur[0] + dy[d];
                int nx = cur[1] + dx[d];
                if (ny < 0 || ny >= n || nx < 0 || nx >= n || visited[ny][nx]) continue;
                if (map[ny][nx] != 0) return cur[2];
                visited[ny][nx] = true;
                q.add(new int[] {ny, nx, cur[2] + 1});
            }
        }
        return Integer.MAX_VALUE;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) map[i][j] = sc.nextInt();
        int id = 2;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (map[i][j] == 1) label(i, j, id++);
        int answer = Integer.MAX_VALUE;
        for (int k = 2; k < id; k++) answer = Math.min(answer, bridge(k));
        System.out.println(answer);
    }
}
