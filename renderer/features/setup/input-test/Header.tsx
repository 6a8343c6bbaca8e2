import type { ReactNode } from 'react';
import { HEADER } from '../../../../electron/ipc/hardware.ts';
import { useKioskState } from '../../../ui/context.ts';
import { controlName } from '../signal.ts';
import { useStuckPins } from '../use-feed.ts';

const HALF = HEADER.length / 2;

/** The 40-pin header with pin 1 at the top left, cut in two to fit a wide screen. */
export function Header({ heldPins }: { heldPins: number[] }): ReactNode {
  const { pins, reservedPins } = useKioskState((state) => state.box);
  const stuckPins = useStuckPins();
  const items = HEADER.map((pin, index) => {
    const binding = pins.find((other) => other.pin === pin);
    const use = binding ? controlName(binding) : reservedPins.find((other) => other.pin === pin)?.use;
    const isGpio = typeof pin === 'number';
    const isStuck = isGpio && stuckPins.includes(pin);
    return (
      <li
        key={index}
        data-kind={isStuck ? 'stuck' : binding ? 'control' : pin}
        aria-label={`Pin ${index + 1}, ${isGpio ? `GPIO${pin}` : pin}`}
        aria-current={isGpio && heldPins.includes(pin)}
      >
        <i>{index + 1}</i>
        {isGpio && <b>{pin}</b>}
        {isStuck ? 'stuck on!' : isGpio ? use : pin}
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
        <i>11</i> physical pin <b>17</b> GPIO (BCM) number
      </p>
    </>
  );
}
