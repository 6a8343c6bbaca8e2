// How the launcher and the Electron process talk: options on the command line, reports as lines on stdout,
// and a line on stdin for each ping. The end of stdin means "leave", so a killed launcher orphans no window.
import { defaultDataDir } from '../system/paths.ts';
import type { PageMessage } from '../ipc/messages.ts';
import type { KioskOptions } from './types.ts';

const OPTIONS_SWITCH = '--tiltbox=';
/** Given by the launcher alone: under Playwright, or started by hand, Electron's stdin means nothing. */
export const SUPERVISED_SWITCH = '--tiltbox-supervised';
const REPORT_PREFIX = 'tiltbox-report ';

export type Report =
  | { type: 'page'; message: PageMessage }
  | { type: 'log' | 'print'; line: string }
  | { type: 'failed'; reason: string }
  | { type: 'quit' };

export function optionsSwitch(options: KioskOptions): string {
  return OPTIONS_SWITCH + JSON.stringify(options);
}

/** Electron started by hand takes the defaults. */
export function readOptions(argv: string[]): KioskOptions {
  const json = argv.find((word) => word.startsWith(OPTIONS_SWITCH))?.slice(OPTIONS_SWITCH.length);
  if (json) return JSON.parse(json) as KioskOptions;
  return { dataDir: defaultDataDir(), serialPorts: [], port: 0, windowed: false };
}

export function sendReport(report: Report): void {
  console.log(REPORT_PREFIX + JSON.stringify(report));
}

/** Passes on only what the launcher watches for; saved games can be large. */
export function reportPageMessage(message: PageMessage): void {
  const isSoundChoice = message.type === 'settings' && message.settings.soundOutput !== undefined;
  if (isSoundChoice || ['ready', 'pong', 'gpu', 'selftest'].includes(message.type))
    sendReport({ type: 'page', message });
}

/** Undefined for anything else that Electron prints, and for a line cut short by its death. */
export function parseReport(line: string): Report | undefined {
  try {
    return line.startsWith(REPORT_PREFIX)
      ? (JSON.parse(line.slice(REPORT_PREFIX.length)) as Report)
      : undefined;
  } catch {
    return undefined;
  }
}
