// A beginner's computer: an empty folder to work in, `tiltbox` on the path, and no display.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { writeFiles } from './dropped.ts';
import { PHONES_ON_LOOPBACK } from './phone.ts';
import { CLI } from './shell.ts';

export interface Laptop {
  /** Its `bin`, `config`, `data` and `tmp` folders are those that `env` names. */
  home: string;
  env: NodeJS.ProcessEnv;
  remove(): void;
}

export function makeLaptop(): Laptop {
  const home = mkdtempSync(join(tmpdir(), 'tiltbox-laptop-'));
  for (const folder of ['bin', 'data', 'tmp']) mkdirSync(join(home, folder));
  symlinkSync(CLI, join(home, 'bin/tiltbox'));
  writeFiles(home, { 'config/tiltbox/tiltbox.toml': PHONES_ON_LOOPBACK });
  return {
    home,
    env: {
      ...process.env,
      PATH: join(home, 'bin') + delimiter + process.env.PATH,
      XDG_CONFIG_HOME: join(home, 'config'),
      XDG_DATA_HOME: join(home, 'data'),
      TMPDIR: join(home, 'tmp'),
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
    },
    remove: () => rmSync(home, { recursive: true }),
  };
}
