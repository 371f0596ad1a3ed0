import java.io.*;
import java.util.*;

public class Main {
    static int R, C;
    static char[][] map;
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};
    static Queue<int[]> fire = new ArrayDeque<>();
    static Queue<int[]> person = new ArrayDeque<>();

    static int escape() {
        int time = 0;
        while (!person.isEmpty()) {
            time++;
            for (int size = fire.size(); size > 0; size--) {
                int[] cur = fire.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d];
                    int nc = cur[1] + dc[d];
                    if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
                    if (map[nr][nc] == '#' || map[nr][nc] == 'F') continue;
                    map[nr][nc] = 'F';
                    fire.add(new int[] {nr, nc});
                }
            }
            for (int size = person.size(); size > 0; size--) {
                int[] cur = person.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d];
                    int nc = cur[1] + dc[d];
                    if (nr < 0 || nr >= R || nc < 0 || nc >= C) return time;
                    if (map[nr][nc] == '.') {
                        map[nr][nc] = 'J';
                        person.add(new int[] {nr, nc});
                    }
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        map = new char[R][];
        for (int i = 0; i < R; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (map[i][j] == 'F') fire.add(new int[] {i, j});
                if (map[i][j] == 'J') person.add(new int[] {i, j});
            }
        }
        int answer = escape();
        System.out.println(answer == -1 ? "IMPOSSIBLE" : answer);
    }
}
