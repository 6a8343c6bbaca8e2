import fc from 'fast-check';
import { expect, test } from 'vitest';
import { say } from '../../../../apps/kit/say.ts';
import type { Vector } from '../../../../electron/ipc/devices.ts';
import { DEFAULT_MOUNTING, MOUNTINGS } from '../../../../electron/ipc/mounting.ts';
import {
  type Box,
  type KeyboardSetting,
  type Wiring,
  wiringPatchSchema,
} from '../../../../electron/ipc/setup.ts';
import { CONTROLS, type Control, type PlayerNumber } from '../../../../firmware-protocol/action.ts';
import { createSensors } from '../sensors.ts';
import type { Signal } from '../signal.ts';
import { obstacleOf } from './faults.ts';
import { missingOf } from './missing.ts';
import { type Fixed, learnedFor, startWizard } from './state.ts';
import { stepId } from './steps.ts';
import { wiringPatchOf } from './wiring.ts';
import { stepWizard, type WizardEvent } from './wizard.ts';

const pin = (pin: number): Signal => ({ kind: 'pin', pin });
const key = (code: string): Signal => ({ kind: 'key', code });
const serial = (control: Control, device = 'uno'): Signal => ({
  kind: 'serial',
  device,
  sensor: device,
  control,
});
const padButton = (nth: number, index: number): Signal => ({
  kind: 'pad',
  name: 'Encoder',
  nth,
  input: { kind: 'button', index },
});

const FLAT: Vector = [0, 0, 1000];
const DIPPED: Record<string, Vector> = { right: [-400, 0, 916], left: [400, 0, 916], up: [0, -400, 916] };

function rig(fixed: Partial<Fixed> = {}) {
  const sensors = createSensors();
  const box = {
    wizard: startWizard({ pins: [], mountings: {}, ...fixed }),
    send: (event: WizardEvent) => void (box.wizard = stepWizard(box.wizard, event, sensors.steady())),
    set: (signal: Signal, pressed: boolean) => box.send({ type: 'signal', signal, pressed }),
    /** Taps with no time between. */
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
    /** Does as it is told up to the review, and skips any control that it is asked to learn. */
    obey(held: (milliG: Vector, sensor: string) => Vector = (milliG) => milliG) {
      for (let turns = 0; box.asked() !== 'review' && turns < 200; turns++) {
        const { step } = box.wizard;
        if (step.kind === 'learn') box.send({ type: 'skip' });
        if (step.kind === 'check') box.tap(learnedFor(box.wizard, step.player, step.control)!.signal);
        if (step.kind === 'level') box.tap(box.wizard.learned[0]!.signal);
        if (step.kind === 'tip')
          box.hold(held(DIPPED[step.direction]!, step.sensor), step.sensor, step.player);
        if (step.kind === 'tip') box.wait(400);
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

const STICK_AND_A = [24, 17, 27, 22, 23].map(pin);

test('learns any pins for two players, and A skips what the box lacks', () => {
  const box = rig();
  box.tap(...[9, 4, 5, 7, 8, 10, 9, 9, 9, 9, 9, 11, 20, 21, 22, 23, 24, 20, 9, 9].map(pin));
  expect(box.asked()).toBe('check 1 up');
  box.obey();
  expect(box.missing()).toEqual(['Start', 'P2 B', 'P2 Start']);
  box.tap(pin(9));
  expect(box.wizard.outcome).toBe('save');
  const wiring = box.patch();
  expect(wiring.controls).toEqual(['up', 'down', 'left', 'right', 'a', 'b', 'power']);
  expect(wiring.pins?.map(({ pin, player, control }) => `${pin}=${player}${control}`).join(' ')).toBe(
    '9=1a 4=1up 5=1down 7=1left 8=1right 10=1b 11=1power 20=2a 21=2up 22=2down 23=2left 24=2right',
  );
});

test('learns any key, modifiers too, for four players', () => {
  const box = rig();
  const players = [
    'ControlLeft KeyT KeyZ KeyX KeyC AltLeft Escape',
    'KeyA KeyR KeyF KeyD KeyG KeyS Digit2',
    'ControlRight KeyI KeyK KeyJ KeyL ShiftRight Enter',
    'KeyB KeyY KeyN KeyV KeyU MetaLeft Tab',
  ].map((codes) => codes.split(' '));
  players.forEach((codes, index) => {
    box.waitFor(`learn ${index + 1} a`);
    box.tap(...codes.map(key));
  });
  box.obey();
  const { keys = [] } = box.patch();
  expect(keys.map(({ code }) => code)).toEqual(players.flat());
  expect(keys.at(-2)).toEqual({ code: 'MetaLeft', player: 4, control: 'b' });
});

test("a PC keyboard that answers with its usual keys stays a PC's", () => {
  const box = rig();
  box.tap(...['Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Escape'].map(key));
  expect(box.patch().keys).toEqual([]);
});

test('waiting skips, so a joystick with only Reset and AI can finish', () => {
  const box = rig();
  box.waitFor('learn 1 up');
  box.tap(...STICK_AND_A.slice(1));
  box.waitFor('learn 1 reset');
  box.tap(pin(12), pin(13));
  box.obey();
  box.tap(pin(13));
  expect(box.wizard.outcome).toBe('save');
  expect(box.patch().controls).toEqual(['up', 'down', 'left', 'right', 'reset', 'ai']);
});

test.each(MOUNTINGS)('learns one button and the mounting %j', (mounting) => {
  const unit = (axis: string) =>
    ['x', 'y', 'z'].map((letter) => (axis[1] === letter ? Number(`${axis[0]}1`) : 0));
  const [right, up] = [unit(mounting.right), unit(mounting.up)];
  const far = [0, 1, 2].map(
    (n) => up[(n + 1) % 3]! * right[(n + 2) % 3]! - up[(n + 2) % 3]! * right[(n + 1) % 3]!,
  );
  const mounted = ([x, y, z]: Vector) =>
    [0, 1, 2].map((n) => x * right[n]! + y * far[n]! + z * up[n]! + 0) as unknown as Vector;
  const box = rig();
  box.hold(mounted([40, 0, 1000]));
  box.tap(pin(17));
  box.waitFor('level 1');
  box.tap(pin(17));
  // A jolt the wrong way comes before the dip.
  box.hold(mounted([500, 0, 866]));
  box.wait(200);
  box.obey(mounted);
  expect(box.obstacle()).toBe('');
  expect(box.patch()).toMatchObject({
    controls: ['a'],
    sensors: { sensor: { mounting, neutral: mounted([40, 0, 1000]) } },
  });
});

test("two sensors of one player are learned apart, and a controller's sensor follows its buttons", () => {
  const box = rig();
  const upsideDown = ([x, y, z]: Vector): Vector => [-x, y, -z];
  box.hold(FLAT);
  box.hold(upsideDown(FLAT), 'under');
  box.hold(FLAT, 'uno');
  box.tap(...STICK_AND_A);
  box.waitFor('learn 2 a');
  box.tap(serial('a'));
  box.obey((milliG, sensor) => (sensor === 'under' ? upsideDown(milliG) : milliG));
  expect(box.patch().sensors).toMatchObject({
    sensor: { mounting: DEFAULT_MOUNTING },
    under: { mounting: { right: '-x', up: '-z' } },
    uno: { mounting: DEFAULT_MOUNTING, player: 2 },
  });
});

function atLevelStep(fixed: Partial<Fixed> = {}, milliG = FLAT) {
  const box = rig(fixed);
  box.hold(milliG);
  box.tap(...STICK_AND_A);
  box.waitFor('level 1');
  return box;
}

test('a double press answers one step only', () => {
  const first = rig();
  first.mash(pin(24), pin(24));
  expect(first.asked()).toBe('learn 1 up');
  const box = atLevelStep();
  box.mash(pin(24), pin(24));
  box.tap(pin(24));
  expect(box.asked()).toBe('tip right sensor');
});

test('a dip of ten degrees is asked to go further, is named as missing, and can be asked for again', () => {
  const box = atLevelStep();
  box.tap(pin(24));
  box.hold([-174, 0, 985]);
  box.wait(1000);
  expect(box.fault()).toMatch(/^Dip the right side further/);
  box.waitFor('check 1 up');
  box.obey();
  expect([box.missing(), box.patch().sensors]).toEqual([['Tilt', 'B', 'Start'], {}]);

  box.hold(FLAT);
  box.tap(pin(25));
  expect(box.asked()).toBe('learn 1 b');
  box.tap(pin(25));
  box.obey();
  expect(box.missing()).toEqual(['Start']);
});

test('the check catches a tilt that was learned the wrong way round', () => {
  const box = atLevelStep();
  box.tap(pin(24));
  box.hold(DIPPED.left!);
  box.waitFor('tip left sensor');
  box.waitFor('level 1');
  expect([box.fault(), box.patch().sensors]).toEqual([
    'The ball rolled the wrong way. Once more, please.',
    {},
  ]);
  box.hold(FLAT);
  box.obey();
  expect(box.patch().sensors?.sensor?.mounting).toEqual(DEFAULT_MOUNTING);
});

test('a mounting in the config file that disagrees with the dip is named', () => {
  const box = atLevelStep({ mountings: { 1: { right: '-x', up: '+z' } } });
  box.tap(pin(24));
  box.hold(DIPPED.right!);
  box.wait(1000);
  expect([box.asked(), box.fault()]).toEqual([
    'tip right sensor',
    expect.stringMatching(/^The config file says/),
  ]);
});

test('the check catches two controls that were answered the wrong way round', () => {
  const box = rig();
  box.tap(...[24, 17, 27, 23, 22].map(pin));
  box.waitFor('check 1 up');
  box.tap(pin(17), pin(27), pin(22));
  expect([box.asked(), box.fault()]).toEqual([
    'learn 1 left',
    'Left was learned as GPIO23 (pin 16), but that was GPIO22 (pin 15). Once more, please.',
  ]);
  box.tap(pin(22), pin(23));
  box.obey();
  expect(box.patch().pins).toContainEqual({ pin: 22, player: 1, control: 'left' });
});

test('two pads with one name are learned apart, and earlier pins stay', () => {
  const box = rig();
  box.tap(...[2, 12, 13, 14, 15].map((index) => padButton(1, index)));
  box.waitFor('learn 2 a');
  box.tap(padButton(2, 2));
  const pins: Wiring['pins'] = [{ pin: 9, control: 'a', player: 1 }];
  const wiring = box.patch({ pins, pads: [{ name: 'Encoder', nth: 1, bindings: [] }] });
  expect(wiring.pins).toEqual(pins);
  expect(wiring.pads?.map(({ nth, bindings }) => [nth, bindings.length, bindings[0]?.player])).toEqual([
    [1, 5, 1],
    [2, 1, 2],
  ]);
});

test('names two controls on one pin, wires that touch and a stuck switch, and learns none of them', () => {
  const box = rig();
  box.tap(pin(24), pin(17), pin(17));
  expect(box.fault()).toBe('GPIO17 (pin 11) is already Up. Down needs its own wire.');
  box.set(pin(27), true);
  box.mash(pin(22));
  box.set(pin(27), false);
  expect(box.fault()).toMatch(/^GPIO27 \(pin 13\) and GPIO22 \(pin 15\) came on together/);
  box.set(pin(5), true);
  box.wait(7200);
  box.set(pin(5), false);
  expect([box.asked(), box.fault()]).toEqual([
    'learn 1 down',
    expect.stringMatching(/^GPIO5 \(pin 29\) stays on/),
  ]);
  box.tap(pin(27));
  expect(Object.values(box.wizard.faults).filter(Boolean)).toEqual([]);
});

test('a dead wire is named, and the box is not saved until it is mended', () => {
  const box = rig();
  box.tap(pin(24), pin(17), pin(27));
  box.waitFor('learn 1 right');
  box.tap(pin(23));
  box.obey();
  expect(box.obstacle()).toBe('Nothing came from Left. Check its wire and its ground.');
  box.tap(pin(24));
  expect([box.asked(), box.wizard.outcome]).toEqual(['learn 1 left', undefined]);
  box.tap(pin(22));
  box.obey();
  expect(box.obstacle()).toBe('');
});

test('pins that the config file sets are checked, not learned', () => {
  const box = rig({ pins: [{ pin: 24, control: 'a', player: 1 }] });
  box.tap(pin(25));
  expect(box.fault()).toBe(
    'That is GPIO25 (pin 22), but the config file has A on GPIO24 (pin 18). Move the wire.',
  );
  box.tap(pin(24));
  expect(box.asked()).toBe('learn 1 up');
});

const anySignal = fc.oneof(
  fc.nat(8).map(pin),
  fc.constantFrom(...CONTROLS).map((control) => serial(control)),
  fc.nat(3).map((n) => padButton(1, n)),
  fc.constantFrom('AltLeft', 'KeyR').map(key),
);

test('whatever has been pressed, holding any one switch leaves, and so does walking away', () => {
  fc.assert(
    fc.property(fc.array(anySignal, { maxLength: 40, size: 'max' }), anySignal, (signals, held) => {
      const [holding, absent] = [rig(), rig()];
      for (const box of [holding, absent]) box.mash(...signals);
      holding.set(held, true);
      holding.wait(3000);
      holding.set(held, false);
      absent.wait(121_000);
      expect([holding.wizard.outcome, absent.wizard.outcome]).toEqual(['leave', 'leave']);
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('whatever is pressed, only a playable, storable box is saved, with every control checked', () => {
  let saves = 0;
  fc.assert(
    fc.property(fc.array(anySignal, { maxLength: 30, size: 'max' }), (signals) => {
      const box = rig();
      box.tap(...signals);
      box.obey();
      box.wait(500);
      box.send({ type: 'save' });
      if (box.wizard.outcome !== 'save') return;
      saves++;
      const { controls, pins = [] } = box.patch();
      expect(controls).toEqual(expect.arrayContaining(['up', 'down', 'left', 'right', 'a']));
      expect(new Set(pins.map(({ pin }) => pin)).size).toBe(pins.length);
      expect(box.wizard.passed).toEqual(
        expect.arrayContaining(
          box.wizard.learned.slice(1).map(({ player, control }) => `check ${player} ${control}`),
        ),
      );
    }),
    { seed: 3, numRuns: 60 },
  );
  expect(saves).toBeGreaterThan(10);
  expect(saves).toBeLessThan(60);
});
