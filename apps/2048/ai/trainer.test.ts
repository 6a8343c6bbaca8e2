import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { aiFilePath } from '../../../electron/system/paths.ts';

const load = async () =>
  (await WebAssembly.instantiate(readFileSync(aiFilePath('trainer.wasm')))).instance.exports;
const stateOf = (trainer) =>
  new Uint8Array(trainer.memory.buffer, trainer.STATE.value, trainer.STATE_BYTES.value);

// The whole training is too long for a test. If this fingerprint changes, run scripts/2048-train.ts again.
test('the trainer learns as it did when it made network.bin, even if it is stopped and resumed', async () => {
  const [first, resumed] = [await load(), await load()];
  for (const seed of [1, 2, 3]) first.practise(seed, 1, false, false);
  stateOf(resumed).set(stateOf(first));
  resumed.split();
  resumed.practise(4, 0.5, true, false);
  resumed.practise(5, 0.4, true, true);
  const address = resumed.pack();
  const weights = new Int16Array(resumed.memory.buffer, address, resumed.WEIGHT_COUNT.value);
  expect(createHash('sha256').update(weights).digest('hex').slice(0, 16)).toBe('f00c3562ff50a0ba');
});
