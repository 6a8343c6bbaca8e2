import { messageOf } from '../system/errors.ts';
import { launch, type Launch } from './launch.ts';

/** For each step after the menu has drawn. Until then the launcher's own limit holds. */
const STEP_LIMIT_SECONDS = 120;

const PAGE_STEPS = { smoke: ['worker'], report: ['worker', 'gpu', 'frames', 'latency', 'ai'] };

export interface SelfTestStep {
  /** `menu`, then the page's own: `worker`, and for a report `gpu`, `frames`, `latency` and `ai`. */
  step: string;
  ok: boolean;
  detail: string;
}

/** Opens the kiosk, has the page test itself, and closes it. Never rejects: a step that was not reached has failed. */
export async function runSelfTest(
  kind: 'smoke' | 'report',
  options: Omit<Launch, 'selfTest' | 'message'>,
): Promise<SelfTestStep[]> {
  const startedMs = performance.now();
  const results = new Map<string, SelfTestStep>();
  const finished = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let cause = 'the kiosk was closed first';

  function finish(why: string): void {
    cause = why;
    finished.abort();
  }

  function record(result: SelfTestStep): void {
    // A page that keeps crashing and starting over must not keep the test alive.
    if (results.has(result.step)) return;
    results.set(result.step, result);
    clearTimeout(timer);
    timer = setTimeout(finish, STEP_LIMIT_SECONDS * 1000, `no answer in ${STEP_LIMIT_SECONDS} s`);
  }

  options.stop.addEventListener('abort', () => finish('interrupted'));
  try {
    await launch({
      ...options,
      selfTest: kind,
      stop: finished.signal,
      message(message, shellTitle) {
        if (message.type === 'ready') {
          const detail = `drawn by ${shellTitle} after ${Math.round(performance.now() - startedMs)} ms`;
          record({ step: 'menu', ok: true, detail });
        } else if (message.type === 'selftest') {
          if (message.step === 'done') finish('the page left it out');
          else record({ step: message.step, ok: message.ok, detail: message.detail });
        }
      },
    });
  } catch (error) {
    cause = messageOf(error);
  }
  clearTimeout(timer);

  const steps = [...new Set(['menu', ...PAGE_STEPS[kind], ...results.keys()])];
  const firstMissing = steps.find((step) => !results.has(step));
  return steps.map(
    (step) => results.get(step) ?? { step, ok: false, detail: step === firstMissing ? cause : 'not reached' },
  );
}
