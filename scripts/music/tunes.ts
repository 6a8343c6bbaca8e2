import { existsSync, readdirSync } from 'node:fs';
import type { Tune } from '../../apps/kit/music.ts';
import { rootMeanSquare, TUNE_RATE } from '../../renderer/platform/audio/render-tune.ts';
import { MENU_MUSIC } from '../../renderer/platform/menu-music.ts';

/** The menu's tune and every export of an `apps/<game>/music.ts`, by a name that suits a file. */
export async function findTunes(): Promise<Record<string, Tune>> {
  const tunes: Record<string, Tune> = { menu: MENU_MUSIC };
  for (const folder of readdirSync('apps').filter((name) => existsSync(`apps/${name}/music.ts`))) {
    const exported = (await import(`../../apps/${folder}/music.ts`)) as Record<string, Tune>;
    for (const [name, tune] of Object.entries(exported)) {
      tunes[name === 'MUSIC' ? folder : `${folder}-${name.replace('_MUSIC', '').toLowerCase()}`] = tune;
    }
  }
  return tunes;
}

/** Levels are in decibels below full scale. */
export interface Measures {
  seconds: number;
  peakDb: number;
  /** The root-mean-square levels of the quietest and loudest four seconds. */
  quietestDb: number;
  loudestDb: number;
  /** The step from the last sample to the first, as a share of the largest step in the 10 ms around it. */
  seam: number;
}

const decibels = (level: number): number => 20 * Math.log10(level);

export function measure(samples: Float32Array): Measures {
  const stretch = 4 * TUNE_RATE;
  const levels = Array.from({ length: Math.floor(samples.length / stretch) }, (_, index) =>
    decibels(rootMeanSquare(samples.subarray(index * stretch, (index + 1) * stretch))),
  );
  const stepAt = (index: number): number => Math.abs((samples.at(index) ?? 0) - (samples.at(index - 1) ?? 0));
  const nearby = Array.from({ length: TUNE_RATE / 200 }, (_, index) =>
    Math.max(stepAt(index + 1), stepAt(-index - 1)),
  );
  return {
    seconds: samples.length / TUNE_RATE,
    peakDb: decibels(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)),
    quietestDb: Math.min(...levels),
    loudestDb: Math.max(...levels),
    seam: stepAt(0) / Math.max(...nearby),
  };
}
