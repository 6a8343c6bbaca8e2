import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchJoysticks } from './joysticks.ts';

test('B15: a gamepad is listed while it is plugged in, pressed or not', () => {
  vi.useFakeTimers();
  const root = mkdtempSync(join(tmpdir(), 'tiltbox-joysticks-'));
  let state: string | undefined;
  const stop = watchJoysticks(
    { status: (status) => (state = status.state), forget: () => (state = undefined) },
    root,
  );
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
    rmSync(root, { recursive: true });
  });
  const afterScan = () => (vi.advanceTimersByTime(2000), state);

  mkdirSync(join(root, 'dev/input'), { recursive: true });
  writeFileSync(join(root, 'dev/input/event0'), '');
  expect(afterScan()).toBeUndefined();
  writeFileSync(join(root, 'dev/input/js1'), '');
  expect(afterScan()).toBe('waiting');
  rmSync(join(root, 'dev/input/js1'));
  expect(afterScan()).toBeUndefined();
});
