import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), head = 0, tail = 0;
        String[] board = new String[n];
        for (int r = 0; r < n; r++) board[r] = in.next();
        int[][] queue = new int[n * m][2], dist = new int[n][m];
        int[] down = {-1, 1, 0, 0}, across = {0, 0, -1, 1};
        queue[tail][0] = 1;
        queue[tail++][1] = 1;
        dist[1][1]++;
        while (head < tail) {
            int r = queue[head][0], c = queue[head++][1]; // pops r, c
            for (int i = 0; i < 4; i++) {
                int y = r + down[i], x = c + across[i];
                if (board[y].charAt(x) == '#' || dist[y][x] > 0) continue;
                dist[y][x] = dist[r][c] + 1;
                queue[tail][0] = y;
                queue[tail++][1] = x;
            }
        }
        System.out.println(tail);
    }
}
