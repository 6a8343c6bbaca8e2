import type { ReactNode } from 'react';
import type { DeviceStatus } from '../../../../electron/ipc/devices.ts';
import { useKioskState } from '../../../ui/context.ts';
import { playersOf } from '../../../platform/gamepads/mapping.ts';
import { usePads } from '../use-feed.ts';

/** Lines of text that a page holds at the smallest size. */
const PAGE_LINES = 12;
const LINE_CHARACTERS = 44;

interface DeviceLine {
  name: string;
  state: DeviceStatus['state'];
  detail: string;
}

const KINDS: Record<DeviceStatus['kind'], string> = {
  serial: 'Serial',
  gpio: 'GPIO',
  sensor: 'Tilt sensor',
  gamepad: 'Plugged in. Press a button on it',
};

const NO_PAD: DeviceLine = {
  name: 'Gamepad',
  state: 'waiting',
  detail: 'Plug one in and press a button on it',
};

function lineOf({ name, kind, state, problem, droppedLines }: DeviceStatus): DeviceLine {
  const about = kind === 'serial' ? `Serial, dropped lines: ${droppedLines}` : KINDS[kind];
  return { name, state, detail: problem ? `${about}. ${problem}` : about };
}

/** The host's devices and the gamepads, a screenful at a time. */
export function useDevicePages(): DeviceLine[][] {
  const devices = useKioskState((state) => state.devices);
  const mappings = useKioskState(({ box }) => box.pads);
  const pads = usePads().map((pad): DeviceLine => ({
    name: pad.name,
    state: 'connected',
    detail: `Gamepad ${pad.nth} of this name, player ${playersOf(pad, mappings).join(' and ')}`,
  }));
  const lines = [
    ...devices.filter(({ kind }) => kind !== 'gamepad' || pads.length === 0).map(lineOf),
    ...pads,
  ];
  if (pads.length === 0 && !devices.some(({ kind }) => kind === 'gamepad')) lines.push(NO_PAD);

  const pages: DeviceLine[][] = [];
  let room = 0;
  for (const line of lines) {
    const height = 2 + Math.ceil(line.detail.length / LINE_CHARACTERS);
    if (height > room) {
      pages.push([]);
      room = PAGE_LINES;
    }
    pages.at(-1)?.push(line);
    room -= height;
  }
  return pages;
}

export function Devices({ lines }: { lines: DeviceLine[] }): ReactNode {
  return (
    <ul className="test-devices">
      {lines.map(({ name, state, detail }, index) => (
        <li key={index} className="panel" data-state={state}>
          <b>{name}</b>
          <span className="sticker">{state}</span>
          <p>{detail}</p>
        </li>
      ))}
    </ul>
  );
}
