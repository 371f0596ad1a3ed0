package gridtui;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;

/** The hooks for the details. On a large run, each is only the test of one constant. */
public final class Details {
    private static int left =
            Integer.parseInt(System.getenv().getOrDefault("GRIDTUI_MOST_DETAILS", "0"));
    static final boolean ARE_WANTED = left > 0;
    private static BufferedWriter emptying; // whose text is on its way out

    static {
        try {
            if (ARE_WANTED) System.setOut(new PrintStream(new Counter(), false, "UTF-8"));
        } catch (IOException error) {
            throw new AssertionError(error); // every Java has UTF-8
        }
    }

    /** Has the block above run, before the program can take hold of System.out. */
    public static void start() {}

    // One for each kind of value, so that no expression changes its type.
    public static boolean note(boolean value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static char note(char value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static byte note(byte value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static short note(short value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static int note(int value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static long note(long value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static float note(float value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static double note(double value, int site) { if (ARE_WANTED) look(value, site); return value; }
    public static Character note(Character value, int site) { return look(value, site); }
    public static Integer note(Integer value, int site) { return look(value, site); }
    public static Long note(Long value, int site) { return look(value, site); }
    public static Double note(Double value, int site) { return look(value, site); }
    public static <T> T note(T value, int site) { return look(value, site); }

    public static boolean truth(boolean test, int site) {
        return note(test, site);
    }

    public static void mark(char word, int site) {
        if (ARE_WANTED && left > 0) write('n', site, word);
    }

    private static <T> T look(T value, int site) {
        if (ARE_WANTED && left > 0) write('n', site, Tables.text(value));
        return value;
    }

    static synchronized void write(char sign, Object... words) {
        if (left <= 0 || Log.eventsBeforeReads > 0) return;
        left--;
        StringBuilder detail = new StringBuilder().append(sign);
        for (Object word : words) detail.append(' ').append(word);
        Log.writeLine(detail);
    }

    /** Stands before standard output, and keeps nothing back. */
    private static final class Counter extends OutputStream {
        private final PrintStream output = System.out;

        public void write(int oneByte) {
            count(1);
            output.write(oneByte);
        }

        public void write(byte[] bytes, int start, int length) {
            count(length);
            output.write(bytes, start, length);
        }

        public void flush() { output.flush(); }

        public void close() { output.close(); }

        private static void count(int bytes) {
            while (bytes > 0 && emptying != null && !emptying.waiting.isEmpty()) {
                Piece piece = emptying.waiting.peek();
                int taken = Math.min(bytes, piece.bytes);
                Details.write('p', piece.line, taken);
                bytes -= taken;
                piece.bytes -= taken;
                if (piece.bytes == 0) emptying.waiting.remove();
            }
            if (bytes > 0) Details.write('p', Log.printingLine(), bytes);
        }
    }

    private static final class Piece {
        final int line = Log.printingLine();
        int bytes;
    }

    /** Remembers the line that wrote each piece, since they all go out at a later `flush`. */
    public static class BufferedWriter extends java.io.BufferedWriter {
        private final ArrayDeque<Piece> waiting = new ArrayDeque<>();

        public BufferedWriter(Writer target) { super(target); }

        public BufferedWriter(Writer target, int size) { super(target, size); }

        public void write(int letter) throws IOException {
            keep(String.valueOf((char) letter));
            super.write(letter);
            emptying = null;
        }

        public void write(char[] letters, int start, int length) throws IOException {
            if (ARE_WANTED) keep(new String(letters, start, length));
            super.write(letters, start, length);
            emptying = null;
        }

        public void write(String text, int start, int length) throws IOException {
            if (ARE_WANTED) keep(text.substring(start, start + length));
            super.write(text, start, length);
            emptying = null;
        }

        public void flush() throws IOException {
            emptying = this;
            super.flush();
            emptying = null;
        }

        public void close() throws IOException {
            emptying = this;
            super.close();
            emptying = null;
        }

        private void keep(String text) {
            emptying = this;
            if (!ARE_WANTED || left <= 0 || text.isEmpty()) return;
            waiting.add(new Piece());
            waiting.getLast().bytes = text.getBytes(StandardCharsets.UTF_8).length;
        }
    }
}
