import { basename } from 'node:path';
import type { Output } from '../../../../firmware-protocol/output.ts';
import type { DriverContext, RunningDriver } from '../../driver.ts';
import type { SerialConfig } from './config.ts';
import { type Controller, createController } from './controller.ts';
import { listProblem, portlessProblem } from './problems.ts';
import { createSeats } from './seats.ts';
import { type Survey, surveyPorts } from './survey.ts';
import { identityOf, mayProbe, mustSpeakFirst, resolvePath, type UsbPort } from './usb.ts';

const SCAN_PERIOD_MS = 1000;
/** A board that has just been plugged in has no port yet either. */
const PORTLESS_SCANS = 3;
/** The entry in the device list that stands for every port while they cannot be listed. */
const PORT_LIST = 'serial-ports';

interface Wanted {
  id: string;
  label: string;
  isNamed: boolean;
  speaksFirst?: boolean;
  path: string | null;
}

/** Keeps one controller for each named port, and for each plug-in of a USB board that may be probed. */
export function startSerial({ sink, hardware }: DriverContext): RunningDriver<SerialConfig> {
  const { openPort: open, nowMs } = hardware;
  const controllers = new Map<string, { id: string; controller: Controller }>();
  /** By id: a device that comes back waits until its last port is closed. */
  const closing = new Map<string, Promise<unknown>>();
  /** By named path: the USB board that was last seen there. */
  const identities = new Map<string, string>();
  const pictures = new Map<Output['kind'], Output>();
  const seats = createSeats();
  let portlessScans = new Map<string, number>();
  /** Unset once the driver is closed. */
  let latestConfig: SerialConfig | undefined;
  let isSurveying = false;
  let timer: NodeJS.Timeout | undefined;

  /** By the name in the config. A board that comes back under another name is followed there. */
  function wantNamed(names: string[], { usbPorts: ports, has }: Survey): Map<string, Wanted> {
    const wanted = new Map<string, Wanted>();
    const isFree = ({ path }: UsbPort): boolean =>
      !names.some((name) => resolvePath(name) === resolvePath(path));
    for (const name of names) {
      const moved = ports.find((port) => identityOf(port) === identities.get(name) && isFree(port));
      const path = has(name) ? resolvePath(name) : moved ? resolvePath(moved.path) : null;
      if (path !== null && [...wanted.values()].some((other) => other.path === path)) continue;
      const board = ports.find((port) => resolvePath(port.path) === path);
      if (board) identities.set(name, identityOf(board));
      wanted.set(name, { id: name, label: name, isNamed: true, path });
    }
    return wanted;
  }

  function wantProbed(port: UsbPort): Wanted {
    // Cloned chips share a serial number, and some boards have two ports.
    const identity = identityOf(port);
    const isTaken = [...controllers.values()].some(({ id }) => id === identity);
    const id = isTaken ? `${identity}:${basename(port.path)}` : identity;
    return {
      id,
      label: port.product ?? port.path,
      isNamed: false,
      speaksFirst: mustSpeakFirst(port),
      path: port.path,
    };
  }

  function syncController(key: string, { path, ...device }: Wanted, baud: number): void {
    if (!controllers.has(key) && !closing.has(device.id)) {
      const options = { ...device, baud, open, nowMs, sink, seats, pictures: () => [...pictures.values()] };
      controllers.set(key, { id: device.id, controller: createController(options) });
    }
    controllers.get(key)?.controller.syncPort(path);
  }

  function closeAllExcept(keys: string[]): void {
    for (const [key, { id, controller }] of controllers) {
      if (keys.includes(key)) continue;
      controllers.delete(key);
      const closed = controller.close().then(() => closing.delete(id) && void scan());
      closing.set(id, closed);
    }
  }

  function reportPortless(boards: Pick<UsbPort, 'usbId' | 'socket'>[]): void {
    const before = portlessScans;
    portlessScans = new Map();
    for (const { usbId, socket } of boards) {
      const id = `usb-socket:${socket}`;
      const scans = (before.get(id) ?? 0) + 1;
      portlessScans.set(id, scans);
      if (scans !== PORTLESS_SCANS) continue;
      sink.status({
        id,
        kind: 'serial',
        name: `USB ${usbId}`,
        state: 'failed',
        problems: [portlessProblem(usbId)],
      });
    }
    for (const id of before.keys()) if (!portlessScans.has(id)) sink.forget(id);
  }

  function syncControllers(config: SerialConfig, survey: Survey): void {
    const named = wantNamed(config.ports, survey);
    const namedPaths = [...named.values()].map(({ path }) => path);
    const probed = survey.usbPorts.filter(
      (port) => mayProbe(port, config) && !namedPaths.includes(resolvePath(port.path)),
    );
    closeAllExcept([...named.keys(), ...probed.map(({ plugIn }) => plugIn)]);
    named.forEach((wanted, name) => syncController(name, wanted, config.baud));
    for (const port of probed) syncController(port.plugIn, wantProbed(port), config.baud);
    reportPortless(survey.portlessBoards.filter((board) => mayProbe(board, config)));
  }

  /** A survey that is under way serves for a second call too, since it is used with the latest config. */
  async function scan(): Promise<void> {
    if (isSurveying || !latestConfig) return;
    isSurveying = true;
    const survey = await surveyPorts(hardware).catch((error: unknown) => {
      const problems = [listProblem(error)];
      if (latestConfig)
        sink.status({ id: PORT_LIST, kind: 'serial', name: 'USB', state: 'failed', problems });
    });
    isSurveying = false;
    if (!survey || !latestConfig) return;
    sink.forget(PORT_LIST);
    syncControllers(latestConfig, survey);
  }

  return {
    configure(config) {
      clearInterval(timer);
      latestConfig = config;
      if (config.scan || config.ports.length > 0) timer = setInterval(scan, SCAN_PERIOD_MS);
      void scan();
    },
    output(output) {
      // A disc is dropped once; a picture is also shown to a controller that comes later.
      if (output.kind !== 'drop') pictures.set(output.kind, output);
      for (const { controller } of controllers.values()) controller.show(output);
    },
    async close() {
      clearInterval(timer);
      latestConfig = undefined;
      closeAllExcept([]);
      await Promise.all(closing.values());
    },
  };
}
