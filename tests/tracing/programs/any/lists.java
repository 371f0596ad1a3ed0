import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        List<List<String>> board = new ArrayList<>(); // no Map
        for (int r = 0; r < n; r++) board.add(Arrays.asList(in.next().split("")));
        int[] down = {-1, 1, 0, 0}, across = {0, 0, -1, 1};
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 1});
        while (!queue.isEmpty()) {
            int[] at = queue.poll(); // pops at[0], at[1]
            int[] upcoming = queue.peek();
            for (int i = 0; i < 4; i++) {
                int y = at[0] + down[i], x = at[1] + across[i];
                if (!board.get(y).get(x).equals(".")) continue;
                board.get(y).set(x, "#");
                queue.add(new int[] {y, x});
            }
        }
    }
}
