// Switches wired between the Pi's header and ground.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Text } from '../../../../apps/kit/text.ts';
import type { PinBinding } from '../../../ipc/setup.ts';
import { codeOf } from '../../../system/errors.ts';
import { CONSUMER, type GpioChip, type Line } from '../../buses/gpio.ts';
import type { Driver } from '../../driver.ts';
import { findingsOf, switchedOff } from '../../finding.ts';
import { gpioSchema } from './config.ts';
import { startGpio } from './gpio.ts';
import { findHeader, isHeaderExpected, requestProblem, stuckProblem } from './header.ts';

/** How long the pull-ups get to raise long wires. */
const SETTLE_MS = 20;
const EEPROM = 'the ID EEPROM of HATs';
const UART = 'the serial console (use_uart_pins = true under [gpio] frees it)';

/** Names the pins that are taken or stuck low. One that a running kiosk holds is no fault. */
async function tryPins(chip: GpioChip, pins: PinBinding[]): Promise<Text[]> {
  const lines = new Map<number, Line>();
  const problems: Text[] = [];
  for (const { pin } of pins) {
    try {
      lines.set(pin, chip.request(pin, 'switch', { edge: () => undefined, lost: () => undefined }));
    } catch (error) {
      const isKiosk = codeOf(error) === 'EBUSY' && chip.consumerOf(pin) === CONSUMER;
      if (!isKiosk) problems.push(requestProblem(chip, pin, error));
    }
  }
  await sleep(SETTLE_MS);
  const stuck = pins.filter(({ pin }) => lines.get(pin)?.isActive());
  await Promise.all([...lines.values()].map((line) => line.close()));
  return stuck.length > 0 ? [...problems, stuckProblem(stuck)] : problems;
}

export const gpioDriver: Driver<'gpio', typeof gpioSchema> = {
  id: 'gpio',
  config: gpioSchema,
  reservedPins: ({ useUartPins }) => [
    { pin: 0, use: 'ID', reason: EEPROM },
    { pin: 1, use: 'ID', reason: EEPROM },
    ...(useUartPins ? [] : [14, 15].map((pin) => ({ pin, use: pin === 14 ? 'TX' : 'RX', reason: UART }))),
  ],
  async diagnose(config, pins, hardware) {
    if (!config.enabled) return switchedOff('GPIO', 'gpio');
    const { chip, problem } = await findHeader(hardware, config.chip);
    return findingsOf('GPIO', 'gpio', {
      isExpected: isHeaderExpected(hardware, config),
      found: chip ? [`${chip.label} at ${chip.path}`] : [],
      problems: chip ? await tryPins(chip, pins) : [problem],
    });
  },
  start: startGpio,
};
