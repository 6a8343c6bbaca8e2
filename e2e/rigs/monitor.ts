import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Action } from '../../firmware-protocol/action.ts';
import { CLI } from './shell.ts';
import { waitFor } from './wait.ts';

export interface Monitor {
  /** Each address to join that it has printed. */
  addresses: string[];
  actions: Action[];
  /** The latest, as "x y". */
  tilt(): string;
  close(): Promise<void>;
}

/** The built `tiltbox monitor --json --phones`, once it has printed an address. */
export async function monitorPhones(address = ['127.0.0.1'], launcher: string[] = []): Promise<Monitor> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-monitor-'));
  const config = join(folder, 'tiltbox.toml');
  writeFileSync(config, '[serial]\nscan = false\n');
  const flags = ['--config', config, '--data', folder, '--json', '--phones', ...address];
  const [program = '', ...words] = [...launcher, process.execPath, CLI, 'monitor', ...flags];
  const child = spawn(program, words, { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const addresses: string[] = [];
  const actions: Action[] = [];
  createInterface(child.stdout).on('line', (line) =>
    line.startsWith('https://') ? addresses.push(line) : actions.push(JSON.parse(line) as Action),
  );
  await waitFor('the address to join', () => addresses.length > 0);
  return {
    addresses,
    actions,
    tilt: () =>
      actions.flatMap((action) => (action.type === 'tilt' ? `${action.x} ${action.y}` : [])).at(-1) ?? '0 0',
    async close() {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
