// Drives the wizard's rules with no page, by switches, sensors and time.
import { expect } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import type { Vector } from '../../electron/ipc/devices.ts';
import {
  type Box,
  type KeyboardSetting,
  type Wiring,
  type WiringPatch,
  wiringPatchSchema,
} from '../../electron/ipc/setup.ts';
import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import { createSensors } from '../../renderer/features/setup/sensors.ts';
import type { Signal } from '../../renderer/features/setup/signal.ts';
import { obstacleOf } from '../../renderer/features/setup/wizard/faults.ts';
import { missingOf } from '../../renderer/features/setup/wizard/missing.ts';
import {
  confirmOf,
  type Fixed,
  type TipStep,
  learnedFor,
  startWizard,
  type Wizard,
} from '../../renderer/features/setup/wizard/state.ts';
import { stepId } from '../../renderer/features/setup/wizard/steps.ts';
import { wiringPatchOf } from '../../renderer/features/setup/wizard/wiring.ts';
import { stepWizard, type WizardEvent } from '../../renderer/features/setup/wizard/wizard.ts';

export const pin = (pin: number): Signal => ({ kind: 'pin', pin });
export const key = (code: string): Signal => ({ kind: 'key', code });
export const serial = (control: Control, device = 'uno'): Signal => ({
  kind: 'serial',
  device,
  sensor: device,
  control,
});
export const padButton = (nth: number, index: number): Signal => ({
  kind: 'pad',
  name: 'Encoder',
  nth,
  input: { kind: 'button', index },
});

export const FLAT: Vector = [0, 0, 1000];
export const DIPPED: Record<TipStep['direction'], Vector> = {
  right: [-400, 0, 916],
  left: [400, 0, 916],
  up: [0, -400, 916],
};

interface WizardBox {
  wizard: Wizard;
  send(event: WizardEvent): void;
  set(signal: Signal, pressed: boolean): void;
  /** Taps with no time between. */
  mash(...signals: Signal[]): void;
  tap(...signals: Signal[]): void;
  hold(milliG: Vector, sensor?: string, player?: PlayerNumber): void;
  wait(ms: number): void;
  asked(): string;
  waitFor(asked: string): void;
  /** Does as it is told up to the review, and skips any control that it is asked to learn. */
  obey(held?: (milliG: Vector, sensor: string) => Vector): void;
  fault(): string;
  obstacle(): string;
  missing(): string[];
  patch(wiring?: Wiring, keyboard?: KeyboardSetting): WiringPatch;
}

export function startBox(fixed: Partial<Fixed> = {}): WizardBox {
  const sensors = createSensors();
  const box: WizardBox = {
    wizard: startWizard({ pins: [], mountings: {}, ...fixed }),
    send: (event: WizardEvent) => void (box.wizard = stepWizard(box.wizard, event, sensors.steady())),
    set: (signal: Signal, pressed: boolean) => box.send({ type: 'signal', signal, pressed }),
    mash: (...signals: Signal[]) =>
      signals.forEach((signal) => [true, false].forEach((down) => box.set(signal, down))),
    tap: (...signals: Signal[]) => signals.forEach((signal) => (box.wait(500), box.mash(signal))),
    hold: (milliG: Vector, sensor = 'sensor', player: PlayerNumber = 1) =>
      sensors.add({ kind: 'acceleration', device: sensor, sensor, player, milliG }),
    wait(ms: number) {
      for (let waited = 0; waited < ms; waited += 100) box.send({ type: 'tick', elapsedMs: 100 });
    },
    asked: () => stepId(box.wizard.step),
    waitFor(asked: string) {
      while (box.asked() !== asked && !box.wizard.outcome) box.wait(100);
      expect([box.asked(), box.wizard.outcome]).toEqual([asked, undefined]);
    },
    obey(held: (milliG: Vector, sensor: string) => Vector = (milliG) => milliG) {
      for (let turns = 0; box.asked() !== 'review' && turns < 200; turns++) {
        const { step } = box.wizard;
        if (step.kind === 'learn') box.send({ type: 'skip' });
        const answer =
          step.kind === 'check' ? learnedFor(box.wizard, step.player, step.control) : confirmOf(box.wizard);
        if (answer && (step.kind === 'check' || step.kind === 'level')) box.tap(answer.signal);
        if (step.kind === 'tip') {
          box.hold(held(DIPPED[step.direction], step.sensor), step.sensor, step.player);
          box.wait(400);
        }
      }
      expect(box.asked()).toBe('review');
    },
    fault: () => say(box.wizard.faults[box.asked()] ?? ''),
    obstacle: () => say(obstacleOf(box.wizard) ?? ''),
    missing: () =>
      missingOf(box.wizard, sensors.steady()).flatMap(({ name, matters }) => (matters ? say(name) : [])),
    patch: (wiring: Wiring = {}, keyboard: KeyboardSetting = { layout: 'pc', keys: [] }) =>
      wiringPatchSchema.parse(wiringPatchOf(box.wizard, { wiring, keyboard } as Box)),
  };
  return box;
}

export const STICK_AND_A = [24, 17, 27, 22, 23].map(pin);
