// Runs every 16-bit opcode, from several seeded states, on the short cut and on rp2040js. Prints a JSON summary.

import { createRequire } from 'node:module';
import * as thumb from '../../host_sim/emulator/thumb.mjs';

const { RP2040 } = createRequire(import.meta.url)(process.argv[2]);
const chip = new RP2040(), { core } = chip;
thumb.adopt(chip);

let seed = 1;
const random = () => ((seed ^= seed << 13), (seed ^= seed >>> 17), (seed ^= seed << 5)) >>> 0;
const RAM = 0x20000000, WINDOW = 2048; // every store that the short cut can make from these states lands here
const EDGES = [0, 1, 31, 32, 33, 0x7fffffff, 0x80000000, 0xffffffff];
const VALUES = [
  random,
  () => EDGES[random() % EDGES.length],
  () => random() % 64,
  () => (random() % 16) * 4,
  () => RAM + 64 + (random() % 256),
  () => RAM + 64 + (random() % 64) * 4,
  () => 0x10000000 + (random() % 64) * 4,
];
const memory = Uint32Array.from({ length: WINDOW / 4 }, () => VALUES[random() % VALUES.length]());
const memoryBytes = new Uint8Array(memory.buffer), window = Buffer.from(thumb.ram.buffer, thumb.ram.byteOffset, WINDOW);
thumb.flash.set(memoryBytes);

function outcome(registers, flags, step) {
  core.registers.set(registers);
  core.APSR = flags;
  window.set(memoryBytes);
  const cycles = step();
  return cycles && { state: [cycles, core.APSR, ...core.registers].join(), memory: Buffer.from(window) };
}

const handled = new Set(), differences = [];
for (let opcode = 0; opcode < 0x10000; opcode++) {
  if (opcode === 0x47f0) continue; // BLX LR: rp2040js overwrites LR before it reads it, and ARM's manual does not
  // Register-to-register arithmetic has the most corner cases for its few opcodes.
  for (let round = 0; round < (opcode >> 11 === 8 ? 40 : 4); round++) {
    const registers = Array.from({ length: 16 }, () => VALUES[random() % VALUES.length]());
    registers[13] = RAM + 512;
    registers[15] = 0x10000200 + (random() & 2);
    chip.flashView.setUint32(registers[15] & 0xfff, opcode | ((random() | 0xd000) << 16), true);
    const flags = random() & 0xf0000000;
    const ours = outcome(registers, flags, () => thumb.run(core, 1));
    if (!ours) continue;
    handled.add(opcode);
    // The short cut does not tell unmapped addresses next to ROM, flash and RAM from those inside them.
    let unmapped = false;
    chip.logger = { warn: () => (unmapped = true), error() {} };
    const theirs = outcome(registers, flags, () => core.executeInstruction());
    if (!unmapped && (ours.state !== theirs.state || !ours.memory.equals(theirs.memory))) {
      differences.push(`${opcode.toString(16)}: ${ours.state} is not ${theirs.state}`);
    }
  }
}
console.log(JSON.stringify({ handled: handled.size, differences: differences.slice(0, 10) }));
