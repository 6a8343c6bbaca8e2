// What a person in front of the guest's screen can do and see.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { PALETTE } from '../../apps/kit/view/palette.ts';
import { type Machine, until } from './machine.ts';

export const CONFIG = '/boot/firmware/tiltbox.toml';

export interface Scene {
  kernelArguments: string[];
  /** The size that each screen prefers. Left out, there is one small screen. */
  screens?: [number, number][];
  /** The root is then a USB disk, and the package's disk is left out. */
  startsFromUsb?: boolean;
  /** By what each shows. */
  checks: Record<string, (machine: Machine) => Promise<unknown>>;
}

/** The share of the picture that is in each of these colours. */
function shareOf({ data }: PNG, ...colours: string[]): number {
  const wanted = colours.map((colour) => parseInt(colour.slice(1), 16));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (wanted.includes(data.readUIntBE(at, 3))) count++;
  return count / (data.length / 4);
}

/** Nothing on the menu is pure black, and the cursor's outline is. */
export function hasCursor(screen: PNG): boolean {
  return shareOf(screen, '#000000') > 0;
}

/** The kiosk's dark ground with the first game's yellow on it. The log says which screen it is. */
export function isMenu(screen: PNG): boolean {
  return (
    shareOf(screen, PALETTE.sun) > 0.01 && shareOf(screen, PALETTE.ink, PALETTE.night, PALETTE.dusk) > 0.1
  );
}

export function isConsole(screen: PNG): boolean {
  return shareOf(screen, '#000000') > 0.9 && shareOf(screen, '#aaaaaa') > 0;
}

export function savePicture(screen: PNG, file: string): void {
  writeFileSync(file, PNG.sync.write(screen));
}

export async function menuOnScreen(machine: Machine): Promise<void> {
  await until('the menu on the screen', () => machine.screen().then(isMenu));
}

/** Runs `harm`, then waits until the kiosk has logged a new menu and, if `isSeen`, the first screen shows it. Returns the guest's seconds. */
export async function menuAfter(machine: Machine, harm = 'true', { isSeen = true } = {}): Promise<number> {
  const since = harm === 'true' ? '--lines=all' : '--after-cursor="$cursor"';
  // Polled, because a `journalctl -f` started early in a boot on a read-only root can miss the line.
  const times = await machine.sh(`
    cursor=$(journalctl -n0 --show-cursor | sed -n 's/^-- cursor: //p')
    cut -d' ' -f1 /proc/uptime
    { ${harm}; } >/dev/null 2>&1
    export cursor
    timeout 180 sh -c 'until journalctl -b -u tiltbox -o cat ${since} | grep -q "The menu is up"; do sleep 1; done'
    cut -d' ' -f1 /proc/uptime`);
  const [from = NaN, to = NaN] = (times.match(/^[\d.]+$/gm) ?? []).map(Number);
  if (isSeen) await menuOnScreen(machine);
  return to - (harm === 'true' ? 0 : from);
}

export function press(machine: Machine, ...controls: string[]): void {
  machine.type(controls.map((control) => `BTN ${control} 1\nBTN ${control} 0\n`).join(''));
}
