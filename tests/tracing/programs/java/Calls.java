package boj.silver;

import java.awt.Point;
import java.util.*;
import java.util.LinkedList;
import java.util.stream.*;

// Each comment with an arrow lists the events of its line, without the container and the line.
public class Calls {
    static class Stack { void push(int n) { System.out.println("mine " + n); } }
    static class Place { private int row = 1, column = 2; static int made = 9; }
    class Node extends Place { boolean broke = true; Node parent; Point to = new Point(3, 4); }
    static class Line extends ArrayDeque<Long> {}
    record Cell(int row, int column) {}

    static <T> int down(int[][] grid, Map<T, List<T>> seen, final int n, int cell[]) // => > 1 7; > 0 7
            throws Exception {
        char brace = '}'; /* } */
        return n == 0 ? "}\"".length() : Calls.down(grid, seen, n - 1, cell);
    }

    public static void main(String[] args) throws Exception {
        System.out.println("new LinkedList<>()");
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {1, 2}); // => + 1 2
        queue.add(new int[1000]); // => + 0 0 0 0 0 0
        queue.peek();
        queue.remove(); // => - 1 2
        for (int[] waiting : queue) System.out.println(waiting.length);
        Deque<Integer> deque = new java.util.ArrayDeque<>(List.of(1, 2)); // => + 1; + 2
        deque.peek(); // => - 1
        deque.offer(3); // => + 3
        deque.poll();
        deque.removeLast(); // => ^ 3
        deque.push(4); // => + 4
        deque.pop(); // => ^ 4
        new Stack().push(5);
        java.util.Stack<Cell> stack = new java.util.Stack<Cell>();
        stack.push(new Cell(5, 6)); // => + 5 6
        stack.pop(); // => ^ 5 6
        PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> b - a);
        Collections.addAll(heap, 1, 8); // => + 1; + 8
        heap.remove(); // => - 8
        Node node = new Calls().new Node();
        node.parent = node;
        List<Object> list = new ArrayList<>();
        list.add(node); // => + 1 2 1 3 4
        list.add("text");
        list.add(Arrays.asList(7, Map.entry(8, 9))); // => + 7 8 9
        for (Object item : list) continue; // => - 1 2 1 3 4; - 7 8 9
        List<Integer> layer = Stream.of(1, 2).collect(Collectors.toCollection(ArrayList::new)); // => + 1; + 2
        System.out.println(layer + " " + layer.equals(List.of(1, 2)));
        layer.forEach(deque::add); // => - 1; + 1; - 2; + 2
        deque.addAll(layer); // => + 1; + 2
        layer.get(0); // => - 1
        layer.remove(0);
        layer.remove(0); // => - 2
        ArrayList<Integer>[] lists = new ArrayList[2];
        new Line().add(6L); // => + 6
        System.out.println(down(new int[2][2], null, 1, new int[] {7}));
        queue.clear();
        queue.remove();
    }
}
