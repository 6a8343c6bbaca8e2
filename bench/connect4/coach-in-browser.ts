import type { Browser } from '@playwright/test';
import type { Position } from '../../apps/connect4/board.ts';
import { startKiosk } from '../../e2e/rigs/kiosk.ts';
import { chromiumShell } from '../../e2e/rigs/shell.ts';

/** Notes when the coach's worker is asked for, and when the coach has written over every open column. */
const WATCH_TAGS = `
  window.Worker = class extends Worker {
    constructor(...args) {
      const startedMs = performance.now();
      super(...args);
      // The synthesiser has workers too.
      if (!String(args[0]).includes('search.worker')) return;
      new MutationObserver(() => {
        const verdicts = [...document.querySelectorAll('.c4-tag[data-verdict]')].map((tag) => tag.dataset.verdict);
        if (verdicts.length > 0 && !verdicts.includes('?')) window.coachMs ??= performance.now() - startedMs;
      }).observe(document.querySelector('.c4-columns'), { subtree: true, attributes: true });
    }
  };`;

const SPIN = `(() => {
  const startedMs = performance.now();
  let sum = 1;
  for (let step = 0; step < 3e7; step++) sum = Math.imul(sum, 31) + step | 0;
  return [performance.now() - startedMs, sum];
})()`;
const SPIN_IN_WORKER = `new Promise((resolve) => {
  const source = new Blob([${JSON.stringify(`postMessage(${SPIN})`)}], { type: 'text/javascript' });
  new Worker(URL.createObjectURL(source)).onmessage = ({ data }) => resolve(data);
})`;

/** How many times longer a loop takes under Chromium's throttling, in the page and in a worker. */
export async function slowdowns(browser: Browser, rate: number): Promise<{ page: number; worker: number }> {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  async function fastestMs(script: string, rate: number): Promise<number> {
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    const times = [];
    for (let round = 0; round < 3; round++) times.push((await page.evaluate<[number]>(script))[0]);
    return Math.min(...times);
  }
  const slowdown = async (script: string): Promise<number> =>
    (await fastestMs(script, rate)) / (await fastestMs(script, 1));
  const result = { page: await slowdown(SPIN), worker: await slowdown(SPIN_IN_WORKER) };
  await page.context().close();
  return result;
}

/** Switches the coach on in mid-game, so that its worker has still to start, and times it up to the last tag. */
export async function coldCoachMs(browser: Browser, position: Position): Promise<number> {
  const kiosk = await startKiosk(chromiumShell(browser), { seed: 1 });
  try {
    await kiosk.play('connect4', { Players: '2' });
    await kiosk.page.keyboard.type(position);
    await kiosk.page.locator(`.c4-board[data-position="${position}"]`).waitFor();
    await kiosk.page.evaluate(WATCH_TAGS);
    await kiosk.press('start');
    await kiosk.setRow('Coach', 'On');
    await kiosk.press('start');
    return Number(
      await (await kiosk.page.waitForFunction(() => (window as { coachMs?: number }).coachMs)).jsonValue(),
    );
  } finally {
    await kiosk.close();
  }
}
