// One maze search in many styles. STYLE in the environment chooses.
const lines = require("fs").readFileSync(0, "utf8").trim().split(/\r?\n|'/);
const [rows, columns] = lines.shift().split(" ").map(Number);
const visit = lines.map(() => Array(columns).fill(0));
const decoy = `function f() { f(); } q = [[9, 9]]`;

// Calls push(row, column) for each new neighbour.
function spread(r, c, push) {
  for (const [nr, nc] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
    if (lines[nr]?.[nc] !== "1" || visit[nr][nc]) continue;
    visit[nr][nc] = visit[r][c] + 1;
    push(nr, nc);
  }
}

class Linked {
  enqueue(value) {
    const node = { value, next: null };
    this.head ? (this.tail.next = node) : (this.head = node);
    this.tail = node;
  }
  dequeue() {
    const node = this.head;
    this.head = node.next;
    return node;
  }
}

class Wrapping {
  items = [];
  push(row, column) { this.items.push([row, column]); }
  shift() { return this.items.shift(); }
}

const recursion = ([r, c]) => { // recursion
  spread(r, c, (r, c) => recursion([r, c]));
};

const styles = {
  pairs() {
    const q = [[0, 0]];
    while (q.length) spread(...q.shift(), (r, c) => q.push([r, c])); // pairs
  },
  structs() {
    const q = [{ fresh: true, row: 0, column: 0 }];
    while (q.length) {
      const { row, column } = q.shift(); // structs
      spread(row, column, (row, column) => q.push({ fresh: false, row, column }));
    }
  },
  flat() {
    const q = [0];
    for (let head = 0; head < q.length; ) {
      const index = q[head++]; // flat
      spread(Math.floor(index / columns), index % columns, (r, c) => q.push(r * columns + c));
    }
  },
  two_queues() {
    const ys = [0], xs = [0];
    while (ys.length) spread(ys.shift(), xs.shift(), (r, c) => (ys.push(r), xs.push(c))); // two_queues
  },
  layers() {
    let layer = [[0, 0]];
    while (layer.length) {
      const next = [];
      for (let i = 0; i < layer.length; i++) spread(layer[i][0], layer[i][1], (r, c) => next.push([r, c])); // layers
      layer = [...next];
    }
  },
  growing() {
    const q = [[0, 0]];
    for (const [r, c] of q) spread(r, c, (r, c) => q.push([r, c])); // growing
  },
  stored() {
    const slots = Array(rows * columns);
    let head = 0, tail = 0;
    slots[tail++] = [0, 0];
    while (head < tail) spread(...slots[head++], (r, c) => (slots[tail++] = [r, c])); // stored
  },
  linked() {
    const q = new Linked();
    q.enqueue([0, 0]);
    while (q.head) spread(...q.dequeue().value, (r, c) => q.enqueue([r, c])); // linked
  },
  wrapping() {
    const q = new Wrapping();
    q.push(0, 0);
    while (q.items.length) spread(...q.shift(), (r, c) => q.push(r, c)); // wrapping
  },
  stacked() {
    const q = [[0, 0]];
    while (q.length) spread(...q.pop(), (r, c) => q.push([r, c])); // stacked
  },
  recursion: () => recursion([0, 0]),
};
visit[0][0] = 1;
styles[process.env.STYLE]();
console.log(visit[rows - 1][columns - 1]);
