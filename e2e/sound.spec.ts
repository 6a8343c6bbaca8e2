import { readdirSync } from 'node:fs';
import { settingsSchema } from '../electron/ipc/settings.ts';
import { GAME_IDS, skipTime, withClock } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

/** Keeps the sources that are playing, and every gain between each and the speaker. */
function spy() {
  const next = new Map();
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (into) {
    next.set(this, into);
    return connect.call(this, into);
  };
  const playing = new Set();
  const effects = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    playing.add(this);
    if (!this.loop) effects.push(this);
    this.addEventListener('ended', () => playing.delete(this));
    start.call(this);
  };
  const gainOf = (node) => (node ? (node.gain?.value ?? 1) * gainOf(next.get(node)) : 1);
  /** The gain of the latest effect, if one has played since the last call. */
  window.effectGain = () => {
    const latest = effects.splice(0).at(-1);
    return latest ? gainOf(latest) : 0;
  };
  window.loops = () =>
    [...playing]
      .filter(({ loop, context }) => loop && context.state === 'running')
      .map((source) => ({ seconds: Math.round(source.buffer.duration), gain: gainOf(source) }));
}

const tunes = async ({ page }) =>
  (await page.evaluate(() => window.loops())).filter(({ seconds }) => seconds > 30);
const lengths = async (kiosk) => (await tunes(kiosk)).map(({ seconds }) => seconds);
const gain = async (kiosk) => (await tunes(kiosk))[0]?.gain;
/** The default volume and music volume. */
const FULL = 0.49 * 0.49 * 0.6;
/** The default volume, less the mixer's headroom. */
const EFFECT = 0.49 * 0.4;

test('one tune plays at a time, ducks under an effect, quietens in a pause and stops in attract mode', async ({
  boot,
}) => {
  const kiosk = await boot({
    isInFull: true,
    settings: { attractAfterSeconds: 300 },
    preparePage: async (page) => (await withClock(page), page.addInitScript(spy)),
  });
  await expect.poll(() => lengths(kiosk)).toEqual([64]);
  await kiosk.play('2048');
  await expect.poll(() => lengths(kiosk)).toEqual([80]);
  await expect.poll(() => gain(kiosk)).toBeCloseTo(FULL, 2);
  await expect
    .poll(async () => (await kiosk.press('left', 'right'), gain(kiosk)), { intervals: [20] })
    .toBeLessThan(0.7 * FULL);
  await kiosk.press('start');
  await expect.poll(() => gain(kiosk)).toBeCloseTo(0.35 * FULL, 2);
  await expect
    .poll(async () => (await skipTime(kiosk, 60), kiosk.screen()), { intervals: [0] })
    .toBe('attract');
  await expect.poll(() => lengths(kiosk)).toEqual([]);
  await kiosk.press('a');
  await expect.poll(() => lengths(kiosk)).toEqual([64]);
});

test('every game names a tune of its own', async ({ boot }) => {
  const { page } = await boot();
  const files = readdirSync('dist/web/assets');
  const chunks = GAME_IDS.map((id) =>
    files.find((name) => name.startsWith(`${id}.game-`) && name.endsWith('.js')),
  );
  const named = await page.evaluate(
    (names) =>
      Promise.all(names.map(async (name) => JSON.stringify((await import(`/assets/${name}`)).default.music))),
    chunks,
  );
  expect(new Set(named.filter(Boolean)).size).toBe(GAME_IDS.length);
});

test("the music's own volume turns it down and off, and leaves the effects as they are", async ({ boot }) => {
  const kiosk = await boot({ settings: { musicVolume: 3 }, preparePage: (page) => page.addInitScript(spy) });
  const effectGain = async () => (await kiosk.press('right'), kiosk.page.evaluate(() => window.effectGain()));
  await expect.poll(() => gain(kiosk)).toBeCloseTo((FULL * 9) / 49, 3);
  await expect.poll(effectGain).toBeCloseTo(EFFECT, 2);
  await kiosk.tell({ type: 'settings', settings: settingsSchema.parse({ musicVolume: 0 }) });
  await expect.poll(() => lengths(kiosk)).toEqual([]);
  await expect.poll(effectGain).toBeCloseTo(EFFECT, 2);
});
