import { readdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Tune } from '../../apps/kit/music.ts';
import { rootMeanSquare, TUNE_RATE } from '../../renderer/platform/audio/render-tune.ts';
import { MENU_MUSIC } from '../../renderer/platform/menu-music.ts';

/** The menu's tune and every export of a `music.ts` in a game's folders, by a name that suits a file. */
export async function findTunes(): Promise<Record<string, Tune>> {
  const tunes: Record<string, Tune> = { menu: MENU_MUSIC };
  const files = readdirSync('apps', { recursive: true, encoding: 'utf8' });
  for (const path of files.filter((each) => basename(each) === 'music.ts' && dirname(each) !== 'kit')) {
    const folder = basename(dirname(path));
    const exported = (await import(resolve('apps', path))) as Record<string, Tune>;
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
