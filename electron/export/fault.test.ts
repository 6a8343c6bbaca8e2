import { expect, test } from 'vitest';
import { causeWords } from '../catalogue/asset-folder.ts';
import { storageWords } from '../ipc/words.ts';
import { noticeFor } from '../storage/failures.ts';
import { loadTranslator } from '../system/translator.ts';
import { asFault } from './fault.ts';

test.each([
  ['EROFS', 'diskReadOnly'],
  ['EDQUOT', 'diskFull'],
  ['EIO', 'diskError'],
])('%s has one translated cause, for a score, a game and a backup', async (code, key) => {
  const { say } = await loadTranslator('de');
  const error = Object.assign(new Error('odd'), { code });
  const cause = say(storageWords(key));
  expect(cause).not.toContain('the disk');
  for (const words of [noticeFor(error), causeWords(error), asFault(error).words])
    expect(say(words)).toContain(cause);
});
