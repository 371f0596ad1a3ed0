package gridtui;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the events that events.py describes. Like the files beside it, it needs only Java 8. */
public final class Log {
    static final int NO_LINE = 0;
    private static final int MOST_NUMBERS = 6;
    private static final int MOST_PARTS = 32; // of one item, so that a large one is not slow

    private static final Map<Integer, Integer> nesting = new HashMap<>();
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private static final List<Boolean> wereWritten = new ArrayList<>(); // of each open call
    private static int eventsLeft = Integer.parseInt(System.getenv("GRIDTUI_MOST_EVENTS"));
    static int eventsBeforeReads =
            Integer.parseInt(System.getenv().getOrDefault("GRIDTUI_FIRST_EVENT", "0"));
    private static FileOutputStream file;

    public static synchronized void enter(int function, int line, Object[] arguments) {
        int depth = nesting.getOrDefault(function, 0);
        nesting.put(function, depth + 1);
        StackTraceElement[] frames = new Throwable().getStackTrace(); // this, function, caller
        int caller = frames.length > 2 ? frames[2].getLineNumber() : line;
        wereWritten.add(write('>', arguments, function, line, caller, depth));
    }

    public static synchronized void leave(int function) {
        nesting.put(function, nesting.get(function) - 1);
        if (wereWritten.remove(wereWritten.size() - 1)) Details.write('<');
    }

    /** The user's line, unless this is a real container calling its own methods. */
    static int line() {
        boolean inLibrary = false;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (isLibrary(frame)) inLibrary = true;
            else if (!isOurs(frame.getClassName())) return frame.getLineNumber();
            else if (inLibrary && !frame.getMethodName().equals("forEach")) break;
        }
        return NO_LINE;
    }

    /** The user's line, unless the call came through a library, as when a list is printed. */
    static int directLine() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (isLibrary(frame)) break;
            if (!isOurs(frame.getClassName())) return frame.getLineNumber();
        }
        return NO_LINE;
    }

    /** The user's line, through whatever streams and writers lie between. */
    static int printingLine() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            boolean isEncoder = frame.getClassName().startsWith("sun.");
            if (!isEncoder && !isLibrary(frame) && !isOurs(frame.getClassName()))
                return frame.getLineNumber();
        }
        return NO_LINE;
    }

    private static boolean isOurs(String className) {
        return className.startsWith("gridtui.");
    }

    private static boolean isLibrary(StackTraceElement frame) {
        return frame.getClassName().startsWith("java.");
    }

    /** False if the item has no numbers, and so is not written. */
    static synchronized boolean write(char sign, Object item, int... heading) {
        Numbers numbers = new Numbers();
        numbers.add(item);
        if (numbers.count == 0) return false;
        StringBuilder event = new StringBuilder().append(sign);
        for (int number : heading) event.append(' ').append(number);
        writeLine(event.append(numbers.text));
        eventsBeforeReads--;
        if (--eventsLeft == 0) Runtime.getRuntime().halt(0);
        return true;
    }

    static synchronized void writeLine(StringBuilder event) {
        try {
            if (file == null) file = new FileOutputStream(System.getenv("GRIDTUI_EVENTS"), true);
            file.write(event.append('\n').toString().getBytes("UTF-8"));
        } catch (IOException error) {
            return; // the program must run on as it would have
        }
    }

    /** The instance fields, inherited ones first, without the compiler's own such as this$0. */
    private static List<Field> fieldsOf(Class<?> type) {
        if (fields.containsKey(type)) return fields.get(type);
        List<Field> found = new ArrayList<>();
        if (type.getSuperclass() != null) found.addAll(fieldsOf(type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
            if (type.getClassLoader() != null) field.setAccessible(true);
            else if (!Modifier.isPublic(field.getModifiers())) continue; // java.awt.Point's are
            found.add(field);
        }
        fields.put(type, found);
        return found;
    }

    /** The whole numbers in one item. It runs none of the user's code. */
    private static final class Numbers {
        final StringBuilder text = new StringBuilder();
        int count;
        private int parts;
        private final List<Class<?>> entered = new ArrayList<>();

        private boolean isFull() {
            return count == MOST_NUMBERS || parts >= MOST_PARTS;
        }

        void add(Object item) {
            if (isFull()) return;
            parts++;
            if (item == null || item instanceof Enum || isTable(item.getClass())) return;
            if (item instanceof Boolean) {
                add((Boolean) item ? 1 : 0);
            } else if (item instanceof Integer || item instanceof Long
                    || item instanceof Short || item instanceof Byte) {
                text.append(' ').append(item);
                count++;
            } else if (item.getClass().isArray()) {
                for (int i = 0; i < Array.getLength(item) && !isFull(); i++) add(Array.get(item, i));
            } else if (item instanceof Collection) {
                addElements((Collection<?>) item);
            } else if (item instanceof Map.Entry && item.getClass().getClassLoader() == null) {
                add(((Map.Entry<?, ?>) item).getKey());
                add(((Map.Entry<?, ?>) item).getValue());
            } else if (!entered.contains(item.getClass())) { // a node within a node is its parent
                addFields(item);
            }
        }

        private static boolean isTable(Class<?> type) {
            return type.isArray() && type.getComponentType().isArray();
        }

        private void addElements(Collection<?> items) {
            Class<?> type = items.getClass();
            if (type.getClassLoader() != null && !isOurs(type.getName())) return;
            try {
                // Through the spliterator, because our iterators report what they give.
                java.util.Spliterator<?> rest = items.spliterator();
                while (!isFull() && rest.tryAdvance(this::add)) continue;
            } catch (RuntimeException error) {
                return; // such as a view of a list that has changed since
            }
        }

        private void addFields(Object item) {
            entered.add(item.getClass());
            for (Field field : fieldsOf(item.getClass())) {
                try {
                    add(field.get(item));
                } catch (IllegalAccessException error) {
                    continue;
                }
            }
            entered.remove(item.getClass());
        }
    }
}
