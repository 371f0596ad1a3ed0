import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] board = new char[n][];
        for (int r = 0; r < n; r++) board[r] = in.next().toCharArray();
        boolean[] seen = new boolean[n * m];
        int[][] moves = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {1, 1}));
        seen[m + 1] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll(); // pops at[0], at[1]
            for (int i = 0; i < 4; i++) {
                int y = at[0] + moves[i][0], x = at[1] + moves[i][1];
                if (board[y][x] == '#' || seen[y * m + x]) continue;
                seen[y * m + x] = true;
                queue.add(new int[] {y, x});
            }
        }
        System.out.println(board[0][0]);
    }
}
