// Keeps one runaway device from burying the page in messages.
import type { Reading } from '../ipc/devices.ts';
import { deviceWords } from '../ipc/words.ts';
import { type Allowance, createAllowance } from './allowance.ts';
import type { DeviceReport, Sink } from './driver.ts';

/** For each device. Tilt has a limit of its own, since a fast sensor is no fault and must not cost a press. */
export const PER_SECOND = { presses: 200, reports: 200, samples: 500 };
/** So many may come at once, as they do after the host has been busy. */
export const BURST = 1000;
/** Past the limit, only the latest state of each control is passed on, this often. */
const CATCH_UP_MS = 50;
/** The notice stays for this long after the flood has ended. */
const NOTICE_MS = 10_000;

type Kind = keyof typeof PER_SECOND;

interface Device {
  allowances: Map<Kind, Allowance>;
  /** By control or sensor: what passes on its latest state. */
  waiting: Map<string, () => void>;
  /** The controls whose last message passed on was a press. */
  down: Set<string>;
  report?: DeviceReport;
  catchUpTimer?: NodeJS.Timeout;
  /** Set while the notice is shown. */
  noticeTimer?: NodeJS.Timeout;
}

function keyOf(reading: Reading, part = ''): string {
  if (reading.kind === 'acceleration') return reading.sensor;
  return reading.kind === 'pin' ? `pin ${reading.pin}` : `${part} ${reading.player} ${reading.control}`;
}

/** A sink that passes everything on to `sink` until a device floods. Even then no control is left stuck. */
export function limitRate(sink: Sink, nowMs: () => number): Sink {
  const devices = new Map<string, Device>();

  function deviceOf(id: string): Device {
    const device: Device = devices.get(id) ?? { allowances: new Map(), waiting: new Map(), down: new Set() };
    devices.set(id, device);
    return device;
  }

  function sendReport({ report, noticeTimer }: Device): void {
    if (!report) return;
    if (!noticeTimer) return sink.status(report);
    const notice = deviceWords('flooding', { name: report.name, limit: PER_SECOND.presses });
    sink.status({ ...report, problems: [...(report.problems ?? []), notice] });
  }

  function showNotice(device: Device): void {
    if (device.noticeTimer) return void device.noticeTimer.refresh();
    device.noticeTimer = setTimeout(() => {
      device.noticeTimer = undefined;
      sendReport(device);
    }, NOTICE_MS);
    sendReport(device);
  }

  function catchUp(device: Device): void {
    device.catchUpTimer = undefined;
    for (const send of device.waiting.values()) send();
    device.waiting.clear();
  }

  /** Calls `send` now if the device is within its limit. Otherwise `sendLater` replaces what waits under `key`. */
  function pass(device: Device, kind: Kind, key: string, send: () => void, sendLater = send): void {
    const mayPass =
      device.allowances.get(kind) ?? createAllowance({ perSecond: PER_SECOND[kind], burst: BURST }, nowMs);
    device.allowances.set(kind, mayPass);
    device.waiting.delete(key);
    if (mayPass()) return send();
    device.waiting.set(key, sendLater);
    device.catchUpTimer ??= setTimeout(catchUp, CATCH_UP_MS, device);
    if (kind !== 'samples') showNotice(device);
  }

  function clear(id: string): void {
    clearTimeout(devices.get(id)?.catchUpTimer);
    clearTimeout(devices.get(id)?.noticeTimer);
    devices.delete(id);
  }

  return {
    reading(reading, part) {
      const device = deviceOf(reading.device);
      const key = keyOf(reading, part);
      if (reading.kind === 'acceleration') return pass(device, 'samples', key, () => sink.reading(reading));
      const isChange = (): boolean => reading.pressed !== device.down.has(key);
      // Simple sketches print every released button on every loop. That costs the page nothing.
      if (!reading.pressed && !isChange()) return void device.waiting.delete(key);
      const send = (): void => {
        device.down[reading.pressed ? 'add' : 'delete'](key);
        sink.reading(reading, part);
      };
      pass(device, 'presses', key, send, () => isChange() && send());
    },
    event: (id, event) => pass(deviceOf(id), 'presses', `event ${event.type}`, () => sink.event(id, event)),
    status(report) {
      if (report.state !== 'connected') {
        clear(report.id);
        return sink.status(report);
      }
      const device = deviceOf(report.id);
      const before = device.report;
      device.report = report;
      // The device list paces a rising count of dropped lines by itself.
      if (before?.droppedLines !== report.droppedLines && before?.name === report.name) sendReport(device);
      else pass(device, 'reports', 'report', () => sendReport(device));
    },
    dropped: sink.dropped,
    forget(id) {
      clear(id);
      sink.forget(id);
    },
  };
}
