// Whatever a hook could change, or fail to compile with.
import java.io.*;
import java.util.*;
import java.util.function.*;

public class Main {
    static final int LIMIT = 65, MORE = LIMIT + 1;
    static final String WORD = "a";
    static final int LATE;
    static { LATE = 4; }
    static int calls;
    static BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    int own = 3;

    record Cell(int row, int column) {}
    interface Shape { int SIDES = 4; }
    class Inner extends Main { Inner(int own) { super(); this.own = own; } }

    static int nextCall() { return ++calls; }
    static byte small() { return 1; }
    static Long nothing() { return null; }
    static List<Integer> none() { return new ArrayList<>(); }
    static IntSupplier seven() { return () -> 7; }
    static String kind(int x) { return "int"; }
    static String kind(Object x) { return "object"; }
    static int endless(int... steps) {
        while (true) if (steps[0]++ > 2) return steps[0];
    }
    static int down(int n) {
        if (n == 0) return 0;
        return down(n - 1) + 1;
    }
    static int noisy() {
        System.out.println("noise");
        return 77777;
    }

    public static void main(String[] args) throws IOException {
        if (nextCall() > 5 && nextCall() > 0) System.out.println("never");
        int assigned;
        if (calls > 0 && (assigned = nextCall()) > 0) System.out.println(assigned);
        Object item = new Cell(1, 2);
        if (item instanceof Cell cell && cell.row() == 1) System.out.println(cell);
        if (!(item instanceof Cell other)) return;
        Integer big = 1000, same = big, one = 1;
        List<Integer> list = new ArrayList<>(List.of(5, 1, 7));
        list.remove(one);
        System.out.println((big == same) + kind(big) + kind(calls) + list + other.column());
        System.out.println(calls > 0 ? one : 0.5);
        System.out.println(calls > 0 ? LIMIT : 'b');
        System.out.println(WORD + "b" == "ab");
        byte narrow = MORE;
        for (short i = 0; i < 2; i++, narrow++) narrow += i;
        for (char letter = 'a'; letter < 'c'; letter++) System.out.print(letter);
        switch (narrow) { case MORE: break; default: narrow--; }
        int picked = switch (calls) { case 2 -> nextCall(); default -> { yield 0; } };
        list.sort(Comparator.comparing(each -> -each));
        list.forEach(each -> System.out.print(each));
        outer:
        for (int each : list)
            for (;;) {
                if (each == 7) continue outer;
                else break;
            }
        Boolean boxed = picked > 0;
        if (boxed) System.out.println(narrow + " " + small() + nothing() + none() + LATE);
        System.out.printf("%d %d %d%n", seven().getAsInt(), endless(0), down(2));
        out.write(noisy() + "\n"); // prints 77777
        out.write("끝");
        out.newLine();
        out.flush();
    }
}
