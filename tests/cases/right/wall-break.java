import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int x, y, dist, broken;
        Node(int x, int y, int dist, int broken) {
            this.x = x;
            this.y = y;
            this.dist = dist;
            this.broken = broken;
        }
    }

    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {-1, 1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        boolean[][][] visited = new boolean[2][n][m];
        Queue<Node> q = new LinkedList<>();
        q.offer(new Node(0, 0, 1, 0));
        visited[0][0][0] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (cur.x == n - 1 && cur.y == m - 1) {
                System.out.println(cur.dist);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int nx = cur.x + dx[i];
                int ny = cur.y + dy[i];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
                if (map[nx][ny] == '0' && !visited[cur.broken][nx][ny]) {
                    visited[cur.broken][nx][ny] = true;
                    q.offer(new Node(nx, ny, cur.dist + 1, cur.broken));
                } else if (map[nx][ny] == '1' && cur.broken == 0 && !visited[1][nx][ny]) {
                    visited[1][nx][ny] = true;
                    q.offer(new Node(nx, ny, cur.dist + 1, 1));
                }
            }
        }
        System.out.println(-1);
    }
}
