import { expect, test } from 'vitest';
import { connect4 } from './connect4/rules.ts';
import { hintsFor } from './connect4/view/hints.ts';
import adventure from './jumper/view/adventure.game.tsx';
import jumper from './jumper/view/jumper.game.tsx';
import { startRun } from './kit/run.ts';
import { say } from './kit/say.ts';
import marble from './marble/view/marble.game.tsx';
import sumo from './sumo/view/sumo.game.tsx';

const GAMES = { adventure, jumper, marble, sumo };

function start(game, options) {
  const box = { hints: [], hums: [], tilt: { x: 0, y: 0 } };
  const play = game.play(startRun(game.rules, 1, options), {
    assets: [],
    rivals: [],
    setHints: (hints) => (box.hints = hints),
    hum() {
      const index = box.hums.push(0) - 1;
      return { set: (gain) => (box.hums[index] = gain) };
    },
    tilt: (player) => (player === 1 ? box.tilt : { x: 0, y: 0 }),
    held: () => false,
    preference() {},
    output() {},
    sound() {},
  });
  return { box, play };
}

const barOf = (hints) => hints.map(({ control, label }) => `${control} ${say(label)}`).join(', ');

test.each([
  ['adventure', '', 'leftRight or, tilt Steer, a Shoot'],
  ['jumper', 'solo', 'leftRight or, tilt Steer'],
  ['jumper', 'race', 'leftRight or, tilt Steer, leftRight P2'],
  ['jumper', 'split', 'leftRight P1, tilt P2'],
  ['marble', 'arcade', 'stick or, tilt Roll'],
])("%s's hint bar says each thing once: %s", (id, mode, bar) => {
  expect(barOf(start(GAMES[id], { mode }).box.hints)).toBe(bar);
});

test("Connect 4's hint bar says each thing once while colours are fixed", () => {
  const hints = hintsFor(connect4.start(1, { players: '2' }), { boardPrompt: 'fixing' });
  expect(barOf(hints)).toBe('difficulty or, up Take back, b Cancel');
});

test('Sumo falls silent when its last player leaves, and nothing moves', () => {
  const { box, play } = start(sumo, {});
  play.press('a', 1);
  box.tilt = { x: 0.5, y: 0 };
  for (let tick = 0; tick < 20; tick++) play.tick();
  expect(Math.max(...box.hums)).toBeGreaterThan(0);

  play.playerLeft(1);
  play.tick();
  expect(box.hums).toEqual([0, 0]);
});
