// Runs a script on 32-bit MicroPython: node wasm_runner.mjs MODULE ROOT SCRIPT [ARG...]
//
// The checkout's board code and every argument that is an absolute path are copied into the interpreter's own file
// system. They get fixed paths there, so that the heap is the same wherever the checkout is.
//
// This port collects garbage only between calls from JavaScript. A script that measures live heap leaves a generator
// in the global `after_collect`; it is resumed until it ends, with a collection before each resumption.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [module, root, script, ...args] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(module));
const input = fs.readFileSync(0);
let read = 0;
const python = await loadMicroPython({
  // The heap follows this stack, which is in words and stays untouched. At a low address, the collector would take
  // bits of bytecode for pointers, and keep up to 15 KB of garbage. 0x71 is a rare byte in both bytecode and text,
  // and leaves the heap 240 MB to grow into.
  pystack: 0x71000000 / 4,
  heapsize: 16 << 20,
  stdin: () => (read < input.length ? input[read++] : null),
});

function copy(source, target) {
  if (path.basename(source) === "__pycache__" || !fs.existsSync(source)) return;
  if (fs.statSync(source).isDirectory()) {
    python.FS.mkdirTree(target);
    for (const name of fs.readdirSync(source)) copy(path.join(source, name), `${target}/${name}`);
  } else {
    python.FS.mkdirTree(path.posix.dirname(target));
    python.FS.writeFile(target, fs.readFileSync(source));
  }
}

for (const part of ["lib", "firmware", "main.py", "tests/board"]) copy(path.join(root, part), `/sw/${part}`);
const argv = args.map((arg, place) => {
  if (!path.isAbsolute(arg)) return arg;
  copy(arg, `/arg${place}`);
  return `/arg${place}`;
});
try {
  python.runPython(`import gc, sys
sys.path[:0] = ["/sw/lib", "/sw", "/sw/tests/board"]
sys.argv[:] = ${JSON.stringify([path.basename(script), ...argv])}
after_collect = None`);
  python.runPython(fs.readFileSync(script, "utf8"));
  while (python.globals.get("after_collect")) {
    python.runPython("gc.collect()");
    python.runPython("try:\n next(after_collect)\nexcept StopIteration:\n after_collect = None");
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
