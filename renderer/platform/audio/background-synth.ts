// Runs the synthesiser in a worker, so that no frame ever waits for it.
import type { Tune } from '../../../apps/kit/music.ts';
import type { Sound, Voice } from '../../../apps/kit/sound.ts';
import type { Samples } from './synth.ts';

export type Job = { sound: Sound } | { voice: Voice } | { tune: Tune };

export interface Rendered {
  samples: Samples;
  rate: number;
}

export interface BackgroundSynth {
  /** Jobs are done in order. It resolves to nothing if the job failed or was stopped. */
  render(job: Job): Promise<AudioBuffer | undefined>;
  /** Ends the worker and frees its memory. The next job starts another. */
  stop(): void;
}

/** A tune is megabytes long, and copying it all at once would cost a frame. */
const SAMPLES_PER_COPY = 30_000;
const COPY_EVERY_MS = 17;
/** A worker takes megabytes, and a game's sounds are all asked for at once, so it ends after this long with no job. */
const IDLE_MS = 1500;

async function bufferOf({ samples, rate }: Rendered): Promise<AudioBuffer> {
  const buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate: rate });
  for (let from = 0; from < samples.length; from += SAMPLES_PER_COPY) {
    if (from > 0) await new Promise((resolve) => setTimeout(resolve, COPY_EVERY_MS));
    buffer.copyToChannel(samples.subarray(from, from + SAMPLES_PER_COPY), 0, from);
  }
  // This frees the copy now, and not at the next full collection.
  samples.buffer.transfer(0);
  return buffer;
}

/** A sound that cannot be made is reported, and never ends a game. */
export function createBackgroundSynth(report: (problem: string) => void): BackgroundSynth {
  let worker: Worker | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  const waiting: ((buffer?: Promise<AudioBuffer>) => void)[] = [];

  function stop(): void {
    clearTimeout(idleTimer);
    worker?.terminate();
    worker = undefined;
    for (const answer of waiting.splice(0)) answer();
  }

  function start(): Worker {
    const started = new Worker(new URL('./synth.worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }: MessageEvent<Rendered | Error>) => {
      if (data instanceof Error) report(`A sound could not be made: ${data.message}`);
      waiting.shift()?.(data instanceof Error ? undefined : bufferOf(data));
      if (waiting.length === 0) idleTimer = setTimeout(stop, IDLE_MS);
    };
    started.onerror = (event) => {
      event.preventDefault();
      report('The synthesiser stopped.');
      stop();
    };
    return started;
  }

  return {
    render: (job) =>
      new Promise<AudioBuffer | undefined>((resolve) => {
        clearTimeout(idleTimer);
        (worker ??= start()).postMessage(job);
        waiting.push(resolve);
      }),
    stop,
  };
}
