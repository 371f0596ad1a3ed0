package gridtui;

/** Reports the reads and writes of tables. Each hook gives back the value that it is given. */
public final class Tables {
    private static final int[] indexes = new int[256]; // a stack, which forgets its oldest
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
        if (accessesLeft <= 0) return value;
        accessesLeft--;
        StringBuilder event = new StringBuilder().append(sign).append(' ').append(line);
        event.append(' ').append(name).append(' ').append(text(value));
        for (int i = 0; i < count; i++)
            event.append(' ').append(indexes[Math.floorMod(top + i, indexes.length)]);
        Log.writeLine(event);
        return value;
    }

    private static String text(Object value) {
        if (value instanceof Boolean) return (Boolean) value ? "T" : "F";
        if (value instanceof Integer || value instanceof Long) return value.toString();
        boolean isText = value instanceof Character || value instanceof String;
        return isText ? "'".concat(value.toString().replaceAll("\\s", "_")) : "?";
    }
}
