import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { checkPng } from './png.ts';

const picture = (width, options) => PNG.sync.write(new PNG({ width, height: 3 }), options);

test('takes grey and colour, and bytes after the end', async () => {
  for (const bytes of [
    picture(1),
    picture(150, { colorType: 0 }),
    Buffer.concat([picture(9), Buffer.from('\n')]),
  ]) {
    await expect(checkPng(bytes)).resolves.toBeUndefined();
  }
});

test('refuses a picture cut or changed at any byte, or too large', async () => {
  const whole = picture(4);
  for (let at = 0; at < whole.length; at++) {
    const changed = Buffer.from(whole);
    changed[at] ^= 0x10;
    for (const bytes of [whole.subarray(0, at), changed])
      await expect(checkPng(bytes)).rejects.toThrow(/^it is /);
  }
  await expect(checkPng(picture(4097))).rejects.toThrow('over 4096 pixels');
});
