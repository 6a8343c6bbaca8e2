import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from './store.ts';

const NINE = new Date(2026, 10, 14, 9).getTime();
const HOUR = 3600_000;

/** A box whose clock starts from nine o'clock at every switch-on, as on a read-only card with no network. */
function createBox() {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-today-'));
  let store, runFolder;
  const box = {
    nowMs: NINE,
    isRight: false,
    async restartKiosk() {
      await store?.close();
      const clock = {
        isRight: () => box.isRight,
        changes: () => box.changes,
        isChanging: () => box.isChanging,
        runFolder,
      };
      const quiet = { send() {}, setNotice() {}, log() {} };
      store = await openStore({
        folder: join(folder, 'data'),
        now: () => new Date(box.nowMs),
        clock,
        ...quiet,
      });
    },
    switchOn() {
      [box.nowMs, runFolder] = [NINE, mkdtempSync(join(folder, 'run'))];
      return box.restartKiosk();
    },
    async score(runId, score, afterMs = HOUR) {
      box.nowMs += afterMs;
      return (await store.answer({ type: 'score', game: 'flappy', runId, score })).rank.today;
    },
    marked: () => store.state().scores.flappy.flatMap(({ id, isToday }) => (isToday ? id : [])),
  };
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  return box;
}

test('with no known time, today begins at switch-on, and a restart of the kiosk alone keeps it', async () => {
  const box = createBox();
  await box.switchOn();
  await box.score('lastWeek', 90);
  await box.score('continued', 50);
  await box.switchOn();
  expect(box.marked()).toEqual([]);
  expect(await box.score('first', 10, 3 * HOUR)).toEqual({ place: 1, of: 1 });
  expect(await box.score('continued', 60)).toEqual({ place: 1, of: 2 });
  await box.restartKiosk();
  expect(box.marked()).toEqual(['continued', 'first']);
});

test("a wrong clock's midnight ends nothing, but a score is today's for a day at most", async () => {
  const box = createBox();
  await box.switchOn();
  await box.score('early', 90);
  expect(await box.score('pastMidnight', 20, 20 * HOUR)).toMatchObject({ place: 2, of: 2 });
  expect(await box.score('nextDay', 10, 6 * HOUR)).toMatchObject({ place: 2, of: 2 });
  expect(box.marked()).toEqual(['pastMidnight', 'nextDay']);
});

test("when the network brings the date, the morning's scores stay today's until midnight", async () => {
  const box = createBox();
  await box.switchOn();
  await box.score('lastWeek', 90);
  await box.switchOn();
  await box.score('morning', 50);
  box.isRight = true;
  expect(await box.score('noon', 20, 21 * 24 * HOUR)).toMatchObject({ place: 2, of: 2 });
  expect(box.marked()).toEqual(['morning', 'noon']);
  expect(await box.score('tomorrow', 10, 24 * HOUR)).toEqual({ place: 1, of: 1 });
});

test("the morning's scores stay today's when the operator sets a wrong date and then the right one", async () => {
  const box = createBox();
  await box.switchOn();
  await box.score('lastWeek', 90);
  await box.switchOn();
  await box.score('morning', 50);
  // The box looks at the clock while it has the new time and is not yet trusted.
  box.isChanging = true;
  expect(await box.score('morning', 50, 400 * 24 * HOUR)).toMatchObject({ of: 1 });
  Object.assign(box, { isChanging: false, isRight: true, changes: 1 });
  await box.score('wrongYear', 40);
  box.changes = 2;
  expect(await box.score('noon', 20, -365 * 24 * HOUR)).toMatchObject({ place: 3, of: 3 });
  await box.restartKiosk();
  expect(box.marked()).toEqual(['morning', 'wrongYear', 'noon']);
  expect(await box.score('tomorrow', 10, 24 * HOUR)).toEqual({ place: 1, of: 1 });
});
