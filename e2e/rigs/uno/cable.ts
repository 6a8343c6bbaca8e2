// Connects an emulated Uno to a pseudo-terminal, and keeps it running in step with the wall clock.
import type { Pty } from '../pty.ts';
import type { CommonUno } from './uno.ts';

const STEP_MS = 5;
/** On a busy machine it falls behind rather than racing to catch up. */
const LONGEST_STEP_MS = 100;

/** Returns the function that stops it. */
export function runOn(uno: CommonUno, pty: Pty): () => void {
  pty.onData(uno.serial.write);
  uno.serial.onLine((line) => pty.write(`${line}\n`));
  let lastMs = performance.now();
  const timer = setInterval(() => {
    const nowMs = performance.now();
    uno.run(Math.min(LONGEST_STEP_MS, nowMs - lastMs));
    lastMs = nowMs;
  }, STEP_MS);
  return () => clearInterval(timer);
}
