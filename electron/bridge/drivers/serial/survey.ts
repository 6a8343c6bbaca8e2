// Which serial ports there are right now, on any system.
import { existsSync } from 'node:fs';
import type { Hardware } from '../../buses/hardware.ts';
import type { ListedPort } from '../../buses/port-list.ts';
import { listPortlessBoards, listUsbPorts, resolvePath, type UsbPort } from './usb.ts';

export interface Survey {
  usbPorts: UsbPort[];
  portlessBoards: Pick<UsbPort, 'usbId' | 'socket'>[];
  /** Whether there is anything by this name, on USB or not. */
  has(name: string): boolean;
}

function describeListed(listed: ListedPort): UsbPort[] {
  if (!listed.vendorId || !listed.productId) return [];
  const path = resolvePath(listed.path);
  const socket = listed.locationId ?? path;
  return [
    {
      path,
      usbId: `${listed.vendorId}:${listed.productId}`.toLowerCase(),
      serialNumber: listed.serialNumber,
      product: listed.friendlyName ?? listed.manufacturer,
      socket,
      // These systems do not count plug-ins, so a new one shows only by the port's absence from one survey.
      plugIn: `${socket} ${path}`,
    },
  ];
}

/** Opens no port. It rejects only if serialport or koffi cannot be loaded, where the system's list is needed. */
export async function surveyPorts({ root, listPorts }: Hardware): Promise<Survey> {
  if (!listPorts) {
    const usbPorts = listUsbPorts(root);
    return { usbPorts, portlessBoards: listPortlessBoards(usbPorts, root), has: existsSync };
  }
  const { ports, has } = await listPorts();
  return {
    usbPorts: ports.flatMap(describeListed).sort((a, b) => a.plugIn.localeCompare(b.plugIn)),
    portlessBoards: [],
    has: (name) => has(resolvePath(name)),
  };
}
