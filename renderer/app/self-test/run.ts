// What `tiltbox start --smoke` and `tiltbox doctor --report` ask of the page.
import { describeGpu } from '../../platform/gpu.ts';
import type { Kiosk } from '../../state/services.ts';
import { hasSnapshot } from '../../state/store.ts';
import { checkGames, measureFrames, measureLatency } from './steps.ts';

type Step = (kiosk: Kiosk) => Promise<string> | string;

const SMOKE: Record<string, Step> = { worker: (kiosk) => checkGames(kiosk, 'tryWorker') };
const REPORT: Record<string, Step> = {
  ...SMOKE,
  gpu: describeGpu,
  frames: measureFrames,
  latency: measureLatency,
  ai: (kiosk) => checkGames(kiosk, 'measureAi'),
};

export async function runSelfTest(kiosk: Kiosk, kind: string): Promise<void> {
  const { store, link } = kiosk;
  while (!hasSnapshot(store.getState()) || !document.body.dataset.screen)
    await new Promise(requestAnimationFrame);
  for (const [step, run] of Object.entries(kind === 'report' ? REPORT : SMOKE)) {
    try {
      link.send({ type: 'selftest', step, ok: true, detail: (await run(kiosk)).slice(0, 500) });
    } catch (error) {
      link.send({ type: 'selftest', step, ok: false, detail: String(error).slice(0, 500) });
    }
  }
  link.send({ type: 'selftest', step: 'done', ok: true, detail: '' });
}
