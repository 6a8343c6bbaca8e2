import type { ReactNode } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import { HEADER } from '../../../../electron/ipc/hardware.ts';
import { useKioskState } from '../../../ui/context.ts';
import { playerControlName } from '../names.ts';
import { useStuckPins } from '../use-raw-input.ts';
import { words } from '../words.ts';

const HALF = HEADER.length / 2;

/** The 40-pin header with pin 1 at the top left, cut in two to fit a wide screen. `held` has each pin that has been pressed. */
export function Header({ held }: { held: ReadonlyMap<number, boolean> }): ReactNode {
  const { pins, reservedPins } = useKioskState((state) => state.box);
  const stuckPins = useStuckPins();
  const items = HEADER.map((pin, index) => {
    const binding = pins.find((other) => other.pin === pin);
    const use = binding ? playerControlName(binding) : reservedPins.find((other) => other.pin === pin)?.use;
    const isGpio = typeof pin === 'number';
    const isStuck = isGpio && stuckPins.includes(pin);
    return (
      <li
        key={index}
        data-kind={isStuck ? 'stuck' : binding ? 'control' : pin}
        aria-label={say(words('test.pin', { physical: index + 1, name: isGpio ? `GPIO${pin}` : pin }))}
        aria-current={isGpio && held.get(pin) === true}
        data-tested={isGpio && held.has(pin)}
      >
        <i>{index + 1}</i>
        {isGpio && <b>{pin}</b>}
        {say(isStuck ? words('test.stuck') : isGpio ? (use ?? '') : pin)}
      </li>
    );
  });
  return (
    <>
      <div className="panel test-header">
        <ol>{items.slice(0, HALF)}</ol>
        <ol>{items.slice(HALF)}</ol>
      </div>
      <p className="test-note test-legend">
        <i>11</i> {say(words('test.physicalPin'))} <b>17</b> {say(words('test.gpioNumber'))}
      </p>
    </>
  );
}
