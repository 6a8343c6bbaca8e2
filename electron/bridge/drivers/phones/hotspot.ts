// Asks the installed box's helper for a Wi-Fi network of its own. The helper takes two orders and no others.
import type { Text } from '../../../../apps/kit/text.ts';
import type { HotspotStatus } from '../../../ipc/phones.ts';
import { phoneWords } from '../../../ipc/phone-words.ts';
import { connectToHelper } from '../../../system/helper.ts';
import { randomText, type Secrets } from './secrets.ts';

/** Longer than the helper's own limit. */
const PATIENCE_MS = 70_000;
const PASSWORD_CHARACTERS = 12;
const KNOWN_FAILURES = ['noManager', 'noWifi', 'blocked', 'inUse'] as const;

export interface Hotspot {
  status(): HotspotStatus;
  /** Never rejects: a failure becomes the status. */
  switchTo(on: boolean): Promise<void>;
}

/** Gives the problem, if there is one. */
async function ask(path: string, order: string): Promise<Text | undefined> {
  const helper = await connectToHelper(path);
  // A kiosk that is stopping does not wait for the answer.
  helper?.socket.setTimeout(PATIENCE_MS, helper.close).unref();
  const answer = (await helper?.ask(`${order}\n`).finally(helper.close)) || 'no answer';
  if (answer === 'ok') return undefined;
  const known = KNOWN_FAILURES.find((failure) => failure === answer);
  return known
    ? phoneWords(`hotspot.${known}`)
    : phoneWords('hotspot.failed', { cause: answer.slice(0, 200) });
}

export function openHotspot(
  secrets: Secrets,
  onChange: () => void,
  path = process.env.TILTBOX_HOTSPOT_SOCKET,
): Hotspot {
  let status: HotspotStatus = { state: path ? 'off' : 'unavailable' };
  let changing = Promise.resolve();

  function show(latest: HotspotStatus): void {
    status = latest;
    onChange();
  }

  async function apply(socketPath: string, on: boolean): Promise<void> {
    const kept = secrets.get().hotspot;
    if (!on && !kept) return show({ state: 'off' });
    show({ state: 'changing' });
    const fresh = { name: `Tiltbox-${randomText(4)}`, password: randomText(PASSWORD_CHARACTERS) };
    const wanted = on ? (kept ?? fresh) : undefined;
    // It is stored first, so that a power cut cannot bring back a hotspot that was switched off.
    await secrets.change({ hotspot: wanted });
    const problem = await ask(socketPath, wanted ? `on ${wanted.name} ${wanted.password}` : 'off');
    // One that never worked is not tried again at the next start.
    if (problem && wanted === fresh) await secrets.change({ hotspot: undefined });
    if (problem) show({ state: 'failed', problem });
    else show(wanted ? { state: 'on', ...wanted } : { state: 'off' });
  }

  const switchTo = (on: boolean): Promise<void> =>
    (changing = changing.then(() => (path ? apply(path, on) : undefined)));
  if (secrets.get().hotspot) void switchTo(true);
  return { status: () => status, switchTo };
}
