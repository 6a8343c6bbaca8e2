import { afterEach, expect, test, vi } from 'vitest';
import { listenToKeyboard } from './keyboard.ts';

afterEach(() => void vi.unstubAllGlobals());

const KEYS = {
  'Alt+F4': { key: 'F4', altKey: true },
  'Command+Q': { key: 'q', metaKey: true },
  F4: { key: 'F4' },
  Q: { key: 'q' },
  'Command+R': { key: 'r', metaKey: true },
};

test.each([
  ['Win32', ['Alt+F4']],
  ['MacIntel', ['Command+Q']],
  ['Linux aarch64', []],
])('on %s the keys that reach the browser are %j', (platform, expected) => {
  const page = new EventTarget();
  vi.stubGlobal('navigator', { platform });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  listenToKeyboard({}, { setting: () => undefined, onKey() {} });
  const reaching = Object.entries(KEYS).filter(([, keys]) =>
    page.dispatchEvent(Object.assign(new Event('keydown', { cancelable: true }), keys)),
  );
  expect(reaching.map(([name]) => name)).toEqual(expected);
});
