import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

// In a path, each * stands for a name of the case's own, so that the cases share no file.
const BREACHES = [
  ['firmware-protocol/*.ts', 'zod', 'protocol-imports-nothing'],
  ['apps/jumper/*.ts', 'apps/flappy/*.ts', 'no-other-game'],
  ['apps/jumper/view/*.tsx', 'apps/flappy/*.ts', 'no-other-game'],
  ['apps/kit/*.ts', 'apps/flappy/*.ts', 'no-other-game'],
  ['apps/index.ts', 'apps/flappy/*.ts', 'catalogue-holds-listings'],
  ['apps/jumper/*.ts', 'react', 'views-belong-to-the-page'],
  ['apps/jumper/ai/*.ts', 'apps/jumper/view/*.tsx', 'views-belong-to-the-page'],
  ['apps/jumper/*.ts', 'apps/jumper/*-bot.ts', 'rules-import-only-what-replays'],
  ['apps/jumper/ai/*.ts', 'node:fs', 'node-belongs-to-the-host'],
  ['apps/jumper/view/*.tsx', 'renderer/state/*.ts', 'games-know-only-the-kit'],
  ['apps/jumper/view/*.tsx', 'firmware-protocol/*.ts', 'games-know-only-the-kit'],
  ['electron/system/*.ts', 'electron/ipc/*.ts', 'electron-layers'],
  ['electron/bridge/*.ts', 'electron/config/*.ts', 'electron-layers'],
  ['electron/storage/*.ts', 'electron/shells/*.ts', 'electron-layers'],
  ['electron/shells/*.ts', 'electron/cli/*.ts', 'electron-layers'],
  ['electron/server/*.ts', 'electron/storage/*.ts', 'one-job-each'],
  ['electron/ipc/*.ts', 'electron/system/*.ts', 'messages-need-no-node'],
  ['electron/server/*.ts', 'electron', 'electron-belongs-to-its-shell'],
  ['electron/shells/*.ts', 'renderer/state/*.ts', 'host-imports-no-page'],
  ['electron/catalogue/*.ts', 'apps/2048/*.ts', 'no-game-in-the-platform'],
  ['electron/cli/scores/*.ts', 'apps/2048/*.ts', 'no-game-in-the-platform'],
  ['electron/cli/*.ts', 'e2e/rigs/*.ts', 'product-stands-alone'],
  ['renderer/play/*.ts', 'apps/2048/view/*.ts', 'no-game-in-the-platform'],
  ['renderer/platform/*.ts', 'renderer/state/*.ts', 'renderer-layers'],
  ['renderer/state/*.ts', 'renderer/play/*.ts', 'renderer-layers'],
  ['renderer/play/*.ts', 'renderer/ui/*.tsx', 'renderer-layers'],
  ['renderer/ui/*.tsx', 'renderer/features/menu/*.tsx', 'renderer-layers'],
  ['renderer/features/menu/*.tsx', 'renderer/app/*.ts', 'renderer-layers'],
  ['renderer/features/menu/*.tsx', 'renderer/features/scores/*.tsx', 'no-other-feature'],
  ['renderer/app/*.ts', 'electron/storage/*.ts', 'page-uses-the-link'],
];

const ALLOWED = [
  ['apps/jumper/*.ts', 'apps/kit/*.ts'],
  ['apps/jumper/view/*.tsx', 'react'],
  ['electron/shells/*.ts', 'electron'],
  ['electron/storage/*.ts', 'electron/system/*.ts'],
  ['electron/cli/2048-*.ts', 'apps/2048/*.ts'],
  ['renderer/features/menu/*.tsx', 'renderer/ui/*.tsx'],
  ['renderer/platform/*.ts', 'electron/ipc/*.ts'],
];

const CASES = [...BREACHES, ...ALLOWED];
const importer = (at) => CASES[at][0].replace('*', `from${at}`);
let violations;
const rulesBrokenBy = (file) => violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'tiltbox-layers-'));
  const write = (file, text) => {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), text);
  };
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'));
  CASES.forEach(([, to], at) => {
    const target = to.replace('*', `to${at}`);
    if (to.includes('*')) write(target, 'export const value = 1;');
    const source = to.includes('*') ? `./${relative(dirname(importer(at)), target)}` : to;
    write(importer(at), `import { value } from '${source}';`);
  });
  write('renderer/ui/egg.ts', "import type { Hen } from './hen.ts'; export type Egg = Hen[];");
  write('renderer/ui/hen.ts', "import type { Egg } from './egg.ts'; export type Hen = Egg[];");
  write('renderer/state/typed.ts', "import type { Egg } from '../ui/egg.ts'; export type Box = Egg;");

  const flags = ['--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const folders = ['firmware-protocol', 'apps', 'electron', 'renderer'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), [...flags, ...folders], {
    cwd: project,
  });
  rmSync(project, { recursive: true });
  violations = JSON.parse(stdout).summary.violations;
});

CASES.forEach(([from, to, rule], at) =>
  test(`${from} ${rule ? 'may not' : 'may'} import ${to}`, () =>
    expect(rulesBrokenBy(importer(at))).toEqual(rule ? [rule] : [])),
);

test('imports of types alone count, for cycles and for layers', () => {
  expect(rulesBrokenBy('renderer/ui/egg.ts')).toEqual(['no-cycle']);
  expect(rulesBrokenBy('renderer/state/typed.ts')).toEqual(['renderer-layers']);
});
