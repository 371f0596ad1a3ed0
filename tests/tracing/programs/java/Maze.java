import java.awt.Point;
import java.nio.file.*;
import java.util.*;

// The maze, in the style or with the bug that STYLE_FILE holds. Moves are up, down, left, right.
public class Maze {
    static String chosen;
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int MOST_POPS = 500; // keeps the test of a search that never ends quick
    static int rows, columns;
    static String[] grid;
    static int[][] distance;

    record Step(Point cell, int depth) {}

    static boolean is(String style) { return chosen.equals(style); }

    static boolean inside(int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    static boolean open(int row, int column) {
        return inside(row, column) && grid[row].charAt(column) == '1';
    }

    interface Push { void to(int row, int column); }

    static void expand(int row, int column, Push push) {
        for (int[] move : MOVES) {
            int r = row + move[0], c = column + move[1];
            if (!open(r, c) || distance[r][c] > 0) continue;
            distance[r][c] = distance[row][column] + 1;
            push.to(r, c);
        }
    }

    static void objects() {
        Queue<Step> queue = new PriorityQueue<>(Comparator.comparingInt(Step::depth)
                .thenComparingInt(step -> step.cell.x).thenComparingInt(step -> step.cell.y));
        queue.add(new Step(new Point(0, 0), 1));
        while (!queue.isEmpty()) {
            Step step = queue.poll();
            expand(step.cell.x, step.cell.y, (r, c) -> queue.add(new Step(new Point(r, c), step.depth + 1)));
        }
    }

    static void flat() {
        Deque<Integer> queue = new ArrayDeque<>(List.of(0));
        while (!queue.isEmpty()) {
            int index = queue.removeFirst();
            expand(index / columns, index % columns, (r, c) -> queue.addLast(r * columns + c));
        }
    }

    static void fromOne() {
        List<List<Integer>> queue = new ArrayList<>();
        queue.add(List.of(1, 1));
        while (!queue.isEmpty()) {
            List<Integer> cell = queue.remove(0);
            expand(cell.get(1) - 1, cell.get(0) - 1, (r, c) -> queue.add(List.of(c + 1, r + 1)));
        }
    }

    static void twoQueues() {
        Queue<Integer> rowQueue = new LinkedList<>(), columnQueue = new LinkedList<>();
        rowQueue.add(0);
        columnQueue.add(0);
        while (!rowQueue.isEmpty()) {
            expand(rowQueue.poll(), columnQueue.poll(), (r, c) -> { rowQueue.add(r); columnQueue.add(c); });
        }
    }

    static void growing() {
        List<Point> cells = new ArrayList<>();
        cells.add(new Point(0, 0));
        for (int i = 0; i < cells.size(); i++) {
            expand(cells.get(i).x, cells.get(i).y, (r, c) -> cells.add(new Point(r, c)));
        }
    }

    static void layers() {
        List<Point> layer = new ArrayList<>();
        layer.add(new Point(0, 0));
        while (!layer.isEmpty()) {
            List<Point> next = new ArrayList<>();
            for (Point cell : layer) expand(cell.x, cell.y, (r, c) -> next.add(new Point(r, c)));
            layer = next;
        }
    }

    static void peeking() {
        Queue<Point> queue = new LinkedList<>();
        queue.add(new Point(0, 0));
        while (!queue.isEmpty()) {
            expand(queue.peek().x, queue.peek().y, (r, c) -> queue.add(new Point(r, c)));
            queue.remove();
        }
    }

    static void recurse(int row, int column, int depth) {
        distance[row][column] = depth;
        for (int[] move : MOVES) {
            int r = row + move[0], c = column + move[1];
            if (open(r, c) && distance[r][c] == 0) recurse(r, c, depth + 1);
        }
    }

    // Pushes the start twice, pushes walls and cells off the grid, and marks on pop.
    static void habits() {
        Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0, 1}, new int[] {0, 0, 1}));
        distance[0][0] = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll(); // [habits]
            if (!open(cell[0], cell[1]) || distance[cell[0]][cell[1]] > 0) continue;
            distance[cell[0]][cell[1]] = cell[2];
            for (int[] move : MOVES) queue.add(new int[] {cell[0] + move[0], cell[1] + move[1], cell[2] + 1});
        }
    }

    static void plain() {
        LinkedList<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {is("start") ? 2 : 0, 0});
        int[][] moves = MOVES;
        if (is("missed")) moves = new int[][] {{1, 0}, {0, -1}, {0, 1}};
        if (is("jumped")) moves = new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}};
        for (int pops = 0; !queue.isEmpty() && pops < MOST_POPS; pops++) {
            int[] cell = is("order") ? queue.pollLast() : queue.poll(); // [start] [missed] [order] [after]
            for (int[] move : moves) {
                int r = cell[0] + move[0], c = cell[1] + move[1];
                if (is("forbidden") ? !inside(r, c) : !open(r, c)) continue;
                if (distance[r][c] > 0 && !is("repeated")) continue;
                if (distance[r][c] == 0) distance[r][c] = distance[cell[0]][cell[1]] + 1;
                queue.offer(new int[] {r, c}); // [forbidden] [jumped] [repeated]
            }
        }
    }

    public static void main(String[] args) throws Exception {
        chosen = Files.readString(Path.of(System.getenv("STYLE_FILE")));
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        grid = new String[rows];
        for (int row = 0; row < rows; row++) grid[row] = in.next();
        distance = new int[rows][columns];
        distance[is("start") ? 2 : 0][0] = 1;
        switch (chosen) {
            case "objects" -> objects();
            case "flat" -> flat();
            case "from one" -> fromOne();
            case "two queues" -> twoQueues();
            case "growing" -> growing();
            case "layers" -> layers();
            case "peeking" -> peeking();
            case "recursion" -> recurse(0, 0, 1);
            case "habits" -> habits();
            default -> plain();
        }
        int mistake = is("after") || is("habits") ? 1 : 0;
        System.out.println(distance[rows - 1][columns - 1] - mistake);
    }
}
