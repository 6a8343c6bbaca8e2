import fc from 'fast-check';
import { test } from 'vitest';
import { createRandom } from '../kit/random.ts';
import { BALL_RADIUS, isSolid, startBoard } from './board.ts';
import { parseLevel } from './level-file.ts';
import { beside, cellAt, isInFilledHalf } from './level.ts';
import { builtInLevel, LEVEL_COUNT } from './levels/index.ts';
import { moverAt } from './machines.ts';
import { stepBoard } from './physics.ts';
import { SIDES } from './things.ts';

/** A throw sets the ball's speed, from a crawl to far beyond what any tilt gives, and then holds a tilt. */
const throws = fc.array(
  fc.record({
    degrees: fc.oneof(
      fc.integer({ min: 0, max: 359 }),
      fc.integer({ min: 0, max: 7 }).map((eighths) => eighths * 45),
    ),
    speed: fc.constantFrom(0, 1, 4, 9, 16, 25, 40, 70, 150, 1000),
    // Rolling has a top speed and flying has none.
    isFlying: fc.boolean(),
    tilt: fc.record({ x: fc.constantFrom(-1, -0.4, 0, 0.4, 1), y: fc.constantFrom(-1, -0.4, 0, 0.4, 1) }),
    ticks: fc.integer({ min: 1, max: 50 }),
  }),
  { minLength: 4, maxLength: 10 },
);

function* boardsAfter(level, thrown) {
  let board = startBoard(level);
  for (const { degrees, speed, isFlying, tilt, ticks } of thrown) {
    const angle = (degrees * Math.PI) / 180;
    const velocity = { speedX: speed * Math.cos(angle), speedY: speed * Math.sin(angle) };
    const hurled = { ...velocity, ticks: 0, mode: isFlying ? 'flying' : 'rolling' };
    board = {
      ...board,
      balls: board.balls.map((ball) => (ball.mode === 'rolling' ? { ...ball, ...hurled } : ball)),
    };
    for (let tick = 0; tick < ticks; tick++) yield (board = stepBoard(level, board, tilt));
  }
}

/** The cells that are joined to the start by their sides. */
function roomOf(level) {
  const board = startBoard(level);
  const room = new Set(level.starts);
  for (const cell of room) {
    if (cell.thing === 'slant') continue;
    for (const way of SIDES) {
      const next = beside(level, cell, way);
      if (next.index >= 0 && (next.thing === 'crate' || !isSolid(next, board))) room.add(next);
    }
  }
  return room;
}

function isInWall(level, { x, y }) {
  const cell = cellAt(level, x, y);
  return cell.thing === 'wall' || (cell.slants.includes(cell) && isInFilledHalf(cell, x, y));
}

/** Each `_` is filled at random, and each `#` is the barrier under test. Their key and timer are out of reach. */
const ROOMS = {
  'a box': `
    ...........
    .#########.
    .#_______#.
    .#___S___#.
    .#_______#.
    .#_____W_#.
    .#########.
    G.K.T......`,
  'cells that touch only at their corners': `
    .....#.....
    ....#_#....
    ...#___#...
    ..#__S__#..
    .#_______#.
    ..#___W_#..
    ...#___#...
    ....#_#....
    G.K.T#.....`,
};
const SHAPED_ROOM = String.raw`
    ...........
    ...#######.
    ..##/___)#.
    .##/_____#.
    .#/___S__#.
    .#_____W/#.
    .#(____/##.
    .########..
    G..........`;

function furnish(room, furniture, seed) {
  const { pick } = createRandom(seed);
  const paired = room.replace(/__/g, () =>
    pick(['__', '__', '__', '__', ...furniture.filter(({ length }) => length === 2)]),
  );
  return parseLevel(
    paired.replace(/_/g, () => pick([...'......', ...furniture.filter(({ length }) => length === 1)])),
  );
}
const FLOORS = [...'~:<>^VLRUD!J'];
const MACHINES = [...FLOORS, ...'BB@NZX', 'M-', '-C'];

function staysIn(room, furniture) {
  const canSquash = furniture === MACHINES;
  const property = fc.property(fc.nat(), throws, (seed, thrown) => {
    const level = furnish(room, furniture, seed);
    const inside = roomOf(level);
    for (const { balls, cues } of boardsAfter(level, thrown)) {
      // A ball that got into a wall would be squashed there, and that must not hide it.
      if (!canSquash && cues.some(({ kind }) => kind === 'squash')) return false;
      if (balls.some((ball) => !inside.has(cellAt(level, ball.x, ball.y)) || isInWall(level, ball)))
        return false;
    }
    return true;
  });
  fc.assert(property, { seed: 13, numRuns: 60 });
}

const BARRIERS = { walls: '#', 'shut gates': 'H', 'locked doors': '=', 'raised blocks': '1' };
const PENS = Object.entries(ROOMS).flatMap(([shape, room]) =>
  Object.entries(BARRIERS).map(([barrier, letter]) => [barrier, shape, room.replaceAll('#', letter)]),
);

test.each([...PENS, ['walls', 'slants and curves', SHAPED_ROOM]])(
  'no ball gets through %s laid out as %s, at any speed and whatever shoves it',
  (_barrier, _shape, room) => {
    staysIn(room, FLOORS);
    staysIn(room, MACHINES);
  },
);

test.each([
  ['x', '#########\n#S.--M-G#\n#########'],
  ['y', '###\n#S#\n#.#\n#|#\n#M#\n#|#\n#|#\n#G#\n###'],
])('no ball gets past a moving wall that fills its corridor along %s', (axis, text) => {
  const level = parseLevel(text);
  const property = fc.property(throws, (thrown) =>
    [...boardsAfter(level, thrown)].every(
      ({ balls: [ball], tick }) =>
        ball.mode === 'falling' || ball[axis] < moverAt(level.movers[0], tick)[axis] - BALL_RADIUS,
    ),
  );
  fc.assert(property, { seed: 13, numRuns: 300 });
});

test('no ball is ever inside a wall of a built-in level', () => {
  const property = fc.property(fc.nat(LEVEL_COUNT - 1), throws, (number, thrown) => {
    const level = builtInLevel(number);
    return [...boardsAfter(level, thrown)].every(({ balls }) => !balls.some((ball) => isInWall(level, ball)));
  });
  fc.assert(property, { seed: 13, numRuns: 300 });
});
