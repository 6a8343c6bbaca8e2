import { expect, it } from 'vitest';
import { settingsSchema } from '../../electron/ipc/settings.ts';
import { hasVisitorLeft, idleScreen } from './idle.ts';

const defaults = settingsSchema.parse({});

it.each([
  ['menu', 59, false, 'menu'],
  ['menu', 60, false, 'attract'],
  ['attract', 899, false, 'attract'],
  ['attract', 900, false, 'dimmed'],
  ['playing', 179, false, 'playing'],
  ['playing', 180, false, 'menu'],
  ['paused', 180, false, 'menu'],
  ['playing', 899, true, 'playing'],
  ['playing', 900, true, 'menu'],
  ['operator', 120, false, 'menu'],
])('%s, %i s idle, autoplay %s: %s', (screen, idleSeconds, autoplaying, next) => {
  expect(idleScreen({ screen, idleSeconds, autoplaying }, defaults)).toBe(next);
});

it('takes 0 for never, and still dims a box that has no attract mode', () => {
  const settings = { ...defaults, attractAfterSeconds: 0, abandonAfterSeconds: 0 };
  const after = (screen, idleSeconds) => idleScreen({ screen, idleSeconds, autoplaying: false }, settings);
  expect([after('menu', 899), after('menu', 900), after('playing', 1e6)]).toEqual([
    'menu',
    'dimmed',
    'playing',
  ]);
});

it.each([
  ['menu', 59, {}, false],
  ['menu', 60, { attractAfterSeconds: 0 }, true],
  ['tournament', 60, {}, true],
  ['playing', 179, { abandonAfterSeconds: 0 }, false],
  ['playing', 180, { abandonAfterSeconds: 0 }, true],
  ['playing', 599, { abandonAfterSeconds: 600 }, false],
])('on %s after %i s with %j, a visitor has left: %s', (screen, idleSeconds, changed, hasLeft) => {
  expect(hasVisitorLeft({ screen, idleSeconds, autoplaying: false }, settingsSchema.parse(changed))).toBe(
    hasLeft,
  );
});
