package gridtui;

/** Reports the reads and writes of tables. Each hook gives back the value that it is given. */
public final class Tables {
    private static final int[] indexes = new int[256]; // a stack, which forgets its oldest
    private static final int FIRST_ARRAY = 1000000000; // its number as a container
    private static final int[] afterLastRead = new int[64]; // the index, or 0 if none was read
    private static final int LONGEST_TEXT = 12;
    private static int top;
    private static int accessesLeft = Integer.parseInt(System.getenv("GRIDTUI_MOST_ACCESSES"));

    public static int subscript(int index) {
        return indexes[Math.floorMod(top++, indexes.length)] = index;
    }

    public static boolean access(char sign, int line, String name, int count, boolean value) {
        return access(sign, line, name, count, Boolean.valueOf(value));
    }

    public static char access(char sign, int line, String name, int count, char value) {
        return access(sign, line, name, count, Character.valueOf(value));
    }

    public static int access(char sign, int line, String name, int count, int value) {
        return access(sign, line, name, count, Integer.valueOf(value));
    }

    public static long access(char sign, int line, String name, int count, long value) {
        return access(sign, line, name, count, Long.valueOf(value));
    }

    public static <T> T access(char sign, int line, String name, int count, T value) {
        top -= count;
        if (accessesLeft <= 0 || (sign == 'r' && Log.eventsBeforeReads > 0)) return value;
        accessesLeft--;
        StringBuilder event = new StringBuilder().append(sign).append(' ').append(line);
        event.append(' ').append(name).append(' ').append(text(value));
        for (int i = 0; i < count; i++)
            event.append(' ').append(indexes[Math.floorMod(top + i, indexes.length)]);
        Log.writeLine(event);
        return value;
    }

    /** For array[subscript(tail++)] = item, and for array[subscript(head++)]. */
    public static <T> T slot(char sign, int line, int array, T item) {
        int after = indexes[Math.floorMod(--top, indexes.length)] + 1;
        int own = array % afterLastRead.length;
        if (sign == '-' && after == afterLastRead[own]) return item;
        if (sign == '-') afterLastRead[own] = after;
        else if (after <= afterLastRead[own]) afterLastRead[own] = 0; // it starts again
        Log.write(sign, item, FIRST_ARRAY + array, line);
        return item;
    }

    public static int slot(char sign, int line, int array, int item) {
        return slot(sign, line, array, Integer.valueOf(item));
    }

    static String text(Object value) {
        if (value == null) return "-";
        if (value instanceof Boolean) return (Boolean) value ? "T" : "F";
        if (value instanceof Number && value.getClass().getClassLoader() == null) return value.toString();
        if (!(value instanceof Character || value instanceof String)) return "?";
        String text = value.toString();
        return "'".concat(text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replaceAll("\\s", "_"));
    }
}
