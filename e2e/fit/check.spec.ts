import { watchCanvases } from '../rigs/canvas-text.ts';
import { findOverflow } from '../rigs/overflow.ts';
import { expect, test } from '../rigs/test.ts';

test('the check itself finds each kind of text that does not fit', async ({ chromium }) => {
  const page = await chromium.newPage({ viewport: { width: 320, height: 240 } });
  await page.setContent(`
    <body data-screen="playing" style="font: 16px monospace; white-space: nowrap">
      <p style="width: 200px; background: red">fits</p>
      <p style="width: 20px; background: red">sticks out</p>
      <p style="height: 4px; overflow: clip">clipped</p>
      <div style="height: 20px; overflow: auto"><p style="padding-top: 50px">scrolled away</p></div>
      <p><span>under</span><span style="margin-left: -20px">over</span></p>
      <canvas width="50"></canvas>`);
  expect(await page.evaluate(findOverflow)).toEqual([
    '"sticks out" does not fit in p',
    '"clipped" does not fit in p',
    '"under" lies on "over"',
  ]);

  await page.evaluate(watchCanvases);
  const faults = await page.evaluate(() => {
    const game = document.querySelector('canvas').getContext('2d');
    const sprite = document.createElement('canvas').getContext('2d');
    game.fillText('fits', 0, 20);
    game.fillText('much too long for it', 0, 20);
    sprite.font = '5px monospace';
    sprite.fillText('tiny', 0, 20);
    game.drawImage(sprite.canvas, 0, 0);
    return [...window.canvasWatch.faults];
  });
  expect(faults).toEqual([
    '"much too long for it" is cut off',
    '"tiny" is shrunk to 5.0 pixels',
    '"tiny" is wider than the game',
  ]);
  await page.close();
});
