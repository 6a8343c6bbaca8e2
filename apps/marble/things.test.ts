import { describe, expect, test } from 'vitest';
import { BALL_RADIUS, isCleared, startBoard } from './board.ts';
import { parseLevel } from './level-file.ts';
import { CRACK, isRattling, openingOf } from './machines.ts';
import { stepBoard, TOP_SPEED } from './physics.ts';

const RIGHT = { x: 1, y: 0 };

/** Rolls for a time, or until a cue. The first ball and the board may be given a head start. */
function roll(text, { x = 0, y = 0, ticks = 600, until, ball: thrown, board: changes } = {}) {
  const level = parseLevel(text.includes('G') ? text : `${text}\n\n\n\nG`);
  const start = { ...startBoard(level), ...changes };
  let board = { ...start, balls: [{ ...start.balls[0], ...thrown }, ...start.balls.slice(1)] };
  const cues = [];
  for (let tick = 0; tick < ticks && !cues.includes(until); tick++) {
    board = stepBoard(level, board, { x, y });
    cues.push(...board.cues.map(({ kind }) => kind));
  }
  return { board, ball: board.balls[0], cues, level };
}
const lane = (ground) => `S${ground.repeat(80)}`;
const speedOn = (ground, options) =>
  roll(lane(ground), { ticks: 60, ...options, ball: { x: 40.5, ...options?.ball } }).ball.speedX;

describe('the ball', () => {
  test('gathers speed with the tilt on both axes, up to a limit', () => {
    const { ball } = roll('...\n.S.\n...', { x: 1, y: -0.5, ticks: 10 });
    expect(ball.speedX).toBeCloseTo(2.46, 2);
    expect(ball.speedY).toBeCloseTo(-1.23, 2);
    expect(speedOn('.', { ...RIGHT, ticks: 170 })).toBeCloseTo(TOP_SPEED);
  });

  test('rolls on when the board is level, and comes to rest', () => {
    expect(speedOn('.', { ball: { speedX: 5 } })).toBeCloseTo(1.92, 2);
    expect(speedOn('.', { ball: { speedX: 5 }, ticks: 300 })).toBe(0);
  });

  test('knocks once on a wall, bounces, and then rests against it in silence', () => {
    const hit = roll('S..#', { ball: { speedX: 8 }, until: 'knock' });
    expect(hit.ball.speedX / hit.board.cues[0].speed).toBeCloseTo(-0.36);
    const resting = roll('S#', { ...RIGHT, ball: { x: 1 - BALL_RADIUS } });
    expect(resting).toMatchObject({ cues: [], ball: { x: 1 - BALL_RADIUS } });
  });

  test('slides along a straight wall without catching on its joints', () => {
    const along = roll(`${lane('.')}\n${'#'.repeat(81)}`, { x: 0.5, y: 1, ticks: 120, ball: { y: 0.64 } });
    expect(along.cues).toEqual([]);
    expect(along.ball.x).toBeCloseTo(roll(lane('.'), { x: 0.5, ticks: 120 }).ball.x, 0);
  });

  test('swings round a curve, and glances off a slant', () => {
    const corner = (thing) =>
      roll(`####\nS.${thing}#\n##.#\n##.#\n##.#`, { ball: { speedX: 10 }, ticks: 24 }).ball.speedY;
    expect(corner(')')).toBeGreaterThan(4.5);
    expect(corner('\\')).toBeGreaterThan(1.5);
    expect(corner('.')).toBe(0);
  });
});

describe('falls', () => {
  test.each(['O', ' ', '&'])(
    'a ball that rolls into "%s" falls at any speed, and comes back to the start',
    (gap) => {
      for (const speedX of [4, TOP_SPEED]) {
        const { cues, ball } = roll(`S....${gap}.....`, { ball: { x: 4.5, speedX }, ticks: 120 });
        expect(cues).toEqual(['fall', 'land']);
        expect(ball).toMatchObject({ x: 0.5, y: 0.5, speedX: 0, mode: 'rolling' });
      }
    },
  );

  test("a hole's rim swallows a slow ball, and only bends a fast one", () => {
    const past = (speedX) =>
      roll('S......\n..O....\n.......', { ball: { x: 1.9, y: 1, speedX }, ticks: 25 + 60 / speedX });
    expect(past(1).cues).toEqual(['fall', 'land']);
    expect(past(8).cues).toEqual([]);
    expect(past(8).ball.speedY).toBeGreaterThan(0.3);
  });

  test('the ball can hang a little over an edge', () => {
    expect(roll('S', { ball: { x: 1.05 } }).cues).toEqual([]);
    expect(roll('S', { ball: { x: 1.15 } }).cues).toEqual(['fall', 'land']);
  });

  test('after a flag, a fall leads back to the flag, and gems stay taken', () => {
    const { cues, ball, board } = roll('S*F.O', { ball: { speedX: 6 } });
    expect(cues).toEqual(['gem', 'flag', 'fall', 'land']);
    expect([ball.x, board.gone]).toEqual([2.5, [1]]);
  });

  test('thin ice bears a moving ball, drops a still one, and grows back', () => {
    expect(roll('S%%%%G', RIGHT).cues).toEqual(['crack', 'crack', 'crack', 'crack', 'home']);
    const still = roll('S%', { ball: { x: 1.5 }, until: 'fall' });
    expect(still.board.tick).toBe(1 + CRACK.holdsTicks);
    expect(roll('S%', { ball: { x: 1.5 }, ticks: 1 + CRACK.backTicks }).board.cracks).toEqual([]);
  });

  test('a trapdoor rattles for three quarters of a second before it drops the ball', () => {
    const { board, level } = roll('S?', { ball: { x: 1.5 }, board: { tick: 100 }, until: 'fall' });
    const door = level.cells[1];
    expect(openingOf(door, board.tick)).toBeGreaterThan(0.6);
    expect([55, 49, 6].map((before) => isRattling(door, board.tick - before))).toEqual([false, true, true]);
  });
});

describe('floors', () => {
  test('sand stops the ball, and ice keeps its speed but halves the grip', () => {
    expect(speedOn(':', { ball: { speedX: 5 } })).toBe(0);
    expect(speedOn('~', { ball: { speedX: 5 } })).toBeGreaterThan(4.4);
    expect(speedOn('~', { ...RIGHT, ticks: 1 }) / speedOn('.', { ...RIGHT, ticks: 1 })).toBeCloseTo(0.5, 1);
  });

  test('a gem in the middle of ice, sand or a slope lies on the same', () => {
    const under = (row) => parseLevel(`${row}\nSG`).cells[1];
    expect([under('~*~').ground, under(':*:').ground, under('.*.').ground]).toEqual(['ice', 'sand', 'floor']);
    expect(under('>*>').downhill).toEqual(RIGHT);
  });

  test.each([
    ['<', -1, 0],
    ['>', 1, 0],
    ['^', 0, -1],
    ['V', 0, 1],
    ['L', -1, 0],
    ['R', 1, 0],
    ['U', 0, -1],
    ['D', 0, 1],
  ])('"%s" carries the ball its own way, and full tilt beats it', (letter, x, y) => {
    const wayOf = (tilt) => {
      const { ball } = roll(`S${letter}`, { ...tilt, ball: { x: 1.5 }, ticks: 8 });
      return [Math.sign(ball.speedX) + 0, Math.sign(ball.speedY) + 0];
    };
    expect(wayOf({})).toEqual([x, y]);
    expect(wayOf({ x: -x, y: -y })).toEqual([0 - x, 0 - y]);
  });

  test('a booster speeds the ball along the way that it was going', () => {
    const { ball } = roll('S!...', { ball: { speedX: 2 }, until: 'boost' });
    expect([ball.speedX, ball.speedY]).toEqual([13, 0]);
  });

  test.each([2, 14])('a spring throws a ball at speed %d over two cells, onto the third', (speedX) => {
    const { ball, cues } = roll('SJ O....', { ball: { speedX }, until: 'land' });
    expect(cues).toEqual(['spring', 'land']);
    expect(ball.x).toBeCloseTo(4.5, 0);
  });

  test('a portal leads to its own partner, once, and the ball keeps its speed', () => {
    const { ball, cues } = roll('SP#Q#Q#P........', { ball: { speedX: 4 }, ticks: 40 });
    expect(cues).toEqual(['portal']);
    expect(ball.x).toBeGreaterThan(8);
    expect(ball.speedX).toBeCloseTo(speedOn('.', { ball: { speedX: 4 }, ticks: 40 }));
  });
});

describe('obstacles', () => {
  test('a crate stops a gentle ball, and breaks under a fast one or a firm tilt', () => {
    expect(roll('SX..#', { ball: { speedX: 1.5 } }).cues).toEqual(['knock']);
    expect(roll('SX..#', { ball: { speedX: 4 } }).cues[0]).toBe('smash');
    expect(roll('SX..#', { x: 0.7, ball: { x: 1 - BALL_RADIUS } }).cues[0]).toBe('smash');
  });

  test('a bumper and a crab throw the ball back faster than it came', () => {
    expect(roll('S.B', { ball: { speedX: 3 }, until: 'bump' }).ball.speedX).toBeCloseTo(-7.5);
    expect(roll('S..--C', { ball: { x: 3 }, until: 'pinch' }).ball.speedX).toBeCloseTo(-4.5);
  });

  test("a windmill's arm sweeps a still ball along, and its neighbour turns the other way", () => {
    const swept = (row, x) =>
      roll(`S.....\n......\n${row}\n......`, { ball: { x, y: 1.5 }, until: 'knock' }).ball.speedX;
    expect(swept('..@...', 2.5) * swept('...@..', 3.5)).toBeLessThan(-1);
  });

  test('a moving wall pushes a ball that has room, and squashes one that has none', () => {
    const pushed = roll('S.......--M', { ball: { x: 9 }, ticks: 90 });
    expect(pushed.ball.x).toBeLessThan(7.7);
    expect(pushed.cues).not.toContain('squash');
    expect(roll('S#--M', { ball: { x: 2.5 }, ticks: 90 }).cues).toContain('squash');
  });

  test('a magnet pulls and a repeller pushes, from three cells away at most', () => {
    const speedNear = (row) => roll(row, { ticks: 10 }).ball.speedX;
    expect(speedNear('S.N')).toBeGreaterThan(0.5);
    expect(speedNear('S.Z')).toBeLessThan(-0.5);
    expect(speedNear('S..N')).toBe(0);
  });

  test('a black hole whirls a ball round and swallows it', () => {
    const field = '.......\n.......\n.......\n.S.&...\n.......\n.......\n.......';
    expect(roll(field, { ticks: 20 }).ball.y).not.toBe(3.5);
    expect(roll(field, { until: 'fall' }).board.cues).toMatchObject([{ kind: 'fall', x: 3.5, y: 3.5 }]);
  });
});

describe('locks', () => {
  test('a door opens only with every key', () => {
    expect(isCleared(roll('SK=GK', RIGHT).board)).toBe(false);
    expect(roll('SKK=G', RIGHT).cues).toEqual(['key', 'unlock', 'home']);
  });

  test('a switch lowers the red blocks and raises the blue ones, once for each visit', () => {
    expect(roll('S2Y1G', RIGHT).cues).toEqual(['switch', 'home']);
    expect(isCleared(roll('SY2G', RIGHT).board)).toBe(false);
    expect(roll('SYY2G', RIGHT).cues).toEqual(['switch', 'switch', 'home']);
    expect(roll('SY#', { x: 0.2 }).cues.filter((kind) => kind === 'switch')).toHaveLength(1);
  });

  test('a block that rises under a ball squashes it', () => {
    expect(roll('S.2.\n\nWY#', { ball: { x: 2.3 }, x: 0.3, until: 'squash' }).cues).toEqual([
      'switch',
      'squash',
    ]);
  });

  test("a timer opens the gates for the level's time, and they wait for a ball in the gateway", () => {
    expect(roll('ST.HG', RIGHT).cues).toEqual(['timer', 'home', 'shut']);
    expect(roll('gate: 2\nST.H', { ball: { x: 1.5 }, until: 'shut' }).board.tick).toBe(121);
    expect(roll('ST.H.', { ball: { x: 3.5 }, board: { gateTicks: 5 } }).cues).toEqual([]);
  });
});

describe('twins', () => {
  test('both follow the tilt, and the level ends when both are home', () => {
    expect(isCleared(roll('W...S.G', { ...RIGHT, until: 'home' }).board)).toBe(false);
    expect(isCleared(roll('W...S.G', RIGHT).board)).toBe(true);
  });

  test('one that hits the other hands over its speed', () => {
    const [first, second] = roll('S.W....', { ball: { speedX: 6 }, until: 'knock' }).board.balls;
    expect(second.speedX).toBeGreaterThan(5 * first.speedX);
  });
});
