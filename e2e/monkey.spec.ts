import { INPUTS_PER_ROUND, MONKEY_KIOSK, runMonkey } from './rigs/monkey.ts';
import { GAME_IDS } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

test('a short monkey run through every game breaks nothing and never gets past the lock @long', async ({
  boot,
}) => {
  test.slow();
  const kiosk = await boot({ ...MONKEY_KIOSK, isInFull: true });
  const { faults, visits } = await runMonkey(kiosk, INPUTS_PER_ROUND * GAME_IDS.length, 1);
  expect(faults).toEqual([]);
  expect(GAME_IDS.filter((id) => !visits[`playing/${id}`])).toEqual([]);
});
