// The queues that LeetCode gives. They are globals, so a solution's own class of that name wins.
function gridtuiGiveQueues() {
  const ascending = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

  class Queue {
    #items;
    #head = 0;
    constructor(items = []) { this.#items = items.slice(); }
    static fromArray(items) { return new Queue(items); }
    enqueue(item) { this.#items[this.#items.length] = item; return this; }
    dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
    push(item) { return this.enqueue(item); }
    pop() { return this.dequeue(); }
    front() { return this.isEmpty() ? null : this.#items[this.#head]; }
    back() { return this.isEmpty() ? null : this.#items[this.#items.length - 1]; }
    size() { return this.#items.length - this.#head; }
    isEmpty() { return this.size() === 0; }
    toArray() { return this.#items.slice(this.#head); }
    clear() { this.#head = this.#items.length; }
  }

  class PriorityQueue {
    #heap = [];
    #compare;
    constructor(order) { this.#compare = order.compare ?? order; }
    enqueue(item) {
      const heap = this.#heap;
      let place = heap.length;
      while (place > 0) {
        const parent = (place - 1) >> 1;
        if (!(this.#compare(heap[parent], item) > 0)) break;
        heap[place] = heap[parent];
        place = parent;
      }
      heap[place] = item;
      return this;
    }
    dequeue() {
      if (this.isEmpty()) return null;
      const heap = this.#heap, first = heap[0], last = heap[heap.length - 1];
      const size = --heap.length;
      let place = 0;
      for (let child = 1; child < size; child = 2 * place + 1) {
        if (child + 1 < size && this.#compare(heap[child], heap[child + 1]) > 0) child++;
        if (!(this.#compare(last, heap[child]) > 0)) break;
        heap[place] = heap[child];
        place = child;
      }
      if (size > 0) heap[place] = last;
      return first;
    }
    push(item) { return this.enqueue(item); }
    pop() { return this.dequeue(); }
    front() { return this.isEmpty() ? null : this.#heap[0]; }
    back() { return this.isEmpty() ? null : this.toArray()[this.size() - 1]; }
    size() { return this.#heap.length; }
    isEmpty() { return this.size() === 0; }
    toArray() { return this.#heap.slice().sort(this.#compare); }
    clear() { this.#heap = []; }
  }

  // Older solutions pass { priority }, or a priority with each item, and get { element, priority }.
  const byKey = (sign) => class extends PriorityQueue {
    #priorityOf;
    constructor(key = (item) => item) {
      const keyOf = (item) =>
        item instanceof Ranked ? item.priority : typeof key === "function" ? key(item) : item;
      super(key.compare ?? ((a, b) => sign * ascending(keyOf(a), keyOf(b))));
      this.#priorityOf = key.priority;
    }
    enqueue(item, priority = this.#priorityOf?.(item)) {
      return super.enqueue(priority === undefined ? item : new Ranked(item, priority));
    }
    dequeue() { return super.dequeue(); } // the recorder watches a class that has both
  };
  class Ranked {
    constructor(element, priority) { Object.assign(this, { element, priority }); }
  }

  const MinPriorityQueue = byKey(1), MaxPriorityQueue = byKey(-1);
  Object.assign(globalThis, { Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue });
}
