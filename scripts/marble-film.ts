// Films the README's moving picture. A bot tilts the built game through a serial line, as a sensor would.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPlayer, EXPERT_PLAYER } from '../apps/marble/bot/human-bot.ts';
import { marble, trialOptions } from '../apps/marble/rules.ts';
import { tiltOf, toEvent } from '../apps/marble/steering.ts';
import { dipped } from '../e2e/rigs/boards/board.ts';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { holdFrames } from '../e2e/rigs/frames.ts';
import { startKiosk } from '../e2e/rigs/kiosk.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';
import type { Tilt } from '../firmware-protocol/action.ts';
import { SEED } from './pictures/scene.ts';
import { openLeaningBox } from './screenshots/leaning-box.ts';
import { PREFERENCES, startTrial } from './screenshots/scenes.ts';

const FILE = 'docs/images/marble-tilt.gif';
const LEVEL = 0;
const FULL_TILT_DEGREES = 30;
const TICKS_PER_PICTURE = 4;
const MOST_TICKS = 600;
/** The ball is seen to sink before the film starts again. */
const TICKS_AFTER_GOAL = 24;
/** Long enough for the host's filter to follow the sensor. */
const SETTLE_MS = 30;

/** Runs in the page, and keeps the latest tilt that the host has sent. */
const NOTE_TILT = `window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener('message', ({ data }) => {
      const { action } = JSON.parse(data);
      if (action?.type === 'tilt') window.latestTilt = action;
    });
  }
};`;

const readingAt = ({ x, y }: Tilt): string => `ACC ${dipped(x, -y).map(Math.round).join(' ')}`;

const folder = mkdtempSync(join(tmpdir(), 'tiltbox-film-'));
const browser = await launchChromium();
const kiosk = await startKiosk(chromiumShell(browser), {
  seed: SEED,
  size: { width: 480, height: 288 },
  settings: { muted: true, preferences: PREFERENCES },
  preparePage: (page) => Promise.all([holdFrames(page), page.addInitScript(NOTE_TILT)]),
});
let degrees: Tilt = { x: 0, y: 0 };
const sensor = setInterval(() => kiosk.send(readingAt(degrees)), 5);
try {
  await kiosk.tell({ type: 'wiring', wiring: { wizard: 'declined' } });
  await startTrial(kiosk, LEVEL);
  const photograph = await openLeaningBox(browser);
  const bot = createPlayer(EXPERT_PLAYER, SEED);
  // The bot cannot see the canvas, so it watches a copy of the run that is given the same tilt as the page.
  // The copy's first step is the tap that started the clock.
  let state = marble.step(marble.start(0, trialOptions(LEVEL)), '0,10');
  await kiosk.page.evaluate('stepFrames(1)');
  for (let tick = 0, ticksOver = 0; ticksOver < TICKS_AFTER_GOAL; tick++) {
    if (tick > MOST_TICKS) throw new Error('The bot did not reach the flag. Try another seed.');
    const { x, y } = tiltOf(bot(state));
    degrees = { x: x * FULL_TILT_DEGREES, y: y * FULL_TILT_DEGREES };
    await sleep(SETTLE_MS);
    const given = await kiosk.page.evaluate<Tilt>('stepFrames(1), window.latestTilt ?? { x: 0, y: 0 }');
    if (marble.status(state).over) ticksOver++;
    else state = marble.step(state, toEvent({ x: given.x, y: -given.y }));
    if (tick % TICKS_PER_PICTURE > 0) continue;
    const picture = await photograph(await kiosk.page.screenshot(), degrees);
    writeFileSync(join(folder, `${tick / TICKS_PER_PICTURE}.png`), picture);
  }
} finally {
  clearInterval(sensor);
  await kiosk.close();
  await browser.close();
}

// Flat colours with no dithering keep the file small.
const palette = 'split[a][b];[a]palettegen=max_colors=64[p];[b][p]paletteuse=dither=none';
const input = ['-framerate', `${60 / TICKS_PER_PICTURE}`, '-i', join(folder, '%d.png')];
execFileSync('ffmpeg', ['-v', 'error', '-y', ...input, '-filter_complex', palette, FILE]);
execFileSync('gifsicle', ['--batch', '-O3', '--lossy=60', FILE]);
rmSync(folder, { recursive: true });
