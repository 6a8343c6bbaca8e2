import { renderTune, TUNE_RATE } from './render-tune.ts';
import { EFFECT_RATE, renderSound, renderVoice } from './synth.ts';
import type { Job, Rendered } from './background-synth.ts';

function render(job: Job): Rendered {
  if ('tune' in job) return { samples: renderTune(job.tune), rate: TUNE_RATE };
  return { samples: 'voice' in job ? renderVoice(job.voice) : renderSound(job.sound), rate: EFFECT_RATE };
}

onmessage = ({ data }: MessageEvent<Job>): void => {
  try {
    const rendered = render(data);
    postMessage(rendered, { transfer: [rendered.samples.buffer] });
  } catch (error) {
    postMessage(error instanceof Error ? error : new Error(String(error)));
  }
};
