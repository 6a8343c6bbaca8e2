import { readdirSync } from 'node:fs';
import { playBack } from '../apps/kit/replay.ts';
import { RULES as TILE_RULES } from '../apps/2048/rules.ts';
import { connect4 } from '../apps/connect4/rules.ts';
import { flappy } from '../apps/flappy/rules.ts';
import { jumper } from '../apps/jumper/rules.ts';
import { expect, test } from './rigs/test.ts';

const RULES = { 2048: TILE_RULES.classic, p2048: TILE_RULES.p2048, connect4, jumper, flappy };

/** Runs in the page, on the very code that the kiosk loads. */
async function recordBot(chunk) {
  const { rules, demo } = (await import(`/assets/${chunk}`)).default;
  let seed = 7;
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const below = (count) => Math.floor(next() * count);
  const random = { next, below, pick: (items) => items[below(items.length)] };
  const events = [];
  let state = rules.start(42, demo.options);
  while (events.length < 3000 && !rules.status(state).over) {
    events.push(demo.bot(state, random));
    state = rules.step(state, events.at(-1));
  }
  const replay = { version: 1, seed: 42, options: demo.options, events: events.join(' ') };
  return { replay, state: JSON.stringify(state), status: rules.status(state) };
}

test('a run of each game recorded in the browser replays to the same score and state in Node', async ({
  boot,
}) => {
  const { page } = await boot();
  for (const [id, rules] of Object.entries(RULES)) {
    const chunk = readdirSync('dist/web/assets').find(
      (name) => name.startsWith(`${id}.game-`) && name.endsWith('.js'),
    );
    const { replay, state, status } = await page.evaluate(recordBot, chunk);
    const inNode = playBack(rules, replay);
    expect(rules.status(inNode), id).toEqual(status);
    expect(JSON.stringify(inNode), id).toBe(state);
    expect(status.score > 0 || status.over, id).toBe(true);
  }
});
