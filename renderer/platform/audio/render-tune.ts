import type { Tune } from '../../../apps/kit/music.ts';
import { DRUMS, renderNote } from './instruments.ts';
import { type Note, notesOf, type Part, secondsOf } from './notation.ts';
import { renderSound, type Samples } from './synth.ts';

/** Half the usual rate halves the memory, and the instruments have little above 10 kHz to lose. */
export const TUNE_RATE = 24_000;
/** Every tune is brought to this root-mean-square level, so that none is louder than another. */
const LEVEL = 0.12;
const BALANCE: Readonly<Record<Part, number>> = { melody: 1, harmony: 0.52, bass: 0.72, drums: 0.95 };
/** The melody's echoes, as beats later and share of the level. */
const ECHOES = [
  [0, 1],
  [0.75, 0.17],
  [1.5, 0.06],
] as const;

/** What rings past the loop's end is added to its start, so the loop has no seam. */
function mixIn(loop: Samples, samples: Samples, start: number, gain: number): void {
  for (let index = 0, at = start % loop.length; index < samples.length; index++, at++) {
    if (at === loop.length) at = 0;
    loop[at] = (loop[at] ?? 0) + (samples[index] ?? 0) * gain;
  }
}

export function rootMeanSquare(samples: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < samples.length; index++) sum += (samples[index] ?? 0) ** 2;
  return Math.sqrt(sum / samples.length);
}

/** One lap of the tune, in mono. */
export function renderTune(tune: Tune): Samples {
  const loop = new Float32Array(Math.round(secondsOf(tune) * TUNE_RATE));
  // A tune has few different notes, so each is worked out once.
  const rendered = new Map<string, Samples>();
  function samplesOf({ sound, forSeconds }: Note): Samples {
    const isDrum = typeof sound === 'string';
    const name = isDrum ? sound : `${sound.instrument} ${sound.key} ${forSeconds.toFixed(3)}`;
    const samples =
      rendered.get(name) ??
      (isDrum
        ? renderSound(DRUMS[sound] ?? [], TUNE_RATE)
        : renderNote(sound.instrument, sound.key, forSeconds, TUNE_RATE));
    rendered.set(name, samples);
    return samples;
  }

  for (const note of notesOf(tune)) {
    for (const [beats, share] of note.part === 'melody' ? ECHOES : ECHOES.slice(0, 1)) {
      const start = Math.round((note.atSeconds + (beats * 60) / tune.beatsPerMinute) * TUNE_RATE);
      mixIn(loop, samplesOf(note), start, note.gain * BALANCE[note.part] * share);
    }
  }
  const gain = LEVEL / (rootMeanSquare(loop) || 1);
  for (let index = 0; index < loop.length; index++) loop[index] = (loop[index] ?? 0) * gain;
  return loop;
}
