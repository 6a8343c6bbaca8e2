// A copy of the built project, for following a guide that edits the source.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const SOURCES = [
  'apps',
  'docs/example',
  'electron',
  'firmware-protocol',
  'renderer',
  'scripts',
  'package.json',
];
const CONFIGS = ['vite.config.ts', 'tsconfig.base.json', 'tsconfig.dom.json'];
/** With these, the copy does not build the kernels and the phone's page again. */
const BUILT = ['dist/web/ai', 'dist/phone', '.cache/build'];

export interface ProjectCopy {
  folder: string;
  /** Gives `npm run dev` a config that leaves this computer's controllers alone. */
  env: NodeJS.ProcessEnv;
  /** Adds these lines to the end of `GAMES`. */
  addListing(lines: string): void;
  remove(): void;
}

export function copyProject(): ProjectCopy {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-copy-'));
  for (const path of [...SOURCES, ...CONFIGS, ...BUILT])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'config/tiltbox'), { recursive: true });
  writeFileSync(join(folder, 'config/tiltbox/tiltbox.toml'), '[serial]\nscan = false\n');
  const index = join(folder, 'apps/index.ts');
  return {
    folder,
    env: { ...process.env, XDG_CONFIG_HOME: join(folder, 'config') },
    addListing: (lines) => writeFileSync(index, readFileSync(index, 'utf8').replace(/^\];/m, `${lines}\n];`)),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
