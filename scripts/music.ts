// Renders every tune to a WAV file, to listen to or to look at, and prints its measures.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import wavefile from 'wavefile';
import { printTable } from '../bench/report.ts';
import { renderTune, TUNE_RATE } from '../renderer/platform/audio/render-tune.ts';
import { findTunes, measure } from './music/tunes.ts';

const [folder = '.cache/music'] = new Command('npm run music --')
  .argument('[folder]', 'where to write the files (default: .cache/music)')
  .parse().args;

mkdirSync(folder, { recursive: true });
const rows = Object.entries(await findTunes()).map(([name, tune]) => {
  const samples = renderTune(tune);
  const file = new wavefile.WaveFile();
  file.fromScratch(1, TUNE_RATE, '32f', samples);
  writeFileSync(join(folder, `${name}.wav`), file.toBuffer());
  const { seconds, peakDb, quietestDb, loudestDb, seam } = measure(samples);
  return {
    tune: name,
    seconds: seconds.toFixed(0),
    MB: (samples.byteLength / 1e6).toFixed(1),
    'peak, dB': peakDb.toFixed(1),
    'level, dB': `${quietestDb.toFixed(1)} to ${loudestDb.toFixed(1)}`,
    seam: seam.toFixed(2),
  };
});
printTable(`Written to ${folder}`, rows);
