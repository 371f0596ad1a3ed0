// Loaded before the program. Wraps Array's methods, and holds what the rewritten source calls.
"use strict";
const fs = require("fs");
const { writeSync } = fs;

const MOST_NUMBERS = 6;
const DEEPEST_ITEM = 3;
const LONGEST_TEXT = 12;
const PUSH_METHODS = /^(enq(ueue)?|(push|add|insert)_?(back|last|rear|front)?|offer|append|put)$/i;
const POP_METHODS = /^(deq(ueue)?|(pop|poll|remove)_?(front|left|first|back|last)?|shift)$/i;
const CELL_KEY = /^-?\d+(\D ?-?\d+){1,3}$/;
const KEY_NUMBER = /(?<!\d)-?\d+/g;
const MOST_FRAMES_OF_A_PRINT = 8;
const PROGRAM = /solution\.[cm]js$/;

const file = fs.openSync(process.env.GRIDTUI_EVENTS, "a");
const records = new WeakMap(); // by container
const homes = new WeakMap(); // for an item, the record of the container it was last pushed to
const nestings = [];
const wereWritten = []; // of each call that has not returned
const indexes = []; // a stack, of the subscripts being worked out
const { shift } = Array.prototype;
let eventsLeft = Number(process.env.GRIDTUI_MOST_EVENTS);
let accessesLeft = Number(process.env.GRIDTUI_MOST_ACCESSES);
let eventsBeforeReads = Number(process.env.GRIDTUI_FIRST_EVENT ?? 0);
let detailsLeft = Number(process.env.GRIDTUI_MOST_DETAILS ?? 0);
let containers = 0;
let insideQueueClass = false;

const isObject = (value) => typeof value === "object" && value !== null;

// Long arrays are rows or paths, and are left out. No getter of the program's is run.
function numbersIn(item, numbers = [], depth = 0) {
  if (numbers.length === MOST_NUMBERS) return numbers;
  if (Number.isSafeInteger(item) || typeof item === "boolean") {
    numbers[numbers.length] = Number(item);
  } else if (isObject(item) && depth < DEEPEST_ITEM) {
    if ((Array.isArray(item) || ArrayBuffer.isView(item)) && item.length > MOST_NUMBERS) return numbers;
    for (const key of Object.keys(item)) {
      numbersIn(Object.getOwnPropertyDescriptor(item, key).value, numbers, depth + 1);
    }
  }
  return numbers;
}

function write(head, numbers) {
  if (numbers.length === 0 || insideQueueClass) return;
  writeSync(file, `${head} ${numbers.join(" ")}\n`);
  eventsBeforeReads--;
  if (--eventsLeft <= 0) {
    process.removeAllListeners("exit");
    process.exit(0);
  }
}

// The line of the program that called `callee`, or that called its caller. 0 if it was not theirs.
function callingLine(callee, framesUp = 0) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = {};
  Error.prepareStackTrace = (_, frames) => frames;
  Error.stackTraceLimit = framesUp + 1;
  Error.captureStackTrace(holder, callee);
  const frame = holder.stack[framesUp];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return frame && PROGRAM.test(frame.getFileName()) ? frame.getLineNumber() : 0;
}

function newRecord(container) {
  const record = { number: ++containers, pushed: 0, popped: 0, nextIndex: 0 };
  records.set(container, record);
  return record;
}

function pushed(record, line, item) {
  if (isObject(item)) homes.set(item, record);
  record.pushed++;
  write(`+ ${record.number} ${line}`, numbersIn(item));
}

function popped(sign, record, line, item) {
  record.popped++;
  write(`${sign} ${record.number} ${line}`, numbersIn(item));
}

// An array's first items are pushed now, unless it is a copy: `[...next]` goes on as next.
function begin(array, line) {
  const origin = homes.get(array[0]);
  if (origin && origin.popped === 0 && origin.pushed === array.length) {
    records.set(array, origin);
    return origin;
  }
  const record = newRecord(array);
  for (const item of array) pushed(record, line, item);
  return record;
}

// An array of plain numbers that nothing was pushed to is the input, and gets no record.
function recordToPop(array, line) {
  if (!Array.isArray(array) || insideQueueClass) return undefined;
  return records.get(array) ?? (isObject(array[0]) ? begin(array, line) : undefined);
}

function replaceMethod(owner, name, method) {
  Object.defineProperty(owner, name, { value: method });
}

for (const name of ["push", "unshift"]) {
  const original = Array.prototype[name];
  replaceMethod(Array.prototype, name, function push(...items) {
    const matters = !insideQueueClass && items.some((item) => numbersIn(item).length > 0);
    const line = matters && Array.isArray(this) && callingLine(push);
    if (line) {
      const wasCleared = this.length === 0 && records.get(this)?.nextIndex > 0;
      const record = (!wasCleared && records.get(this)) || begin(this, line);
      for (const item of items) pushed(record, line, item);
    }
    return original.apply(this, items);
  });
}

for (const [name, sign] of [["shift", "-"], ["pop", "^"]]) {
  const original = Array.prototype[name];
  replaceMethod(Array.prototype, name, function pop() {
    const item = this[sign === "-" ? 0 : this.length - 1];
    const line = numbersIn(item).length > 0 && callingLine(pop);
    const record = line && recordToPop(this, line);
    if (record) popped(sign, record, line, item);
    return original.call(this);
  });
}

const { forEach } = Array.prototype;
replaceMethod(Array.prototype, "forEach", function visitEach(visit, self) {
  const record = records.get(this);
  const line = record && callingLine(visitEach);
  if (!line) return forEach.call(this, visit, self);
  return forEach.call(this, (item, index, array) => {
    popped("=", record, line, item);
    visit.call(self, item, index, array);
  });
});

function* popEach(array, record, line) {
  for (const item of array) {
    popped("=", record, line, item);
    yield item;
  }
}

// A hand-written queue is watched from outside, whatever it keeps its items in.
function watchMethod(prototype, name, report) {
  const original = prototype[name];
  replaceMethod(prototype, name, function method(...values) {
    if (insideQueueClass) return original.apply(this, values);
    let result;
    insideQueueClass = true;
    try {
      result = original.apply(this, values);
    } finally {
      insideQueueClass = false;
    }
    const record = records.get(this) ?? Object.assign(newRecord(this), { waiting: [] });
    if (record.waiting) report(record, callingLine(method), values, result);
    return result;
  });
}

function reportPush(record, line, values) {
  const numbers = numbersIn(values.length === 1 ? values[0] : values);
  record.waiting[record.waiting.length] = numbers;
  write(`+ ${record.number} ${line}`, numbers);
}

// The method may return the item, a node that starts with it, or nothing.
function reportPop(record, line, _, result) {
  const { waiting } = record;
  const returned = numbersIn(result);
  const matches = (numbers) => numbers.every((number, i) => number === returned[i]);
  const index = Math.max(0, returned.length > 0 ? waiting.findIndex(matches) : 0);
  const sign = index > 0 && index === waiting.length - 1 ? "^" : "-";
  const numbers = index === 0 ? shift.call(waiting) : waiting.splice(index, 1)[0];
  write(`${sign} ${record.number} ${line}`, numbers ?? []);
}

function cellText(value) {
  if (typeof value === "boolean") return value ? "T" : "F";
  if (typeof value === "number") return String(value).replace("Infinity", "inf");
  if (typeof value === "string") return `'${value.slice(0, LONGEST_TEXT).replace(/\s/g, "_")}`;
  return value === undefined || value === null ? "-" : "?";
}

function writeDetail(detail) {
  if (detailsLeft <= 0 || eventsBeforeReads > 0 || insideQueueClass) return;
  detailsLeft--;
  writeSync(file, `${detail}\n`);
}

function printed(callee, bytes) {
  let line = 0;
  for (let up = 0; !line && up < MOST_FRAMES_OF_A_PRINT; up++) line = callingLine(callee, up);
  writeDetail(`p ${line} ${bytes}`);
}

if (detailsLeft > 0) {
  const { write } = process.stdout; // first, since this takes its own hold of writeSync
  process.stdout.write = function print(text, ...rest) {
    const result = write.call(this, text, ...rest);
    if (detailsLeft > 0) printed(print, Buffer.byteLength(text));
    return result;
  };
  fs.writeSync = function print(target, ...rest) {
    const bytes = writeSync(target, ...rest);
    if (target === process.stdout.fd && detailsLeft > 0) printed(print, bytes);
    return bytes;
  };
}

const hooks = {
  note(value, site) {
    if (detailsLeft > 0) writeDetail(`n ${site} ${cellText(value)}`);
    return value;
  },

  // It gives back the value, since `a || b` may be wanted for more than its truth.
  truth(value, site) {
    hooks.note(Boolean(value), site);
    return value;
  },

  mark(word, site) {
    writeDetail(`n ${site} ${word}`);
  },

  subscript: (index) => (indexes[indexes.length] = index),

  access(sign, line, name, count, value) {
    const own = indexes.splice(-count);
    const isWanted = accessesLeft > 0 && (sign !== "r" || eventsBeforeReads <= 0);
    if (isWanted && own.every(Number.isSafeInteger)) {
      accessesLeft--;
      writeSync(file, `${sign} ${line} ${name} ${cellText(value)} ${own.join(" ")}\n`);
    }
    return value;
  },

  // A set of texts such as "2,3" is a table of marks.
  keyed(sign, line, name, cells, key) {
    if (cells instanceof Set && typeof key === "string" && CELL_KEY.test(key)) {
      const numbers = key.match(KEY_NUMBER).map(Number);
      for (const number of numbers) hooks.subscript(number);
      hooks.access(sign, line, name, numbers.length, sign === "w" || cells.has(key));
    }
    return key;
  },

  start(array, line) {
    if (!insideQueueClass) begin(array, line);
    return array;
  },

  each(array, line) {
    const record = recordToPop(array, line);
    return record ? popEach(array, record, line) : array;
  },

  // Reading the first item that has not been read is a pop.
  indexed(array, index, line) {
    const record = records.get(array) ?? recordToPop(array, line);
    if (record && index === record.nextIndex && array[index] !== undefined) {
      record.nextIndex++;
      popped("=", record, line, array[index]);
    }
    return index;
  },

  storing(array, line) {
    if (!isObject(array) || insideQueueClass) return array;
    return new Proxy(array, {
      set(_, key, item) {
        const record = records.get(array) ?? newRecord(array);
        if (record.pushed === 0 || Number(key) < record.nextIndex) record.nextIndex = Number(key);
        pushed(record, line, item);
        return Reflect.set(array, key, item);
      },
    });
  },

  watchClass({ prototype }) {
    const isMethod = (name) => Object.getOwnPropertyDescriptor(prototype, name).value;
    const methods = Object.getOwnPropertyNames(prototype).filter(isMethod);
    const pushes = methods.filter((name) => PUSH_METHODS.test(name));
    const pops = methods.filter((name) => POP_METHODS.test(name));
    if (pushes.length === 0 || pops.length === 0) return;
    for (const name of pushes) watchMethod(prototype, name, reportPush);
    for (const name of pops) watchMethod(prototype, name, reportPop);
  },

  // An array of arrays among the arguments is the grid, however small.
  enter(number, line, values) {
    const nesting = nestings[number] ?? 0;
    nestings[number] = nesting + 1;
    const numbers = [];
    for (const value of values) {
      if (!(Array.isArray(value) && isObject(value[0]))) numbersIn(value, numbers);
    }
    wereWritten[wereWritten.length] = numbers.length > 0;
    write(`> ${number} ${line} ${callingLine(hooks.enter, 1) || line} ${nesting}`, numbers);
  },

  leave(number) {
    nestings[number]--;
    if (wereWritten.splice(-1)[0]) writeDetail("<");
  },
};
Object.defineProperty(globalThis, "__gridtui", { value: hooks });
