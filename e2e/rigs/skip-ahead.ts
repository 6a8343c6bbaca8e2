// A clock for the page that runs as usual, and can also be run ahead with every timer and frame on the way.
// Playwright's own clock is too slow for this, and keeps a script in the page for each time that it is moved.
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    /** Outside play there are fewer frames, which slows the demos down, unless `isInFull`. */
    skipAhead(ms: number, isInFull: boolean): Promise<void>;
    /** How many timeouts and intervals are waiting. */
    timerCount(): number;
  }
}

/** From one frame to the next, skipped or not. It is the most that the game's loop catches up, which is four ticks. */
const STEP_MS = 4000 / 60;
const IDLE_STEP_MS = 400;

interface Timer {
  run(): void;
  dueMs: number;
  everyMs?: number;
  handle?: number;
}

/** Runs in the page, before its own code. */
function installClock(stepMs: number, idleStepMs: number): void {
  if (window !== top) return;
  const realNow = performance.now.bind(performance);
  const realTimeout = window.setTimeout.bind(window);
  const realClear = window.clearTimeout.bind(window);
  const timers = new Map<number, Timer>();
  const frames = new Map<number, FrameRequestCallback>();
  let skippedMs = 0;
  let lastId = 0;
  let isFrameAsked = false;
  const now = (): number => realNow() + skippedMs;

  function attempt(run: () => void): void {
    try {
      run();
    } catch (error) {
      reportError(error);
    }
  }

  function arm(id: number, timer: Timer): void {
    realClear(timer.handle);
    timer.handle = realTimeout(fire, timer.dueMs - now(), id);
  }

  function clear(id: number): void {
    realClear(timers.get(id)?.handle);
    timers.delete(id);
  }

  function fire(id: number): void {
    const timer = timers.get(id);
    if (!timer) return;
    if (timer.everyMs === undefined) clear(id);
    else arm(id, Object.assign(timer, { dueMs: Math.max(now(), timer.dueMs + timer.everyMs) }));
    attempt(timer.run);
  }

  const starter =
    (repeats: boolean) =>
    (run: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): number => {
      const timer = { run: () => run(...args), dueMs: now() + ms, everyMs: repeats ? ms : undefined };
      timers.set(++lastId, timer);
      arm(lastId, timer);
      return lastId;
    };

  function drawFrame(): void {
    const nowMs = now();
    for (const [id, draw] of [...frames]) if (frames.delete(id)) attempt(() => draw(nowMs));
  }

  function requestFrame(draw: FrameRequestCallback): number {
    if (!isFrameAsked) realTimeout(() => ((isFrameAsked = false), drawFrame()), stepMs);
    isFrameAsked = true;
    frames.set(++lastId, draw);
    return lastId;
  }

  const contexts = new WeakMap<HTMLCanvasElement, CanvasRenderingContext2D>();
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply(getContext, canvas: HTMLCanvasElement, args) {
      const context: unknown = Reflect.apply(getContext, canvas, args);
      if (context instanceof CanvasRenderingContext2D) contexts.set(canvas, context);
      return context;
    },
  });

  /** All of the drawing code runs, but inside an empty clip, since filling pixels is most of a frame's cost. */
  function drawUnseenFrame(): void {
    const shown = [...document.querySelectorAll('canvas')].flatMap((canvas) => contexts.get(canvas) ?? []);
    for (const context of shown) {
      context.save();
      context.clip(new Path2D());
    }
    drawFrame();
    for (const context of shown) context.restore();
  }

  const { port1, port2 } = new MessageChannel();
  let skipping = Promise.resolve();

  async function skip(ms: number, isInFull: boolean): Promise<void> {
    for (let leftMs = ms; leftMs > 0;) {
      const isPlaying = document.body.dataset.screen === 'playing';
      const nextMs = Math.min(leftMs, isPlaying || isInFull ? stepMs : idleStepMs);
      skippedMs += nextMs;
      leftMs -= nextMs;
      const due = [...timers].filter(([, { dueMs }]) => dueMs <= now());
      for (const [id] of due.sort(([, a], [, b]) => a.dueMs - b.dueMs)) fire(id);
      drawUnseenFrame();
      // React, the link and the workers each get their turn between two frames.
      await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
    }
    for (const [id, timer] of timers) arm(id, timer);
  }

  performance.now = now;
  Object.assign(window, {
    setTimeout: starter(false),
    setInterval: starter(true),
    clearTimeout: clear,
    clearInterval: clear,
    requestAnimationFrame: requestFrame,
    cancelAnimationFrame: (id: number) => void frames.delete(id),
    skipAhead: (ms: number, isInFull: boolean) => (skipping = skipping.then(() => skip(ms, isInFull))),
    timerCount: () => timers.size,
  });
}

/** A kiosk's `preparePage`. It gives the page `window.skipAhead`. */
export async function allowSkipping(page: Page): Promise<void> {
  await page.addInitScript(`(${installClock.toString()})(${STEP_MS}, ${IDLE_STEP_MS});`);
}

/** A dropped-in game runs in real time in a process of its own, and would be taken for hung if the page outran it. */
const LONGEST_WAIT_FOR_FRAME_MS = 100;

export async function skipAhead(page: Page, ms: number, isInFull = false): Promise<void> {
  if (page.frames().length > 1) await page.waitForTimeout(Math.min(ms, LONGEST_WAIT_FOR_FRAME_MS));
  else await page.evaluate((asked) => window.skipAhead(asked.ms, asked.isInFull), { ms, isInFull });
}
