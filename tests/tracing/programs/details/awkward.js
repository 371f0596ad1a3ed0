// Whatever a hook could change. It has no semicolons.
let calls = require("fs").readFileSync(0, "utf8").length * 0
const nextCall = () => ++calls // a comment ends the line
const named = function () {}
function strict(unused) {
  "use strict"
  return this
}
function early() {
  return
  calls++
}
function* pairs({ from, to = 2 }, ...rest) {
  for (let i = from; i < to; i++) yield [i, rest.length]
}
function down(n) {
  if (n === 0) return(0)
  return down(n - 1) + 1
}
function noisy() {
  console.log("noise")
  return 77777
}
const loud = {
  get value() { console.log("read"); return 1 },
  set value(_) { console.log("set") },
  own() { return this === loud },
}

if (nextCall() > 5 && nextCall()) console.log("never")
else calls += 10 // and here
let a = 0 || "text", b = a && 0, c = null ?? NaN
let d = a
++calls
if (loud.value) loud.value++
for (const each of ["", "0", 0, [], NaN, 0n]) if (each) console.log("true", each)
;[a, b] = [b, a]
console.log(a, b, c, d, calls, typeof undeclared, named.name, strict(), early(), { a, b })
console.log(loud.own(), (loud.own)(), loud.missing?.[nextCall()].deeper, `${calls}`)
outer: for (const [i, count] of pairs({ from: 0 }, 1)) {
  while (true) {
    if (i) break outer
    switch (count) { case 1: continue outer }
  }
}
do calls--; while (calls > 10)
calls > 0 && console.log(new Array(calls).length, delete loud.value, down(2), ...[a, b])
calls ? process.stdout.write("끝\n") : early()
console.log(noisy()) // prints 77777
