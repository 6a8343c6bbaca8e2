import { CONTROLS } from '../../../../firmware-protocol/action.ts';
import type { PadMapping, PinBinding, Wiring } from '../../../../electron/ipc/setup.ts';
import { learnedFor, type Wizard } from './state.ts';

/** The most that the stored format holds. */
const MAX_PADS = 16;

function pinsAfter({ learned }: Wizard, before: PinBinding[]): PinBinding[] {
  const pins = learned.flatMap(({ signal, control, player }) =>
    signal.kind === 'pin' ? [{ pin: signal.pin, control, player }] : [],
  );
  const stands = (old: PinBinding): boolean =>
    !pins.some(({ pin, player }) => pin === old.pin || player === old.player);
  return [...pins, ...before.filter(stands)];
}

function padsAfter({ learned }: Wizard, before: PadMapping[]): PadMapping[] {
  const pads: PadMapping[] = [];
  const find = ({ name, nth }: Omit<PadMapping, 'bindings'>): PadMapping | undefined =>
    pads.find((pad) => pad.name === name && pad.nth === nth);
  for (const { signal, control, player } of learned) {
    if (signal.kind !== 'pad') continue;
    if (!find(signal)) pads.push({ name: signal.name, nth: signal.nth, bindings: [] });
    find(signal)?.bindings.push({ input: signal.input, control, player });
  }
  return [...pads, ...before.filter((old) => !find(old))].slice(0, MAX_PADS);
}

/** What was stored, amended by this run. Pins, pads and sensors that took no part stay as they were. */
export function wiringAfter(wizard: Wizard, before: Wiring): Wiring {
  const tilt = { ...before.tilt };
  for (const player of [1, 2] as const) {
    if (wizard.tilt[player]) tilt[player] = { ...tilt[player], ...wizard.tilt[player] };
  }
  return {
    wizard: 'done',
    controls: CONTROLS.filter((control) => learnedFor(wizard, 1, control)),
    pins: pinsAfter(wizard, before.pins ?? []),
    pads: padsAfter(wizard, before.pads ?? []),
    tilt,
  };
}
