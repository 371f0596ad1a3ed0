import java.util.*;

public class Main {
    static class Room {
        int x, y, walls;

        Room(int x, int y, int walls) { this.x = x; this.y = y; this.walls = walls; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), n = in.nextInt();
        int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        char[][] maze = new char[n + 1][];
        for (int y = 1; y <= n; y++) maze[y] = (" " + in.next()).toCharArray();
        boolean[][] seen = new boolean[n + 1][m + 1];
        PriorityQueue<Room> heap = new PriorityQueue<>((a, b) -> a.walls - b.walls);
        heap.offer(new Room(1, 1, 0));
        seen[1][1] = true;
        while (true) {
            Room room = heap.poll(); // pops room.y - 1, room.x - 1
            if (room.y == n && room.x == m) {
                System.out.println(room.walls);
                return;
            }
            for (int[] move : moves) {
                int x = room.x + move[0], y = room.y + move[1];
                if (x < 1 || y < 1 || x > m || y > n || seen[y][x]) continue;
                seen[y][x] = true;
                heap.offer(new Room(x, y, room.walls + maze[y][x] - '0'));
            }
        }
    }
}
