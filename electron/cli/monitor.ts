import { once } from 'node:events';
import type { Command } from 'commander';
import type { Action } from '../../firmware-protocol/action.ts';
import type { PhoneOutlet } from '../bridge/drivers/phones/types.ts';
import { messageOf } from '../system/errors.ts';
import type { Wiring } from '../ipc/setup.ts';
import { warn } from './messages.ts';
import {
  baudOption,
  type Folders,
  foldersOf,
  type PhoneFlags,
  phonesOption,
  repeatable,
  type SerialFlags,
} from './options.ts';
import { stopSignal } from './start.ts';

function describe(action: Action): string {
  switch (action.type) {
    case 'button':
      return `player ${action.player}  ${action.control} ${action.pressed ? 'pressed' : 'released'}`;
    case 'tilt':
      return `player ${action.player}  tilt x ${action.x.toFixed(2)} y ${action.y.toFixed(2)}`;
    case 'column':
      return `player ${action.player}  column ${action.column}`;
    case 'dropped':
      return `computer  column ${action.column} ${action.seen ? 'seen' : 'not seen'}`;
    case 'device':
      return `device    ${action.id} ${action.connected ? 'connected' : 'disconnected'}`;
  }
}

/** What the wizard learned, so that the monitor sees the box as the kiosk does. */
async function learnedWiring(dataDir: string): Promise<Wiring | null> {
  const { wiringFile } = await import('../storage/files.ts');
  const { readStored } = await import('../storage/stored-file.ts');
  const found = await readStored(wiringFile(dataDir)).catch((error: unknown) => warn(messageOf(error)));
  return found?.data ?? null;
}

function phoneOutlet(
  dataDir: string,
  flag: string | true,
  language: string,
  action: PhoneOutlet['action'],
): PhoneOutlet {
  let printed: string | undefined;
  return {
    dataDir,
    flag,
    action,
    wasSwitchedOn: false,
    language: () => language,
    log: warn,
    state(state) {
      const address = state?.addresses?.join;
      if (address && address !== printed) console.log((printed = address));
    },
  };
}

async function monitor(
  folders: Folders,
  { serial = [], baud, phones }: SerialFlags & PhoneFlags,
  format: (action: Action) => string,
): Promise<void> {
  // Loaded here, so that the other commands start without them.
  const { createBridge } = await import('../bridge/bridge.ts');
  const { tellDroppedLines } = await import('./dropped-lines.ts');
  const { say } = await import('../../apps/kit/say.ts');
  const { loadConfig, readConfigFile, resolveBox } = await import('../config/index.ts');
  // The kiosk must start whatever its config says; a command that is handed a bad file should fail.
  if (folders.configFile !== undefined) await readConfigFile(folders.configFile);
  const { config, problem } = await loadConfig(folders);
  if (problem) warn(say(problem));

  let told: string[] = [];
  const resolved = resolveBox(config, await learnedWiring(folders.dataDir), serial, baud);
  const unlimited = { ...resolved.bridge, limitsRate: false };
  const action = (latest: Action): void => console.log(format(latest));
  const bridge = createBridge(unlimited, {
    action,
    // The config alone opens no port here, since the kiosk may be listening already.
    phones: phones ? phoneOutlet(folders.dataDir, phones, config.language ?? 'en', action) : undefined,
    dropped: tellDroppedLines(warn),
    devices(devices) {
      const problems = devices.flatMap((device) => device.problem ?? []);
      problems.filter((text) => !told.includes(text)).forEach(warn);
      told = problems;
    },
  });
  if (process.stderr.isTTY) console.error('Watching the controls. Ctrl+C stops.');
  // Signal handlers alone would not keep the process alive when every source is turned off.
  const keepAlive = setInterval(() => undefined, 3_600_000);
  await once(stopSignal(), 'abort');
  clearInterval(keepAlive);
  await bridge.close();
}

export function addMonitor(program: Command): void {
  program
    .command('monitor')
    .description('print what the controls do, live')
    .option('--serial <path>', 'a serial port to open, whether or not it greets (repeatable)', repeatable)
    .addOption(baudOption())
    .addOption(phonesOption())
    .option('--json', 'one JSON object per line')
    .action((flags: SerialFlags & PhoneFlags & { json?: boolean }, command: Command) =>
      monitor(foldersOf(command), flags, flags.json ? JSON.stringify : describe),
    );
}
