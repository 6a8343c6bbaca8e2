import { MONKEY_KIOSK, runMonkey } from './rigs/monkey.ts';
import { expect, test } from './rigs/test.ts';

test('a short monkey run breaks nothing and never gets past the lock', async ({ boot }) => {
  const { faults, visits } = await runMonkey(await boot(MONKEY_KIOSK), 4000, 1);
  expect(faults).toEqual([]);
  expect(Object.keys(visits).join()).toMatch(/playing/);
});
