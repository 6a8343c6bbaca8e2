import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { buildLibrariesApart, librariesApart } from './libraries-apart.ts';
import { common } from './node.ts';

test('a library is read only on first use, and then does its work', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-apart-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'main.cjs');
  const contents = `export { decodeText } from './electron/system/text-file.ts';
    export { makeCertificate } from './electron/bridge/drivers/phones/certificate.ts';`;
  await Promise.all([
    build({ ...common, stdin: { contents, resolveDir: '.' }, outfile, plugins: [librariesApart] }),
    buildLibrariesApart(common, folder),
  ]);
  const require = createRequire(import.meta.url);
  const read = () =>
    Object.keys(require.cache)
      .filter((path) => path.includes(basename(folder)))
      .map((path) => basename(path));
  const { decodeText } = require(outfile);

  expect(readFileSync(outfile).length).toBeLessThan(20_000);
  expect(read()).toEqual(['main.cjs']);
  expect(decodeText(Buffer.from('café au lait', 'latin1'))).toBe('café au lait');
  expect(read()).toEqual(['main.cjs', 'library-jschardet.cjs', 'library-iconv-lite.cjs']);
});
