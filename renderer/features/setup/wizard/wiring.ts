// Turns what the wizard learned into a change of the stored wiring. Whatever took no part stays as it was.
import { MOST_LEARNED } from '../../../../electron/ipc/hardware.ts';
import type {
  Box,
  KeyBinding,
  PadMapping,
  PinBinding,
  Remap,
  WiringPatch,
} from '../../../../electron/ipc/setup.ts';
import { CONTROLS } from '../../../../firmware-protocol/action.ts';
import { controlOfKey } from '../../../platform/input/key-layouts.ts';
import { learnedFor, playerOfButtons, type Wizard } from './state.ts';

function pinsAfter({ learned }: Wizard, before: PinBinding[]): PinBinding[] {
  const pins = learned.flatMap(({ signal, ...target }) =>
    signal.kind === 'pin' ? [{ pin: signal.pin, ...target }] : [],
  );
  return [
    ...pins,
    ...before.filter((old) => !pins.some(({ pin, player }) => pin === old.pin || player === old.player)),
  ];
}

function keysAfter({ learned }: Wizard, { keyboard }: Box): KeyBinding[] {
  const keys = learned.flatMap(({ signal, ...target }) =>
    signal.kind === 'key' ? [{ code: signal.code, ...target }] : [],
  );
  const kept = keyboard.keys.filter(
    (old) => !keys.some(({ code, player }) => code === old.code || player === old.player),
  );
  const all = [...keys, ...kept].slice(0, MOST_LEARNED.keys);
  // Someone who answered with the layout's own keys needs none stored, and a PC keyboard stays a PC keyboard.
  const isLayoutEnough = all.every(({ code, player, control }) => {
    const usual = controlOfKey(code, { layout: keyboard.layout, keys: [] });
    return usual?.player === player && usual.control === control;
  });
  return isLayoutEnough ? [] : all;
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
  return [...pads, ...before.filter((old) => !find(old))].slice(0, MOST_LEARNED.pads);
}

/** A button that sends the right control is stored too, which keeps its player when boards start in another order. */
function remapsAfter({ learned }: Wizard, before: Remap[]): Remap[] {
  const remaps = learned.flatMap(({ signal, ...to }) =>
    signal.kind === 'serial' ? [{ sensor: signal.sensor, from: signal.control, to }] : [],
  );
  const kept = before.filter((old) => !remaps.some(({ sensor }) => sensor === old.sensor));
  return [...remaps, ...kept].slice(0, MOST_LEARNED.remaps);
}

export function wiringPatchOf(wizard: Wizard, box: Box): WiringPatch {
  const sensors = wizard.sensors.filter(({ mounting }) => mounting);
  return {
    wizard: 'done',
    controls: CONTROLS.filter((control) => learnedFor(wizard, 1, control)),
    pins: pinsAfter(wizard, box.wiring.pins ?? []),
    keys: keysAfter(wizard, box),
    pads: padsAfter(wizard, box.wiring.pads ?? []),
    remaps: remapsAfter(wizard, box.wiring.remaps ?? []),
    sensors: Object.fromEntries(
      sensors.map(({ sensor, mounting, neutral }) => [
        sensor,
        { mounting, neutral, player: playerOfButtons(wizard, sensor) },
      ]),
    ),
  };
}
