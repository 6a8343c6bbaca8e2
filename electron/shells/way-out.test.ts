import { expect, test } from 'vitest';
import { pretendPlatform } from '../../e2e/rigs/platform.ts';
import { chromiumArguments } from './chromium.ts';
import { isLocked, wayOut } from './way-out.ts';

test.each([
  ['linux', true, undefined],
  ['win32', false, 'Tiltbox fills the screen. To leave it, press Alt+F4.'],
  ['darwin', false, 'Tiltbox fills the screen. To leave it, press Command+Q.'],
] as const)('the full screen on %s is locked: %s', (platform, locked, line) => {
  pretendPlatform(platform);
  expect([isLocked({ windowed: false }), wayOut({ windowed: false })]).toEqual([locked, line]);
  const args = chromiumArguments('http://127.0.0.1/', { windowed: false, useGpu: true });
  expect(args.includes('--force-app-mode')).toBe(locked);
  expect([isLocked({ windowed: true }), wayOut({ windowed: true })]).toEqual([false, undefined]);
});
