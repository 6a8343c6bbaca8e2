import { expect, test } from 'vitest';
import { say } from '../../../apps/kit/say.ts';
import { DEFAULT_KEYS } from '../../../electron/ipc/game-keys.ts';
import { hintsFor } from './hints.ts';

const labels = (keys, usingKeys) =>
  hintsFor(keys, { usesTilt: false, hasPointer: false, usingKeys })
    .slice(1)
    .map(({ control, label }) => `${control}: ${say(label)}`);

test("a button's hint names the game's key, and a keyboard's says that one key acts as another", () => {
  expect(labels(DEFAULT_KEYS, false)).toEqual(['a: Space', 'b: Enter']);
  expect(labels(DEFAULT_KEYS, true)).toEqual(['a: as Space', 'b: as Enter']);
});

test('a key that acts as itself has no hint', () => {
  expect(labels({ ...DEFAULT_KEYS, a: DEFAULT_KEYS.b, b: [] }, true)).toEqual([]);
});
