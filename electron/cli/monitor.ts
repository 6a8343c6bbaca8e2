import type { Command } from 'commander';
import type { Action } from '../../firmware-protocol/action.ts';
import { createBridge } from '../bridge/bridge.ts';
import { loadConfig, resolveBox } from '../host/config/index.ts';
import { foldersOf, repeatable } from './options.ts';

function describe(action: Action): string {
  switch (action.type) {
    case 'button':
      return `player ${action.player}  ${action.control} ${action.pressed ? 'pressed' : 'released'}`;
    case 'tilt':
      return `player ${action.player}  tilt x ${action.x.toFixed(2)} y ${action.y.toFixed(2)}`;
    case 'column':
      return `player ${action.player}  column ${action.column}`;
    case 'device':
      return `device    ${action.id} ${action.connected ? 'connected' : 'disconnected'}`;
  }
}

export function addMonitor(program: Command): void {
  program
    .command('monitor')
    .description('print what the controls do, live')
    .option('--serial <path>', 'a serial port to open, greeting or not (repeatable)', repeatable)
    .option('--json', 'one JSON object per line')
    .action(async (options: { serial?: string[]; json?: boolean }, command: Command) => {
      const { config } = await loadConfig(foldersOf(command));
      createBridge(resolveBox(config, null, options.serial ?? []).bridge, {
        action: (action) => console.log(options.json ? JSON.stringify(action) : describe(action)),
        devices: (devices) => devices.forEach(({ problem }) => problem && console.error(problem)),
      });
    });
}
