import { say } from '../../apps/kit/say.ts';
import type { PlayerNumber } from '../../firmware-protocol/action.ts';
import type { DeviceStatus, SensorStatus } from '../ipc/devices.ts';
import { type DeviceReport, isSame } from './driver.ts';
import type { BridgeListener } from './types.ts';

/** A flood of junk changes a count with every line, and the page need not hear of each. */
const COUNT_DELAY_MS = 250;

export interface DeviceList {
  set(report: DeviceReport): void;
  setSensors(id: string, sensors: SensorStatus[]): void;
  playedFor(id: string, player: PlayerNumber): void;
  forget(id: string): void;
  close(): void;
}

interface Device {
  report: DeviceReport;
  sensors: SensorStatus[];
  players: Set<PlayerNumber>;
}

function statusOf({ report, sensors }: Device): DeviceStatus {
  const { name, problems = [], droppedLines = 0, ...rest } = report;
  return {
    ...rest,
    name: say(name),
    ...(typeof name !== 'string' && { nameWords: name }),
    ...(problems.length > 0 && { problem: problems.map(say).join(' '), problemWords: problems }),
    ...(sensors.length > 0 && { sensors }),
    droppedLines,
  };
}

/** The list of devices, and the `device` actions that follow from its changes. */
export function createDeviceList(listener: BridgeListener): DeviceList {
  const devices = new Map<string, Device>();
  let countTimer: NodeJS.Timeout | undefined;

  function cancel(): void {
    clearTimeout(countTimer);
    countTimer = undefined;
  }

  function publish(): void {
    cancel();
    listener.devices([...devices.values()].map(statusOf));
  }

  function announce({ report: { id }, players }: Device, connected: boolean): void {
    const isNewcomer = connected && players.size === 0;
    listener.action({ type: 'device', id, connected, ...(!isNewcomer && { players: [...players].sort() }) });
  }

  return {
    set(report) {
      const known = devices.get(report.id);
      const before = known?.report;
      if (isSame(before, report)) return;
      const device: Device = { sensors: [], players: new Set(), ...known, report };
      devices.set(report.id, device);
      const connected = report.state === 'connected';
      if (connected !== (before?.state === 'connected')) announce(device, connected);
      const isOnlyCount = isSame({ ...before, droppedLines: 0 }, { ...report, droppedLines: 0 });
      if (isOnlyCount) countTimer ??= setTimeout(publish, COUNT_DELAY_MS);
      else publish();
    },
    setSensors(id, sensors) {
      const device = devices.get(id);
      if (!device || isSame(device.sensors, sensors)) return;
      device.sensors = sensors;
      publish();
    },
    playedFor: (id, player) => void devices.get(id)?.players.add(player),
    forget(id) {
      const device = devices.get(id);
      if (!device) return;
      devices.delete(id);
      if (device.report.state === 'connected') announce(device, false);
      publish();
    },
    close: cancel,
  };
}
