// The profiler's clock: at short intervals within a frame, it notes the line whose bytecode was last fetched.

import { currentLine, linesInRam } from './thumb.mjs';

const INTERVAL_NS = 3000;

export class Sampler {
  /** `lines` are the first and last offsets in RAM of each line's bytecode. Quick frames are left out. */
  constructor(clock, lines, slowestNs) {
    this.slowestNs = slowestNs;
    this.totals = lines.map(() => 0);
    this.samples = [];
    lines.forEach(([start, end], index) => linesInRam.fill(index + 1, start, end));
    this.alarm = clock.createAlarm(() => {
      this.samples.push(currentLine());
      this.alarm.schedule(INTERVAL_NS);
    });
  }

  begin() {
    this.alarm.schedule(INTERVAL_NS);
  }

  end() {
    this.alarm.cancel();
    const samples = this.samples.splice(0);
    if (samples.length * INTERVAL_NS < this.slowestNs) return;
    for (const line of samples) if (line && line <= this.totals.length) this.totals[line - 1] += INTERVAL_NS;
  }

  /** Nanoseconds for each line. */
  close() {
    this.alarm.cancel();
    linesInRam.fill(0);
    return this.totals;
  }
}
