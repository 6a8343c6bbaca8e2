import { readdirSync } from 'node:fs';
import { GAMES } from '../apps/index.ts';
import { playBack } from '../apps/kit/replay.ts';
import { LEVEL_COUNT, LEVEL_TEXTS, LEVELS_PER_WORLD } from '../apps/marble/levels/index.ts';
import { trialOptions } from '../apps/marble/rules.ts';
import { loadRules } from '../electron/cli/replay/load-rules.ts';
import { expect, test } from './rigs/test.ts';

const LAST_OF_EACH_WORLD = Array.from(
  { length: LEVEL_COUNT / LEVELS_PER_WORLD },
  (_, world) => (world + 1) * LEVELS_PER_WORLD - 1,
);

/** The runs of each game besides its demo. `people` is how many of the four seats the bot plays for. */
const MODES = {
  marble: [
    { options: { mode: 'arcade' } },
    ...LAST_OF_EACH_WORLD.map((level) => ({ options: trialOptions(level) })),
    { options: trialOptions(LEVEL_TEXTS[1]) },
  ],
  adventure: [{ options: { course: 'daily' }, seed: 20270131, most: 12_000 }],
  sumo: [
    { options: {}, people: 1, most: 12_000 },
    { options: { marbles: '4', bots: 'fierce' }, people: 2, most: 12_000 },
  ],
};

/** Runs in the page, on the very code that the kiosk loads. */
async function recordBot({ chunk, options, people, seed = 42, most = 3000 }) {
  const { rules, demo } = (await import(`/assets/${chunk}`)).default;
  let draw = 7;
  const next = () => (draw = (draw * 48271) % 2147483647) / 2147483647;
  const below = (count) => Math.floor(next() * count);
  const random = { next, below, pick: (items) => items[below(items.length)] };
  const forPeople = (event) => event.split('.').fill('', people).join('.');
  const events = [];
  let state = rules.start(seed, options ?? demo.options);
  while (events.length < most && !rules.status(state).over) {
    const event = demo.bot(state, random);
    events.push(people ? forPeople(event) : event);
    state = rules.step(state, events.at(-1));
  }
  const replay = {
    version: 1,
    rules: rules.version,
    seed,
    options: options ?? demo.options,
    events: events.join(' '),
  };
  return { replay, state: JSON.stringify(state), status: rules.status(state) };
}

test('a run of each game and mode recorded in the browser replays to the same score and state in Node @long', async ({
  boot,
}) => {
  const { page } = await boot();
  for (const listing of GAMES) {
    const rules = await loadRules(listing);
    const chunk = readdirSync('dist/web/assets').find(
      (name) => name.startsWith(`${listing.id}.game-`) && name.endsWith('.js'),
    );
    for (const mode of [{}, ...(MODES[listing.id] ?? [])]) {
      const name = `${listing.id} ${JSON.stringify(mode).slice(0, 80)}`;
      const { replay, state, status } = await page.evaluate(recordBot, { chunk, ...mode });
      const inNode = playBack(rules, replay);
      expect(rules.status(inNode), name).toEqual(status);
      expect(JSON.stringify(inNode), name).toBe(state);
      // A match of Sumo has no score, so there it is the rounds won that show real play.
      const hasWins = inNode.seats?.some((seat) => seat?.wins > 0);
      expect(status.score > 0 || status.over || hasWins, name).toBe(true);
    }
  }
});
