// Stores the compiled form of `tiltbox start` beside this file. The build runs it, and so does the package's installation.
import { readdirSync, rmSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { writeDurably } from '../system/durable-file.ts';
import { besideThisFile, COMPILED_ENDING, compiledPath, readScript, SCRIPTS } from './start-scripts.ts';

for (const name of readdirSync(besideThisFile('.'))) {
  if (name.endsWith(COMPILED_ENDING)) rmSync(besideThisFile(name));
}

for (const path of Object.values(SCRIPTS).map(besideThisFile)) {
  // V8 would leave each function until its first call. It takes only data that was stored under the flags it runs with.
  setFlagsFromString('--no-lazy');
  const script = readScript(path);
  setFlagsFromString('--lazy');
  await writeDurably(compiledPath(path), script.createCachedData());
}
