import type { DeviceStatus } from '../ipc/devices.ts';
import { isSame } from './source.ts';
import type { BridgeListener } from './types.ts';

/** A flood of junk changes a count with every line; the page need not hear of each. */
const COUNT_DELAY_MS = 250;

export interface Roster {
  set(status: DeviceStatus): void;
  forget(id: string): void;
  close(): void;
}

/** The list of devices, and the `device` actions that follow from its changes. */
export function createRoster(listener: BridgeListener): Roster {
  const devices = new Map<string, DeviceStatus>();
  let countTimer: NodeJS.Timeout | undefined;

  function cancel(): void {
    clearTimeout(countTimer);
    countTimer = undefined;
  }

  function publish(): void {
    cancel();
    listener.devices([...devices.values()]);
  }

  function change(id: string, status: DeviceStatus | undefined): void {
    const before = devices.get(id);
    if (isSame(before, status)) return;
    if (status) devices.set(id, status);
    else devices.delete(id);

    const connected = status?.state === 'connected';
    if (connected !== (before?.state === 'connected')) listener.action({ type: 'device', id, connected });
    if (status && isSame({ ...before, droppedLines: status.droppedLines }, status)) {
      countTimer ??= setTimeout(publish, COUNT_DELAY_MS);
    } else publish();
  }

  return { set: (status) => change(status.id, status), forget: (id) => change(id, undefined), close: cancel };
}
