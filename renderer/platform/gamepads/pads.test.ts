import { expect, test } from 'vitest';
import type { PadMapping } from '../../../electron/ipc/setup.ts';
import type { Action } from '../../../firmware-protocol/action.ts';
import { createPads } from './pads.ts';

const DRAGON = 'DragonRise Inc. Generic USB Joystick (Vendor: 0079 Product: 0006)';

function pad({ id = DRAGON, mapping = '', down = [] as number[], axes = [0, 0] } = {}) {
  return {
    id,
    mapping,
    axes,
    buttons: Array.from({ length: 17 }, (_, n) => ({ pressed: down.includes(n) })),
  };
}

/** `look` polls once, 16 ms on, and returns what that caused, such as `1 +left`. */
function rig(mappings: PadMapping[] = []) {
  let nowMs = 0;
  let log: string[] = [];
  const inputs: unknown[] = [];
  const others: Action[] = [];
  const poll = createPads({
    action: (a) =>
      a.type === 'button' ? log.push(`${a.player} ${a.pressed ? '+' : '-'}${a.control}`) : others.push(a),
    input: (_, input, pressed) => pressed && inputs.push(input),
    pads: () => undefined,
  });
  const look = (...list: (ReturnType<typeof pad> | null)[]) => {
    log = [];
    poll(
      list.map((raw, index) => raw && { ...raw, index }),
      mappings,
      (nowMs += 16),
    );
    return log;
  };
  return { look, inputs, others };
}

const aOn = (index: number, nth: number | null, player: 1 | 2): PadMapping => ({
  name: 'dragonrise',
  nth,
  bindings: [{ input: { kind: 'button', index }, control: 'a', player }],
});

test('two pads with one id each have their own mapping', () => {
  const { look } = rig([aOn(2, 1, 1), aOn(5, 2, 2)]);
  expect(look(pad({ down: [5] }), pad({ down: [2] }))).toEqual([]);
  expect(look(pad({ down: [2] }), pad({ down: [5] }))).toEqual(['1 +a', '2 +a']);
});

test('one mapping for a name seats two such pads apart', () => {
  expect(rig([aOn(2, null, 1)]).look(pad({ down: [2] }), pad({ down: [2] }))).toEqual(['1 +a', '2 +a']);
});

test.each([3.28571, 1.28571, -1, 1, 0.00392])('axes resting at %f cause no input', (rest) => {
  const { look, inputs } = rig();
  for (let n = 0; n < 100; n++) expect(look(pad({ axes: Array(10).fill(rest) }))).toEqual([]);
  expect(inputs).toEqual([]);
});

const TRIGGERS = {
  'rests at -1 from the start': [-1, -0.5, 0, 0.5, 1, 0.5, 0, -0.5, -1],
  'reads 0 until it is pulled': [0, 0, 0.05, 0.5, 1, 0.5, 0, -0.5, -1],
  'reads 0 until it is half pulled': [0, 0, 0.05, -0.5, -1],
  'reads 0 until it is snapped': [0, 0, 1, -1],
  'reads 0 until it is brushed': [0, 0, -1],
};

test.each(Object.entries(TRIGGERS))('a trigger that %s works no control and gives no tilt', (_, pull) => {
  for (const index of [2, 4, 5]) {
    const { look, inputs, others } = rig();
    const values = [...pull, ...Array(100).fill(-1), 1, 1, ...Array(100).fill(-1)];
    expect(values.flatMap((value) => look(pad({ axes: [0, 0, 0, 0, 0, 0].with(index, value) })))).toEqual([]);
    expect(others.filter(({ type }) => type === 'tilt')).toEqual([]);
    // The wizard can learn its pull as a button, and never its rest.
    expect(inputs).toContainEqual({ kind: 'axis', index, sign: 1 });
    expect(inputs).not.toContainEqual({ kind: 'axis', index, sign: -1 });
  }
});

test('an analogue stick gives tilt on both axes, and one press for a push', () => {
  const { look, others } = rig();
  const stick = (x: number, y: number) => look(pad({ mapping: 'standard', axes: [x, y, 0, 0] }));
  const log = [
    [0, 0],
    [0.1, 0],
    [0.32, 0],
    [0, -0.575],
    [0.6, 0.8],
    [0.62, 0.78],
    [0.05, 0],
  ].flatMap(([x, y]) => stick(x!, y!));
  expect(log).toEqual(['1 +right', '1 +down', '1 -right', '1 -down']);
  const tilt = (x: number, y: number) => ({ type: 'tilt', player: 1, x, y, fromStick: true });
  expect(others.slice(1)).toEqual([
    tilt(0.2, 0),
    tilt(0, 0.5),
    tilt(0.6, -0.8),
    tilt(0.62, -0.78),
    { type: 'tilt', player: 1, x: 0, y: 0 },
  ]);
});

test('a stick that was learned sideways tilts as it was learned, and is level once unplugged', () => {
  const bindings: PadMapping['bindings'] = [
    { input: { kind: 'axis', index: 1, sign: 1 }, control: 'left', player: 3 },
  ];
  const { look, others } = rig([{ name: 'dragonrise', nth: 1, bindings }]);
  look(pad());
  look(pad({ axes: [0, 0.575] }));
  look();
  expect(others.filter(({ type }) => type === 'tilt')).toMatchObject([
    { player: 3, x: -0.5, y: 0 },
    { player: 3, x: 0, y: 0 },
  ]);
});

test('four pads take four seats, and each says whose it is when it comes and goes', () => {
  const { look, others } = rig();
  const pressed = pad({ down: [0] });
  expect(look(pressed, pressed, pressed, pressed)).toEqual(['1 +a', '2 +a', '3 +a', '4 +a']);
  look(pressed, pressed, null, pressed);
  expect(others.map((action) => action.type === 'device' && [action.connected, action.players])).toEqual([
    [true, [1]],
    [true, [2]],
    [true, [3]],
    [true, [4]],
    [false, [3]],
  ]);
});

test('a stick that was pushed when first seen works once it has been let go', () => {
  const { look } = rig();
  look(pad({ axes: [-1, 0] }));
  for (let n = 0; n < 20; n++) look(pad());
  expect(look(pad({ axes: [-1, 0] }))).toEqual(['1 +left']);
});

test('a stick wavering at the threshold presses once', () => {
  const { look } = rig();
  const log = [0, 0.61, 0.55, 0.62, 0.45, 0.3].flatMap((y) => look(pad({ axes: [0, y] })));
  expect(log).toEqual(['1 +down', '1 -down']);
});

test('a hat on one axis gives its eight directions', () => {
  const { look } = rig();
  const hat = (value: number) => look(pad({ axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, value] })).join();
  const steps = [-1, -0.71429, -0.42857, -0.14286, 0.14286, 0.42857, 0.71429, 1, 0];
  expect(steps.map((step) => (hat(3.28571), hat(step)))).toEqual([
    '1 +up',
    '1 +up,1 +right',
    '1 +right',
    '1 +down,1 +right',
    '1 +down',
    '1 +down,1 +left',
    '1 +left',
    '1 +up,1 +left',
    '',
  ]);
});

test("a D-pad on an unknown pad's last two axes loses no push, and acts at once from the second", () => {
  const { look } = rig();
  const dPad = (x: number, y: number) => look(pad({ axes: [0, 0, 0, 0, 0, x, y] }));
  const first = [dPad(0, 0), dPad(1, -1), ...Array.from({ length: 8 }, () => dPad(0, 0))];
  expect(first.flat()).toEqual(['1 +right', '1 +up', '1 -right', '1 -up']);
  expect(dPad(-1, 1)).toEqual(['1 +left', '1 +down']);
});

test('a pad that appears late, after a hole, is player 1 and its first press counts', () => {
  const { look } = rig();
  look(null, null);
  expect(look(null, pad({ down: [0] }))).toEqual(['1 +a']);
});

test('player one stays player one, and an unplugged pad lets go', () => {
  const { look } = rig();
  const red = (...down: number[]) => pad({ id: 'red', down });
  const blue = (...down: number[]) => pad({ id: 'blue', down });
  expect(look(null, red(0))).toEqual(['1 +a']);
  expect(look(blue(1), red(0))).toEqual(['2 +b']);
  expect(look(blue(0), null)).toEqual(['1 -a', '2 -b', '2 +a']);
  look();
  expect(look(null, blue(0))).toEqual(['2 +a']);
  expect(look(null, blue(0), red(9))).toEqual(['1 +start']);
});

test('D-pad and stick together make one press, held until both let go', () => {
  const { look } = rig();
  const standard = (down: number[], x: number) => look(pad({ mapping: 'standard', down, axes: [x, 0] }));
  standard([], 0);
  expect([standard([14], -1), standard([], -1), standard([], 0)]).toEqual([['1 +left'], [], ['1 -left']]);
});

test('a control held while the mapping changes is still released', () => {
  const mappings: PadMapping[] = [];
  const { look } = rig(mappings);
  look(pad({ down: [1] }));
  mappings.push(aOn(1, 1, 1));
  expect(look(pad())).toEqual(['1 -b']);
});

test('a mapped standard pad keeps its stick, but no other built-in button', () => {
  const { look } = rig([aOn(2, 1, 2)]);
  look(pad({ mapping: 'standard' }));
  expect(look(pad({ mapping: 'standard', down: [0], axes: [1, 0] }))).toEqual(['2 +right']);
});
