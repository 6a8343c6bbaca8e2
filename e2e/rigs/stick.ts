// A plain folder that the kiosk takes for its USB stick.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Kiosk } from './kiosk.ts';
import { SEPARATE_PRESS_MS, waitFor } from './wait.ts';

export interface Stick {
  /** For `boot({ env })`. */
  env: Record<string, string>;
  folder: string;
  pull(): void;
  plugIn(): void;
  /** The names in its Tiltbox folder, in order. */
  saved(): string[];
  /** The files of the latest results, by name: `event-1-Spring-Fair.csv`, `everyday.html` and so on. */
  results(): Record<string, string>;
  remove(): void;
}

/** It starts plugged in. */
export function makeStick(): Stick {
  const home = mkdtempSync(join(tmpdir(), 'tiltbox-stick-'));
  const [folder, pocket] = [join(home, 'stick'), join(home, 'pocket')];
  mkdirSync(folder);
  const saved = (): string[] => readdirSync(join(folder, 'Tiltbox')).sort();
  return {
    env: { TILTBOX_STICK: folder },
    folder,
    pull: () => renameSync(folder, pocket),
    plugIn: () => renameSync(pocket, folder),
    saved,
    results() {
      const latest = join(
        folder,
        'Tiltbox',
        saved()
          .filter((name) => name.startsWith('results'))
          .at(-1) ?? '',
      );
      return Object.fromEntries(
        readdirSync(latest).map((name) => [name, readFileSync(join(latest, name), 'utf8')]),
      );
    },
    remove: () => rmSync(home, { recursive: true, force: true }),
  };
}

/** The rows of a saved spreadsheet by their headings, with `="007"` read as `007`. */
export function rowsOf(csv: string): Record<string, string>[] {
  const shown = (cell: string): string => /^="(.*)"$/.exec(cell)?.[1]?.replace(/"&"|"(")/g, '$1') ?? cell;
  const delimiter = /^[^\n]*;/.test(csv) ? ';' : ',';
  return parse(csv, { bom: true, delimiter, columns: true, cast: shown });
}

/** Waits until a save or a restore has ended and takes presses, and returns all that the screen says. */
export async function outcome(kiosk: Kiosk): Promise<string> {
  await waitFor('the outcome', () => kiosk.page.locator('.stick-message[data-listening="true"]').count());
  return kiosk.page.locator('.stick-job').innerText();
}

/** On the `saveResults` screen, saves to the stick and returns what the screen then says. */
export async function saveToStick(kiosk: Kiosk): Promise<string> {
  await kiosk.waitForScreen('saveResults');
  // The row lets a double press pass.
  await kiosk.page.waitForTimeout(SEPARATE_PRESS_MS);
  await kiosk.pick('Save to USB stick');
  return outcome(kiosk);
}
