// `npm run case` checks the case, tries the checks on other cases, and rewrites the files that are committed.
// `npm run case -- thickness=4 kerf=0.2` checks a maker's own case, and writes its files to release/case.
import { isDeepStrictEqual } from 'node:util';
import { faultsOf } from './case/checks.ts';
import { writeLaserFiles } from './case/laser-files.ts';
import { Refusal, type Settings } from './case/openscad.ts';
import { writePictures } from './case/pictures.ts';
import { parseSettings } from './case/settings.ts';
import { TRIALS } from './case/trials.ts';

function makeCase(settings: Settings, folder: string): void {
  console.log('Checking the case. This takes about half a minute.');
  const faults = faultsOf(settings);
  if (faults.length > 0) throw new Refusal([...faults, 'No files were written.'].join('\n'));
  console.log('Everything fits.');
  for (const file of writeLaserFiles(settings, folder)) console.log(`Wrote ${file}`);
}

function runTrials(): void {
  for (const { name, settings, faults } of TRIALS) {
    const found = faultsOf(settings);
    if (isDeepStrictEqual(new Set(found), new Set(faults))) {
      console.log(`${faults.length > 0 ? 'Rightly refused' : 'Fits'}: ${name}`);
      continue;
    }
    console.error(`FAILED: ${name}`, { expected: faults, found });
    process.exitCode = 1;
  }
}

try {
  const args = process.argv.slice(2);
  if (args.length > 0) makeCase(parseSettings(args), 'release/case');
  else {
    makeCase({}, 'case/laser');
    for (const file of writePictures()) console.log(`Wrote ${file}`);
    runTrials();
  }
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
