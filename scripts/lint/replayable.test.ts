import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function isRefused(code, filePath = 'apps/jumper/rules.ts') {
  const [{ messages }] = await eslint.lintText(`export let x = 2;\n${code};\n`, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.some(({ ruleId }) => ruleId === 'tiltbox/replayable');
}

test.each([
  ...['x ** 2', 'x **= 2', 'Math.atan2(x, 1)', 'Math.hypot(x, 1)', 'Math.sin(x)', 'Math.cbrt(x)'],
  ...['Math.random()', 'Math["pow"](x, 2)', 'const maths = Math', 'const { cos } = Math'],
  ...['globalThis.Math.sin(x)', 'Date.now()', 'new Date()', 'performance.now()', 'crypto.randomUUID()'],
  ...['new Intl.NumberFormat()', 'x.toLocaleString()', '"a".localeCompare("b")', 'Function("return 1")'],
])('rules may not use %s', async (code) => expect(await isRefused(code)).toBe(true));

test.each([
  'x = Math.sqrt(Math.abs(x * x)) + Math.PI',
  'x = Math.imul(x, 3) >>> 0',
  'const seen: Readonly<Record<string, Date>> = Object.fromEntries(new Map())',
  'const performance = 3; x = performance',
])('rules may use %s', async (code) => expect(await isRefused(code)).toBe(false));

test.each([
  ['apps/jumper/bot.ts', false],
  ['apps/jumper/level-art.ts', false],
  ['apps/jumper/view/sky.ts', false],
  ['apps/jumper/ai/search.ts', false],
  ['apps/jumper/robot.ts', true],
  ['apps/jumper/physics/start.ts', true],
  ['apps/kit/maths.ts', true],
])('a sine in %s is refused: %s', async (file, refused) =>
  expect(await isRefused('x = Math.sin(x)', file)).toBe(refused),
);
