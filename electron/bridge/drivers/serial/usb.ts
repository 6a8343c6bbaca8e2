import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attributeAt, namesIn } from '../../buses/sysfs.ts';
import type { SerialConfig } from './config.ts';

/** Chips that are nothing but a serial port, so one that has no port has been taken by another program. */
const USB_SERIAL_CHIPS = [
  ...['1a86:7523', '1a86:55d3', '1a86:55d4'], // CH340, CH343, CH9102
  ...['0403:6001', '0403:6015'], // FTDI
  '10c4:ea60', // CP2102 and CP2104
];

/** Pico, Pico W, Pico 2 and Pico 2 W. */
const CIRCUITPYTHON_BOARDS = ['239a:80f4', '239a:8120', '2e8a:000b', '239a:8162'];

/** Boards and USB-serial chips that makers build controllers from. Opening any other port could upset it. */
const KNOWN_USB_IDS = [
  ...USB_SERIAL_CHIPS,
  ...['2341:0043', '2341:0001', '2341:0243', '2a03:0043', '2341:006a', '2341:0062'], // Arduino Uno and Uno Mini
  ...['2341:0069', '2341:1002', '2341:006d', '2341:0074'], // Arduino Uno R4 Minima and WiFi, and Nano R4
  ...['2341:8036', '2a03:8036', '2341:8037', '2a03:8037', '2341:8237'], // Arduino Leonardo and Micro
  ...['2341:0010', '2341:0042', '2a03:0010', '2a03:0042', '2341:0210', '2341:0242'], // Arduino Mega
  '0d28:0204', // micro:bit
  ...['2e8a:000a', '2e8a:0009', '2e8a:0005'], // Raspberry Pi Pico, with its C SDK or MicroPython
  ...CIRCUITPYTHON_BOARDS,
];

export interface UsbPort {
  path: string;
  /** `vendor:product` in lower-case hex. */
  usbId: string;
  /** Many cheap boards have none. */
  serialNumber?: string;
  product?: string;
  /** The socket it is plugged into, such as `1-1.3`. */
  socket: string;
  /** Differs each time that it is plugged in. */
  plugIn: string;
}

const attribute = (folder: string, name: string): string | undefined => attributeAt(join(folder, name));

function usbIdOf(device: string): string {
  return `${attribute(device, 'idVendor')}:${attribute(device, 'idProduct')}`;
}

/** COM10 as people write it: also com10, COM10: and \\.\COM10. */
const COM_PORT = /^(?:[\\/]+[.?][\\/]+)?(COM\d+):?$/i;

/**
 * The one name that a port is opened by, such as where a link in /dev/serial/by-id leads.
 * A path that leads nowhere stays as it is.
 */
export function resolvePath(name: string): string {
  if (process.platform === 'win32') return COM_PORT.exec(name)?.[1]?.toUpperCase() ?? name;
  // macOS has two names for each port. The tty one is for a modem that answers calls.
  const path = process.platform === 'darwin' ? name.replace(/^\/dev\/tty\./, '/dev/cu.') : name;
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

function isUsbTty(name: string): boolean {
  return /^tty(ACM|USB)\d+$/.test(name);
}

function describePort(root: string, name: string): UsbPort[] {
  // The USB device is one folder above a ttyACM's interface, and two above a ttyUSB's port.
  const parent = dirname(resolvePath(join(root, 'sys/class/tty', name, 'device')));
  const device = [parent, dirname(parent)].find((folder) => attribute(folder, 'idVendor'));
  if (!device) return [];
  const socket = basename(device);
  return [
    {
      path: join(root, 'dev', name),
      usbId: usbIdOf(device),
      serialNumber: attribute(device, 'serial'),
      product: attribute(device, 'product'),
      socket,
      plugIn: `${socket}#${attribute(device, 'devnum')} ${name}`,
    },
  ];
}

/** Reads sysfs, which is cheap and needs no udevadm. Opens no port. */
export function listUsbPorts(root: string): UsbPort[] {
  return namesIn(join(root, 'sys/class/tty'))
    .filter(isUsbTty)
    .flatMap((name) => describePort(root, name))
    .sort((a, b) => a.plugIn.localeCompare(b.plugIn));
}

/** Boards that are plugged in but have no serial port: what brltty leaves of a CH340. */
export function listPortlessBoards(ports: UsbPort[], root: string): Pick<UsbPort, 'usbId' | 'socket'>[] {
  const folder = join(root, 'sys/bus/usb/devices');
  return namesIn(folder)
    .filter((socket) => /^\d+-[\d.]+$/.test(socket) && !ports.some((port) => port.socket === socket))
    .map((socket) => ({ socket, usbId: usbIdOf(join(folder, socket)) }))
    .filter(({ usbId }) => USB_SERIAL_CHIPS.includes(usbId));
}

/** Stays the same when the port's name changes. */
export function identityOf(port: UsbPort): string {
  return `usb:${port.usbId}:${port.serialNumber ?? port.socket}`;
}

/** Once its program has ended, any byte at all sends CircuitPython to its prompt, where a saved file no longer runs. */
export function mustSpeakFirst({ usbId }: UsbPort): boolean {
  return CIRCUITPYTHON_BOARDS.includes(usbId);
}

/** Whether the config lets this port be opened to see if it greets. */
export function mayProbe(port: Partial<UsbPort> & { usbId: string }, config: SerialConfig): boolean {
  const names = [port.path && resolvePath(port.path), port.usbId, port.serialNumber];
  const isIgnored = config.ignore
    .map((entry) =>
      (entry.startsWith('/') || COM_PORT.test(entry) ? resolvePath(entry) : entry).toLowerCase(),
    )
    .some((entry) => names.some((name) => name?.toLowerCase() === entry));
  return config.scan && !isIgnored && [...KNOWN_USB_IDS, ...config.usbIds].includes(port.usbId);
}
