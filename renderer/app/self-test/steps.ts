import { createThinker } from '../../../apps/connect4/view/thinker.ts';
import type { Kiosk } from '../../state/services.ts';

const FRAMES = 300;
const PRESSES = 30;
const LATE_POSITION = '2252576253462244111563365343671351441';
const MIDDLE_POSITIONS = ['32751571231557', '2416615552', '1616621455211'];

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function summary(samplesMs: number[]): string {
  const sorted = [...samplesMs].sort((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1) ?? '?';
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

/** Has the real Connect 4 worker and kernel find the best column of each position. */
function bestColumns(positions: readonly string[]): Promise<number[]> {
  return new Promise((resolve, reject) => {
    const columns: number[] = [];
    const thinker = createThinker((finding) => {
      if (finding.kind === 'move') columns.push(finding.column);
      askNext();
    }, reject);
    function askNext(): void {
      const position = positions[columns.length];
      if (position) return void thinker.setTask({ kind: 'move', position, level: 'perfect', seed: 1 });
      thinker.dispose();
      resolve(columns);
    }
    askNext();
  });
}

export async function tryWorker(): Promise<string> {
  const [column] = await bestColumns([LATE_POSITION]);
  return `the Connect 4 solver answered column ${column}`;
}

export async function measureAi(): Promise<string> {
  const startedMs = performance.now();
  await bestColumns(MIDDLE_POSITIONS);
  const tookMs = Math.round(performance.now() - startedMs);
  const cores = navigator.hardwareConcurrency;
  return `${MIDDLE_POSITIONS.length} perfect Connect 4 moves in ${tookMs} ms, start-up included; ${cores} cores`;
}

export function describeGpu(): string {
  const gl = document.createElement('canvas').getContext('webgl');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  if (!gl || !info) return 'none; drawing in software';
  const name = String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL));
  return /swiftshader|llvmpipe/i.test(name) ? `none; drawing in software (${name})` : name;
}

/** Attract mode draws the jumper across the whole screen, and stores nothing. */
export async function measureFrames({ store }: Kiosk): Promise<string> {
  store.setState({ gameId: 'jumper', screen: 'attract' });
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
