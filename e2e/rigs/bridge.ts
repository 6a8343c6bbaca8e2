// A bridge whose listener writes down all that it hears.
import { onTestFinished, vi } from 'vitest';
import { createBridge } from '../../electron/bridge/bridge.ts';
import type { Hardware } from '../../electron/bridge/buses/hardware.ts';
import type { Bridge, BridgeConfig } from '../../electron/bridge/types.ts';
import { DEFAULT_CONFIG, resolveBox } from '../../electron/config/index.ts';
import type { DeviceStatus, Reading } from '../../electron/ipc/devices.ts';
import type { Action, PlayerNumber, Tilt } from '../../firmware-protocol/action.ts';
import { createFakeHardware, type FakeHardware } from './fake-hardware.ts';

export type ConfigChanges = { [Part in keyof BridgeConfig]?: Partial<BridgeConfig[Part]> };

export interface Heard {
  actions: Action[];
  readings: Reading[];
  devices: DeviceStatus[];
}

export interface BridgeRig extends Heard {
  bridge: Bridge;
  /** How often the list of devices has been sent. */
  deviceUpdates: number;
  /** The buttons since the last call: `+left` is a press, `-a/2` a release by player 2. */
  takeButtons(): string[];
  tilt(player?: PlayerNumber): Tilt | undefined;
  problems(): string;
}

/** The default box, with these changes. */
export function bridgeConfig(changes: ConfigChanges = {}): BridgeConfig {
  const defaults = resolveBox(DEFAULT_CONFIG, null, []).bridge;
  const parts = Object.entries(changes).map(([part, change]) => {
    const isSection = typeof change === 'object' && !Array.isArray(change);
    return [part, isSection ? { ...(defaults[part as keyof BridgeConfig] as object), ...change } : change];
  });
  return { ...defaults, ...Object.fromEntries(parts) };
}

/** The questions that tests ask of what was heard. */
export function askAbout(heard: Heard): Omit<BridgeRig, keyof Heard | 'bridge' | 'deviceUpdates'> {
  let taken = 0;
  return {
    takeButtons: () =>
      heard.actions
        .slice(taken, (taken = heard.actions.length))
        .filter((action) => action.type === 'button')
        .map(
          ({ pressed, control, player }) =>
            `${pressed ? '+' : '-'}${control}${player > 1 ? `/${player}` : ''}`,
        ),
    tilt: (player = 1) =>
      heard.actions
        .flatMap((a) => (a.type === 'tilt' && a.player === player ? [{ x: a.x, y: a.y }] : []))
        .at(-1),
    problems: () => heard.devices.flatMap(({ problem }) => problem ?? []).join('\n'),
  };
}

/** Closed when the test ends. */
export function startBridge(changes: ConfigChanges, hardware?: Hardware): BridgeRig {
  const heard: Heard & { deviceUpdates: number } = {
    actions: [],
    readings: [],
    devices: [],
    deviceUpdates: 0,
  };
  const bridge = createBridge(
    bridgeConfig(changes),
    {
      action: (action) => heard.actions.push(action),
      reading: (reading) => heard.readings.push(reading),
      devices(devices) {
        heard.devices = devices;
        heard.deviceUpdates++;
      },
    },
    hardware,
  );
  onTestFinished(async () => {
    const closed = bridge.close();
    if (vi.isFakeTimers()) await pass(100);
    await closed;
  });
  return Object.assign(heard, askAbout(heard), { bridge });
}

/** Fake hardware on a fake clock, until the test ends. */
export function useFakeHardware(): FakeHardware {
  const hardware = createFakeHardware();
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
    hardware.remove();
  });
  return hardware;
}

export async function pass(ms = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
}
