import { describe, expect, it } from 'vitest';
import { openLogbook } from './logbook.ts';
import { HATS, missionNumbered, PRIZE_COUNT, TRAILS } from './missions.ts';
import { adventure } from './rules.ts';
import type { Happening } from './state.ts';

function box(stored: Record<string, string> = {}) {
  const preferences = {
    preference: (key: string) => stored[key],
    setPreference: (key: string, value: string) => void (stored[key] = value),
  };
  return () => openLogbook(preferences);
}

const START = adventure.start(1, {});
const tickWith = (count: number, type: Happening['type'], what: Happening['what']) => ({
  ...START,
  happenings: Array(count).fill({ type, what, x: 0, y: 0 }),
});
const progress = (logbook: ReturnType<typeof openLogbook>) =>
  logbook.tasks().map(({ mission, count }) => `${mission.deed} ${count}/${mission.goal}`);

describe('missions', () => {
  it('add up over runs, but a height must be reached in one', () => {
    const open = box();
    for (const best of [1500, 900]) {
      const logbook = open();
      logbook.watch({ ...tickWith(4, 'collect', 'coin'), best });
      logbook.watch(tickWith(1, 'collect', 'shield'));
      logbook.save();
    }
    expect(progress(open())).toEqual(['coins 8/10', 'height 150/200', 'springs 0/3']);
  });

  it('are stored every five seconds of a run, so that a pulled plug loses little', () => {
    const open = box();
    const logbook = open();
    logbook.watch({ ...tickWith(4, 'collect', 'coin'), tick: 299 });
    expect(progress(open())[0]).toBe('coins 0/10');
    logbook.watch({ ...START, tick: 300 });
    expect(progress(open())[0]).toBe('coins 4/10');
  });

  it('store a prize and put it on at once, and set the next mission for the next run', () => {
    const open = box();
    const logbook = open();
    expect(logbook.watch(tickWith(12, 'collect', 'coin'))).toHaveLength(1);
    expect(logbook.watch(tickWith(1, 'collect', 'coin'))).toEqual([]);
    expect(progress(logbook)[0]).toBe('coins 10/10');

    const afterPowerCut = open();
    expect(progress(afterPowerCut)).toEqual(['shots 0/2', 'height 0/200', 'springs 0/3']);
    expect(afterPowerCut.prizes()).toEqual(['party']);
    expect(afterPowerCut.outfit()).toEqual({ hat: 'party', trail: undefined });
    afterPowerCut.wear('hat', undefined);
    expect([open().outfit().hat, open().prizes()]).toEqual([undefined, ['party']]);
  });

  it('give every hat and trail once, and go on when all are won', () => {
    const logbook = box({ missions: `${PRIZE_COUNT}:0 ${PRIZE_COUNT + 1}:0 40:0` })();
    expect(logbook.prizes().sort()).toEqual([...HATS, ...TRAILS].sort());
    expect(missionNumbered(PRIZE_COUNT)).toEqual({ deed: 'coins', goal: 20, prize: undefined });
  });

  it.each(['', 'junk', '1:2', '-1:0 1:0 2:0', '1e9:0 1:0 2:0'])(
    'start afresh from the stored text %j',
    (missions) => {
      const logbook = box({ missions, hat: 'crown', trail: 'party' })();
      expect(progress(logbook)).toEqual(['coins 0/10', 'height 0/200', 'springs 0/3']);
      expect(logbook.outfit()).toEqual({ hat: undefined, trail: undefined });
    },
  );
});
