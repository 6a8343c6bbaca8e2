import { type Command, InvalidArgumentError } from 'commander';
import { startHeartbeat } from '../shells/heartbeat.ts';
import type { Launch } from '../shells/launch.ts';
import { SHELLS, type ShellName } from '../shells/types.ts';
import {
  baudOption,
  foldersOf,
  type PhoneFlags,
  phonesOption,
  repeatable,
  type SerialFlags,
  wholeNumber,
} from './options.ts';

interface Flags extends SerialFlags, PhoneFlags {
  shell?: ShellName;
  windowed?: boolean;
  port?: number;
  smoke?: boolean;
}

export function shellName(text: string): ShellName {
  const name = SHELLS.find((shell) => shell === text.trim().toLowerCase());
  if (!name) throw new InvalidArgumentError(`Choose from: ${SHELLS.join(', ')}.`);
  return name;
}

/** Aborts on Ctrl+C, `kill` or a closed terminal. npm passes on a signal that the terminal also sent, so a second is no news. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}

/** `game dev` starts the kiosk with these too. */
export function launchOptionsOf(flags: Flags, command: Command): Launch {
  return {
    ...foldersOf(command),
    shell: flags.shell,
    serialPorts: flags.serial ?? [],
    baud: flags.baud,
    phones: flags.phones,
    port: flags.port ?? 0,
    windowed: flags.windowed ?? false,
    stop: stopSignal(),
    log: (line: string) => console.error(line),
  };
}

async function start(flags: Flags, command: Command): Promise<void> {
  const options = launchOptionsOf(flags, command);
  if (!flags.smoke) {
    const { launch } = await import('../shells/launch.ts');
    await Promise.all([launch(options), startHeartbeat(options.log)]);
    return;
  }
  const { runSelfTest } = await import('../shells/self-test.ts');
  for (const { step, ok, detail } of await runSelfTest('smoke', options)) {
    if (!ok) throw new Error(`the smoke test failed at the step "${step}": ${detail}`);
    console.log(`ok ${step}: ${detail}`);
  }
}

export function addStart(program: Command): void {
  program
    .command('start')
    .description('run the kiosk')
    .option(
      '--shell <name>',
      'electron, chromium, or none to print the address (default: Electron, else Chromium)',
      shellName,
    )
    .option('--serial <path>', "a controller's port; may be given more than once", repeatable)
    .addOption(baudOption())
    .addOption(phonesOption())
    .option('--windowed', 'an ordinary window, not the whole screen')
    .option('--port <n>', 'the loopback port to serve on (default: any free one)', wholeNumber(0, 65535))
    .option('--smoke', 'exit 0 once the menu has drawn and a worker has answered, or say which step failed')
    .action(start);
}
