// What is loaded before the menu can be drawn.
import { build } from 'esbuild';
import { expect, test } from 'vitest';

/** The files that `entry` imports statically, directly or not. */
async function loadedBy(entry: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: 'unused',
    write: false,
    metafile: true,
    bundle: true,
    format: 'esm',
    packages: 'external',
    external: ['*.css'],
    logLevel: 'silent',
  });
  const found = new Set([entry]);
  for (const file of found) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind === 'import-statement') found.add(path);
  }
  return [...found];
}

test('the page loads nothing of a built-in game but its listing and its words, and no screen of the operator', async () => {
  const files = await loadedBy('renderer/app/main.tsx');
  const ofGames = files.filter((path) => /^apps\/(?!kit\/|index\.ts)/.test(path));
  expect(ofGames).toContain('apps/marble/listing.ts');
  expect(ofGames.filter((path) => !/(listing\.ts|words\.ts|\.en\.json)$/.test(path))).toEqual([]);
  expect(files).toContain('renderer/features/menu/Menu.tsx');
  expect(files.filter((path) => /\/(Operator|Wizard|Tournament|EventPage)\w*\.tsx$/.test(path))).toEqual([]);
});

test('the browser is started with no library loaded but the one that reads the command line', async () => {
  const files = (
    await Promise.all(['electron/cli/start-only.ts', 'electron/shells/launch.ts'].map(loadedBy))
  ).flat();
  expect(files.filter((path) => !/^(node:|electron\/|firmware-protocol\/)/.test(path))).toEqual([
    'commander',
  ]);
});
