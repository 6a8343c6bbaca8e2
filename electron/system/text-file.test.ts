import { expect, test } from 'vitest';
import { decodeText, readTextFile } from './text-file.ts';

const text = 'Zoë’s box\n– €5\n';
const utf16 = (content) => Buffer.from(content, 'utf16le');

test.each([
  ['UTF-8 with a mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['bare CR', Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16LE', utf16(`\uFEFF${text}`)],
  ['UTF-16BE', utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16LE with no mark', utf16(text)],
  ['UTF-16BE with no mark', utf16(text).swap16()],
  ['Windows-1252', Buffer.from('Zo\xeb\x92s box\n\x96 \x805\n', 'latin1')],
])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(text));

test.each([
  ['one accent at the very end', 'skins = Zoë'],
  ['one accent after a megabyte', `${'flappy,ABC,1\n'.repeat(80_000)}Zoë\n`],
  ['letters that other code pages share', 'name = "þýð ÿ"\n'],
  ['a comment of symbols', `# ${'°'.repeat(60)}\n[box]\n`],
])('reads %s in every encoding', (_, content) => {
  for (const encoding of ['utf8', 'latin1', 'utf16le'])
    expect(decodeText(Buffer.from(content, encoding)) === content, encoding).toBe(true);
  expect(decodeText(utf16(content).swap16()) === content, 'utf16be').toBe(true);
});

test('an empty file is empty text, and a damaged one keeps its zeros', () => {
  expect(decodeText(Buffer.alloc(0))).toBe('');
  expect(decodeText(Buffer.from('gpu = false\n\0\0\0\0'))).toBe('gpu = false\n\0\0\0\0');
});

test('stops at the limit even when the file never ends', async () => {
  await expect(readTextFile('/dev/zero', 1024)).rejects.toThrow(
    'Cannot read /dev/zero: it is larger than 1 KiB.',
  );
});
