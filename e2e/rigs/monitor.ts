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

interface MonitorOptions {
  /** What follows `--phones`. Leave the address out only inside a network namespace. */
  address?: string[];
  onAction?(action: Action): unknown;
}

/** The built `tiltbox monitor --json --phones`, once it has printed an address. */
export async function monitorPhones({
  address = ['127.0.0.1'],
  onAction,
}: MonitorOptions = {}): Promise<Monitor> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-monitor-'));
  const config = join(folder, 'tiltbox.toml');
  writeFileSync(config, '[serial]\nscan = false\n');
  const flags = ['--config', config, '--data', folder, '--json', '--phones', ...address];
  const child = spawn(process.execPath, [CLI, 'monitor', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const addresses: string[] = [];
  const actions: Action[] = [];
  createInterface(child.stdout).on('line', (line) => {
    if (line.startsWith('https://')) return void addresses.push(line);
    const action = JSON.parse(line) as Action;
    actions.push(action);
    onAction?.(action);
  });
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
