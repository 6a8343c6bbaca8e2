import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Vector } from '../../../../electron/ipc/devices.ts';
import { MOUNTINGS } from '../../../../electron/ipc/mounting.ts';
import { type PinBinding, wiringSchema } from '../../../../electron/ipc/setup.ts';
import { CONTROLS, type Control } from '../../../../firmware-protocol/action.ts';
import { createPoses } from '../poses.ts';
import type { Signal } from '../signal.ts';
import { obstacleOf } from './faults.ts';
import { startWizard, stepOf } from './state.ts';
import { wiringAfter } from './wiring.ts';
import { stepWizard, type WizardEvent } from './wizard.ts';

const pin = (pin: number): Signal => ({ kind: 'pin', pin });
const serial = (control: Control): Signal => ({ kind: 'serial', device: 'uno', player: 1, control });
const padButton = (nth: number, index: number): Signal => ({
  kind: 'pad',
  name: 'Encoder',
  nth,
  input: { kind: 'button', index },
});

function rig(fixedPins: PinBinding[] = []) {
  const poses = createPoses();
  const box = {
    wizard: startWizard(fixedPins),
    send: (event: WizardEvent) => void (box.wizard = stepWizard(box.wizard, event, poses.now())),
    set: (signal: Signal, pressed: boolean) => box.send({ type: 'signal', signal, pressed }),
    tap: (...signals: Signal[]) =>
      signals.forEach((signal) => [true, false].forEach((down) => box.set(signal, down))),
    hold: (milliG: Vector) => poses.add({ device: 'sensor', player: 1, milliG }),
    wait(ms: number) {
      for (let waited = 0; waited < ms; waited += 100) box.send({ type: 'tick', elapsedMs: 100 });
    },
    asked() {
      const step = stepOf(box.wizard);
      return step.kind === 'control' ? `${step.player} ${step.control}` : step.kind;
    },
    waitFor(asked: string) {
      while (box.asked() !== asked && !box.wizard.outcome) box.wait(100);
      expect(box.asked()).toBe(asked);
    },
    fault: () => box.wizard.faults[box.wizard.index],
  };
  return box;
}

test('learns any pins for two players, and A skips what the box lacks', () => {
  const box = rig();
  box.tap(...[9, 4, 5, 7, 8, 10, 9, 9, 9, 9, 9, 11, 20, 21, 22, 23, 24, 9, 9].map(pin));
  expect(box.asked()).toBe('review');
  box.tap(pin(9));
  expect(box.wizard.outcome).toBe('save');
  const wiring = wiringSchema.parse(wiringAfter(box.wizard, {}));
  expect(wiring.controls).toEqual(['up', 'down', 'left', 'right', 'a', 'b', 'power']);
  expect(wiring.pins?.map(({ pin, player, control }) => `${pin}=${player}${control}`).join(' ')).toBe(
    '9=1a 4=1up 5=1down 7=1left 8=1right 10=1b 11=1power 20=2a 21=2up 22=2down 23=2left 24=2right',
  );
});

test('waiting skips: a joystick with Reset and AI', () => {
  const box = rig();
  box.waitFor('1 up');
  box.tap(...(['up', 'down', 'left', 'right'] as const).map(serial));
  box.waitFor('1 reset');
  box.tap(serial('reset'), serial('ai'));
  box.waitFor('review');
  box.tap(serial('ai'));
  expect(box.wizard.outcome).toBe('save');
  expect(wiringAfter(box.wizard, {}).controls).toEqual(['up', 'down', 'left', 'right', 'reset', 'ai']);
});

test.each(MOUNTINGS)('learns one button and the mounting %j', (mounting) => {
  const pose = (right: number, up: number) =>
    ['x', 'y', 'z'].map((letter) =>
      [[mounting.right, right] as const, [mounting.up, up] as const].reduce(
        (sum, [axis, milliG]) => sum + (axis[1] === letter ? Number(`${axis[0]}1`) * milliG : 0),
        0,
      ),
    ) as unknown as Vector;
  const box = rig();
  box.hold(pose(40, 1000));
  box.tap(pin(17));
  box.waitFor('level');
  box.tap(pin(17));
  // A jolt the wrong way, then the dip.
  box.hold(pose(500, 866));
  box.wait(200);
  box.hold(pose(-400, 916));
  box.waitFor('review');
  expect(obstacleOf(box.wizard)).toBeUndefined();
  expect(wiringAfter(box.wizard, { tilt: { 1: { deadZoneDegrees: 5 } } })).toMatchObject({
    controls: ['a'],
    tilt: { 1: { mounting, neutral: pose(40, 1000), deadZoneDegrees: 5 } },
  });
});

test('B13: two pads with one name are learned apart, and earlier pins stay', () => {
  const box = rig();
  box.tap(...[2, 12, 13, 14, 15].map((index) => padButton(1, index)));
  box.waitFor('2 a');
  box.tap(padButton(2, 2));
  const pins: PinBinding[] = [{ pin: 9, control: 'a', player: 1 }];
  const wiring = wiringAfter(box.wizard, { pins, pads: [{ name: 'Encoder', nth: 1, bindings: [] }] });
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
  box.tap(pin(22));
  box.set(pin(27), false);
  expect(box.fault()).toMatch(/^GPIO27 \(pin 13\) and GPIO22 \(pin 15\) came on together/);
  box.set(pin(5), true);
  box.wait(4200);
  box.set(pin(5), false);
  expect(box.fault()).toMatch(/^GPIO5 \(pin 29\) stays on/);
  expect(box.asked()).toBe('1 down');
  box.tap(pin(27));
  expect(Object.values(box.wizard.faults).filter(Boolean)).toEqual([]);
});

test('a dead wire is named, and the crippled box is not saved', () => {
  const box = rig();
  box.tap(pin(24), pin(17), pin(27));
  box.waitFor('1 right');
  box.tap(pin(23));
  box.waitFor('review');
  expect(obstacleOf(box.wizard)).toBe('Nothing came from Left. Check its wire and its ground.');
  box.tap(pin(24));
  expect(box.wizard.outcome).toBe('cancel');
});

test("a serial controller's swapped wires are named", () => {
  const box = rig();
  box.tap(serial('a'), serial('down'));
  box.waitFor('review');
  expect(obstacleOf(box.wizard)).toMatch(/^The controller sent Down, not Up/);
});

test('pins that the config file sets are checked, not learned', () => {
  const box = rig([{ pin: 24, control: 'a', player: 1 }]);
  box.tap(pin(25));
  expect(box.fault()).toBe(
    'That is GPIO25 (pin 22), but the config file has A on GPIO24 (pin 18). Move the wire.',
  );
  box.tap(pin(24));
  expect(box.asked()).toBe('1 up');
});

test('mashing one button to the end cannot save a box with no way to steer', () => {
  const box = rig();
  box.tap(...Array(30).fill(pin(24)));
  expect(box.wizard.outcome).toBe('cancel');
});

test('whatever is pressed, walking away ends it, and only a playable, storable box is saved', () => {
  const signal = fc.oneof(
    fc.nat(8).map(pin),
    fc.constantFrom(...CONTROLS).map(serial),
    fc.nat(3).map((n) => padButton(1, n)),
  );
  let saves = 0;
  fc.assert(
    fc.property(fc.array(signal, { maxLength: 200, size: 'max' }), (signals) => {
      const box = rig();
      box.tap(...signals);
      const wasSaved = box.wizard.outcome === 'save';
      box.wait(200_000);
      expect(box.wizard.outcome).toBe(wasSaved ? 'save' : 'cancel');
      if (!wasSaved) return;
      saves++;
      const { controls, pins = [] } = wiringSchema.parse(wiringAfter(box.wizard, {}));
      expect(controls).toEqual(expect.arrayContaining(['up', 'down', 'left', 'right', 'a']));
      expect(new Set(pins.map(({ pin }) => pin)).size).toBe(pins.length);
    }),
    { seed: 3, numRuns: 200 },
  );
  expect(saves).toBeGreaterThan(0);
});
