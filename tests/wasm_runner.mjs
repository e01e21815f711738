// Runs a script on 32-bit MicroPython: node wasm_runner.mjs MODULE ROOT PRELUDE SCRIPT [ARG...]
//
// The checkout's board code, the script and every argument that is an absolute path are copied to the same paths in
// the interpreter's own file system.
//
// This port collects garbage only between calls from JavaScript. A script that measures live heap leaves a generator
// in the global `after_collect`; it is resumed until it ends, with a collection before each resumption.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [module, root, prelude, script, ...args] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(module));
const input = fs.readFileSync(0);
let read = 0;
const python = await loadMicroPython({
  heapsize: 16 << 20,
  stdin: () => (read < input.length ? input[read++] : null),
});

function copy(source) {
  if (path.basename(source) === "__pycache__" || !fs.existsSync(source)) return;
  if (fs.statSync(source).isDirectory()) {
    python.FS.mkdirTree(source);
    for (const name of fs.readdirSync(source)) copy(path.join(source, name));
  } else {
    python.FS.mkdirTree(path.dirname(source));
    python.FS.writeFile(source, fs.readFileSync(source));
  }
}

for (const part of ["lib", "firmware", "main.py", "tests/board"]) copy(path.join(root, part));
for (const file of [script, ...args]) if (path.isAbsolute(file)) copy(file);
try {
  python.runPython(`${prelude}\nimport gc\nafter_collect = None`);
  python.runPython(fs.readFileSync(script, "utf8"));
  while (python.globals.get("after_collect")) {
    python.runPython("gc.collect()");
    python.runPython("try:\n next(after_collect)\nexcept StopIteration:\n after_collect = None");
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
