import type { ReactNode } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';
import type { DeviceStatus } from '../../../../electron/ipc/devices.ts';
import { playersOf } from '../../../platform/gamepads/mapping.ts';
import { useKioskState } from '../../../ui/context.ts';
import { usePads } from '../use-raw-input.ts';
import { words } from '../words.ts';

/** How much text a page holds at the smallest size. */
const PAGE_LINES = 12;
const LINE_CHARACTERS = 44;

/** In Latin letters. A Japanese one is as wide as two. */
const widthOf = (text: string): number => text.replace(/[\u3000-\uffef]/g, '..').length;

interface DeviceCard {
  name: Text;
  state: DeviceStatus['state'];
  details: Text[];
}

const NO_PAD: DeviceCard = {
  name: words('device.padName'),
  state: 'waiting',
  details: [words('device.noPad')],
};

function cardOf({ name, nameWords, kind, state, problemWords = [], droppedLines }: DeviceStatus): DeviceCard {
  return {
    name: nameWords ?? name,
    state,
    details: [words(`device.${kind}`, { lines: droppedLines }), ...problemWords],
  };
}

/** The host's devices and the gamepads, a screenful at a time. */
export function useDevicePages(): DeviceCard[][] {
  const devices = useKioskState((state) => state.devices);
  const mappings = useKioskState(({ box }) => box.pads);
  const pads = usePads().map((pad): DeviceCard => {
    const players = playersOf(pad, mappings);
    const detail = words('device.pad', { nth: pad.nth, count: players.length, players: players.join(', ') });
    return { name: pad.name, state: 'connected', details: [detail] };
  });
  const cards = [
    ...devices.filter(({ kind }) => kind !== 'gamepad' || pads.length === 0).map(cardOf),
    ...pads,
  ];
  if (pads.length === 0 && !devices.some(({ kind }) => kind === 'gamepad')) cards.push(NO_PAD);

  const pages: DeviceCard[][] = [];
  let room = 0;
  for (const card of cards) {
    const height = card.details.reduce(
      (sum, text) => sum + Math.ceil(widthOf(say(text)) / LINE_CHARACTERS),
      2,
    );
    if (height > room) {
      pages.push([]);
      room = PAGE_LINES;
    }
    pages.at(-1)?.push(card);
    room -= height;
  }
  return pages;
}

export function Devices({ cards }: { cards: DeviceCard[] }): ReactNode {
  return (
    <ul className="test-devices">
      {cards.map(({ name, state, details }, index) => (
        <li key={index} className="panel" data-state={state}>
          <b>{say(name)}</b>
          <span className="sticker">{say(words(`state.${state}`))}</span>
          {details.map((detail, line) => (
            <p key={line}>{say(detail)}</p>
          ))}
        </li>
      ))}
    </ul>
  );
}
