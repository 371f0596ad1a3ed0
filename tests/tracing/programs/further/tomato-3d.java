import java.util.*;

public class Main {
    static int[] dx = {1, -1, 0, 0, 0, 0}, dy = {0, 0, 1, -1, 0, 0}, dz = {0, 0, 0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), n = in.nextInt(), h = in.nextInt(), unripe = 0, days = 0;
        int[][][] box = new int[n][m][h];
        Queue<int[]> queue = new LinkedList<>();
        for (int z = 0; z < h; z++)
            for (int y = 0; y < n; y++)
                for (int x = 0; x < m; x++) {
                    box[y][x][z] = in.nextInt();
                    if (box[y][x][z] == 0) unripe++;
                    if (box[y][x][z] == 1) queue.add(new int[] {x, y, z, 0});
                }
        while (!queue.isEmpty()) {
            int[] at = queue.poll(); // pops at[1], at[0], at[2]
            days = at[3];
            for (int i = 0; i < 6; i++) {
                int x = at[0] + dx[i], y = at[1] + dy[i], z = at[2] + dz[i];
                if (x < 0 || y < 0 || z < 0 || x >= m || y >= n || z >= h || box[y][x][z] != 0) continue;
                box[y][x][z] = 1;
                unripe--;
                queue.add(new int[] {x, y, z, days + 1});
            }
        }
        System.out.println(unripe > 0 ? -1 : days);
    }
}
