import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import { build } from 'esbuild';
import { chardet } from 'jschardet';
import { expect, test } from 'vitest';
import { noLanguageGuess } from './no-language-guess.ts';

test('the bundled jschardet names the same encodings, and guesses no language for plain text', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export { chardet } from 'jschardet';", resolveDir: '.' },
    bundle: true,
    platform: 'node',
    format: 'iife',
    globalName: 'bundled',
    banner: { js: '(require) => {' },
    footer: { js: 'return bundled.chardet; }' },
    write: false,
    plugins: [noLanguageGuess],
  });
  const bundled = runInThisContext(outputFiles[0].text)(createRequire(import.meta.url));

  const text = 'The café opens at nine, and the fair goes on until the last child has had a turn.';
  const forms = [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'latin1')];
  for (const bytes of forms) expect(bundled.detect(bytes).encoding).toBe(chardet.detect(bytes).encoding);
  expect(chardet.detect(forms[0]).language).toEqual(expect.any(String));
  expect(bundled.detect(forms[0]).language).toBeNull();
});
