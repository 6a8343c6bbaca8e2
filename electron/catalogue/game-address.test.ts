import { expect, test } from 'vitest';
import { leavesGame, urlOf } from './game-address.ts';

test.each([
  ['p5.js', 'index.html', false],
  ['/lib/p5.js', 'index.html', false],
  ['../p5.js', 'levels/one.html', false],
  ['data:text/javascript,', 'index.html', false],
  ['', 'index.html', false],
  ['../p5.js', 'index.html', true],
  ['..\\lib\\p5.js', 'index.html', true],
  ['../game/p5.js', 'index.html', true],
  ['../../p5.js', 'levels/one.html', true],
  ['//example.com/p5.js', 'index.html', true],
  ['HTTPS://example.com/p5.js', 'index.html', true],
])('whether %j in %s leaves the game is %s', (address, page, leaves) => {
  expect(leavesGame(address, urlOf(page))).toBe(leaves);
});
