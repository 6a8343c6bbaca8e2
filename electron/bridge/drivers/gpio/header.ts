// Finding the Pi's header among the GPIO chips, and saying what is wrong with it.
import { join } from 'node:path';
import type { Text } from '../../../../apps/kit/text.ts';
import { HEADER } from '../../../ipc/hardware.ts';
import type { PinBinding } from '../../../ipc/setup.ts';
import { deviceWords } from '../../../ipc/words.ts';
import { isDirection } from '../../../../firmware-protocol/action.ts';
import { codeOf, messageOf } from '../../../system/errors.ts';
import type { GpioChip } from '../../buses/gpio.ts';
import type { Hardware } from '../../buses/hardware.ts';
import { isRaspberryPi, namesIn } from '../../buses/sysfs.ts';
import type { GpioConfig } from './config.ts';

/** Pi 3, 4 and 5. The chips' numbers have moved between kernels; their labels have not. */
const HEADER_LABELS = ['pinctrl-bcm2835', 'pinctrl-bcm2711', 'pinctrl-rp1'];
const SPI0_PINS = [7, 8, 9, 10, 11];

export type HeaderSearch = { chip: GpioChip; problem?: never } | { chip?: never; problem: Text };

function absenceProblem(label: string | null, others: string[]): Text {
  if (others.length === 0) return deviceWords('noGpioChips');
  const found = others.join(', ');
  return label === null
    ? deviceWords('noHeader', { found })
    : deviceWords('noLabelledChip', { label, found });
}

export async function findHeader(hardware: Hardware, label: string | null): Promise<HeaderSearch> {
  const dev = join(hardware.root, 'dev');
  const wanted = label === null ? HEADER_LABELS : [label.toLowerCase()];
  const others: string[] = [];
  let failure: Text | undefined;
  for (const name of namesIn(dev).filter((name) => /^gpiochip\d+$/.test(name))) {
    try {
      const chip = await hardware.openGpio(join(dev, name));
      if (wanted.includes(chip.label.toLowerCase())) return { chip };
      others.push(chip.label);
    } catch (error) {
      const path = `/dev/${name}`;
      failure =
        codeOf(error) === 'EACCES'
          ? deviceWords('forbidden', { path, group: 'gpio' })
          : deviceWords('cannotOpen', { path, cause: messageOf(error) });
    }
  }
  return { problem: failure ?? absenceProblem(label, others) };
}

/** Whether the lack of a header is worth telling. */
export function isHeaderExpected({ root }: Hardware, config: GpioConfig): boolean {
  if (config.enabled !== 'auto') return config.enabled;
  return config.chip !== null || isRaspberryPi(root);
}

/** The kernel would hand these over without complaint, and a display on them would go dark. */
export function pinsOfSpi({ root }: Hardware): number[] {
  return namesIn(join(root, 'sys/bus/spi/devices')).some((name) => name.startsWith('spi0.')) ? SPI0_PINS : [];
}

function ownerOf(chip: GpioChip, pin: number): string {
  try {
    return chip.consumerOf(pin);
  } catch {
    // The chip has gone since it refused the pin.
    return '';
  }
}

const pinWords = (pin: number): Text => deviceWords('pin', { pin, physical: HEADER.indexOf(pin) + 1 });

export function requestProblem(chip: GpioChip, number: number, error: unknown): Text {
  const pin = pinWords(number);
  if (codeOf(error) !== 'EBUSY') return deviceWords('pinUnusable', { pin, cause: messageOf(error) });
  const owner = ownerOf(chip, number);
  return owner ? deviceWords('pinTakenBy', { pin, owner }) : deviceWords('pinTaken', { pin });
}

export function stuckProblem(stuck: PinBinding[]): Text {
  const pins = stuck
    .map(({ pin, control }) =>
      deviceWords('controlOnPin', {
        control: isDirection(control) ? deviceWords(`control.${control}`) : control,
        pin: pinWords(pin),
      }),
    )
    .reduce((first, second) => deviceWords('list', { first, second }));
  return deviceWords('pinsStuck', { pins });
}
