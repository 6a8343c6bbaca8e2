// The screens that Linux knows of, and which one the box takes at what size.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attributeAt, namesIn } from '../bridge/buses/sysfs.ts';

/** More pixels than these are more than a Pi 4 can draw 60 times a second. */
const LARGEST = { long: 1920, short: 1080 };
const EDID_BLOCK_BYTES = 128;
const CTA_EXTENSION = 0x02;
const BASIC_AUDIO = 0x40;

export interface Screen {
  /** The connector, such as `HDMI-A-1`. */
  name: string;
  /** The graphics device that it belongs to, such as `card1`. */
  card: string;
  /** Such as `1920x1080`. Unset while the screen has named no size that can be used. */
  size?: string;
  /** The size that the screen itself would choose. */
  preferredSize?: string;
  /** Whether it says that it has speakers, or a socket for them. */
  takesSound: boolean;
  /** Whether pictures reach it over SPI or USB, without the GPU. */
  isPanel: boolean;
}

/** `modes` are the kernel's names, the screen's preferred one first. Interlaced ones end in `i`, and are never taken. */
export function chooseSize(modes: readonly string[]): string | undefined {
  const sizes = modes
    .filter((name) => /^\d+x\d+$/.test(name))
    .map((name) => {
      const [short = 0, long = 0] = name
        .split('x')
        .map(Number)
        .sort((a, b) => a - b);
      return { name, area: short * long, fits: long <= LARGEST.long && short <= LARGEST.short };
    });
  const [first] = sizes;
  if (first?.fits && first.name === modes[0]) return first.name;
  sizes.sort((a, b) => b.area - a.area);
  return (sizes.find(({ fits }) => fits) ?? sizes.at(-1))?.name;
}

function takesSound(edidFile: string): boolean {
  try {
    const edid = readFileSync(edidFile);
    for (let at = EDID_BLOCK_BYTES; at < edid.length; at += EDID_BLOCK_BYTES)
      if (edid[at] === CTA_EXTENSION && (edid[at + 3] ?? 0) & BASIC_AUDIO) return true;
  } catch {
    // The screen has just been unplugged.
  }
  return false;
}

/** Best first: HDMI, then other screens, then outputs such as composite that cannot tell whether anything is there. */
export function findScreens(root: string): Screen[] {
  const folder = join(root, 'sys/class/drm');
  const found = namesIn(folder).flatMap((entry) => {
    const [, card, name] = /^(card\d+)-(?!Writeback)(.+)$/.exec(entry) ?? [];
    const status = name && attributeAt(join(folder, entry, 'status'));
    if (!card || !name || (status !== 'connected' && status !== 'unknown')) return [];
    const modes = attributeAt(join(folder, entry, 'modes'))?.split('\n') ?? [];
    const screen: Screen = {
      name,
      card,
      size: chooseSize(modes),
      preferredSize: modes[0],
      takesSound: takesSound(join(folder, entry, 'edid')),
      isPanel: /^(spi|usb|i2c):/.test(attributeAt(join(folder, card, 'device/modalias')) ?? ''),
    };
    return { screen, order: `${status === 'unknown' ? 2 : Number(!name.startsWith('HDMI'))} ${name}` };
  });
  return found.sort((a, b) => a.order.localeCompare(b.order)).map(({ screen }) => screen);
}

/** `wanted` is a connector's name or its beginning, such as `spi`. Gives nothing if no screen answers to it. */
export function screenNamed(screens: readonly Screen[], wanted: string): Screen | undefined {
  return screens.find(({ name }) => wanted === 'auto' || name.toLowerCase().startsWith(wanted.toLowerCase()));
}

/** The drivers of panels that have only a framebuffer, on which no compositor can draw. */
export function findBareFramebuffers(root: string): string[] {
  const folder = join(root, 'sys/class/graphics');
  return namesIn(folder)
    .filter((name) => /^fb\d+$/.test(name) && namesIn(join(folder, name, 'device/drm')).length === 0)
    .filter((name) => /^(spi|i2c):/.test(attributeAt(join(folder, name, 'device/modalias')) ?? ''))
    .map((name) => attributeAt(join(folder, name, 'name')) ?? name);
}
