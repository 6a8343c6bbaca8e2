// Finding the Pi's header among the GPIO chips, and saying what is wrong with it.
import { join } from 'node:path';
import { codeOf, messageOf } from '../../system/errors.ts';
import { pinName } from '../../ipc/hardware.ts';
import type { Hardware } from '../hardware.ts';
import { attributeAt, namesIn } from '../system.ts';
import type { GpioConfig } from '../types.ts';
import type { Chip } from './chip.ts';

/** Pi 3, 4 and 5. The chips' numbers have moved between kernels; their labels have not. */
const HEADER_LABELS = ['pinctrl-bcm2835', 'pinctrl-bcm2711', 'pinctrl-rp1'];
const SPI0_PINS = [7, 8, 9, 10, 11];

/** Rejects with words for the owner. */
export async function findHeader(hardware: Hardware, label: string | null): Promise<Chip> {
  const dev = join(hardware.root, 'dev');
  const wanted = label === null ? HEADER_LABELS : [label.toLowerCase()];
  const others: string[] = [];
  let failure: string | undefined;
  for (const name of namesIn(dev).filter((name) => /^gpiochip\d+$/.test(name))) {
    try {
      const chip = await hardware.openChip(join(dev, name));
      if (wanted.includes(chip.label.toLowerCase())) return chip;
      others.push(chip.label);
    } catch (error) {
      failure =
        codeOf(error) === 'EACCES'
          ? `/dev/${name} may not be opened. Add this user to the gpio group.`
          : `/dev/${name} cannot be opened: ${messageOf(error)}`;
    }
  }
  const found = others.length > 0 ? `found ${others.join(', ')}` : 'there are no GPIO chips';
  const what = label === null ? "a Raspberry Pi's header" : `labelled ${label}`;
  throw new Error(failure ?? `No GPIO chip is ${what}: ${found}.`);
}

/** Whether the lack of a header is worth telling. */
export function isHeaderExpected({ root }: Hardware, config: GpioConfig): boolean {
  if (config.enabled !== 'auto') return config.enabled;
  const model = attributeAt(join(root, 'sys/firmware/devicetree/base/model'));
  return config.chip !== null || (model?.startsWith('Raspberry Pi') ?? false);
}

/** The kernel would hand these over without complaint, and a display on them would go dark. */
export function pinsOfSpi({ root }: Hardware): number[] {
  return namesIn(join(root, 'sys/bus/spi/devices')).some((name) => name.startsWith('spi0.')) ? SPI0_PINS : [];
}

export function requestProblem(chip: Chip, pin: number, error: unknown): string {
  if (codeOf(error) !== 'EBUSY') return `${pinName(pin)} cannot be used: ${messageOf(error)}.`;
  return `${pinName(pin)} is in use by ${chip.consumerOf(pin) || 'another driver'}. Free it, or move the wire.`;
}

export function stuckProblem(pins: GpioConfig['pins']): string {
  const names = pins.map(({ pin, control }) => `${control} on ${pinName(pin)}`).join(', ');
  return `Held down from the start: ${names}. Look for a short to ground, or a switch wired by its NC leg.`;
}
