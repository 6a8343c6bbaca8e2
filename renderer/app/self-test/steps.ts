import { loadGame } from '../../play/load-game.ts';
import type { Kiosk } from '../../state/services.ts';

const FRAMES = 300;
const PRESSES = 30;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function summary(samplesMs: number[]): string {
  const sorted = [...samplesMs].sort((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1) ?? '?';
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

/** Runs that check of every game that has one. */
export async function checkGames({ store }: Kiosk, check: 'tryWorker' | 'measureAi'): Promise<string> {
  const lines: string[] = [];
  for (const { id } of store.getState().catalogue) {
    const checks = await (await loadGame(store, id)).selfTest?.();
    if (checks) lines.push(await checks[check]());
  }
  if (lines.length === 0) throw new Error('No game has a worker to check.');
  return lines.join('; ');
}

/** Attract mode draws a game across the whole screen, and stores nothing. */
export async function measureFrames({ store }: Kiosk): Promise<string> {
  store.setState({ screen: 'attract' });
  await sleep(1000);
  const intervalsMs: number[] = [];
  for (let lastMs = await nextFrame(); intervalsMs.length < FRAMES;) {
    const nowMs = await nextFrame();
    intervalsMs.push(nowMs - lastMs);
    lastMs = nowMs;
  }
  const { gameId } = store.getState();
  store.setState({ screen: 'menu' });
  return `${gameId} at ${innerWidth}x${innerHeight}: ${summary(intervalsMs)} between frames`;
}

export async function measureLatency({ input }: Kiosk): Promise<string> {
  const samplesMs: number[] = [];
  while (samplesMs.length < PRESSES) {
    await sleep(100 + Math.random() * 50);
    const pressedMs = performance.now();
    input.click('right');
    await nextFrame();
    await sleep(0);
    samplesMs.push(performance.now() - pressedMs);
  }
  return `menu press to painted frame, inside the page: ${summary(samplesMs)}`;
}
