import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  MAX_FAILED_REOPENINGS,
  MAX_SHORT_LIVES,
  PONGS_UNTIL_SETTLED,
  PING_PERIOD_MS,
  PINGS_UNTIL_BLANK,
  PINGS_UNTIL_FROZEN,
  supervise,
} from './supervise.ts';
import type { WindowListener } from './types.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pings = (count: number) => vi.advanceTimersByTimeAsync(count * PING_PERIOD_MS);

function run(windowed = false, planner = undefined) {
  const windows: (WindowListener & { open: boolean; answers: boolean; stalled?: boolean })[] = [];
  const log: string[] = [];
  const stop = new AbortController();
  const shell = {
    title: 'Shell',
    close: async () => undefined,
    openWindow(listener: WindowListener) {
      const window = { ...listener, open: true, answers: true, stalled: false };
      windows.push(window);
      return {
        ping: () => window.answers && listener.message({ type: 'pong', stalled: window.stalled }),
        close: async () => void (window.open = false),
      };
    },
  };
  const outcome = supervise(shell, {
    stop: stop.signal,
    windowed,
    planner,
    message() {},
    log: (line) => log.push(line),
  }).then(
    () => 'ended',
    (error: Error) => error.message,
  );
  const latest = () => windows.at(-1)!;
  return {
    log,
    stop,
    outcome,
    latest,
    draw: () => latest().message({ type: 'ready' }),
    open: () => windows.map(({ open }) => open),
  };
}

test('a slow start is left alone, and so is a page that answers', async () => {
  const kiosk = run();
  await pings(PINGS_UNTIL_BLANK);
  kiosk.draw();
  await pings(1000);
  expect(kiosk.open()).toEqual([true]);
  kiosk.stop.abort();
  expect(await kiosk.outcome).toBe('ended');
  expect(kiosk.open()).toEqual([false]);
});

test('a first window that talks but never draws the menu is given up', async () => {
  const kiosk = run();
  await pings(PINGS_UNTIL_BLANK);
  kiosk.latest().message({ type: 'hello' });
  await pings(1);
  expect(await kiosk.outcome).toBe('Shell did not draw the menu: it stayed blank');
  expect(kiosk.open()).toEqual([false]);
});

test('a frozen page is replaced, but not one that only stalled', async () => {
  const kiosk = run();
  kiosk.draw();
  kiosk.latest().answers = false;
  await pings(PINGS_UNTIL_FROZEN);
  kiosk.latest().message({ type: 'pong' });
  await pings(PINGS_UNTIL_FROZEN);
  expect(kiosk.open()).toEqual([true]);
  await pings(1);
  expect(kiosk.open()).toEqual([false, true]);
  expect(kiosk.log).toEqual(['Shell froze; opening it again.']);
});

test('crashes are healed without end, each once', async () => {
  const kiosk = run();
  for (let crashes = 0; crashes < 20; crashes++) {
    kiosk.draw();
    await pings(PONGS_UNTIL_SETTLED);
    const crashed = kiosk.latest();
    crashed.failed('crashed');
    await pings(0);
    crashed.failed('was ended by SIGKILL');
  }
  expect(kiosk.open()).toEqual([...Array(20).fill(false), true]);
});

test('a shell that always dies just after the menu is given up, so that the other can take over', async () => {
  const kiosk = run();
  for (let crashes = 0; crashes < MAX_SHORT_LIVES; crashes++) {
    kiosk.draw();
    await pings(1);
    kiosk.latest().failed('crashed');
    await pings(0);
  }
  expect(await kiosk.outcome).toBe('Shell keeps failing: it crashed');
});

test('replacements that never draw end the run, for the service to start afresh', async () => {
  const kiosk = run();
  kiosk.draw();
  for (let failures = 0; failures <= MAX_FAILED_REOPENINGS; failures++) {
    kiosk.latest().failed('lost the display');
    await pings(0);
  }
  expect(await kiosk.outcome).toBe('Shell did not draw the menu: it lost the display');
  expect(kiosk.open()).toEqual([false, false, false, false]);
});

test("a kiosk's window comes back when closed; an ordinary one ends the run", async () => {
  const [kiosk, windowed] = [run(), run(true)];
  for (const each of [kiosk, windowed]) {
    each.draw();
    each.latest().closed();
  }
  await pings(0);
  expect(kiosk.open()).toEqual([false, true]);
  expect(await windowed.outcome).toBe('ended');
});

const planning = (mustDraw: boolean) => ({
  next: () => ({ env: {}, inSoftware: false, mustDraw }),
  wantsNewWindow: vi.fn(() => false),
  isOutdated: vi.fn(() => false),
  hear() {},
  pictureFroze: vi.fn(),
});

test('a page that answers but shows no frames is replaced, unless its window may only be covered', async () => {
  const planner = planning(true);
  const [kiosk, covered] = [run(false, planner), run(false, planning(false))];
  for (const each of [kiosk, covered]) {
    each.draw();
    each.latest().stalled = true;
  }
  await pings(PINGS_UNTIL_FROZEN - 1);
  kiosk.latest().message({ type: 'pong' });
  await pings(PINGS_UNTIL_FROZEN);
  expect(kiosk.open()).toEqual([true]);
  await pings(1);
  expect(kiosk.log).toEqual(['Shell stopped drawing; opening it again.']);
  expect(planner.pictureFroze).toHaveBeenCalledOnce();
  expect(covered.open()).toEqual([true]);
});

test('a screen that comes and goes gets a new window each time, and never counts against the shell', async () => {
  const planner = planning(true);
  const kiosk = run(false, planner);
  for (let changes = 0; changes < MAX_SHORT_LIVES; changes++) {
    planner.wantsNewWindow.mockReturnValueOnce(true);
    await pings(1);
    planner.isOutdated.mockReturnValueOnce(true);
    kiosk.latest().failed('lost its screen');
    await pings(0);
  }
  expect(kiosk.open()).toEqual([...Array(2 * MAX_SHORT_LIVES).fill(false), true]);
  expect(kiosk.log).toEqual([]);
});
