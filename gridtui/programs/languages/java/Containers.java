package gridtui;

import static gridtui.Tracker.End.FIRST;
import static gridtui.Tracker.End.LAST;

import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.function.Consumer;

/**
 * The real containers, each with a tracker. A method that is missing here, such as offer(),
 * is one that the real class passes on to a method that is here.
 */
public final class Containers {
    public static class LinkedList<E> extends java.util.LinkedList<E> {
        private final transient Tracker tracker = new Tracker();

        public LinkedList() {}
        public LinkedList(Collection<? extends E> items) { addAll(items); }

        public boolean add(E item) { super.add(item); tracker.pushed(LAST, item); return true; }
        public void addLast(E item) { super.addLast(item); tracker.pushed(LAST, item); }
        public void addFirst(E item) { super.addFirst(item); tracker.pushed(FIRST, item); }
        public void add(int index, E item) {
            super.add(index, item);
            tracker.pushed(index == 0 ? FIRST : LAST, item);
        }
        public boolean addAll(Collection<? extends E> items) {
            Object[] added = items.toArray();
            boolean changed = super.addAll(items);
            tracker.pushedAll(added);
            return changed;
        }
        public E poll() { return tracker.popped(FIRST, 0, super.poll()); }
        public E pollFirst() { return tracker.popped(FIRST, 0, super.pollFirst()); }
        public E removeFirst() { return tracker.popped(FIRST, 0, super.removeFirst()); }
        public E pollLast() { return tracker.popped(LAST, size() - 1, super.pollLast()); }
        public E removeLast() { return tracker.popped(LAST, size() - 1, super.removeLast()); }
        public E remove(int index) { return tracker.removedAt(index, size(), super.remove(index)); }
        public E peek() { return tracker.peeked(FIRST, super.peek()); }
        public E peekFirst() { return tracker.peeked(FIRST, super.peekFirst()); }
        public E getFirst() { return tracker.peeked(FIRST, super.getFirst()); }
        public E get(int index) { return tracker.read(index, super.get(index)); }
        public void clear() { super.clear(); tracker.cleared(); }
        public Iterator<E> iterator() { return tracker.looping(super.iterator()); }
        public void forEach(Consumer<? super E> action) { for (E item : this) action.accept(item); }
        public Object clone() { return new LinkedList<>(this); }
    }

    public static class ArrayDeque<E> extends java.util.ArrayDeque<E> {
        private final transient Tracker tracker = new Tracker();

        public ArrayDeque() {}
        public ArrayDeque(int capacity) { super(capacity); }
        public ArrayDeque(Collection<? extends E> items) { addAll(items); }

        public void addLast(E item) { super.addLast(item); tracker.pushed(LAST, item); }
        public void addFirst(E item) { super.addFirst(item); tracker.pushed(FIRST, item); }
        public boolean addAll(Collection<? extends E> items) {
            Object[] added = items.toArray();
            boolean changed = super.addAll(items);
            tracker.pushedAll(added);
            return changed;
        }
        public E pollFirst() { return tracker.popped(FIRST, 0, super.pollFirst()); }
        public E pollLast() { return tracker.popped(LAST, size() - 1, super.pollLast()); }
        public E peekFirst() { return tracker.peeked(FIRST, super.peekFirst()); }
        public E getFirst() { return tracker.peeked(FIRST, super.getFirst()); }
        public void clear() { super.clear(); tracker.cleared(); }
        public Iterator<E> iterator() { return tracker.looping(super.iterator()); }
        public void forEach(Consumer<? super E> action) { for (E item : this) action.accept(item); }
        public ArrayDeque<E> clone() { return new ArrayDeque<>(this); }
    }

    public static class ArrayList<E> extends java.util.ArrayList<E> {
        private final transient Tracker tracker = new Tracker();

        public ArrayList() {}
        public ArrayList(int capacity) { super(capacity); }
        public ArrayList(Collection<? extends E> items) { addAll(items); }

        public boolean add(E item) { super.add(item); tracker.pushed(LAST, item); return true; }
        public void add(int index, E item) {
            super.add(index, item);
            tracker.pushed(index == 0 ? FIRST : LAST, item);
        }
        public boolean addAll(Collection<? extends E> items) {
            Object[] added = items.toArray();
            boolean changed = super.addAll(items);
            tracker.pushedAll(added);
            return changed;
        }
        public E remove(int index) { return tracker.removedAt(index, size(), super.remove(index)); }
        // The real class has these two from Java 21, so they cannot call it.
        public E removeFirst() { return remove(firstIndex()); }
        public E removeLast() { return remove(firstIndex() + size() - 1); }
        public E get(int index) { return tracker.read(index, super.get(index)); }
        public void clear() { super.clear(); tracker.cleared(); }
        public Iterator<E> iterator() { return tracker.looping(super.iterator()); }
        public void forEach(Consumer<? super E> action) { for (E item : this) action.accept(item); }
        public Object clone() { return new ArrayList<>(this); }

        private int firstIndex() {
            if (isEmpty()) throw new java.util.NoSuchElementException();
            return 0;
        }
    }

    public static class Stack<E> extends java.util.Stack<E> {
        private final transient Tracker tracker = new Tracker();

        public boolean add(E item) { super.add(item); tracker.pushed(LAST, item); return true; }
        public void addElement(E item) { super.addElement(item); tracker.pushed(LAST, item); }
        public boolean addAll(Collection<? extends E> items) {
            Object[] added = items.toArray();
            boolean changed = super.addAll(items);
            tracker.pushedAll(added);
            return changed;
        }
        public E pop() { return tracker.popped(LAST, size() - 1, super.pop()); }
        public E remove(int index) { return tracker.removedAt(index, size(), super.remove(index)); }
        public E peek() { return tracker.peeked(LAST, super.peek()); }
        public void clear() { super.clear(); tracker.cleared(); }
    }

    public static class PriorityQueue<E> extends java.util.PriorityQueue<E> {
        private final transient Tracker tracker = new Tracker();

        public PriorityQueue() {}
        public PriorityQueue(int capacity) { super(capacity); }
        public PriorityQueue(Comparator<? super E> order) { super(order); }
        public PriorityQueue(int capacity, Comparator<? super E> order) { super(capacity, order); }
        public PriorityQueue(Collection<? extends E> items) {
            super(items);
            tracker.pushedAll(toArray());
        }

        public boolean offer(E item) { super.offer(item); tracker.pushed(LAST, item); return true; }
        public E poll() { return tracker.popped(FIRST, 0, super.poll()); }
        public E peek() { return tracker.peeked(FIRST, super.peek()); }
        public void clear() { super.clear(); tracker.cleared(); }
    }
}
