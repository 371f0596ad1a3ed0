// Loaded before a solution, so that it finds its input as it would at the judge, on any system.
const fs = require("fs");

const STANDARD_INPUT = /^(\.?\/)?dev\/stdin$/;
const { readFileSync, readFile, createReadStream, openSync } = fs;
const isInput = (path) => typeof path === "string" && STANDARD_INPUT.test(path);

fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, options) => {
  if (!isInput(path)) return createReadStream(path, options);
  const settings = typeof options === "string" ? { encoding: options } : options;
  return createReadStream(null, { ...settings, fd: 0 });
};
require("module").syncBuiltinESMExports();

// Many solutions read a file of their own unless they are on Linux.
Object.defineProperty(process, "platform", { value: "linux" });
