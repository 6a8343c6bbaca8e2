// One-off looks at the hardware, for `tiltbox doctor`. All are safe beside a running kiosk, and none rejects.
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../system/errors.ts';
import { CONSUMER, type Line } from './gpio/chip.ts';
import { findHeader, isHeaderExpected, requestProblem, stuckProblem } from './gpio/header.ts';
import { REAL_HARDWARE } from './hardware.ts';
import { findSensor, hex } from './lis3dh/find.ts';
import { portlessProblem } from './serial/problems.ts';
import { listPortlessBoards, listUsbPorts, mayProbe, type UsbPort } from './serial/usb.ts';
import type { GpioConfig, SensorConfig, SerialConfig } from './types.ts';

/** For the pull-ups to raise long wires. */
const SETTLE_MS = 20;

export interface Probe {
  /** What was found, in words; unset if nothing was. */
  found?: string;
  /** Whether the config, or this being a Pi, says that it should be there. */
  isExpected: boolean;
  /** Each says what is wrong and what to try. */
  problems: string[];
}

/** Finds the header, and names the configured pins that are taken or stuck low. */
export async function probeGpio(config: GpioConfig, hardware = REAL_HARDWARE): Promise<Probe> {
  const isExpected = isHeaderExpected(hardware, config);
  const lines = new Map<number, Line>();
  try {
    const chip = await findHeader(hardware, config.chip);
    const problems: string[] = [];
    for (const { pin } of config.pins) {
      try {
        lines.set(pin, chip.request(pin, 'switch', { edge: () => undefined, lost: () => undefined }));
      } catch (error) {
        const isKiosk = codeOf(error) === 'EBUSY' && chip.consumerOf(pin) === CONSUMER;
        if (!isKiosk) problems.push(requestProblem(chip, pin, error));
      }
    }
    await sleep(SETTLE_MS);
    const stuck = config.pins.filter(({ pin }) => lines.get(pin)?.isActive());
    if (stuck.length > 0) problems.push(stuckProblem(stuck));
    return { found: `${chip.label} at ${chip.path}`, isExpected, problems };
  } catch (error) {
    return { isExpected, problems: [messageOf(error)] };
  } finally {
    await Promise.all([...lines.values()].map((line) => line.close()));
  }
}

export async function probeSensor(config: SensorConfig, hardware = REAL_HARDWARE): Promise<Probe> {
  const isExpected = config.enabled === true;
  const search = await findSensor(hardware, config);
  if ('problem' in search) return { isExpected, problems: [search.problem] };
  search.device.close();
  return { found: `LIS3DH at ${hex(search.address)} on bus ${config.bus}`, isExpected, problems: [] };
}

/** Lists the USB serial ports without opening any. `isProbed` says whether the kiosk would ask it to greet. */
export function probePorts(
  config: SerialConfig,
  { root } = REAL_HARDWARE,
): { ports: (UsbPort & { isProbed: boolean })[]; problems: string[] } {
  const ports = listUsbPorts(root);
  const portless = listPortlessBoards(ports, root).filter((board) => mayProbe(board, config));
  return {
    ports: ports.map((port) => ({ ...port, isProbed: mayProbe(port, config) })),
    problems: portless.map(({ usbId }) => portlessProblem(usbId)),
  };
}
