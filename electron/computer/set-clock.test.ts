import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveHelpers } from '../../e2e/rigs/helpers.ts';
import { layOutPi } from '../../e2e/rigs/pi-files.ts';
import { findPlace } from './place.ts';
import { createClock } from './set-clock.ts';

test('a time that is set is trusted, and is set once however often the request comes', async () => {
  const pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-clock-')));
  const helpers = serveHelpers(pi);
  onTestFinished(() => {
    helpers.close();
    rmSync(pi.root, { recursive: true });
  });
  const clock = createClock(findPlace(pi.env));
  const { clock: before } = await clock.answer({ type: 'clock' });
  expect([before.source, before.zone, before.zones.length, clock.isRight()]).toEqual([
    'unknown',
    'Europe/London',
    11,
    false,
  ]);

  const time = { year: 2027, month: 2, day: 28, hour: 9, minute: 5 };
  const seconds = new Date(2027, 1, 28, 9, 5).getTime() / 1000;
  const request = { type: 'setTime', revision: before.revision, time };
  expect((await clock.answer({ ...request, time: { ...time, day: 29 } })).refusal.key).toMatch('noSuchDay');
  for (let sends = 0; sends < 2; sends++)
    expect(await clock.answer(request)).toMatchObject({ durable: true, clock: { source: 'operator' } });
  const restarted = createClock(findPlace(pi.env));
  expect((await restarted.answer(request)).durable).toBe(false);
  expect([helpers.heard, restarted.isRight()]).toEqual([[`time ${seconds}`], true]);
});
