import { expect, test } from 'vitest';
import { DIPPED, FLAT, pin, serial, startBox, STICK_AND_A } from '../../../../e2e/rigs/wizard.ts';
import type { Vector } from '../../../../electron/ipc/devices.ts';
import { DEFAULT_MOUNTING, MOUNTINGS } from '../../../../electron/ipc/mounting.ts';
import type { Fixed } from './state.ts';

test.each(MOUNTINGS)('learns one button and the mounting %j', (mounting) => {
  const unit = (axis: string) =>
    ['x', 'y', 'z'].map((letter) => (axis[1] === letter ? Number(`${axis[0]}1`) : 0));
  const [right, up] = [unit(mounting.right), unit(mounting.up)];
  const far = [0, 1, 2].map(
    (n) => up[(n + 1) % 3]! * right[(n + 2) % 3]! - up[(n + 2) % 3]! * right[(n + 1) % 3]!,
  );
  const mounted = ([x, y, z]: Vector) =>
    [0, 1, 2].map((n) => x * right[n]! + y * far[n]! + z * up[n]! + 0) as unknown as Vector;
  const box = startBox();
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
  const box = startBox();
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
  const box = startBox(fixed);
  box.hold(milliG);
  box.tap(...STICK_AND_A);
  box.waitFor('level 1');
  return box;
}

test('a double press answers one step only', () => {
  const first = startBox();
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
  box.hold(DIPPED.left);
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
  box.hold(DIPPED.right);
  box.wait(1000);
  expect([box.asked(), box.fault()]).toEqual([
    'tip right sensor',
    expect.stringMatching(/^The config file says/),
  ]);
});

test('a sensor with one axis negated is named, and is not saved', () => {
  const box = atLevelStep();
  box.tap(pin(24));
  for (const direction of ['right', 'left'] as const) {
    box.hold(DIPPED[direction]);
    box.wait(400);
  }
  box.hold([0, 400, 916]);
  box.waitFor('level 1');
  expect([box.fault(), box.patch().sensors]).toEqual([
    expect.stringMatching(/^Far and near are swapped/),
    {},
  ]);
});
