package gridtui;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Set;

/** Reports the pushes and pops of one container. */
final class Tracker {
    enum End { FIRST, LAST }

    private static int made;

    private final int container = made++;
    // A deque's push() and pop() both use its first end, so the back is where it last grew.
    private End back = End.LAST;
    private boolean hasPopped;
    private boolean popsUnread; // then a peek is only a look
    private int readByIndex; // so many items at the front have been reported as popped
    private Object peeked;
    private End peekedEnd;
    private int peekedLine;
    private Set<Object> reportedEarly;

    void pushed(End end, Object item) {
        int line = Log.line();
        if (line == Log.NO_LINE) return;
        reportPeeked();
        back = end;
        Log.write('+', item, container, line);
    }

    void pushedAll(Object[] items) {
        for (Object item : items) pushed(End.LAST, item);
    }

    /** `index` is where the item was. */
    <E> E popped(End end, int index, E item) {
        int line = Log.line();
        if (line == Log.NO_LINE || item == null) return item;
        hasPopped = true;
        popsUnread |= peeked == null && reportedEarly == null;
        peeked = null;
        if (index < readByIndex) readByIndex--;
        else if (reportedEarly == null || !reportedEarly.remove(item)) reportPop(end, line, item);
        return item;
    }

    <E> E removedAt(int index, int sizeBefore, E item) {
        boolean isLast = index > 0 && index == sizeBefore - 1;
        return popped(isLast ? End.LAST : End.FIRST, index, item);
    }

    <E> E peeked(End end, E item) {
        int line = Log.line();
        if (line == Log.NO_LINE || popsUnread) return item;
        peeked = item;
        peekedEnd = end;
        peekedLine = line;
        return item;
    }

    /** A program that peeks, pushes the neighbours and only then pops, went on at the peek. */
    private void reportPeeked() {
        if (peeked == null) return;
        if (reportedEarly == null) reportedEarly = Collections.newSetFromMap(new IdentityHashMap<>());
        if (reportedEarly.add(peeked)) reportPop(peekedEnd, peekedLine, peeked);
        peeked = null;
    }

    /** get(0), get(1) and so on stand for pops: it is how Java walks a list that grows. */
    <E> E read(int index, E item) {
        int line = index == readByIndex ? Log.directLine() : Log.NO_LINE;
        if (line == Log.NO_LINE) return item;
        readByIndex++;
        Log.write('=', item, container, line);
        return item;
    }

    void cleared() {
        readByIndex = 0;
        peeked = null;
        reportedEarly = null;
    }

    /** A loop over a container that has real pops only looks at it, to print it for example. */
    <E> Iterator<E> looping(Iterator<E> items) {
        int line = hasPopped ? Log.NO_LINE : Log.directLine();
        if (line == Log.NO_LINE) return items;
        return new Iterator<E>() {
            public boolean hasNext() { return items.hasNext(); }
            public void remove() { items.remove(); }
            public E next() {
                E item = items.next();
                Log.write('=', item, container, line);
                return item;
            }
        };
    }

    private void reportPop(End end, int line, Object item) {
        Log.write(end == back ? '^' : '-', item, container, line);
    }
}
