// The serial ports of Windows and macOS, which have no sysfs to read them from.
import { existsSync } from 'node:fs';

/** One line of serialport's list. A port that is not on USB has no `vendorId`. */
export interface ListedPort {
  path: string;
  vendorId?: string;
  productId?: string;
  serialNumber?: string;
  locationId?: string;
  manufacturer?: string;
  /** What Windows shows in Device Manager. */
  friendlyName?: string;
}

export interface PortList {
  ports: ListedPort[];
  /** Also knows the virtual ports that the list leaves out. */
  has(path: string): boolean;
}

const MAX_TARGET_CHARS = 1024;

let loading: Promise<PortList['has']> | undefined;

/** A COM port is no file, and looking at it as one would open it, which resets many boards. */
async function loadComPortCheck(): Promise<PortList['has']> {
  const { default: koffi } = await import('koffi');
  const query = koffi.load('kernel32.dll').func('uint32 __stdcall QueryDosDeviceW(str16, void *, uint32)');
  const target = new Uint16Array(MAX_TARGET_CHARS);
  return (name) => query(name, target, MAX_TARGET_CHARS) > 0;
}

/** Opens no port. */
export async function listPorts(): Promise<PortList> {
  const { SerialPort } = await import('serialport');
  const has = process.platform === 'win32' ? await (loading ??= loadComPortCheck()) : existsSync;
  return { ports: await SerialPort.list(), has };
}
