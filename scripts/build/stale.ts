import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMPS = '.cache/build';

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

interface Target {
  name: string;
  inputs: string[];
  output: string;
}

/** Runs `build` unless the output exists and was made from these very inputs. */
export async function whenStale({ name, inputs, output }: Target, build: () => Promise<void>): Promise<void> {
  const hash = createHash('sha1');
  for (const file of ['package.json', 'scripts/build', ...inputs].flatMap(filesUnder)) {
    if (!file.endsWith('.test.ts')) hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const stamp = join(STAMPS, name);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(`Building ${name}`);
  await build();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
}
