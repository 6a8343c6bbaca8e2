// The sound cards that Linux knows of, and which one the box plays on.
import { join } from 'node:path';
import { attributeAt, namesIn } from '../bridge/buses/sysfs.ts';
import type { SoundCard } from '../ipc/outputs.ts';
import type { Screen } from './screens.ts';

/** Where the screen takes no sound, a card that somebody has added is more likely meant than the jack. */
const ORDER: readonly SoundCard['kind'][] = ['usb', 'board', 'jack', 'hdmi'];

function cardAt(folder: string): SoundCard[] {
  const id = attributeAt(join(folder, 'id'));
  // A webcam's microphone is a card too.
  if (!id || !namesIn(folder).some((name) => /^pcmC\d+D\d+p$/.test(name))) return [];
  if (attributeAt(join(folder, 'device/modalias'))?.startsWith('usb:')) return [{ id, kind: 'usb' }];
  const socket = /^vc4hdmi(\d)$/.exec(id)?.[1];
  if (socket) return [{ id, kind: 'hdmi', socket: Number(socket) }];
  return [{ id, kind: /hdmi/i.test(id) ? 'hdmi' : id === 'Headphones' ? 'jack' : 'board' }];
}

export function findSoundCards(root: string): SoundCard[] {
  const folder = join(root, 'sys/class/sound');
  return namesIn(folder)
    .filter((name) => /^card\d+$/.test(name))
    .flatMap((name) => cardAt(join(folder, name)))
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.id.localeCompare(b.id));
}

/** Linux counts the HDMI connectors from 1, and the Pi's sound cards from 0. */
function cardOfScreen(cards: readonly SoundCard[], screen: Screen | undefined): SoundCard | undefined {
  const connector = /^HDMI-A-(\d)$/.exec(screen?.name ?? '')?.[1];
  if (!connector) return undefined;
  return cards.find(({ id, socket = 0 }) => id.startsWith('vc4hdmi') && socket === Number(connector) - 1);
}

/** `wanted` is `auto`, a kind of card or a card's name. Gives nothing if no card answers to it. */
export function cardNamed(
  cards: readonly SoundCard[],
  screen: Screen | undefined,
  wanted: string,
): SoundCard | undefined {
  const word = wanted.toLowerCase();
  const own = cardOfScreen(cards, screen);
  if (word === 'auto') return (screen?.takesSound && own) || cards.find(({ kind }) => kind !== 'hdmi') || own;
  if (word === 'hdmi' && own) return own;
  return cards.find(({ kind }) => kind === word) ?? cards.find(({ id }) => id.toLowerCase() === word);
}
