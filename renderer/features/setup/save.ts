import type { Text } from '../../../apps/kit/text.ts';
import type { Request } from '../../../electron/ipc/requests.ts';
import type { WiringPatch } from '../../../electron/ipc/setup.ts';
import type { Kiosk } from '../../state/services.ts';
import { words } from './words.ts';

/** Shows `success` once the change is on disk. If it is refused or only in memory, says that instead. */
export async function requestAndReport(kiosk: Kiosk, request: Request, success?: Text): Promise<void> {
  const { durable, refusal } = await kiosk.request(request);
  const report = refusal ?? (durable ? success : words('notStored'));
  if (report) kiosk.toast(report);
}

export function saveWiring(kiosk: Kiosk, patch: WiringPatch, success?: Text): Promise<void> {
  return requestAndReport(kiosk, { type: 'patchWiring', patch }, success);
}
