import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

async function refuses(filePath, source) {
  const [result] = await eslint.lintText(`import '${source}';\n`, { filePath });
  return result.messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
}

it.each([
  ['firmware-protocol/x.ts', 'zod'],
  ['apps/jumper/x.ts', '../flappy/rules.ts'],
  ['apps/jumper/x.ts', 'react'],
  ['apps/jumper/x.ts', './view/field.tsx'],
  ['apps/jumper/ai/x.ts', 'node:fs'],
  ['apps/jumper/view/x.tsx', '../../flappy/rules.ts'],
  ['apps/jumper/view/x.tsx', '../../../renderer/store.ts'],
  ['apps/jumper/view/x.tsx', '../../../firmware-protocol/codec.ts'],
  ['electron/server/x.ts', 'electron'],
  ['electron/storage/x.ts', '../shells/find.ts'],
  ['electron/cli/x.ts', '../../apps/jumper/view/field.tsx'],
  ['renderer/x.ts', '../electron/host.ts'],
])('%s may not import %s', async (file, source) => {
  expect(await refuses(file, source)).toBe(true);
});

it.each([
  ['apps/jumper/x.ts', '../kit/game.ts'],
  ['apps/jumper/view/x.tsx', 'react'],
  ['electron/shells/x.ts', 'electron'],
  ['renderer/x.ts', '../electron/ipc/messages.ts'],
])('%s may import %s', async (file, source) => {
  expect(await refuses(file, source)).toBe(false);
});
